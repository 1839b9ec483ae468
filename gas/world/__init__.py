"""The world and its actors, which put the layers below together, and time."""

"""The kinds of entity: all that is in the world and is no fighter. Each is one class in one file."""

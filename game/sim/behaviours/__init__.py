"""The few general behaviours that data turns into every ability in the game."""

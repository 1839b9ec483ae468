"""Browsing, changing, trying out and saving the rules from inside the game. Start at `Tuner`."""

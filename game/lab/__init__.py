"""Tools for looking inside the game and changing it as it runs."""

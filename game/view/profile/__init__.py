"""What the game remembers of a person: settings and progress."""

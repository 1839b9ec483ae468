"""Pictures by name, from the game and from content folders."""

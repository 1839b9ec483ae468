"""Bodies, walls, movement and paths."""

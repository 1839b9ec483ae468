"""A script as a tree of steps that can be added, moved and changed."""

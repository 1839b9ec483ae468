"""Picking a cue, or any other name, from a list with a preview."""

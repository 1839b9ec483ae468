"""Encounters, doors, checkpoints, and the way from level to level."""

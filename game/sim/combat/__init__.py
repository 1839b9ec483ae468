"""Hitboxes, damage, and all that follows a hit."""

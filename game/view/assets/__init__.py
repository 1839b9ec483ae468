"""Baked pictures, by name."""

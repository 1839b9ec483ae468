"""Draws a frame's world: fighters, entities and warnings."""

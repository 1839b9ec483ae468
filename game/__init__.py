"""Axefall: a top-down action RPG on the `gas` ability system."""

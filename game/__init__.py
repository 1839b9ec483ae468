"""Axefall: a top-down action RPG on the `gas` ability system."""

VERSION = "0.1.0"

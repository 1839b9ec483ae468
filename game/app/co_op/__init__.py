"""Hosting and joining from the window. Only `menu` is loaded for someone who plays alone."""

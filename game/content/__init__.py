"""Data files and Tiled maps, turned into checked, frozen rules."""

"""Finds the tilesets, templates and images that maps name."""

import os
from pathlib import Path

from game.content.paths import LEVELS


def linked_file(named_in: Path, link: str) -> Path:
    """The file beside the one that names it, or failing that, the shipped file in the same place."""
    beside = named_in.parent / link
    if beside.exists():
        return beside
    shipped = LEVELS / within_levels(beside), LEVELS / link
    return next(filter(Path.is_file, shipped), beside)


def within_levels(path: Path) -> Path:
    """A path from the nearest `levels` folder above it, which is the same for a shipped file and its copy."""
    path = Path(os.path.normpath(path.absolute()))
    return next((path.relative_to(folder) for folder in path.parents if folder.name == LEVELS.name), path)

"""Finds the separate groups of icons in a strip of the HUD, so that each can fade alone."""

import numpy as np
import pygame
from pygame import Rect, Surface

GAP = 12  # pixels; what is painted closer than this is one group
SIDES = "left", "middle", "right"


def painted_parts(strip: Surface, name: str) -> dict[str, Rect]:
    """By `name` and side, the areas that have paint. `strip` is a subsurface, and they are in its parent."""
    painted = pygame.surfarray.pixels_alpha(strip).T != 0
    columns, parts = painted.any(axis=0).nonzero()[0], dict[str, Rect]()
    for group in np.split(columns, (np.diff(columns) > GAP).nonzero()[0] + 1) if len(columns) else ():
        left, right = group.item(0), group.item(-1) + 1
        rows = painted[:, left:right].any(axis=1).nonzero()[0]
        area = Rect(left, rows.item(0), right - left, rows.item(-1) + 1 - rows.item(0))
        key = f"{name} {SIDES[area.centerx * len(SIDES) // strip.width]}"
        area.move_ip(strip.get_offset())
        parts[key] = area.union(parts.get(key, area))
    return parts

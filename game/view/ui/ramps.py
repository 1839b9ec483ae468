"""Four tones for any colour that data may give."""

from functools import lru_cache

import pygame

from game.view.ui.theme import CREAM, OUTLINE, PALETTE, Ramp


@lru_cache(64)
def ramp(colour: str) -> Ramp:
    """By its name in the palette, or round a "#rrggbb" as its lit tone."""
    if found := PALETTE.get(colour) or next((each for each in PALETTE.values() if each.lit == colour), None):
        return found
    shades = (OUTLINE, 0.65), (OUTLINE, 0.3), (colour, 0), (CREAM, 0.45)
    tones = (pygame.Color(colour).lerp(toward, share) for toward, share in shades)
    return Ramp(*(f"#{tone.r:02x}{tone.g:02x}{tone.b:02x}" for tone in tones))

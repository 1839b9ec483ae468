"""Text in the pixel font: two-toned, outlined, and with a shadow under it."""

from functools import lru_cache

import pygame
from pygame.typing import Point

from game.content.cues import TextSize
from game.view.ui import glyphs
from game.view.ui.ramps import ramp
from game.view.ui.theme import OUTLINE

BRIGHT_ROWS = 4
BORDER_WIDTH, BORDER_HEIGHT = 2, 3  # pixels that the outline and the shadow add


@lru_cache(512)
def render(text: str, colour: str = "bone", size: TextSize = "small") -> pygame.Surface:
    """Accents may make it taller than `line_height`, at the top. The surface is shared."""
    letters = letters_of(text, size)
    shadow = letters.copy()
    shadow.fill(OUTLINE, special_flags=pygame.BLEND_RGB_MULT)
    split = letters.height - (glyphs.HEIGHT - BRIGHT_ROWS) * glyphs.SCALES[size]
    letters.fill(ramp(colour).bright, (0, 0, letters.width, split), pygame.BLEND_RGB_MULT)
    letters.fill(ramp(colour).lit, (0, split, letters.width, letters.height - split), pygame.BLEND_RGB_MULT)
    picture = pygame.Surface((letters.width + BORDER_WIDTH, letters.height + BORDER_HEIGHT), pygame.SRCALPHA)
    picture.fblits([(shadow, (x, y)) for x in range(BORDER_WIDTH + 1) for y in range(BORDER_HEIGHT + 1)])
    picture.blit(letters, (1, 1))
    return picture


def line_height(size: TextSize = "small") -> int:
    return glyphs.HEIGHT * glyphs.SCALES[size] + BORDER_HEIGHT


def write(
    canvas: pygame.Surface, text: str, colour: str = "bone", size: TextSize = "small", **anchor: Point
) -> pygame.Rect:
    """Draws text placed by one attribute of its rectangle, such as `midtop=(320, 8)`.

    Accents stand out above the rectangle, so they never move the line.
    """
    picture = render(text, colour, size)
    place = pygame.Rect(0, 0, picture.width, line_height(size)).move_to(**anchor)
    canvas.blit(picture, picture.get_rect(bottomleft=place.bottomleft))
    return place


def letters_of(text: str, size: TextSize) -> pygame.Surface:
    """In white, on a surface of its own."""
    placed, x, scale = [], 0, glyphs.SCALES[size]
    for character in glyphs.characters(text):
        placed.append((glyphs.glyph(character, size), x))
        x += glyphs.advance(character, size)
    rise = max([0, *(-glyph.top for glyph, _ in placed)])
    letters = pygame.Surface((max(scale, x - scale), rise + glyphs.HEIGHT * scale), pygame.SRCALPHA)
    letters.fblits([(glyph.picture, (left, rise + glyph.top)) for glyph, left in placed])
    return letters

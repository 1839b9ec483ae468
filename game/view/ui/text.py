"""Text in the pixel font: two-toned, outlined, and with a shadow under it."""

from functools import lru_cache

import pygame
from pygame.typing import Point

from game.content.cues import TextSize
from game.view.ui.theme import NIGHT, RAMPS, interface_atlas

GLYPH_HEIGHT, BRIGHT_ROWS = 9, 4
SPACE_WIDTH = 2


@lru_cache(512)
def render(text: str, ink: str = "bone", size: TextSize = "small") -> pygame.Surface:
    """A character that the font lacks is drawn as a question mark. The surface is shared."""
    letters = _letters(text, bold=size != "small")
    if size == "large":
        letters = _doubled(letters)
    shadow = letters.copy()
    shadow.fill(NIGHT, special_flags=pygame.BLEND_RGB_MULT)
    split = BRIGHT_ROWS * letters.height // GLYPH_HEIGHT
    letters.fill(RAMPS[ink].bright, (0, 0, letters.width, split), pygame.BLEND_RGB_MULT)
    letters.fill(RAMPS[ink].lit, (0, split, letters.width, letters.height - split), pygame.BLEND_RGB_MULT)
    picture = pygame.Surface((letters.width + 2, letters.height + 3), pygame.SRCALPHA)
    picture.fblits([(shadow, (x, y)) for x in range(3) for y in range(4)])
    picture.blit(letters, (1, 1))
    return picture


def write(
    canvas: pygame.Surface, text: str, ink: str = "bone", size: TextSize = "small", **anchor: Point
) -> pygame.Rect:
    """Draws text placed by one attribute of its rectangle, such as `midtop=(320, 8)`."""
    picture = render(text, ink, size)
    place = picture.get_rect(**anchor)
    canvas.blit(picture, place)
    return place


def _letters(text: str, bold: bool) -> pygame.Surface:
    font, blits, x = interface_atlas("font_bold" if bold else "font"), [], 0
    for character in text:
        if character == " ":
            x += SPACE_WIDTH + 1 + bold
            continue
        glyph, (_, origin_y) = font.frame(character if character in font.animations else "?")
        blits.append((glyph, (x, -origin_y)))
        x += glyph.width + 1
    letters = pygame.Surface((max(1, x - 1), GLYPH_HEIGHT), pygame.SRCALPHA)
    letters.fblits(blits)
    return letters


def _doubled(letters: pygame.Surface) -> pygame.Surface:
    """Scale2x rounds the stairs off. The margin makes it treat the outer strokes like all others."""
    padded = pygame.Surface((letters.width + 2, letters.height + 2), pygame.SRCALPHA)
    padded.blit(letters, (1, 1))
    return pygame.transform.scale2x(padded).subsurface((2, 2), (letters.width * 2, letters.height * 2))

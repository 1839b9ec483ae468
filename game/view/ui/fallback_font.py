"""Characters that the pixel font lacks, from pygame's own font or else one of the system's.

No font is looked for or opened until such a character is drawn.
"""

from collections.abc import Iterator
from contextlib import suppress
from functools import cache

import pygame
import pygame.freetype

BUNDLED_SIZE, SYSTEM_SIZE = 9.5, 11  # pixels; the system's fonts draw ideographs, which need more
MIN_EDGE_ALPHA = 96  # fainter columns at a glyph's sides would only widen the gaps between letters
# Fonts that cover many scripts, by how pygame's name for each begins.
SYSTEM_FONTS = (
    *("segoeui", "microsoftyahei", "yugothic", "malgungothic", "leelawadee", "nirmala", "segoeuisymbol"),
    *("arialunicode", "hiraginosans", "applesdgothicneo"),
    *("dejavusans", "notosanscjk", "wenquanyi", "droidsansfallback", "freeserif", "unifont"),
)


def draw(character: str, scale: int) -> tuple[pygame.Surface, int] | None:
    """A white picture, and how many of its rows are above the baseline. None if no font has it."""
    if character.isprintable():
        for font, size in _fonts():
            if all(font.get_metrics(character, size * scale)):
                picture, bounds = font.render(character, "white", size=size * scale)
                solid = picture.get_bounding_rect(MIN_EDGE_ALPHA) or picture.get_rect()
                return picture.subsurface(solid.x, 0, solid.width, picture.height), bounds.y
    return None


def _fonts() -> Iterator[tuple[pygame.freetype.Font, float]]:
    for name in None, *SYSTEM_FONTS:
        if font := _open(name):
            yield font, SYSTEM_SIZE if name else BUNDLED_SIZE


@cache
def _open(name: str | None) -> pygame.freetype.Font | None:
    pygame.freetype.init()
    pygame.register_quit(_open.cache_clear)  # a font does not outlive pygame
    if name is None:
        return pygame.freetype.Font(None)
    for installed in sorted(each for each in pygame.font.get_fonts() if each.startswith(name)):
        with suppress(OSError):  # the system's list may name a file that is gone or damaged
            if (font := pygame.freetype.Font(pygame.font.match_font(installed))).scalable:
                return font
    return None

"""The picture of each character: from the pixel font, with its accents put on, or from a fallback font."""

import unicodedata
from functools import lru_cache
from typing import NamedTuple

import pygame

from game.content.cues import TextSize
from game.view.ui import fallback_font
from game.view.ui.theme import interface_atlas

HEIGHT, BASELINE = 9, 7  # rows of a line, counted from the top of a capital
SPACE_WIDTH = 2
SCALES: dict[TextSize, int] = {"small": 1, "bold": 1, "large": 2}
MAX_ACCENTS = 2  # on one letter, which is as many as Vietnamese has
ACCENT_HOLDER = "\N{DOTTED CIRCLE}"  # the font names an accent by this and the combining character
MISSING = "\N{REPLACEMENT CHARACTER}"

_ABOVE = 230  # Unicode's combining class
_HORN, _OGONEK = "\N{COMBINING HORN}", "\N{COMBINING OGONEK}"
_DOTLESS = {"i": "ı", "j": "ȷ"}  # noqa: RUF001


class Glyph(NamedTuple):
    """A white picture. Its `top` row is negative if it stands taller than a capital."""

    picture: pygame.Surface
    top: int


def characters(text: str) -> list[str]:
    """Splits text into what a reader sees as characters: each has its accents, and none is invisible."""
    found: list[str] = []
    for code in unicodedata.normalize("NFC", text):
        category = unicodedata.category(code)
        if category.startswith("M") and found:
            found[-1] = (found[-1] + code)[: 1 + MAX_ACCENTS]
        elif category != "Cf":
            found.append(code)
    return found


@lru_cache(2048)
def glyph(character: str, size: TextSize) -> Glyph:
    """For one of `characters`. What no font has is drawn as a box. The picture is shared."""
    bold, scale = size != "small", SCALES[size]
    if own := _from_pixel_font(character, bold):
        return Glyph(_doubled(own.picture), own.top * scale) if size == "large" else own
    if drawn := fallback_font.draw(character, scale):
        picture, ascent = drawn
        return Glyph(picture, BASELINE * scale - ascent)
    return glyph(character[:-1] or MISSING, size)


def advance(character: str, size: TextSize) -> int:
    """From a character's left edge to the next one's."""
    return glyph(character, size).picture.width + SCALES[size]


def _from_pixel_font(character: str, bold: bool) -> Glyph | None:
    if character.isspace():
        return Glyph(pygame.Surface((SPACE_WIDTH + bold, 1), pygame.SRCALPHA), 0)
    if whole := _baked(character, bold):
        return whole
    # This also takes ligatures apart, and turns the variants of a sign into the plain one.
    codes = unicodedata.normalize("NFKD", character)
    if any(unicodedata.combining(code) == _ABOVE for code in codes):
        codes = _DOTLESS.get(codes[0], codes[0]) + codes[1:]
    built = _baked(codes[0], bold)
    for code in codes[1:]:
        part = _baked(ACCENT_HOLDER + code if unicodedata.combining(code) else code, bold)
        if not (built and part):
            return None
        built = _joined(built, part.picture, _place(built, part, code))
    return built


def _baked(name: str, bold: bool) -> Glyph | None:
    font = interface_atlas("font_bold" if bold else "font")
    if name not in font.animations:
        return None
    picture, (_, origin_y) = font.frame(name)
    return Glyph(picture, -origin_y)


def _place(letter: Glyph, part: Glyph, code: str) -> pygame.Rect:
    """Where an accent, or the next letter of a ligature, goes."""
    body, place = letter.picture.get_rect(top=letter.top), part.picture.get_rect(top=part.top)
    if not unicodedata.combining(code):
        return place.move_to(left=body.right + 1)
    if code == _HORN:
        return place.move_to(left=body.right - 1, bottom=body.top + 1)
    place.left = body.right - place.width if code == _OGONEK else (body.width - place.width + 1) // 2
    if unicodedata.combining(code) == _ABOVE:
        # A second accent stands right on the first, to stay clear of the line above.
        return place.move_to(bottom=body.top - (body.top >= 0))
    return place.move(0, BASELINE)


def _joined(letter: Glyph, part: pygame.Surface, place: pygame.Rect) -> Glyph:
    body = letter.picture.get_rect(top=letter.top)
    whole = body.union(place)
    picture = pygame.Surface(whole.size, pygame.SRCALPHA)
    picture.blit(letter.picture, body.move(-whole.x, -whole.y))
    picture.blit(part, place.move(-whole.x, -whole.y))
    return Glyph(picture, whole.top)


def _doubled(picture: pygame.Surface) -> pygame.Surface:
    """Scale2x rounds the stairs off. The margin makes it treat the outer strokes like all others."""
    padded = pygame.Surface((picture.width + 2, picture.height + 2), pygame.SRCALPHA)
    padded.blit(picture, (1, 1))
    return pygame.transform.scale2x(padded).subsurface((2, 2), (picture.width * 2, picture.height * 2))

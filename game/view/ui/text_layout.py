"""Measuring text, and making it fit."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

import pygame

from game.view.ui import glyphs, text

ELLIPSIS = ".."
LINE_HEIGHT = 11


class Line(NamedTuple):
    """Words of one colour, which start on a line of their own."""

    words: str
    colour: str = "bone"


@lru_cache(2048)
def width_of(words: str) -> int:
    """As `text.render` would draw it, without drawing it."""
    return sum(glyphs.advance(each, "small") for each in glyphs.characters(words)) + 1


@lru_cache(1024)
def ellipsize(words: str, width: int, keep_end: bool = False) -> str:
    if width_of(words) <= width:
        return words
    characters, room = glyphs.characters(words), width - width_of(ELLIPSIS)
    if keep_end:
        return ELLIPSIS + "".join(characters[len(characters) - _fitting(characters[::-1], room) :])
    return "".join(characters[: _fitting(characters, room)]) + ELLIPSIS


def ellipsize_middle(words: str, width: int) -> str:
    """Fits by leaving out the middle. In a long key, the start says whose it is and the end says what."""
    if width_of(words) <= width:
        return words
    words = "".join(glyphs.characters(words))
    start = ellipsize(words, width // 3).removesuffix(ELLIPSIS)
    return start + ellipsize(words[len(start) :], width - width_of(start), keep_end=True)


@lru_cache(256)
def wrapped(words: str, width: int) -> tuple[str, ...]:
    """Breaks at a space if it can, else after a dot, else anywhere."""
    lines, rest = [], glyphs.characters(words)
    while (room := max(1, _fitting(rest, width))) < len(rest):
        end = _after_last(" ", rest[: room + 1]) or _after_last(".", rest[:room]) or room
        lines.append("".join(rest[:end]).rstrip())
        del rest[:end]
    return (*lines, "".join(rest))


def draw_lines(
    canvas: pygame.Surface,
    area: pygame.Rect,
    lines: Iterable[Line],
    line_height: int = LINE_HEIGHT,
    *,
    centred: bool = False,
) -> None:
    """Wraps them to the area, and cuts off what there is no room for."""
    pieces = [Line(piece, line.colour) for line in lines for piece in wrapped(line.words, area.width)]
    room = area.height // line_height
    for row, (words, colour) in enumerate(pieces[:room]):
        cut_short = row == room - 1 < len(pieces) - 1
        place = area.move(0, row * line_height)
        anchor = {"midtop": place.midtop} if centred else {"topleft": place.topleft}
        text.write(
            canvas, ellipsize(words + ELLIPSIS, area.width) if cut_short else words, colour, "small", **anchor
        )


def paragraph(
    canvas: pygame.Surface, words: str, area: pygame.Rect, colour: str, *, centred: bool = False
) -> None:
    draw_lines(canvas, area, [Line(words, colour)], centred=centred)


def _fitting(characters: Sequence[str], width: int) -> int:
    """How many of them fit."""
    for count, character in enumerate(characters):
        width -= glyphs.advance(character, "small")
        if width < 1:
            return count
    return len(characters)


def _after_last(wanted: str, characters: Sequence[str]) -> int:
    """The index after the last `wanted` that does not begin the line, or 0."""
    return max((index + 1 for index, each in enumerate(characters) if index and each == wanted), default=0)

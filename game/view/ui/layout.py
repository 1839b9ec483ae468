"""Measuring text, and making it fit."""

from functools import lru_cache

import pygame

from game.view.ui import text

ELLIPSIS = ".."
LINE_HEIGHT = 11


@lru_cache(2048)
def width_of(words: str) -> int:
    """As `text.render` would draw it, without drawing it."""
    return sum(map(_advance, words)) + 1


@lru_cache(1024)
def fitted(words: str, width: int, keep_end: bool = False) -> str:
    if width_of(words) <= width:
        return words
    if keep_end:
        return ELLIPSIS + words[len(words) - _fitting(words[::-1], width - width_of(ELLIPSIS)) :]
    return words[: _fitting(words, width - width_of(ELLIPSIS))] + ELLIPSIS


def both_ends(words: str, width: int) -> str:
    """Fits by leaving out the middle. In a long key, the start says whose it is and the end says what."""
    if width_of(words) <= width:
        return words
    start = fitted(words, width // 3).removesuffix(ELLIPSIS)
    return start + fitted(words[len(start) :], width - width_of(start), keep_end=True)


@lru_cache(256)
def wrapped(words: str, width: int) -> tuple[str, ...]:
    """Breaks at a space if it can, else after a dot, else anywhere."""
    lines = []
    while (room := max(1, _fitting(words, width))) < len(words):
        end = words.rfind(" ", 1, room + 1) + 1 or words.rfind(".", 1, room) + 1 or room
        lines.append(words[:end].rstrip())
        words = words[end:]
    return (*lines, words)


def paragraph(
    canvas: pygame.Surface, words: str, area: pygame.Rect, ink: str, *, centred: bool = False
) -> None:
    """Wrapped to the area, and cut off at its foot."""
    for row, line in enumerate(wrapped(words, area.width)[: area.height // LINE_HEIGHT]):
        place = area.move(0, row * LINE_HEIGHT)
        anchor = {"midtop": place.midtop} if centred else {"topleft": place.topleft}
        text.write(canvas, line, ink, "small", **anchor)


def _fitting(words: str, width: int) -> int:
    """How many characters fit."""
    for count, character in enumerate(words):
        width -= _advance(character)
        if width < 1:
            return count
    return len(words)


@lru_cache(512)
def _advance(character: str) -> int:
    return text.render(f"I{character}I").width - text.render("II").width

"""A card's description, with its numbers picked out."""

import re
from collections.abc import Sequence

import pygame

from game.view.ui import text, text_layout
from game.view.ui.text_layout import ELLIPSIS, LINE_HEIGHT

_NUMBER = r"\d+(?:\.\d+)?%?"
_NUMBERS = re.compile(rf"({_NUMBER}→)?([+×]?{_NUMBER})")


def lines_of(description: str, width: int) -> list[str]:
    """A change such as "8 → 12" stays on one line."""
    paragraphs = description.replace(" → ", "→").splitlines()
    return [line for each in paragraphs for line in text_layout.wrapped(each, width)]


def draw_description(
    canvas: pygame.Surface, description: str, area: pygame.Rect, ink: str = "bone", *, centred: bool = False
) -> int:
    """Cuts off what there is no room for. Returns where it ends."""
    lines, room = lines_of(description, area.width), max(area.height // LINE_HEIGHT, 0)
    if 0 < room < len(lines):
        lines[room - 1] = text_layout.ellipsize(lines[room - 1] + ELLIPSIS, area.width)
    for row, line in enumerate(lines[:room]):
        left = area.centerx - text_layout.width_of(line) // 2 if centred else area.x
        write_runs(canvas, _runs(line, ink), (left, area.y + row * LINE_HEIGHT))
    return area.y + len(lines[:room]) * LINE_HEIGHT


def write_runs(canvas: pygame.Surface, runs: Sequence[tuple[str, str]], corner: tuple[int, int]) -> None:
    """Words of several colours on one line."""
    left, top = corner
    for words, ink in runs:
        if words:
            text.write(canvas, words, ink, topleft=(left, top))
            left += text_layout.width_of(words) - 1


def _runs(line: str, ink: str) -> list[tuple[str, str]]:
    runs, start = [], 0
    for found in _NUMBERS.finditer(line):
        old, new = found.groups("")
        runs += [(line[start : found.start()], ink), (old, "dim"), (new, "green" if old else "gold")]
        start = found.end()
    return [*runs, (line[start:], ink)]

"""A framed sheet that the fight shows through, and text that fits on it."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

import pygame

from game.view.ui import text, widgets
from game.view.ui.text_layout import ELLIPSIS, both_ends, fitted, width_of, wrapped
from game.view.ui.theme import NIGHT, RAMPS, TROUGH

LINE_HEIGHT, ROW_HEIGHT, HINT_HEIGHT = 10, 12, 14
PADDING, GAP = 5, 8
OPACITY = 240
MIN_VALUE = 60  # pixels that a long label must leave for its value
MIN_THUMB = 6


class Row(NamedTuple):
    label: str
    value: str = ""
    ink: str = "bone"


class Line(NamedTuple):
    words: str
    ink: str = "bone"


def backdrop(canvas: pygame.Surface, area: pygame.Rect, metal: str = "gold") -> pygame.Rect:
    """Returns the room inside its padding."""
    sheet = _sheet(area.size, metal)
    canvas.blit(sheet, sheet.get_rect(center=area.center))
    return area.inflate(-2 * PADDING, -2 * PADDING)


def rule(canvas: pygame.Surface, room: pygame.Rect, y: int) -> None:
    canvas.fill(RAMPS["gold"].dark, (room.x, y, room.width, 1))


def draw_rows(
    canvas: pygame.Surface,
    area: pygame.Rect,
    rows: Sequence[Row],
    selected: int | None = None,
    pitch: int = ROW_HEIGHT,
) -> None:
    """Labels on the left and values on the right, scrolled to keep the selected one near the middle."""
    room = area.height // pitch
    first = max(0, min((selected or 0) - room // 2, len(rows) - room))
    if len(rows) > room:
        thumb = max(MIN_THUMB, area.height * room // len(rows))
        top = area.y + (area.height - thumb) * first // (len(rows) - room)
        canvas.fill(TROUGH, (area.right + 1, area.y, 2, area.height))
        canvas.fill(RAMPS["gold"].mid, (area.right + 1, top, 2, thumb))
    for index, row in enumerate(rows[first : first + room], start=first):
        strip = pygame.Rect(area.x, area.y + (index - first) * pitch, area.width, pitch)
        if index == selected:
            canvas.fill(RAMPS["iron"].mid, strip)
            canvas.fill(RAMPS["gold"].lit, strip.move_to(width=2).move(-2, 0))
        label = both_ends(row.label, area.width - GAP - min(width_of(row.value), MIN_VALUE))
        value = fitted(row.value, area.width - GAP - width_of(label))
        text.write(canvas, label, row.ink, topleft=strip.move(1, 0).topleft)
        text.write(canvas, value, row.ink, topright=strip.topright)


def draw_lines(canvas: pygame.Surface, area: pygame.Rect, lines: Iterable[Line]) -> None:
    """Wraps them, and cuts off what there is no room for."""
    pieces = [Line(piece, line.ink) for line in lines for piece in wrapped(line.words, area.width)]
    room = area.height // LINE_HEIGHT
    for index, (words, ink) in enumerate(pieces[:room]):
        cut_short = index == room - 1 < len(pieces) - 1
        shown = fitted(words + ELLIPSIS, area.width) if cut_short else words
        text.write(canvas, shown, ink, topleft=(area.x, area.y + index * LINE_HEIGHT))


def draw_hints(canvas: pygame.Surface, area: pygame.Rect, hints: Iterable[tuple[str, str]]) -> None:
    """Keys and what they do, flowing from line to line."""
    x, y = area.topleft
    for key, meaning in hints:
        if x + widgets.key_cap(key).width + width_of(meaning) > area.right:
            x, y = area.x, y + HINT_HEIGHT
        x = widgets.key_hint(canvas, key, meaning, topleft=(x, y)).right + PADDING


@lru_cache(16)
def _sheet(size: tuple[int, int], metal: str) -> pygame.Surface:
    inside = pygame.Rect((PADDING, PADDING), size)
    sheet = pygame.Surface(inside.inflate(2 * PADDING, 2 * PADDING).size, pygame.SRCALPHA)
    widgets.frame(sheet, inside, metal)
    veil = pygame.Color(NIGHT)
    veil.a = OPACITY
    sheet.fill(veil, inside)
    return sheet

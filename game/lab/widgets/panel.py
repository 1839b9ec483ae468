"""A framed sheet that the fight shows through, and text that fits on it."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

import pygame

from game.view.ui import text, widgets
from game.view.ui.text_layout import ELLIPSIS, ellipsize, ellipsize_middle, width_of, wrapped
from game.view.ui.theme import BAR_BACKGROUND, OUTLINE, PALETTE

LINE_HEIGHT, ROW_HEIGHT, HINT_HEIGHT = 10, 12, 14
PADDING, GAP = 5, 8
OPACITY = 240
MIN_VALUE = 60  # pixels that a long label must leave for its value
MIN_THUMB = 6


class Row(NamedTuple):
    label: str
    value: str = ""
    colour: str = "bone"


class Line(NamedTuple):
    words: str
    colour: str = "bone"


def backdrop(canvas: pygame.Surface, area: pygame.Rect, colour: str = "gold") -> pygame.Rect:
    """Returns the room inside its padding."""
    sheet = _sheet(area.size, colour)
    canvas.blit(sheet, sheet.get_rect(center=area.center))
    return area.inflate(-2 * PADDING, -2 * PADDING)


def rule(canvas: pygame.Surface, room: pygame.Rect, y: int) -> None:
    canvas.fill(PALETTE["gold"].dark, (room.x, y, room.width, 1))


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
        canvas.fill(BAR_BACKGROUND, (area.right + 1, area.y, 2, area.height))
        canvas.fill(PALETTE["gold"].mid, (area.right + 1, top, 2, thumb))
    for index, row in enumerate(rows[first : first + room], start=first):
        strip = pygame.Rect(area.x, area.y + (index - first) * pitch, area.width, pitch)
        if index == selected:
            canvas.fill(PALETTE["iron"].mid, strip)
            canvas.fill(PALETTE["gold"].lit, strip.move_to(width=2).move(-2, 0))
        label = ellipsize_middle(row.label, area.width - GAP - min(width_of(row.value), MIN_VALUE))
        value = ellipsize(row.value, area.width - GAP - width_of(label))
        text.write(canvas, label, row.colour, topleft=strip.move(1, 0).topleft)
        text.write(canvas, value, row.colour, topright=strip.topright)


def draw_lines(canvas: pygame.Surface, area: pygame.Rect, lines: Iterable[Line]) -> None:
    """Wraps them, and cuts off what there is no room for."""
    pieces = [Line(piece, line.colour) for line in lines for piece in wrapped(line.words, area.width)]
    room = area.height // LINE_HEIGHT
    for index, (words, colour) in enumerate(pieces[:room]):
        cut_short = index == room - 1 < len(pieces) - 1
        shown = ellipsize(words + ELLIPSIS, area.width) if cut_short else words
        text.write(canvas, shown, colour, topleft=(area.x, area.y + index * LINE_HEIGHT))


def draw_hints(canvas: pygame.Surface, area: pygame.Rect, hints: Iterable[tuple[str, str]]) -> None:
    """Keys and what they do, flowing from line to line."""
    x, y = area.topleft
    for key, meaning in hints:
        if x + widgets.key_cap(key).width + width_of(meaning) > area.right:
            x, y = area.x, y + HINT_HEIGHT
        x = widgets.key_hint(canvas, key, meaning, topleft=(x, y)).right + PADDING


@lru_cache(16)
def _sheet(size: tuple[int, int], colour: str) -> pygame.Surface:
    inside = pygame.Rect((PADDING, PADDING), size)
    sheet = pygame.Surface(inside.inflate(2 * PADDING, 2 * PADDING).size, pygame.SRCALPHA)
    widgets.frame(sheet, inside, colour)
    veil = pygame.Color(OUTLINE)
    veil.a = OPACITY
    sheet.fill(veil, inside)
    return sheet

"""The table of the bots' results: each measure under the old rules and the new, and its change."""

from collections.abc import Sequence
from math import isfinite

import pygame

from game.testing.balance.verdict import Interval, Row
from game.view.ui import layout, panel, text, text_layout
from game.view.ui.panel import ROW_HEIGHT
from game.view.ui.theme import PALETTE

ROW_PITCH = ROW_HEIGHT + 4
NOTHING = "-"
_COLUMNS = layout.FILL, 76, 76, 70, 62
_EASE_COLOURS = {1: "green", -1: "red", 0: "dim"}


def figure(interval: Interval | None, unit: str, *, is_change: bool = False) -> str:
    """A rate's range is lopsided near its ends, so it is written out."""
    if interval is None:
        return NOTHING
    value, low, high = (each * (100 if unit == "%" else 1) for each in interval)
    digits = 0 if unit == "%" or abs(value) >= 100 else 1
    words = f"{value:{'+' if is_change else ''}z.{digits}f}{unit}"
    if not isfinite(high) or (unit == "%" and high - value > 100):  # After a seed or two, it says nothing.
        return words
    if unit == "%" and not is_change:
        return f"{words} ({low:.0f}-{high:.0f})"
    return f"{words} ±{high - value:.{digits}f}"


def draw_figures(canvas: pygame.Surface, area: pygame.Rect, rows: Sequence[Row], *, is_final: bool) -> int:
    """Changes are coloured only once they are final. Returns the y under the last row."""
    place = area.move_to(height=ROW_HEIGHT)
    _write_row(canvas, place, ("", "Old rules", "New rules", "Change"), ("dim", "magic", "gold", "dim"))
    panel.divider(canvas, area, place.bottom)
    for row in rows:
        place = place.move(0, ROW_PITCH)
        colour, unit = _EASE_COLOURS[row.ease * is_final], row.measure.unit
        figures = figure(row.old, unit), figure(row.new, unit), figure(row.change, unit, is_change=True)
        plot = _write_row(canvas, place, (row.measure.name, *figures), ("bone", "bone", "bone", colour))
        if row.change and isfinite(row.change.high):
            _draw_range(canvas, plot.inflate(-12, 0).move(4, 0), row.change, colour)
    return place.bottom


def _write_row(
    canvas: pygame.Surface, place: pygame.Rect, words: Sequence[str], colours: Sequence[str]
) -> pygame.Rect:
    """Returns the room that is left, at the right."""
    label, *cells, rest = layout.columns(place, *_COLUMNS)
    text.write(canvas, text_layout.ellipsize(words[0], label.width), colours[0], topleft=label.topleft)
    for each, colour, cell in zip(words[1:], colours[1:], cells, strict=True):
        text.write(canvas, each, colour, topright=cell.topright)
    return rest


def _draw_range(canvas: pygame.Surface, plot: pygame.Rect, change: Interval, colour: str) -> None:
    """A change is clear when its range does not cross the line at zero."""
    scale = plot.width / 2 / (max(-change.low, change.high) or 1)
    value, low, high = (plot.centerx + round(each * scale) for each in change)
    canvas.fill(PALETTE["iron"].lit, (plot.centerx, plot.y - 1, 1, ROW_PITCH))
    canvas.fill(PALETTE[colour].mid, (low, plot.centery - 1, high - low + 1, 3))
    canvas.fill(PALETTE[colour].bright, (value - 1, plot.centery - 2, 3, 5))

"""Cuts a rectangle into rows or columns."""

import pygame

FILL = -1
"""In place of a size: an equal part of the room that the others leave."""


def rows(area: pygame.Rect, *heights: int, gap: int = 0) -> list[pygame.Rect]:
    return [
        area.move_to(top=area.top + start, height=size) for start, size in _spans(area.height, heights, gap)
    ]


def columns(area: pygame.Rect, *widths: int, gap: int = 0) -> list[pygame.Rect]:
    return [
        area.move_to(left=area.left + start, width=size) for start, size in _spans(area.width, widths, gap)
    ]


def _spans(length: int, sizes: tuple[int, ...], gap: int) -> list[tuple[int, int]]:
    spare = max(0, length - gap * (len(sizes) - 1) - sum(size for size in sizes if size != FILL))
    spans, start, filling = [], 0, sizes.count(FILL)
    for size in sizes:
        if size == FILL:
            size = spare // filling
            spare, filling = spare - size, filling - 1
        spans.append((start, size))
        start += size + gap
    return spans

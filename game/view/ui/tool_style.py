"""The flat look of a tool on the high-resolution canvas: its colours, spacing, text and boxes."""

from functools import lru_cache

import pygame
from pygame.typing import Point

from game.content.cues import TextSize
from game.view.ui import text
from game.view.ui.ramps import ramp
from game.view.ui.text_layout import LINE_HEIGHT, ellipsize, wrapped
from game.view.ui.theme import OUTLINE, PALETTE

ROW, PAD, GAP = 14, 5, 4  # pixels: a row's height, the margin inside a box, and the space between boxes

BACKGROUND, WELL = OUTLINE, "#120e1e"  # behind the panes; under what is typed in or dragged
PANE, RAISED, SELECTED = "#1a1628", "#252138", "#3c405a"
RULE, FOCUS, REFUSED = "#302b46", PALETTE["gold"].mid, PALETTE["red"].dark
SHADE_OPACITY = 128

PLAIN, QUIET, HEADING, CHANGED, WRONG = "bone", "dim", "gold", "magic", "red"
FAINT = "#727a98"
"""Colours of text. `CHANGED` is for what differs from the saved files."""


def write(
    canvas: pygame.Surface,
    words: str,
    colour: str = PLAIN,
    size: TextSize = "small",
    *,
    width: int | None = None,
    **anchor: Point,
) -> pygame.Rect:
    """As `text.write`, but in one tone and with no outline. It is cut short if it is wider than `width`."""
    picture = _render(words if width is None else ellipsize(words, width), colour, size)
    place = pygame.Rect(0, 0, picture.width + text.BORDER_WIDTH, text.line_height(size)).move_to(**anchor)
    canvas.blit(picture, picture.get_rect(bottomleft=(place.left + 1, place.bottom - 1)))
    return place


def paragraph(canvas: pygame.Surface, area: pygame.Rect, words: str, colour: str = QUIET) -> None:
    """Wraps it to the area, and cuts it short if there is no room."""
    lines, room = wrapped(words.replace("`", ""), area.width), area.height // LINE_HEIGHT
    for row, line in enumerate(lines[:room]):
        rest = " ".join(lines[row:]) if row == room - 1 else line
        write(canvas, rest, colour, width=area.width, topleft=area.move(0, row * LINE_HEIGHT).topleft)


def box(canvas: pygame.Surface, area: pygame.Rect, fill: str = PANE, border: str | None = RULE) -> None:
    canvas.fill(fill, area)
    if border:
        pygame.draw.rect(canvas, border, area, 1)


def highlight(canvas: pygame.Surface, row: pygame.Rect, *, focused: bool) -> None:
    """Marks the selected row of a list."""
    canvas.fill(SELECTED if focused else RAISED, row)
    if focused:
        canvas.fill(PALETTE["gold"].lit, row.move_to(width=2))


def fold_arrow(canvas: pygame.Surface, centre: tuple[int, int], *, is_open: bool) -> None:
    corners = ((-2, -1), (2, -1), (0, 1)) if is_open else ((-1, -2), (-1, 2), (1, 0))
    pygame.draw.polygon(canvas, PALETTE[QUIET].lit, [(centre[0] + x, centre[1] + y) for x, y in corners])


@lru_cache(1)
def shade(size: tuple[int, int]) -> pygame.Surface:
    """To lay over what is behind a dialog."""
    picture = pygame.Surface(size)
    picture.fill(BACKGROUND)
    picture.set_alpha(SHADE_OPACITY)
    return picture


@lru_cache(2048)
def _render(words: str, colour: str, size: TextSize) -> pygame.Surface:
    picture = text.letters_of(words, size)
    tones = ramp(colour)
    picture.fill(
        tones.lit if colour in (QUIET, FAINT, CHANGED) else tones.bright, special_flags=pygame.BLEND_RGB_MULT
    )
    return picture

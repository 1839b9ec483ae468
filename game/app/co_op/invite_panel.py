"""The plaque that an invite is shown on, or typed into."""

import re

import pygame

from game.view.display.window import HEIGHT, WIDTH
from game.view.ui import ornaments, text, text_layout, widgets
from game.view.ui.theme import BAR_BACKGROUND

PANEL_WIDTH, PADDING, HEADING_HEIGHT = 340, 16, 40
FIELD_LINES, FIELD_MARGIN = 3, 5
NOTE_HEIGHT = 2 * text_layout.LINE_HEIGHT
CARET = "_"


def draw_panel(
    canvas: pygame.Surface, heading: str, invite: str, note: str, colour: str = "bone", room: int = 0
) -> pygame.Rect:
    """Returns the `room` that is left at its foot."""
    widgets.darken(canvas, 0.5)
    field_height = FIELD_LINES * text_layout.LINE_HEIGHT + 2 * FIELD_MARGIN
    panel = pygame.Rect(0, 0, PANEL_WIDTH, HEADING_HEIGHT + field_height + NOTE_HEIGHT + room + 2 * PADDING)
    panel.center = WIDTH // 2, HEIGHT // 2 - PADDING // 2
    ornaments.panel(canvas, panel)
    text.write(canvas, heading.upper(), "bone", "large", midtop=panel.move(0, 8).midtop)
    field = pygame.Rect(panel.x + PADDING, panel.y + HEADING_HEIGHT, PANEL_WIDTH - 2 * PADDING, field_height)
    widgets.frame(canvas, field, "iron")
    canvas.fill(BAR_BACKGROUND, field)
    # A space after the address has the line break there.
    broken = re.sub(r"(?<=\d/)", " ", invite, count=1)
    text_layout.paragraph(canvas, broken, field.inflate(-2 * FIELD_MARGIN, -2 * FIELD_MARGIN), "gold")
    words = field.move_to(top=field.bottom + PADDING // 2, height=NOTE_HEIGHT)
    text_layout.paragraph(canvas, note, words, colour, centred=True)
    return words.move_to(top=words.bottom + PADDING // 2, height=room)


def as_sentence(words: str) -> str:
    return f"{words[:1].upper()}{words[1:]}."

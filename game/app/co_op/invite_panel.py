"""The panel that an invite is shown on, or typed into."""

import re
from collections.abc import Callable
from itertools import accumulate, pairwise

import pygame

from game.net.invite import SCHEME
from game.view.display.window import HEIGHT, WIDTH
from game.view.ui import clipboard, layout, ornaments, text, text_layout, widgets
from game.view.ui.root import UiRoot
from game.view.ui.text_field import TextField

PANEL_WIDTH, PADDING, HEADING_HEIGHT = 340, 16, 32
FIELD_LINES, FIELD_MARGIN = 3, 5
FIELD_HEIGHT = FIELD_LINES * text_layout.LINE_HEIGHT + 2 * FIELD_MARGIN
NOTE_HEIGHT = 2 * text_layout.LINE_HEIGHT
MAX_LENGTH = 140


class InviteField(TextField):
    """It wraps, and keeps only the invite out of what is typed or pasted."""

    colour = "gold"

    def __init__(self, content: str = "", on_change: Callable[[], None] = lambda: None) -> None:
        super().__init__("", on_change)
        self.on_text(content)

    def replace(self, start: int, end: int, typed: str) -> None:
        super().replace(start, end, "".join(typed.split()))
        prefix = max(self.text.find(SCHEME), 0)
        self.text = self.text[prefix:][:MAX_LENGTH]
        self.caret = max(0, min(self.caret - prefix, len(self.text)))

    def on_action(self, action: str) -> bool:
        if action not in ("paste", "clear"):
            return super().on_action(action)
        self.all_selected = True
        self.on_text(clipboard.paste() if action == "paste" else "")
        return True

    @property
    def room(self) -> pygame.Rect:
        return self.area.inflate(-2 * FIELD_MARGIN, -2 * FIELD_MARGIN)

    def spans(self) -> list[range]:
        # A space after the address has the line break there.
        lines = text_layout.wrapped(re.sub(r"(?<=\d/)", " ", self.text, count=1), self.room.width)
        edges = accumulate((len(line.replace(" ", "")) for line in lines[:FIELD_LINES]), initial=0)
        return [range(start, end) for start, end in pairwise(edges)]

    def draw_box(self, canvas: pygame.Surface) -> None:
        widgets.frame(canvas, self.area, "iron")


def draw_panel(
    canvas: pygame.Surface,
    ui: UiRoot,
    heading: str,
    field: InviteField,
    note: str,
    colour: str = "bone",
    room: int = 0,
) -> pygame.Rect:
    """Returns the `room` that is left at its foot."""
    widgets.darken(canvas, 0.5)
    heights, gap = (HEADING_HEIGHT, FIELD_HEIGHT, NOTE_HEIGHT, room), PADDING // 2
    panel = pygame.Rect(0, 0, PANEL_WIDTH, sum(heights) + 3 * gap + PADDING)
    panel.center = WIDTH // 2, HEIGHT // 2 - gap
    ornaments.panel(canvas, panel)
    title, box, words, rest = layout.rows(panel.inflate(-2 * PADDING, 0), *heights, gap=gap)
    text.write(canvas, heading.upper(), "bone", "large", midtop=title.move(0, gap).midtop)
    ui.draw(canvas, field, box, enabled=field.takes_text)
    text_layout.paragraph(canvas, note, words, colour, centred=True)
    return rest


def as_sentence(words: str) -> str:
    return f"{words[:1].upper()}{words[1:]}."

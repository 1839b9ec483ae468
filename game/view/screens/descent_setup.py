"""Before a descent: its choices and best times, and a box for a seed."""

from collections.abc import Callable, Sequence
from string import digits
from typing import NamedTuple

import pygame

from game.content.units import MAX_SEED
from game.view.app import App
from game.view.controls import MappingContext
from game.view.controls.defaults import DIALLING, TYPING
from game.view.display.window import HEIGHT, WIDTH
from game.view.screens.menu_screen import MenuInputScreen, MenuScreen, draw_footer
from game.view.ui import layout, ornaments, text, text_layout, widgets
from game.view.ui.base import Widget
from game.view.ui.menu import MenuItem
from game.view.ui.text_field import TextField

MENU_WIDTH, TIMES_WIDTH, GAP, PADDING = 280, 250, 22, 12
TIMES_HEADING, TIME_HEIGHT, MAX_TIMES = 24, 26, 8
SEED_PANEL = pygame.Rect(0, 0, 280, 108).move_to(center=(WIDTH // 2, HEIGHT // 2 - 8))


class TimeRow(NamedTuple):
    """A best time, as it is shown."""

    category: str
    time: str
    details: str


class DescentSetupScreen(MenuScreen):
    """The menu, with the best times beside it if there are any."""

    pauses_below = False

    def __init__(self, app: App, choices: Sequence[MenuItem], times: Callable[[], Sequence[TimeRow]]) -> None:
        super().__init__(app, choices, "Descent")
        self.times = times

    def draw(self, canvas: pygame.Surface, blend: float) -> None:
        widgets.darken(canvas, widgets.BEHIND_A_MENU)
        times = self.times()[:MAX_TIMES]
        panel = self._draw_panel(canvas, MENU_WIDTH, (WIDTH - (TIMES_WIDTH + GAP) * bool(times)) // 2)
        if not times:
            return
        area = pygame.Rect(0, 0, TIMES_WIDTH, TIMES_HEADING + len(times) * TIME_HEIGHT + 4)
        area.midleft = panel.move(GAP, 0).midright
        ornaments.panel(canvas, area, "iron")
        text.write(canvas, "BEST TIMES", "dim", "bold", midtop=area.move(0, 7).midtop)
        for number, (category, time, details) in enumerate(times):
            row = area.inflate(-2 * PADDING, 0).move(0, TIMES_HEADING + number * TIME_HEIGHT)
            room = text.write(canvas, time, "gold", "bold", topright=row.topright).left - row.left - 4
            text.write(canvas, text_layout.ellipsize(category, room), topleft=row.topleft)
            text.write(canvas, text_layout.ellipsize(details, row.width), "dim", topleft=(row.x, row.y + 11))


class SeedScreen(MenuInputScreen):
    """`choose` is called with the seed, or with None for a new one each time."""

    pauses_below = False

    def __init__(self, app: App, seed: int | None, choose: Callable[[int | None], None]) -> None:
        super().__init__(app)
        self.field, self._choose = TextField("" if seed is None else str(seed)), choose

    @property
    def is_valid(self) -> bool:
        typed = self.field.text.strip() or "0"
        is_number = typed.isascii() and typed.isdigit() and len(typed) <= len(str(MAX_SEED))
        return is_number and int(typed) <= MAX_SEED

    def contexts(self) -> Sequence[MappingContext]:
        return TYPING, DIALLING

    def focused(self) -> Sequence[Widget]:
        return (self.field,)

    def on_action(self, action: str) -> None:
        if action == "add_digit":
            self.field.on_text("0")
        elif action in ("digit_up", "digit_down"):
            self._turn_digit(1 if action == "digit_up" else -1)
        elif action != "accept":
            super().on_action(action)
        elif self.is_valid:
            self._choose(int(typed) if (typed := self.field.text.strip()) else None)
            self._app.audio.play("menu_accept")
            self._app.pop()

    def _turn_digit(self, step: int) -> None:
        """The one before the caret. If there is none, it adds one."""
        field = self.field
        start, field.all_selected = max(field.caret - 1, 0), False
        digit = max(digits.find(field.text[start : field.caret]), 0)
        field.replace(start, field.caret, digits[(digit + step) % len(digits)])

    def draw(self, canvas: pygame.Surface, blend: float) -> None:
        widgets.darken(canvas, widgets.BEHIND_A_MENU)
        ornaments.panel(canvas, SEED_PANEL)
        room = SEED_PANEL.inflate(-2 * PADDING, -16)
        heading, box, note = layout.rows(room, 24, text_layout.LINE_HEIGHT + 2, layout.FILL, gap=8)
        text.write(canvas, "SEED", "bone", "large", midtop=heading.midtop)
        self._app.ui.draw(canvas, self.field, box)
        words = "The same seed gives the same rooms, doors and waves. Leave it empty for a new one each time."
        if not self.is_valid:
            words = "A seed is a whole number, as the end of a run shows it."
        text_layout.paragraph(canvas, words, note, "bone" if self.is_valid else "ember", centred=True)
        app, dialling = self._app, {"digit_up digit_down": "change", "add_digit": "add", "erase": "erase"}
        typing = {"accept": "use it", "paste": "paste", "back": "back"}
        draw_footer(canvas, app, [*app.hints(DIALLING, dialling), *app.hints(TYPING, typing)])

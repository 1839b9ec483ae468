"""What every menu shares: its keys, their repeating, the mouse, and the hints along the foot."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

import pygame

from game.view.app import App, Screen
from game.view.controls import MappingContext
from game.view.controls.defaults import MENU
from game.view.display.window import HEIGHT, WIDTH
from game.view.screens.help import HelpScreen
from game.view.ui import ornaments, text, text_layout, widgets
from game.view.ui.menu import ROW_HEIGHT, STEPS, Menu, MenuItem

REPEAT_DELAY, REPEAT_INTERVAL = 22, 5  # ticks
MARGIN, HINT_GAP = 8, 10
HEADING_HEIGHT, ADVICE_HEIGHT, PADDING = 38, 32, 14
MAX_ROWS = 13


class Shortcuts(NamedTuple):
    """Keys that work on a menu as well as its own."""

    context: MappingContext
    perform: Callable[[str], None]


class MenuKeys(Screen):
    """Hands `navigate` the menu's actions, and repeats a direction that is held."""

    is_menu = True

    def __init__(self, app: App) -> None:
        self._app = app
        self._held, self._held_for = "", 0
        self._cursor = pygame.Vector2()

    def navigate(self, action: str) -> None:
        raise NotImplementedError

    def point_at(self, pixel: pygame.Vector2) -> None:
        raise NotImplementedError

    def contexts(self) -> Sequence[MappingContext]:
        return (MENU,)

    def on_event(self, event: pygame.Event) -> None:
        if event.type in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN):
            self._cursor = self._app.window.to_canvas(event.pos)
            self.point_at(self._cursor)

    def on_action(self, action: str) -> None:
        self._held, self._held_for = action, 0
        if action == "help":
            self._app.push(HelpScreen(self._app))
        else:
            self.navigate(action)

    def tick(self) -> None:
        if self._held in STEPS and self._app.controls.holds(self._held):
            self._held_for += 1
            if self._held_for >= REPEAT_DELAY and self._held_for % REPEAT_INTERVAL == 0:
                self.navigate(self._held)

    def _draw_hints(self, canvas: pygame.Surface, hints: Iterable[tuple[str, str]]) -> None:
        """Each is one or more actions, and what they do here."""
        left, bottom = MARGIN, HEIGHT - MARGIN + 2
        for actions, meaning in hints:
            keys = " ".join(map(self._app.label, actions.split()))
            left = widgets.key_hint(canvas, keys, meaning, bottomleft=(left, bottom)).right + HINT_GAP
        widgets.key_hint(canvas, self._app.label("help"), "all keys", bottomright=(WIDTH - MARGIN, bottom))


class MenuScreen(MenuKeys):
    closable = True
    shortcuts: Shortcuts | None = None

    def __init__(self, app: App, choices: Sequence[MenuItem], heading: str = "") -> None:
        super().__init__(app)
        self.menu = Menu(choices, app.audio, heading)

    def contexts(self) -> Sequence[MappingContext]:
        return (MENU, self.shortcuts.context) if self.shortcuts else (MENU,)

    def navigate(self, action: str) -> None:
        if self.shortcuts and self.shortcuts.context.labels(action):
            self.shortcuts.perform(action)
        elif action == "back" and self.closable and self.menu.on_first_page:
            self._app.pop()
        elif action == "click":
            self.menu.click(self._cursor)
        else:
            self.menu.on_action(action)

    def point_at(self, pixel: pygame.Vector2) -> None:
        self.menu.point_at(pixel)

    def _draw_menu_hints(self, canvas: pygame.Surface) -> None:
        hints = [("left right", "change") if self.menu.selected.stepper else ("accept", "choose")]
        if self.closable or not self.menu.on_first_page:
            hints.append(("back", "back"))
        self._draw_hints(canvas, hints)

    def _draw_advice(self, canvas: pygame.Surface, listing: pygame.Rect) -> None:
        """What the selected row does, under the rows."""
        ornaments.divider(canvas, (listing.centerx, listing.bottom + 3), listing.width, "iron")
        advice = listing.move_to(top=listing.bottom + 9, height=2 * text_layout.LINE_HEIGHT)
        text_layout.paragraph(canvas, self.menu.selected.hint, advice, "bone", centred=True)

    def _draw_panel(self, canvas: pygame.Surface, width: int, middle: int = WIDTH // 2) -> pygame.Rect:
        """The menu on a plaque, under its heading and over the advice for the selected row."""
        rows = min(len(self.menu.choices), MAX_ROWS)
        advises = any(choice.hint for choice in self.menu.choices)
        panel = pygame.Rect(0, 0, width, HEADING_HEIGHT + rows * ROW_HEIGHT + ADVICE_HEIGHT * advises + 6)
        panel.center = middle, HEIGHT // 2 - MARGIN
        ornaments.panel(canvas, panel)
        text.write(canvas, self.menu.heading.upper(), "bone", "large", midtop=panel.move(0, 8).midtop)
        ornaments.divider(canvas, (middle, panel.y + HEADING_HEIGHT - 7), width - 2 * PADDING)
        listing = pygame.Rect(
            panel.x + PADDING, panel.y + HEADING_HEIGHT, width - 2 * PADDING, rows * ROW_HEIGHT
        )
        self.menu.draw(canvas, listing)
        if advises:
            self._draw_advice(canvas, listing)
        self._draw_menu_hints(canvas)
        return panel

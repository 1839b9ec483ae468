"""What every menu shares: its keys, its panel, and the hints along the foot."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

import pygame

from game.view.app import App, Screen
from game.view.controls import MappingContext
from game.view.controls.defaults import EVERYWHERE, MENU
from game.view.display.window import HEIGHT, WIDTH
from game.view.screens.help import HelpScreen
from game.view.ui import layout, ornaments, text, text_layout
from game.view.ui.base import Widget
from game.view.ui.hints import HINT_HEIGHT, Hint, draw_hints, hint_width
from game.view.ui.menu import ROW_HEIGHT, Menu, MenuItem

MARGIN, HINT_GAP = 8, 10
HEADING_HEIGHT, DESCRIPTION_HEIGHT, PADDING = 38, 32, 14
MAX_ROWS = 13
FOOTER = pygame.Rect(MARGIN, HEIGHT - 19, WIDTH - 2 * MARGIN, HINT_HEIGHT)


class Shortcuts(NamedTuple):
    """Keys that work on a menu as well as its own."""

    context: MappingContext
    perform: Callable[[str], None]


def draw_footer(canvas: pygame.Surface, app: App, hints: Sequence[Hint]) -> None:
    """Hints along the foot of the screen."""
    draw_hints(canvas, app.ui, FOOTER, hints, HINT_GAP)


class MenuInputScreen(Screen):
    """A screen that has the menus' keys: one goes back, and one opens the page of keys."""

    is_menu = True

    def __init__(self, app: App) -> None:
        self._app = app

    def contexts(self) -> Sequence[MappingContext]:
        return (MENU,)

    def on_action(self, action: str) -> None:
        if action == "help":
            self._app.push(HelpScreen(self._app))
        elif action == "back":
            self.back()

    def back(self) -> None:
        self._app.pop()

    def _draw_hints(self, canvas: pygame.Surface, meanings: Mapping[str, str]) -> None:
        app = self._app
        contexts = (MENU, *self.contexts())
        found = (
            [hint for each in contexts for hint in app.hints(each, dict([one]))] for one in meanings.items()
        )
        draw_footer(canvas, app, [each[0] for each in found if each])
        [all_keys] = app.hints(EVERYWHERE, {"help": "all keys"})
        draw_hints(canvas, app.ui, layout.columns(FOOTER, layout.FILL, hint_width(all_keys))[1], [all_keys])


class MenuScreen(MenuInputScreen):
    """A screen with one menu on it."""

    closable = True
    shortcuts: Shortcuts | None = None

    def __init__(self, app: App, choices: Sequence[MenuItem], heading: str = "") -> None:
        super().__init__(app)
        self.menu = Menu(choices, app.audio, heading)

    def contexts(self) -> Sequence[MappingContext]:
        return (MENU, self.shortcuts.context) if self.shortcuts else (MENU,)

    def focused(self) -> Sequence[Widget]:
        return (self.menu,)

    def on_action(self, action: str) -> None:
        if self.shortcuts and self.shortcuts.context.labels(action):
            self.shortcuts.perform(action)
        else:
            super().on_action(action)

    def back(self) -> None:
        if self.closable:
            super().back()

    def _draw_menu_hints(self, canvas: pygame.Surface) -> None:
        meanings = {"left right": "change"} if self.menu.selected.stepper else {"accept": "choose"}
        if self.closable or not self.menu.on_first_page:
            meanings["back"] = "back"
        self._draw_hints(canvas, meanings)

    def _draw_description(self, canvas: pygame.Surface, listing: pygame.Rect) -> None:
        """The selected row's description, under the rows."""
        ornaments.divider(canvas, (listing.centerx, listing.bottom + 3), listing.width, "iron")
        description = listing.move_to(top=listing.bottom + 9, height=2 * text_layout.LINE_HEIGHT)
        text_layout.paragraph(canvas, self.menu.selected.hint, description, "bone", centred=True)

    def _draw_panel(self, canvas: pygame.Surface, width: int, middle: int = WIDTH // 2) -> pygame.Rect:
        """The menu on a panel, under its heading and over the description of the selected row."""
        rows = min(len(self.menu.items()), MAX_ROWS)
        describes = any(choice.hint for choice in self.menu.items())
        panel = pygame.Rect(
            0, 0, width, HEADING_HEIGHT + rows * ROW_HEIGHT + DESCRIPTION_HEIGHT * describes + 6
        )
        panel.center = middle, HEIGHT // 2 - MARGIN
        ornaments.panel(canvas, panel)
        text.write(canvas, self.menu.heading.upper(), "bone", "large", midtop=panel.move(0, 8).midtop)
        ornaments.divider(canvas, (middle, panel.y + HEADING_HEIGHT - 7), width - 2 * PADDING)
        listing = pygame.Rect(
            panel.x + PADDING, panel.y + HEADING_HEIGHT, width - 2 * PADDING, rows * ROW_HEIGHT
        )
        self._app.ui.draw(canvas, self.menu, listing)
        if describes:
            self._draw_description(canvas, listing)
        self._draw_menu_hints(canvas)
        return panel

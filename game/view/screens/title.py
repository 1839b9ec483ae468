"""The title: the hero before the Colossus, and the way in."""

import math
import random
from collections.abc import Callable, Sequence

import pygame

from game.content.units import TICK_RATE
from game.view.app import App, Screen
from game.view.display.window import HEIGHT, WIDTH
from game.view.screens.menu_screen import MenuScreen
from game.view.ui import ornaments, text, theme, widgets
from game.view.ui.menu import ROW_HEIGHT, Menu, MenuItem

LOGO_MIDDLE = 152, 62
LISTING = pygame.Rect(52, 138, 200, 10 * ROW_HEIGHT)
# The layers of the picture, back to front, each with the seconds that its frames take.
LAYERS = {"hall": 1.0, "colossus": 4.0, "fire": 0.7, "ledge": 1.0, "hero": 1.1}
EMBERS, EMBER_SWAY = 70, 9
EMBERS_RISE_FROM = 380, WIDTH + 100
EMBER_COLOURS = theme.PALETTE["ember"][1:]
FADE_TICKS = 10


class Backdrop(Screen):
    """The animated picture behind the title's menus."""

    def __init__(self) -> None:
        self._ticks, rng = 0, random.Random(0)
        self._embers = [
            (rng.uniform(*EMBERS_RISE_FROM), rng.uniform(14, 46), rng.random()) for _ in range(EMBERS)
        ]

    def tick(self) -> None:
        self._ticks += 1

    def draw(self, canvas: pygame.Surface, blend: float) -> None:
        seconds = (self._ticks + blend) / TICK_RATE
        for layer, cycle in LAYERS.items():
            atlas = theme.interface_atlas(f"title_{layer}")
            picture, (left, top) = atlas.frame(layer, progress=seconds / cycle % 1)
            canvas.blit(picture, (-left, -top))
        for start, speed, offset in self._embers:
            age = (seconds * speed / HEIGHT + offset) % 1
            x = start - age * HEIGHT / 3 + EMBER_SWAY * math.sin(seconds * speed / 20 + start)
            colour, size = EMBER_COLOURS[int((1 - age) * 2.99)], 1 + (speed > 40)
            canvas.fill(colour, (round(x), round(HEIGHT * (1 - age * 0.85)), size, size))


class TitleScreen(MenuScreen):
    """`choices` is asked again when the player comes back from another window, which may have saved."""

    pauses_below = False
    closable = False

    def __init__(self, app: App, choices: Callable[[], Sequence[MenuItem]]) -> None:
        super().__init__(app, choices())
        self._choices = choices

    def on_event(self, event: pygame.Event) -> None:
        if event.type == pygame.WINDOWFOCUSGAINED:
            self.refresh()

    def refresh(self) -> None:
        if self.menu.on_first_page and _wording(choices := self._choices()) != _wording(self.menu.items()):
            self.menu = Menu(choices, self._app.audio)

    def draw(self, canvas: pygame.Surface, blend: float) -> None:
        logo = theme.icon("logo")
        canvas.blit(logo, logo.get_rect(center=LOGO_MIDDLE))
        middle = LISTING.centerx
        ornaments.divider(canvas, (middle, LISTING.y - 9), LISTING.width)
        text.write(canvas, self.menu.heading.upper(), "bone", "bold", midbottom=(middle, LISTING.y - 13))
        self._app.ui.draw(canvas, self.menu, LISTING)
        self._draw_description(canvas, LISTING)
        self._draw_menu_hints(canvas)


def _wording(choices: Sequence[MenuItem]) -> list[tuple[str, str]]:
    return [(choice.label, choice.hint) for choice in choices]


class FadeOut(Screen):
    """Darkens what is under it, and then has something loaded in the dark."""

    def __init__(self, app: App, load: Callable[[], None]) -> None:
        self._app, self._load, self._ticks = app, load, 0

    def tick(self) -> None:
        self._ticks += 1
        if self._ticks > FADE_TICKS:
            self._app.pop()
            self._load()

    def draw(self, canvas: pygame.Surface, blend: float) -> None:
        widgets.darken(canvas, min(1, self._ticks / (FADE_TICKS - 1)))

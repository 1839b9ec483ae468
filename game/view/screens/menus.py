"""The title card, the pause menu and the end of a fight. Each is drawn over the arena."""

from collections.abc import Mapping, Sequence

import pygame

from game.content.units import TICK_RATE
from game.view.app import App, Screen
from game.view.controls import MappingContext
from game.view.controls.defaults import EVERYWHERE, MENU
from game.view.screens.help import HelpScreen
from game.view.ui import text, theme, widgets
from game.view.ui.menu import ROW_HEIGHT, Choice, Menu
from game.view.window import HEIGHT, WIDTH

MIDDLE = WIDTH // 2
STATISTIC_HEIGHT, STATISTICS_WIDTH = 13, 170
ENDING_DELAY, ENDING_FADE = 1.0, 0.35  # seconds to watch the last blow, then to fade in


class MenuScreen(Screen):
    def __init__(self, app: App, choices: Sequence[Choice]) -> None:
        self._app = app
        self.menu = Menu(choices, app.audio)

    def contexts(self) -> Sequence[MappingContext]:
        return (MENU,)

    def on_action(self, action: str) -> None:
        if action == "help":
            self._app.push(HelpScreen(self._app))
        else:
            self.menu.on_action(action)

    def _draw_hints(self, canvas: pygame.Surface) -> None:
        widgets.key_hint(canvas, MENU.labels("accept")[0], "choose", bottomleft=(8, HEIGHT - 6))
        widgets.key_hint(
            canvas, EVERYWHERE.labels("help")[0], "all keys", bottomright=(WIDTH - 8, HEIGHT - 6)
        )


class TitleScreen(MenuScreen):
    pauses_below = False

    def __init__(self, app: App, level_title: str, choices: Sequence[Choice]) -> None:
        super().__init__(app, choices)
        self._level_title = level_title

    def draw(self, canvas: pygame.Surface, blend: float) -> None:
        widgets.darken_edges(canvas)
        canvas.blit(widgets.ribbon(84), (0, 28))
        logo = theme.icon("logo")
        canvas.blit(logo, logo.get_rect(midtop=(MIDDLE, 36)))
        text.write(canvas, self._level_title.upper(), midtop=(MIDDLE, 96))
        canvas.blit(widgets.ribbon(len(self.menu.choices) * ROW_HEIGHT + 12), (0, 260))
        self.menu.draw(canvas, 269)
        self._draw_hints(canvas)


class PauseScreen(MenuScreen):
    def __init__(self, app: App, choices: Sequence[Choice]) -> None:
        super().__init__(app, [Choice("Resume", app.pop), *choices])

    def on_action(self, action: str) -> None:
        if action == "back":
            self._app.pop()
        else:
            super().on_action(action)

    def draw(self, canvas: pygame.Surface, blend: float) -> None:
        widgets.darken(canvas, 0.55)
        height = 52 + len(self.menu.choices) * ROW_HEIGHT
        top = (HEIGHT - height) // 2
        canvas.blit(widgets.ribbon(height), (0, top))
        text.write(canvas, "PAUSED", size="large", midtop=(MIDDLE, top + 12))
        self.menu.draw(canvas, top + 44)


class EndingScreen(MenuScreen):
    """Comes in after a moment, and ignores keys until it does: the player may still be hammering them."""

    pauses_below = False

    def __init__(
        self, app: App, outcome: str, statistics: Mapping[str, str], choices: Sequence[Choice]
    ) -> None:
        super().__init__(app, choices)
        self.outcome, self.statistics = outcome, statistics
        self._ticks = 0

    @property
    def presence(self) -> float:
        """From 0, while the last blow plays out, to 1."""
        return pygame.math.clamp((self._ticks / TICK_RATE - ENDING_DELAY) / ENDING_FADE, 0, 1)

    def on_action(self, action: str) -> None:
        if self.presence > 0:
            super().on_action(action)

    def tick(self) -> None:
        self._ticks += 1
        if self._ticks == round(ENDING_DELAY * TICK_RATE):
            self._app.audio.play("victory" if self.outcome == "won" else "defeat", important=True)

    def draw(self, canvas: pygame.Surface, blend: float) -> None:
        if self.presence == 0:
            return
        widgets.darken(canvas, 0.45 * self.presence)
        height = 84 + len(self.statistics) * STATISTIC_HEIGHT + len(self.menu.choices) * ROW_HEIGHT
        card = widgets.ribbon(height).copy()
        heading = theme.icon(self.outcome)
        card.blit(heading, heading.get_rect(midtop=(MIDDLE, 12)))
        y = 66
        for name, value in self.statistics.items():
            text.write(card, name, "dim", topleft=(MIDDLE - STATISTICS_WIDTH // 2, y))
            text.write(card, value, topright=(MIDDLE + STATISTICS_WIDTH // 2, y))
            y += STATISTIC_HEIGHT
        self.menu.draw(card, y + 12)
        card.set_alpha(round(255 * self.presence))
        canvas.blit(card, card.get_rect(center=canvas.get_rect().center))

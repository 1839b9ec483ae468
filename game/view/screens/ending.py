"""The end of a fight, with how it went."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import pygame

from game.content.units import TICK_RATE
from game.scene.hud import Card
from game.view.app import App
from game.view.display.window import CANVAS_SIZE, WIDTH
from game.view.screens.menu_screen import MenuScreen
from game.view.ui import ornaments, text, theme, widgets
from game.view.ui.card_grid import CardGrid
from game.view.ui.damage_chart import draw_damage_chart
from game.view.ui.menu import ROW_HEIGHT, MenuItem

DELAYS = {"won": 1.6, "lost": 1.0}  # seconds in which to watch the last blow
FADE = 0.35  # seconds
TINTS = {"won": "#2a1830", "lost": "#380810"}
HEADING_TOP, HEADING_HEIGHT = 26, 82
RESULTS_LEFT, CHOICES_LEFT, PANEL_TOP, PANEL_WIDTH = 36, 404, 122, 200  # the hero is seen between them
PANEL_BOTTOM, PADDING, FIGURE_HEIGHT, DESCRIPTION_HEIGHT = 334, 12, 14, 22
CHART, CHART_TICKS = pygame.Rect(250, PANEL_TOP, 140, PANEL_BOTTOM - PANEL_TOP), 45
MAX_ROWS = 8
FIGURE_GAP = 4  # ticks between one figure and the next coming in


class Results(NamedTuple):
    """What the ending screen shows. `figures` are values by their labels."""

    outcome: str
    caption: str
    figures: Mapping[str, str]
    build: Sequence[Card]
    damage: Sequence[tuple[str, float]] = ()
    """By its source's title, the greatest first."""


class EndingScreen(MenuScreen):
    """Comes in after a moment, and ignores keys until it does: the player may still be hammering them."""

    pauses_below = False
    closable = False

    def __init__(self, app: App, results: Results, choices: Sequence[MenuItem]) -> None:
        super().__init__(app, choices)
        self.results, self.grid = results, CardGrid(results.build)
        self._ticks = -round(DELAYS[results.outcome] * TICK_RATE)

    @property
    def widgets_enabled(self) -> bool:
        return self._ticks >= FADE * TICK_RATE

    def on_action(self, action: str) -> None:
        if self.widgets_enabled:
            super().on_action(action)

    def tick(self) -> None:
        self._ticks += 1
        if self._ticks == 0:
            self._app.audio.play("victory" if self.results.outcome == "won" else "defeat", important=True)

    def draw(self, canvas: pygame.Surface, blend: float) -> None:
        opacity = pygame.math.clamp(self._ticks / TICK_RATE / FADE, 0, 1)
        if opacity == 0:
            return
        widgets.darken(canvas, 0.5 * opacity, TINTS[self.results.outcome])
        layer = canvas if opacity == 1 else pygame.Surface(CANVAS_SIZE, pygame.SRCALPHA)
        layer.blit(widgets.ribbon(HEADING_HEIGHT), (0, HEADING_TOP))
        heading = theme.icon(self.results.outcome)
        layer.blit(heading, heading.get_rect(midtop=(WIDTH // 2, HEADING_TOP + 12)))
        text.write(
            layer, self.results.caption.upper(), midbottom=(WIDTH // 2, HEADING_TOP + HEADING_HEIGHT - 8)
        )
        self._draw_results(layer)
        draw_damage_chart(layer, CHART, self.results.damage, min(self._ticks / CHART_TICKS, 1))
        self._draw_choices(layer)
        self._draw_menu_hints(layer)
        if layer is not canvas:
            layer.set_alpha(round(255 * opacity))
            canvas.blit(layer)

    def _draw_results(self, canvas: pygame.Surface) -> None:
        figures, height = self.results.figures, len(self.results.figures) * FIGURE_HEIGHT
        grid = self.grid.height_for(PANEL_WIDTH - PADDING, PANEL_BOTTOM - PANEL_TOP - 2 * PADDING - height)
        room = _panel(canvas, RESULTS_LEFT, height + grid, "iron")
        for row, (name, value) in enumerate(figures.items()):
            top = room.y + 3 + row * FIGURE_HEIGHT
            text.write(canvas, name, "dim", topleft=(room.x, top))
            if self._ticks > FADE * TICK_RATE + row * FIGURE_GAP:
                text.write(canvas, value, "bone", "bold", topright=(room.right, top))
        self._app.ui.draw(
            canvas, self.grid, room.inflate(PADDING, 0).move_to(height=grid, bottom=room.bottom + 4)
        )

    def _draw_choices(self, canvas: pygame.Surface) -> None:
        height = min(len(self.menu.items()), MAX_ROWS) * ROW_HEIGHT
        listing = _panel(canvas, CHOICES_LEFT, height + DESCRIPTION_HEIGHT, "gold").move_to(height=height)
        self._app.ui.draw(canvas, self.menu, listing)
        self._draw_description(canvas, listing)


def _panel(canvas: pygame.Surface, left: int, height: int, colour: str) -> pygame.Rect:
    """Returns the room inside it, which is `height` tall."""
    panel = pygame.Rect(left, PANEL_TOP, PANEL_WIDTH, height + 2 * PADDING)
    ornaments.panel(canvas, panel, colour)
    return panel.inflate(-2 * PADDING, -2 * PADDING)

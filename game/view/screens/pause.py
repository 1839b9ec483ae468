"""The pause menu, with the player's build beside it."""

from collections.abc import Callable, Sequence

import pygame

from game.scene.hud import Card
from game.view.app import App
from game.view.display.window import WIDTH
from game.view.screens.menu_screen import MenuScreen
from game.view.ui import ornaments, text, widgets
from game.view.ui.card_grid import CardGrid
from game.view.ui.menu import MenuItem

MENU_WIDTH, BUILD_WIDTH, GAP = 270, 186, 22
BUILD_HEADING, MAX_BUILD_HEIGHT, PADDING = 22, 272, 8


class PauseScreen(MenuScreen):
    """Resume comes first, and then `choices`. The `build` may be changed from one of those."""

    def __init__(
        self,
        app: App,
        choices: Sequence[MenuItem],
        build: Callable[[], Sequence[Card]],
        heading: str = "Paused",
    ) -> None:
        super().__init__(app, [MenuItem("Resume", app.pop, "Back to the fight."), *choices], heading)
        self._build, self.grid = build, CardGrid(build())

    def tick(self) -> None:
        self.grid.cards = self._build()

    def draw(self, canvas: pygame.Surface, blend: float) -> None:
        widgets.darken(canvas, widgets.BEHIND_A_MENU)
        aside = (BUILD_WIDTH + GAP) // 2 if self.grid.cards else 0
        panel = self._draw_panel(canvas, MENU_WIDTH, WIDTH // 2 - aside)
        if self.grid.cards:
            width = BUILD_WIDTH - 2 * PADDING
            height = self.grid.height_for(width, MAX_BUILD_HEIGHT)
            area = pygame.Rect(0, 0, BUILD_WIDTH, BUILD_HEADING + height + PADDING)
            area.midleft = panel.move(GAP, 0).midright
            ornaments.panel(canvas, area, "iron")
            text.write(canvas, "YOUR BUILD", "dim", "bold", midtop=area.move(0, 7).midtop)
            self._app.ui.draw(
                canvas, self.grid, pygame.Rect(area.x + PADDING, area.y + BUILD_HEADING, width, height)
            )

"""The pause menu, with the boons that the hero holds beside it."""

from collections.abc import Sequence

import pygame

from game.scene.hud import Card
from game.view.app import App
from game.view.display.window import WIDTH
from game.view.screens.menu_screen import MenuScreen
from game.view.ui import ornaments, text, text_layout, theme, widgets
from game.view.ui.menu import MenuItem

MENU_WIDTH, BOONS_WIDTH, GAP = 270, 220, 22
BOON_HEIGHT, BOONS_HEADING, PADDING = 50, 24, 9
MAX_BOONS = 5


class PauseScreen(MenuScreen):
    """Resume comes first, and then `choices`."""

    def __init__(
        self, app: App, choices: Sequence[MenuItem], boons: Sequence[Card], heading: str = "Paused"
    ) -> None:
        super().__init__(app, [MenuItem("Resume", app.pop, "Back to the fight."), *choices], heading)
        self._boons = boons[-MAX_BOONS:]

    def draw(self, canvas: pygame.Surface, blend: float) -> None:
        widgets.darken(canvas, widgets.BEHIND_A_MENU)
        aside = (BOONS_WIDTH + GAP) // 2 if self._boons else 0
        panel = self._draw_panel(canvas, MENU_WIDTH, WIDTH // 2 - aside)
        if self._boons:
            size = BOONS_WIDTH, BOONS_HEADING + len(self._boons) * BOON_HEIGHT
            self._draw_boons(canvas, pygame.Rect((0, 0), size).move_to(midleft=panel.move(GAP, 0).midright))

    def _draw_boons(self, canvas: pygame.Surface, area: pygame.Rect) -> None:
        ornaments.panel(canvas, area, "iron")
        text.write(canvas, "YOUR BOONS", "dim", "bold", midtop=area.move(0, 7).midtop)
        for row, boon in enumerate(self._boons):
            icon = theme.boon_icon(boon.name)
            place = icon.get_rect(topleft=(area.x + PADDING, area.y + BOONS_HEADING + row * BOON_HEIGHT))
            widgets.frame(canvas, place)
            canvas.blit(icon, place)
            left = place.right + PADDING
            words = pygame.Rect(left, place.y + 11, area.right - PADDING - left, 3 * text_layout.LINE_HEIGHT)
            text.write(canvas, boon.title, "gold", "bold", topleft=(left, place.y - 1))
            text_layout.paragraph(canvas, boon.description, words, "bone")

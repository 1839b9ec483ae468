"""Every key, on one page."""

from collections.abc import Sequence

import pygame

from game.view.app import App, Screen
from game.view.controls import MappingContext
from game.view.controls.defaults import MENU
from game.view.ui import text, widgets
from game.view.window import HEIGHT, WIDTH

ROW_HEIGHT, HEADING_HEIGHT = 17, 42
KEYS_RIGHT, MEANING_LEFT, ADVICE_LEFT = 200, 212, 312
PANEL_WIDTH = 500


class HelpScreen(Screen):
    def __init__(self, app: App) -> None:
        self._app = app

    def contexts(self) -> Sequence[MappingContext]:
        return (MENU,)

    def on_action(self, action: str) -> None:
        if action in ("help", "back", "accept"):
            self._app.pop()

    def draw(self, canvas: pygame.Surface, blend: float) -> None:
        rows = self._app.key_guide
        widgets.darken(canvas, 0.6)
        panel = pygame.Rect(0, 0, PANEL_WIDTH, HEADING_HEIGHT + len(rows) * ROW_HEIGHT + 6)
        panel.center = WIDTH // 2, HEIGHT // 2
        widgets.frame(canvas, panel)
        text.write(canvas, "KEYS", size="large", midtop=(panel.centerx, panel.y + 10))
        for index, row in enumerate(rows):
            y, right = panel.y + HEADING_HEIGHT + index * ROW_HEIGHT, KEYS_RIGHT
            for label in reversed(row.labels()):
                cap = widgets.key_cap(label)
                right -= cap.width + 2
                canvas.blit(cap, (right, y - 1))
            text.write(canvas, row.meaning, "gold", topleft=(MEANING_LEFT, y))
            text.write(canvas, row.advice, "dim", topleft=(ADVICE_LEFT, y))

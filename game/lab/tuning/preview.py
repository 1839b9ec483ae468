"""A move that loops beside the raw tables."""

import pygame
from pygame import Vector2

from game.lab.editor.preview.player import MovePlayer
from game.lab.inspector.meters import Meters
from game.view.app import App
from game.view.display.window import CANVAS_SIZE, HEIGHT, WIDTH
from game.view.projection import to_map
from game.view.render.camera import MIDDLE
from game.view.ui import panel, text
from game.view.ui.panel import LINE_HEIGHT
from game.view.ui.text_layout import Line

MARGIN = 9


class Preview:
    """Tick its `player`, and close that when done."""

    def __init__(self, app: App) -> None:
        self.player, self._meters = MovePlayer(app), Meters()
        self._layer = pygame.Surface(CANVAS_SIZE, pygame.SRCALPHA)

    def draw(self, canvas: pygame.Surface, width: int) -> None:
        """The fighters are in the middle of the first `width` pixels."""
        player = self.player
        if (take := player.take) is None or (moment := player.moment) is None:
            return
        middle = take.moments[0].position.lerp(take.dummies[0], 0.5)
        player.centre = round(to_map(middle) + Vector2(WIDTH - width, 0) / 2)
        canvas.blit(player.picture())
        moment.shapes.draw(self._layer, lambda point: to_map(point) - player.centre + MIDDLE)
        canvas.blit(self._layer)

        title = " · ".join(filter(None, (take.move.character, take.move.ability, take.move.section)))
        place = text.write(canvas, title, "gold", "bold", topleft=(MARGIN, MARGIN))
        result = Line(player.trouble, "red") if player.trouble else Line(moment.damage)
        panel.draw_lines(
            canvas, pygame.Rect(place.bottomleft, (width - 2 * MARGIN, 3 * LINE_HEIGHT)), [result]
        )
        self._meters.draw(canvas, [take.stage.performer], (MARGIN, HEIGHT - MARGIN), width - 3 * MARGIN)

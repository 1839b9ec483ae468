"""A preview on screen, beside the panel."""

import pygame

from game.lab.inspector.meters import Meters
from game.lab.inspector.shapes import HitShapes
from game.lab.tuning.move_preview import MovePreview
from game.view.app import App
from game.view.display.window import CANVAS_SIZE, HEIGHT
from game.view.scenery import MapRenderer
from game.view.ui import panel, text
from game.view.ui.panel import LINE_HEIGHT
from game.view.ui.text_layout import Line
from game.view.world.world_view import WorldView

MARGIN = 9
VIEW_SHIFT = -175  # the camera centres the hero, and the panel takes the right of the screen
MAX_HITS_SHOWN = 8


class Preview:
    """`close` it when done."""

    def __init__(self, move_preview: MovePreview, scenery: MapRenderer, app: App) -> None:
        self.move_preview = move_preview
        self._world = WorldView(move_preview.session.frame, lambda _: scenery, app)
        self._shapes, self._meters = HitShapes(), Meters()
        self._picture = pygame.Surface(CANVAS_SIZE)

    def close(self) -> None:
        self._world.close()

    def tick(self) -> None:
        happenings = self.move_preview.step()
        self._world.advance(self.move_preview.session.frame)
        self._shapes.see(happenings, self._world.frame.tick)

    def draw(self, canvas: pygame.Surface, blend: float, width: int) -> None:
        move_preview, move = self.move_preview, self.move_preview.move
        self._world.draw(self._picture, blend)
        self._shapes.draw(self._picture, self._world, move_preview.session.run)
        # The strip that wraps round lies under the panel.
        self._picture.scroll(VIEW_SHIFT, 0, pygame.SCROLL_REPEAT)
        canvas.blit(self._picture)

        title = " · ".join(filter(None, (move.character, move.ability, move.section)))
        place = text.write(canvas, title, "gold", "bold", topleft=(MARGIN, MARGIN))
        damage = " + ".join(f"{hit.damage:.4g}" for hit in move_preview.hits[:MAX_HITS_SHOWN])
        result = (
            Line(move_preview.trouble, "red") if move_preview.trouble else Line(damage and f"damage {damage}")
        )
        panel.draw_lines(
            canvas, pygame.Rect(place.bottomleft, (width - 2 * MARGIN, 3 * LINE_HEIGHT)), [result]
        )
        if move_preview.performer:
            self._meters.draw(canvas, [move_preview.performer], (MARGIN, HEIGHT - MARGIN), width - 3 * MARGIN)

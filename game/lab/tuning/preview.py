"""A rehearsal on screen, beside the panel."""

import pygame

from game.lab.inspector.meters import Meters
from game.lab.inspector.shapes import HitShapes
from game.lab.tuning.rehearsal import Rehearsal
from game.lab.widgets import panel
from game.lab.widgets.panel import LINE_HEIGHT, Line
from game.view.app import App
from game.view.scenery import Scenery
from game.view.stage import Stage
from game.view.ui import text
from game.view.window import CANVAS_SIZE, HEIGHT

MARGIN = 9
STAGE_SHIFT = -175  # the camera centres the hero, and the panel takes the right of the screen
MOST_HITS_SHOWN = 8


class Preview:
    """`close` it when done."""

    def __init__(self, rehearsal: Rehearsal, scenery: Scenery, app: App) -> None:
        self.rehearsal = rehearsal
        self._stage = Stage(rehearsal.session.run, lambda _: scenery, app)
        self._shapes, self._meters = HitShapes(), Meters()
        self._picture = pygame.Surface(CANVAS_SIZE)

    def close(self) -> None:
        self._stage.close()

    def tick(self) -> None:
        happenings = self.rehearsal.step()
        self._stage.tick(happenings)
        self._shapes.see(happenings, self._stage.run.tick)

    def draw(self, canvas: pygame.Surface, blend: float, width: int) -> None:
        rehearsal, move = self.rehearsal, self.rehearsal.move
        self._stage.draw(self._picture, blend)
        self._shapes.draw(self._picture, self._stage)
        # The strip that wraps round lies under the panel.
        self._picture.scroll(STAGE_SHIFT, 0, pygame.SCROLL_REPEAT)
        canvas.blit(self._picture)

        title = " · ".join(filter(None, (move.character, move.ability, move.section)))
        place = text.write(canvas, title, "gold", "bold", topleft=(MARGIN, MARGIN))
        damage = " + ".join(f"{hit.damage:.4g}" for hit in rehearsal.hits[:MOST_HITS_SHOWN])
        result = Line(rehearsal.trouble, "red") if rehearsal.trouble else Line(damage and f"damage {damage}")
        panel.draw_lines(
            canvas, pygame.Rect(place.bottomleft, (width - 2 * MARGIN, 3 * LINE_HEIGHT)), [result]
        )
        if rehearsal.performer:
            self._meters.draw(canvas, [rehearsal.performer], (MARGIN, HEIGHT - MARGIN), width - 3 * MARGIN)

"""A dry run on screen, beside the panel."""

import pygame

from game.lab.inspector.meters import Meters
from game.lab.inspector.shapes import HitShapes
from game.lab.tuning.dry_run import DryRun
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

    def __init__(self, dry_run: DryRun, scenery: Scenery, app: App) -> None:
        self.dry_run = dry_run
        self._stage = Stage(dry_run.session.frame, lambda _: scenery, app)
        self._shapes, self._meters = HitShapes(), Meters()
        self._picture = pygame.Surface(CANVAS_SIZE)

    def close(self) -> None:
        self._stage.close()

    def tick(self) -> None:
        happenings = self.dry_run.step()
        self._stage.advance(self.dry_run.session.frame)
        self._shapes.see(happenings, self._stage.frame.tick)

    def draw(self, canvas: pygame.Surface, blend: float, width: int) -> None:
        dry_run, move = self.dry_run, self.dry_run.move
        self._stage.draw(self._picture, blend)
        self._shapes.draw(self._picture, self._stage, dry_run.session.run)
        # The strip that wraps round lies under the panel.
        self._picture.scroll(STAGE_SHIFT, 0, pygame.SCROLL_REPEAT)
        canvas.blit(self._picture)

        title = " · ".join(filter(None, (move.character, move.ability, move.section)))
        place = text.write(canvas, title, "gold", "bold", topleft=(MARGIN, MARGIN))
        damage = " + ".join(f"{hit.damage:.4g}" for hit in dry_run.hits[:MOST_HITS_SHOWN])
        result = Line(dry_run.trouble, "red") if dry_run.trouble else Line(damage and f"damage {damage}")
        panel.draw_lines(
            canvas, pygame.Rect(place.bottomleft, (width - 2 * MARGIN, 3 * LINE_HEIGHT)), [result]
        )
        if dry_run.performer:
            self._meters.draw(canvas, [dry_run.performer], (MARGIN, HEIGHT - MARGIN), width - 3 * MARGIN)

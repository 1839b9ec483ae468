"""Health bars over wounded enemies, and markers for those out of view."""

import numpy as np
import pygame
from pygame import Vector2

from game.content.units import Y_SCALE
from game.scene.fighters import HEALTH
from game.scene.frame import Frame
from game.view.assets.library import effect_frame
from game.view.display.window import CANVAS_SIZE, HEIGHT, WIDTH
from game.view.render.render_queue import RenderQueue
from game.view.ui.theme import OUTLINE
from game.view.ui.widgets import Bar
from game.view.world.fighter_views import FighterViews

BAR_SIZE, BAR_CLEARANCE = (24, 3), 6
OVER_A_FACE = 70  # a bar's opacity there
BAR_SECONDS, BAR_FADE = 3.5, 0.5
MARKER = "enemy_marker"
MARKER_BOBS = 2  # times a second
MARKER_TRACK = pygame.Rect((0, 0), CANVAS_SIZE).inflate(-24, -24)
MARKER_SPACING = 24  # degrees; a crowd gets one marker for each direction, not one for each enemy
CHEST_HEIGHT = 20
_FLATTENED, _HALF_CANVAS = np.array([[1], [Y_SCALE]]), np.array([[WIDTH / 2], [HEIGHT / 2]])


class EnemyBars:
    """A bar appears when its enemy's health changes, and fades a while later."""

    def __init__(self, frame: Frame) -> None:
        self._fighters = frame.fighters
        self.shown: dict[int, tuple[Bar, float]] = {}

    def advance(self, frame: Frame, seconds: float) -> None:
        earlier, fighters, self._fighters = self._fighters, frame.fighters, frame.fighters
        if earlier.ids == fighters.ids:
            rows = (earlier.table[HEALTH] != fighters.table[HEALTH]).nonzero()[0]
            changed = [fighters.ids[row] for row in rows.tolist()]
        else:
            ids, was, now = np.intersect1d(earlier.ids, fighters.ids, assume_unique=True, return_indices=True)
            changed = ids[earlier.table[HEALTH][was] != fighters.table[HEALTH][now]].tolist()
        for actor in changed:
            before, after = earlier.health(actor), fighters.health(actor)
            has_own_bar = actor in frame.heroes or (frame.boss and frame.boss.fighter == actor)
            if not has_own_bar and (0 < after < before or actor in self.shown):
                bar = self.shown[actor][0] if actor in self.shown else Bar("red", before)
                bar.set(after, seconds)
                self.shown[actor] = bar, seconds + (BAR_SECONDS if after > 0 else BAR_FADE)

    def add_to(self, queue: RenderQueue, cast: FighterViews) -> None:
        self.shown = {actor: each for actor, each in self.shown.items() if each[1] > queue.seconds}
        faces = cast.faces() if self.shown else []
        for actor, (bar, until) in self.shown.items():
            if (figure := cast.figure(actor)) and figure.in_view:
                inside = pygame.Rect((1, 1), BAR_SIZE)
                image = pygame.Surface(inside.inflate(2, 2).size)
                image.fill(OUTLINE)
                bar.draw(image, inside, queue.seconds)
                place = image.get_rect(center=queue.pixel(figure.position, figure.height + BAR_CLEARANCE))
                opacity = OVER_A_FACE if place.move(queue.camera).collidelist(faces) >= 0 else 255
                image.set_alpha(round(opacity * min(1, (until - queue.seconds) / BAR_FADE)))
                queue.bars.append((image, place.topleft))


def draw_markers(canvas: pygame.Surface, frame: Frame, camera: Vector2, seconds: float) -> None:
    """Points from the screen's edge at each enemy beyond it."""
    seen = np.array([[camera.x + WIDTH / 2], [camera.y + HEIGHT / 2 + CHEST_HEIGHT]])
    right, down = offsets = frame.fighters.positions * _FLATTENED - seen
    beyond = (abs(offsets) > _HALF_CANVAS).any(axis=0).nonzero()[0]
    if not len(beyond):
        return
    directions = np.degrees(np.arctan2(down[beyond], right[beyond])) // MARKER_SPACING
    for row in beyond[np.unique(directions, return_index=True)[1]].tolist():
        fighter = frame.fighters.ids[row]
        if not (frame.character(fighter).hostile and frame.fighters.health(fighter)):
            continue
        away = Vector2(right.item(row), down.item(row))
        reach = 2 * max(abs(away.x) / MARKER_TRACK.width, abs(away.y) / MARKER_TRACK.height)
        progress, facing = seconds * MARKER_BOBS % 1, (away.x, away.y / Y_SCALE)
        image, origin = effect_frame(MARKER, progress, facing)
        canvas.blit(image, MARKER_TRACK.center + away / reach - origin)

"""Health bars over wounded enemies."""

import numpy as np
import pygame

from game.scene.fighters import HEALTH
from game.scene.frame import Frame
from game.view.render.render_queue import RenderQueue
from game.view.ui.theme import OUTLINE
from game.view.ui.widgets import Bar
from game.view.world.fighter_views import FighterViews

BAR_SIZE, BAR_CLEARANCE = (24, 3), 6
OVER_A_FACE = 70  # a bar's opacity there
BAR_SECONDS, BAR_FADE = 3.5, 0.5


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

    def add_to(self, queue: RenderQueue, fighter_views: FighterViews) -> None:
        self.shown = {actor: each for actor, each in self.shown.items() if each[1] > queue.seconds}
        faces = fighter_views.faces() if self.shown else []
        for actor, (bar, until) in self.shown.items():
            if (sprite := fighter_views.sprite(actor)) and sprite.in_view:
                inside = pygame.Rect((1, 1), BAR_SIZE)
                image = pygame.Surface(inside.inflate(2, 2).size)
                image.fill(OUTLINE)
                bar.draw(image, inside, queue.seconds)
                place = image.get_rect(center=queue.pixel(sprite.position, sprite.height + BAR_CLEARANCE))
                opacity = OVER_A_FACE if place.move(queue.camera).collidelist(faces) >= 0 else 255
                image.set_alpha(round(opacity * min(1, (until - queue.seconds) / BAR_FADE)))
                queue.bars.append((image, place.topleft))

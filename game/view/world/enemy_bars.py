"""Health bars over wounded enemies, and over elites with their name plates."""

import numpy as np
import pygame

from game.scene.fighters import CHARACTER, HEALTH, EliteBadge
from game.scene.frame import Frame
from game.view.render.render_queue import RenderQueue
from game.view.ui.theme import OUTLINE, PALETTE
from game.view.ui.widgets import Bar
from game.view.world.fighter_views import FighterViews
from game.view.world.name_plates import badge_icons, name_plate

BAR_SIZE, BAR_CLEARANCE = (24, 3), 6
ELITE_BAR_SIZE = 34, 4
OVER_A_FACE = 70  # a bar's opacity there
OVER_A_WEAPON = 0.4  # of a name plate's opacity, while its elite winds up
BAR_SECONDS, BAR_FADE = 3.5, 0.5


class EnemyBars:
    """A bar appears when its enemy's health changes, and fades a while later. An elite's stays."""

    def __init__(self, frame: Frame) -> None:
        self._fighters = frame.fighters
        self.shown: dict[int, tuple[Bar, float]] = {}
        self.elites: dict[int, tuple[Bar, tuple[EliteBadge, ...]]] = {}
        self._follow_elites(frame, 0.0)

    def advance(self, frame: Frame, seconds: float) -> None:
        earlier, fighters, self._fighters = self._fighters, frame.fighters, frame.fighters
        self._follow_elites(frame, seconds)
        if earlier.ids == fighters.ids:
            rows = (earlier.table[HEALTH] != fighters.table[HEALTH]).nonzero()[0]
            changed = [fighters.ids[row] for row in rows.tolist()]
        else:
            ids, was, now = np.intersect1d(earlier.ids, fighters.ids, assume_unique=True, return_indices=True)
            changed = ids[earlier.table[HEALTH][was] != fighters.table[HEALTH][now]].tolist()
        for actor in changed:
            before, after = earlier.health(actor), fighters.health(actor)
            is_boss = frame.boss and frame.boss.fighter == actor
            has_own_bar = is_boss or actor in frame.heroes or actor in self.elites
            if not has_own_bar and (0 < after < before or actor in self.shown):
                bar = self.shown[actor][0] if actor in self.shown else Bar("red", before)
                bar.set(after, seconds)
                self.shown[actor] = bar, seconds + (BAR_SECONDS if after > 0 else BAR_FADE)

    def add_to(self, queue: RenderQueue, fighter_views: FighterViews) -> None:
        self.shown = {actor: each for actor, each in self.shown.items() if each[1] > queue.seconds}
        faces = fighter_views.faces() if self.shown or self.elites else []
        for actor, (bar, until) in self.shown.items():
            if (sprite := fighter_views.sprite(actor)) and sprite.in_view:
                image = _framed(bar, BAR_SIZE, (OUTLINE,), queue.seconds)
                place = image.get_rect(center=queue.pixel(sprite.position, sprite.height + BAR_CLEARANCE))
                _add(queue, image, place, faces, min(1, (until - queue.seconds) / BAR_FADE))
        if self.elites:
            self._add_elites(queue, fighter_views, faces)

    def _add_elites(self, queue: RenderQueue, fighter_views: FighterViews, faces: list[pygame.Rect]) -> None:
        """A plate keeps only its icons where its words would cover a face, an attacker or another plate."""
        attackers = {actor: each.bounds() for actor, each in fighter_views.in_view.items() if each.winding_up}
        plates: list[pygame.Rect] = []
        for actor, (bar, badges) in self.elites.items():
            if not ((sprite := fighter_views.sprite(actor)) and sprite.in_view):
                continue
            covered = [*faces, *(bounds for other, bounds in attackers.items() if other != actor)]
            image = _framed(bar, ELITE_BAR_SIZE, (OUTLINE, PALETTE["gold"].lit, OUTLINE), queue.seconds)
            place = image.get_rect(center=queue.pixel(sprite.position, sprite.height + BAR_CLEARANCE + 2))
            _add(queue, image, place, covered)
            for brief in (False, True):
                plate = name_plate(badges, badge_icons(badges), brief=brief)
                above = plate.get_rect(midbottom=place.move(0, 1).midtop)
                if above.move(queue.camera).collidelist([*covered, *plates]) < 0:
                    break
            _add(queue, plate.copy(), above, covered, OVER_A_WEAPON if sprite.winding_up else 1)
            plates += [above.move(queue.camera), place.move(queue.camera)]

    def _follow_elites(self, frame: Frame, seconds: float) -> None:
        earlier, self.elites, fighters = self.elites, {}, frame.fighters
        if kinds := [index for index, each in enumerate(frame.characters) if each.elite]:
            for row in np.isin(fighters.table[CHARACTER], kinds).nonzero()[0].tolist():
                if health := fighters.health(actor := fighters.ids[row]):
                    bar = earlier[actor][0] if actor in earlier else Bar("red", health)
                    bar.set(health, seconds)
                    self.elites[actor] = bar, frame.character(actor).elite


def _framed(bar: Bar, size: tuple[int, int], borders: tuple[str, ...], seconds: float) -> pygame.Surface:
    """`borders` are the colours of lines round it, from the outermost."""
    inside = pygame.Rect((len(borders), len(borders)), size)
    image = pygame.Surface(inside.inflate(2 * len(borders), 2 * len(borders)).size)
    for inset, colour in enumerate(borders):
        image.fill(colour, image.get_rect().inflate(-2 * inset, -2 * inset))
    bar.draw(image, inside, seconds)
    return image


def _add(
    queue: RenderQueue, image: pygame.Surface, place: pygame.Rect, faces: list[pygame.Rect], fade: float = 1
) -> None:
    opacity = OVER_A_FACE if place.move(queue.camera).collidelist(faces) >= 0 else 255
    image.set_alpha(round(opacity * fade))
    queue.bars.append((image, place.topleft))

"""Strips of frames through each attack of an enemy, alone and in a crowd."""

from collections.abc import Callable
from typing import NamedTuple

import pygame

from game.scene.entities import AttackWarning
from game.sim.physics.geometry import add_scaled, from_angle
from game.testing import Fight
from game.view.app import App
from game.view.projection import to_map
from game.view.scenery.map_cache import MapCache
from game.view.ui import text
from game.view.world.warnings import LONG_REACH
from game.view.world.world_view import WorldView
from tools.attacks import Attack, stage

SMALLEST, LARGEST = (220, 140), (420, 260)  # pixels of a frame
CROWD, CROWD_RADIUS = 7, 115
SETTLING, LONGEST, AFTERWARDS = 70, 420, 8  # ticks


class Film(NamedTuple):
    """The whole screen at each tick, and the part of it where the attack takes place."""

    frames: list[pygame.Surface]
    action: pygame.Rect


class AttackFilmer:
    """Films attacks on a hero who only stands there."""

    def __init__(self, app: App, maps: MapCache, new_fight: Callable[[], Fight]) -> None:
        self._app, self._maps, self.new_fight = app, maps, new_fight

    def strips(self, attack: Attack, crowd: str, count: int, every: int | None) -> list[list[pygame.Surface]]:
        """One alone and one in a crowd. Without `every`, the frames are spread from its start to its end."""
        films = [film for others in ([], [crowd] * CROWD) if (film := self._film(attack, others))]
        strips = []
        for frames, action in films:
            wanted = zip(SMALLEST, films[0].action.inflate(24, 24).size, LARGEST, strict=True)
            cell = pygame.Rect((0, 0), [sorted(sizes)[1] for sizes in wanted])
            cell = cell.move_to(center=action.center).clamp(frames[0].get_rect())
            spread = [round((len(frames) - 1) * each / (count - 1)) for each in range(count)]
            ticks = range(0, len(frames), every) if every else spread
            strips.append(
                [_labelled(frames[tick].subsurface(cell), f"{attack} +{tick + 1}") for tick in ticks]
            )
        return strips

    def _film(self, attack: Attack, others: list[str]) -> Film | None:
        """Until a little after its last warning."""
        fight, canvas = self.new_fight(), self._app.window.canvas
        for index, character in enumerate(others):
            fight.spawn(character, add_scaled(fight.hero.position, from_angle(50 + index * 43), CROWD_RADIUS))
        fight.run(SETTLING)
        if (enemy := stage(fight, attack, from_angle(-20))) is None:
            return None
        fight.session.keep_track()
        world, warned_until = WorldView(fight.session.frame, self._maps, self._app), 0
        frames: list[pygame.Surface] = []
        boxes: list[pygame.Rect] = []
        while len(frames) < LONGEST and (enemy.section or len(frames) < warned_until + AFTERWARDS):
            fight.hero["health"] = fight.hero["max_health"]
            fight.run()
            world.advance(frame := fight.session.frame)
            world.draw(canvas)
            frames.append(canvas.copy())
            own = [each for each in frame.warnings if each.owner == enemy.id]
            warned_until = len(frames) if own else warned_until
            if own or not warned_until:
                sprites = filter(None, map(world.fighter_views.sprite, (enemy.id, fight.hero.id)))
                near = (each for each in own if each.radius < LONG_REACH)  # Not a projectile's whole line.
                shown = (*(each.bounds() for each in sprites), *map(_bounds, near))
                boxes += (each.move(-pygame.Vector2(world.camera.corner)) for each in shown)
        world.close()
        shown_frames = frames[: warned_until + AFTERWARDS] if warned_until else frames
        return Film(shown_frames, boxes[0].unionall(boxes))


def _bounds(warning: AttackWarning) -> pygame.Rect:
    """In map pixels."""
    (x, y), radius = warning.centre, warning.radius
    corners = warning.corners() or ((x - radius, y - radius), (x + radius, y + radius))
    first, *rest = (pygame.Rect(to_map(each), (1, 1)) for each in corners)
    return first.unionall(rest)


def _labelled(frame: pygame.Surface, words: str) -> pygame.Surface:
    frame = frame.copy()
    frame.blit(text.render(words, "bone", "small"), (2, 2))
    pygame.draw.rect(frame, "black", frame.get_rect(), 1)
    return frame

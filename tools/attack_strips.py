"""Strips of frames through each attack of an enemy, alone and in a crowd."""

from collections.abc import Callable, Iterator

import pygame
from pygame import Vector2

from game.sim.physics.geometry import add_scaled, from_angle
from game.testing import Fight
from game.view.app import App
from game.view.projection import to_map
from game.view.scenery.map_cache import MapCache
from game.view.ui import text
from game.view.world.world_view import WorldView
from tools.attacks import Attack, stage

CELL = pygame.Rect(0, 0, 240, 150)
CHEST_HEIGHT = 22
CROWD, CROWD_RADIUS = 7, 105
SETTLING, LONGEST, AFTERWARDS = 70, 420, 8  # ticks


class AttackFilmer:
    """Films attacks on a hero who only stands there."""

    def __init__(self, app: App, maps: MapCache, new_fight: Callable[[], Fight]) -> None:
        self._app, self._maps, self.new_fight = app, maps, new_fight

    def strips(
        self, attack: Attack, crowd: str, frames: int, every: int | None
    ) -> Iterator[list[pygame.Surface]]:
        """One alone and one in a crowd. Without `every`, the frames are spread from its start to its end."""
        for others in [], [crowd] * CROWD:
            if film := self._film(attack, others):
                last = len(film) - 1
                spread = [round(last * each / max(frames - 1, 1)) for each in range(frames)]
                ticks = range(0, len(film), every) if every else spread
                yield [_labelled(film[tick], f"{attack} +{tick + 1}") for tick in ticks]

    def _film(self, attack: Attack, others: list[str]) -> list[pygame.Surface]:
        """Every tick, until a little after its last warning."""
        fight, canvas = self.new_fight(), self._app.window.canvas
        start = fight.hero.position
        for index, character in enumerate(others):
            fight.spawn(character, add_scaled(start, from_angle(50 + index * 43), CROWD_RADIUS))
        fight.run(SETTLING)
        if (enemy := stage(fight, attack, from_angle(-20))) is None:
            return []
        fight.session.keep_track()
        world = WorldView(fight.session.frame, self._maps, self._app)
        middle = to_map(Vector2(enemy.position).lerp(fight.hero.position, 0.5), CHEST_HEIGHT)
        film: list[pygame.Surface] = []
        warned_until = 0
        while len(film) < LONGEST and (enemy.section or len(film) < warned_until + AFTERWARDS):
            fight.run()
            world.advance(frame := fight.session.frame)
            world.draw(canvas)
            cell = CELL.move_to(center=middle - world.camera.corner).clamp(canvas.get_rect())
            film.append(canvas.subsurface(cell).copy())
            if any(each.owner == enemy.id for each in frame.warnings):
                warned_until = len(film)
        world.close()
        return film[: warned_until + AFTERWARDS] if warned_until else film


def _labelled(frame: pygame.Surface, words: str) -> pygame.Surface:
    frame = frame.copy()
    frame.blit(text.render(words, "bone", "small"), (2, 2))
    pygame.draw.rect(frame, "black", frame.get_rect(), 1)
    return frame

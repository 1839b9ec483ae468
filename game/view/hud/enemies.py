"""Health bars over wounded enemies, and markers for those out of view."""

from collections.abc import Callable, Mapping

import pygame
from pygame import Vector2

from game.content.tiled.classes import SQUASH
from game.sim.bodies import Body
from game.sim.fighter import Fighter
from game.sim.run import Run
from game.view.effects.visuals import effect_atlas
from game.view.figure import Figure
from game.view.picture import Picture
from game.view.ui.theme import NIGHT
from game.view.ui.widgets import Bar, share
from game.view.window import CANVAS_SIZE, HEIGHT, WIDTH
from gas import Notice

BAR_SIZE, BAR_CLEARANCE = (26, 3), 5
BAR_SECONDS, BAR_FADE = 3.5, 0.5
MARKER, MARKER_BOBS = "enemy_marker", 2  # and how many times a second it bobs
MARKER_TRACK = pygame.Rect((0, 0), CANVAS_SIZE).inflate(-24, -24)
MARKER_SPACING = 15  # degrees; a crowd gets one marker for each direction, not one for each enemy
CHEST_HEIGHT = 20


class EnemyBars:
    """A bar appears when its enemy's health changes, and fades a while later."""

    def __init__(self, run: Run, clock: Callable[[], float]) -> None:
        self._run, self._clock = run, clock
        self.shown: dict[int, tuple[Bar, float]] = {}
        self._watch = run.world.observe(self._on_change, "changed")

    def close(self) -> None:
        self._watch.cancel()

    def clear(self) -> None:
        self.shown = {}

    def add_to(self, picture: Picture, figures: Mapping[int, Figure]) -> None:
        self.shown = {actor: each for actor, each in self.shown.items() if each[1] > picture.seconds}
        for actor, (bar, until) in self.shown.items():
            if figure := figures.get(actor):
                inside = pygame.Rect((1, 1), BAR_SIZE)
                image = pygame.Surface(inside.inflate(2, 2).size)
                image.fill(NIGHT)
                bar.draw(image, inside, picture.seconds)
                image.set_alpha(round(255 * min(1, (until - picture.seconds) / BAR_FADE)))
                height = figure.height + BAR_CLEARANCE
                picture.bars.append((image, picture.pixel(figure.position, height, image.get_rect().center)))

    def _on_change(self, notice: Notice) -> None:
        fighter = self._run.fighters.get(notice.actor or 0) if notice.subject == "health" else None
        if fighter is None or self._run.player_of(fighter):
            return
        before, after = (share(health, fighter.system["max_health"]) for health in notice.detail)
        if after < before or fighter.id in self.shown:
            bar = self.shown[fighter.id][0] if fighter.id in self.shown else Bar("red", before)
            bar.set(after, self._clock())
            self.shown[fighter.id] = bar, self._clock() + (BAR_SECONDS if after > 0 else BAR_FADE)


def draw_markers(canvas: pygame.Surface, run: Run, hero: Fighter, camera: Vector2, seconds: float) -> None:
    """Points from the screen's edge at each enemy beyond it."""
    x, y = run.bodies[Body.position]
    right, down = x - camera.x - WIDTH / 2, y * SQUASH - CHEST_HEIGHT - camera.y - HEIGHT / 2
    directions = {}
    for row in ((abs(right) > WIDTH / 2) | (abs(down) > HEIGHT / 2)).nonzero()[0].tolist():
        away = Vector2(right.item(row), down.item(row))
        direction = away.as_polar()[1] // MARKER_SPACING
        if direction not in directions and hero.is_hostile_to(run.fighters[run.bodies.ids[row]]):
            directions[direction] = away
    for away in directions.values():
        reach = 2 * max(abs(away.x) / MARKER_TRACK.width, abs(away.y) / MARKER_TRACK.height)
        progress, facing = seconds * MARKER_BOBS % 1, (away.x, away.y / SQUASH)
        image, origin = effect_atlas(MARKER).frame(MARKER, progress=progress, facing=facing)
        canvas.blit(image, MARKER_TRACK.center + away / reach - origin)

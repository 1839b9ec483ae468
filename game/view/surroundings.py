"""The parts of a level that play changes: doors, hazards, shrines, exits, pots, and items on the ground."""

import math

import pygame

from game.content.level import Area, Door, Level, Point
from game.content.units import TICK_RATE
from game.sim.hazards import HazardState
from game.sim.run import Run
from game.sim.stage import Loot
from game.view import art
from game.view.inks import outline_of
from game.view.picture import Picture
from game.view.scenery import Shadow, Standing
from game.view.scenery.fixtures import Fixtures

SHUTTING, OPENING = 0.18, 0.7  # seconds
LARGEST = 2048  # units across; a replay may hold a door or hazard so large that drawing it would hang
HOVER = 5  # pixels above the ground
BOB = 2  # pixels either way
BOBS = 0.8  # times a second
TOSS_SECONDS, TOSS_HEIGHT = 0.45, 26
FADING_TICKS, BLINK_TICKS = 4 * TICK_RATE, 8
ITEM_RIM, ITEM_SHADOW = (255, 244, 208), 7
LONG_AGO = -math.inf


class Surroundings:
    """Whatever it finds at first is at rest, so a new one shows nothing stale after a jump in time."""

    def __init__(self, run: Run, fixtures: Fixtures) -> None:
        self._run, self._fixtures = run, fixtures
        self._level: Level | None = None
        self._openness: dict[Door, float] = {}
        self._broken_at: dict[Point, float] = dict.fromkeys(run.stage.broken, LONG_AGO)
        self.items: dict[Loot, float] = dict.fromkeys(run.pickups(), LONG_AGO)
        """What lies on the ground, and since when."""

    def add_to(self, picture: Picture, elapsed: float) -> None:
        run, fixtures = self._run, self._fixtures
        if self._level is not run.level:
            self._level = run.level
            self._openness = {
                door: float(door not in run.shut_doors) for door in run.level.doors if _drawable(door.area)
            }
        for state in run.hazards():
            if _drawable(state.area):
                fixtures.hazard(picture, state.kind, state.area.corners, state.phase, _progress(state))
        for door, openness in self._openness.items():
            change = -elapsed / SHUTTING if door in run.shut_doors else elapsed / OPENING
            self._openness[door] = pygame.math.clamp(openness + change, 0, 1)
            fixtures.door(picture, door.area.corners, self._openness[door])
        for area in run.level.checkpoints:
            fixtures.shrine(picture, area.centre, area.centre == run.stage.checkpoint)
        for way_out in run.level.exits:
            fixtures.exit(picture, way_out.area.centre, way_out in run.open_exits())
        self._broken_at = {at: self._broken_at.get(at, picture.seconds) for at in run.stage.broken}
        for pot in run.level.pots:
            broken_at = self._broken_at.get(pot.at)
            fixtures.pot(picture, pot.at, None if broken_at is None else picture.seconds - broken_at)
        self.items = {loot: self.items.get(loot, picture.seconds) for loot in run.pickups()}
        for loot, dropped_at in self.items.items():
            self._add_item(picture, loot, min(1.0, (picture.seconds - dropped_at) / TOSS_SECONDS))

    def _add_item(self, picture: Picture, loot: Loot, tossed: float) -> None:
        """It leaps from where it fell, hovers, and blinks before it vanishes."""
        left = math.inf if loot.until is None else loot.until - self._run.tick
        if left < FADING_TICKS and left // BLINK_TICKS % 2:
            return
        (x, y), image = loot.at, art.icon(f"item_{loot.item}", "small_star")
        bob = BOB * math.sin(picture.seconds * BOBS * math.tau + x)
        height = HOVER + bob + TOSS_HEIGHT * math.sin(math.pi * tossed)
        left_edge, top = picture.pixel(loot.at, height, image.get_rect().midbottom)
        picture.standing.append(Standing(y, outline_of(image, ITEM_RIM), (left_edge - 1, top - 1)))
        picture.standing.append(Standing(y, image, (left_edge, top)))
        picture.shadows.append(Shadow(x, y, ITEM_SHADOW))


def _drawable(area: Area) -> bool:
    left, top, right, bottom = area.bounds
    return max(right - left, bottom - top) <= LARGEST


def _progress(state: HazardState) -> float:
    """Through its phase. One with no end in sight stays in the middle."""
    left = state.until_idle if state.phase == "active" else state.until_active
    return state.age / (state.age + left) if left else 0.5

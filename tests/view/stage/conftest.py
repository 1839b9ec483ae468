from functools import partial

import numpy as np
import pygame
import pytest

from game.sim.happenings import CueFired
from game.testing import Fight
from game.view.app import App
from game.view.hud.display import REPAINT_FRAMES, Hud
from game.view.projection import to_map
from game.view.sceneries import Sceneries
from game.view.stage import Stage


class Watched:
    """A fight on an open floor, with a stage and a HUD on it."""

    def __init__(self, app, sceneries, **options):
        self.fight, self.canvas = Fight(**options), app.window.canvas
        self._seen = len(self.fight.happenings)
        self.stage = Stage(self.fight.session.run, sceneries, app)
        self.director, self.hud = self.stage.director, Hud(self.stage, lambda action: app.label(action))

    def run(self, ticks=1, *, every=1):
        for tick in range(ticks):
            self._seen = min(self._seen, len(self.fight.happenings))  # a restore shortens the log
            self.fight.run()
            self.stage.tick(self.fight.happenings[self._seen :])
            self._seen = len(self.fight.happenings)
            if tick % every == 0:
                self.draw()

    def draw(self, blend=1.0):
        self.stage.draw(self.canvas, blend)
        self.hud.draw(self.canvas)

    def cue(self, tag, actor, **fields):
        self.stage.tick([CueFired(0, actor.id, 0, f"GameplayCue.{tag}", **fields)])
        self.draw()

    def lasting(self):
        return sorted((each.style.name, each.stacks) for each in self.director.lasting.values())

    def pixels_round(self, place, height=20, size=(12, 20)):
        area = pygame.Rect((0, 0), size).move_to(center=to_map(place, height) - self.stage.camera.corner)
        return pygame.surfarray.array3d(self.canvas.subsurface(area)).astype(int)

    def brightness_of(self, actor):
        return np.mean(self.pixels_round(actor.position))

    def hud_alone(self):
        """Its pixels, on black."""
        for _ in range(REPAINT_FRAMES):
            self.canvas.fill(0)
            self.hud.draw(self.canvas)
        return pygame.surfarray.array3d(self.canvas)


@pytest.fixture(scope="module")
def app():
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("SDL_VIDEODRIVER", "dummy")
        patch.setenv("SDL_AUDIODRIVER", "none")
        with App() as app:
            yield app


@pytest.fixture(scope="module")
def watch(app):
    floor = Sceneries({})("open")
    return partial(Watched, app, lambda _: floor)


@pytest.fixture
def watched(watch):
    return watch()

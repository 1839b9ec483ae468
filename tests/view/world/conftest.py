from functools import partial

import numpy as np
import pygame
import pytest
from msgspec.structs import replace

from game.content.cue_table import CueTable
from game.scene.events import CuePlayed
from game.testing import Fight
from game.view.app import App
from game.view.hud.hud import Hud
from game.view.projection import to_map
from game.view.scenery import MapRenderer
from game.view.world.world_view import WorldView


class Watched:
    """A fight on an open floor, with a stage and a HUD on it."""

    def __init__(self, app, map_cache, **options):
        self.fight, self.canvas = Fight(**options), app.window.canvas
        self.fight.session.keep_track()
        self.world = WorldView(self.fight.session.frame, map_cache, app)
        self.cue_player, self.hud = self.world.cue_player, Hud(self.world, app)

    def run(self, ticks=1, *, every=1):
        for tick in range(ticks):
            self.fight.run()
            self.world.advance(self.fight.session.frame)
            if tick % every == 0:
                self.draw()

    def restyle(self, *cues):
        self.cue_player.looks = CueTable({cue.name: cue for cue in cues})

    def draw(self, blend=1.0):
        self.world.draw(self.canvas, blend)
        self.hud.draw(self.canvas)

    def cue(self, tag, actor, **fields):
        if actor.id not in self.world.frame.fighters:
            self.run()
        cue = CuePlayed(f"GameplayCue.{tag}", actor.id, **fields)
        self.world.advance(replace(self.world.frame, events=(cue,), cut=False))
        self.draw()

    def lasting(self):
        return sorted((each.style.name, each.stacks) for each in self.cue_player.lasting.values())

    def pixels_round(self, place, height=20, size=(12, 20)):
        area = pygame.Rect((0, 0), size).move_to(center=to_map(place, height) - self.world.camera.corner)
        return pygame.surfarray.array3d(self.canvas.subsurface(area)).astype(int)

    def brightness_of(self, actor):
        return np.mean(self.pixels_round(actor.position))

    def hud_alone(self):
        """Its pixels, on black."""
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
    floor = MapRenderer()
    return partial(Watched, app, lambda _: floor)


@pytest.fixture
def watched(watch):
    return watch()

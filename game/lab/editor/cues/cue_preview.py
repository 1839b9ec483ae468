"""Plays one cue over and over between two fighters, with its sound."""

from typing import Any

import pygame
from msgspec.structs import replace
from pygame import Vector2

from game.content.cue_table import Use
from game.lab.editor.preview.demo import scene_of
from game.scene.entities import Entity, LastingCue
from game.scene.events import CuePlayed
from game.testing.moves import Stage
from game.view.app import App
from game.view.display.window import CANVAS_SIZE
from game.view.projection import to_map
from game.view.scenery import MapRenderer
from game.view.world.world_view import WorldView

GAP = 80  # units between the two bodies
RADIUS, CONE, MAGNITUDE, CHEST_HEIGHT = 48, 60, 12, 18
LEAD_IN = 4  # ticks before a cue starts, which keep a fast scroll through a list silent
FLIGHT, LASTS, MIN_LOOP, MAX_LOOP = 36, 100, 45, 180  # ticks


class CuePreview:
    """It makes up the frames, so no rule has to change for a cue to be tried. `close` it when done."""

    def __init__(self, stage: Stage, app: App) -> None:
        self._still, floor = replace(scene_of(stage), events=(), cut=False), MapRenderer()
        self._caster, self._target = stage.performer, stage.dummies[0]
        self._world = WorldView(self._still, lambda _: floor, app)
        self._picture, self._age = pygame.Surface(CANVAS_SIZE), 0
        self.shown: tuple[str, Use] | None = None

    def close(self) -> None:
        self._world.cue_player.clear()
        self._world.close()

    def show(self, cue: tuple[str, Use] | None) -> None:
        if cue != self.shown:
            self.shown, self._age = cue, 0
            self._world.jump(self._still)

    def tick(self) -> None:
        player = self._world.cue_player
        is_over = self._age >= MIN_LOOP and not (player.passing or player.lasting)
        self._age = 0 if is_over or self._age >= MAX_LOOP else self._age + 1
        parts = self._parts(*self.shown, self._age - LEAD_IN) if self.shown else {}
        self._world.advance(replace(self._still, tick=self._world.frame.tick + 1, **parts))

    def draw(self, canvas: pygame.Surface, area: pygame.Rect, blend: float) -> None:
        self._world.draw(self._picture, blend)
        between = to_map(Vector2(self._caster.position).lerp(self._target.position, 0.6), CHEST_HEIGHT)
        view = area.move_to(center=between - Vector2(self._world.camera.corner))
        canvas.blit(self._picture, area, view.clamp(self._picture.get_rect()))

    def _parts(self, tag: str, use: Use, age: int) -> dict[str, Any]:
        """What the frame holds, so many ticks into the cue."""
        caster, target = self._caster, self._target
        here, there, way = caster.position, target.position, caster.facing
        if use == "Projectile":
            x, y = Vector2(here).lerp(there, max(0, min(age / FLIGHT, 1)))
            entity = Entity((x, y), way, tag, "projectile", owner=caster.id)
            return {"entities": {"cue": entity}} if 0 <= age < FLIGHT else {}
        if use == "Zone":
            entity = Entity(there, way, tag, "zone", radius=RADIUS, owner=caster.id)
            return {"entities": {"cue": entity}} if 0 <= age < LASTS else {}
        if use == "Status":
            return (
                {"lasting_cues": {"cue": LastingCue(target.id, tag, 1, caster.id)}}
                if 0 <= age < LASTS
                else {}
            )
        once = CuePlayed(tag=tag, fighter=caster.id, position=here, direction=way, magnitude=MAGNITUDE)
        event = {
            "Hit": replace(once, fighter=target.id, position=there),
            "Beam": replace(once, end=there),
            "Blast": replace(once, position=there, radius=RADIUS, magnitude=RADIUS),
            "Sweep": replace(once, radius=GAP + RADIUS, angle=CONE),
        }[use]
        return {} if age else {"events": (event,)}

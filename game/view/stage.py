"""Watches a run and draws its world. It reads the simulation, and never changes it."""

from collections.abc import Callable, Iterable

import pygame
from pygame import Vector2

from game.content.cues import Cue
from game.content.fighters import Character
from game.content.units import TICK_RATE
from game.sim.fighter import Fighter
from game.sim.happenings import CueFired, Happening, Removed, Swept
from game.sim.run import Run
from game.view.audio import Audio
from game.view.camera import Camera
from game.view.cast import Cast
from game.view.effects.director import Director
from game.view.figure import Anchor, character_atlas
from game.view.hud.enemies import EnemyBars
from game.view.picture import Picture
from game.view.projection import to_ground, to_map
from game.view.scenery import Scenery
from game.view.window import CANVAS_SIZE

# Cues that the view plays on its own account.
FOOTSTEP, TARGETED = "GameplayCue.Footstep", "GameplayCue.Targeted"
SMALL_CROWD = 12  # in a larger one only the hero's steps show, and props fade for the hero alone


class Stage:
    """Call `tick` with what each step returned, and `draw` as often as you like. `close` it when done."""

    def __init__(self, run: Run, sceneries: Callable[[str], Scenery], audio: Audio, player: int = 0) -> None:
        self.run, self.player, self._sceneries = run, player, sceneries
        self.scenery = sceneries(run.level.name)
        self.look = 0
        """-1 or 1 while the player looks to the left or right."""
        self.camera = Camera(self.scenery.bounds, to_map(self.hero.position))
        self.director = Director(run.rules.all(Cue), self.camera, audio)
        self.bars = EnemyBars(run, self.now)
        self._rules = run.rules
        self._ticks, self._drawn_at = 0, 0.0
        self._watch = run.world.observe(lambda _: self.invalidate(), "restored")
        self._rebuild()

    @property
    def hero(self) -> Fighter:
        return self.run.fighters[self.run.players[self.player].hero]

    def now(self) -> float:
        """Seconds on the view's own clock, which a jump in the run's time does not move."""
        return self._ticks / TICK_RATE

    def preload(self) -> None:
        """Reads the pictures of the hero and the level's enemies now, so that none causes a hitch later."""
        enemies = {spawn.character for wave in self.run.level.waves for spawn in wave.spawns}
        for name in {self.hero.character.name, *enemies}:
            atlas = character_atlas(self.run.rules.get(Character, name).sprite)
            for animation, clip in atlas.animations.items():
                atlas.frame(animation, next(iter(clip.phases)))

    def invalidate(self) -> None:
        """Has passing effects dropped and lasting ones rebuilt. A restore does this by itself."""
        self._stale = True

    def close(self) -> None:
        self._watch.cancel()
        self.bars.close()

    def tick(self, happenings: Iterable[Happening] = ()) -> None:
        self._catch_up()
        self.director.seconds = self.now()
        self._ticks += 1
        self.cast.tick()
        for happening in happenings:
            if isinstance(happening, CueFired):
                self._on_cue(happening)
            elif isinstance(happening, Swept):
                if happening.trail and (wielder := self.cast.figure(happening.actor)):
                    self.director.sweep(happening.trail, wielder, happening.blades, 1 / TICK_RATE)
            elif isinstance(happening, Removed):
                self.cast.remove(happening.actor)

    def draw(self, canvas: pygame.Surface, blend: float = 1.0) -> None:
        """`blend`, 0 to 1, is how far to be from the tick before last to the last."""
        self._catch_up()
        seconds = max(self._drawn_at, self.now() - (1 - blend) / TICK_RATE)
        elapsed, self._drawn_at = seconds - self._drawn_at, seconds
        hero, target = self.hero, self.hero.target
        positions, rows = self.cast.positions(blend), self.run.bodies.rows
        framed = to_map(positions[:, rows[target.id]].tolist()) if target else None
        self.camera.follow(elapsed, to_map(positions[:, rows[hero.id]].tolist()), framed, self.look)
        self.cast.look_from(self.camera.corner)

        stepping = self.cast.update(elapsed, positions)
        watched = list(self.cast.in_view.values())
        if len(watched) > SMALL_CROWD:
            watched = [figure for figure in watched if figure is self.cast.in_view.get(hero.id)]
        for figure in watched:
            if figure in stepping:
                self.director.play(FOOTSTEP, figure)
        self._follow_unannounced(blend)

        picture = Picture(self.camera.corner, seconds)
        self.director.show(picture)
        self.cast.add_to(picture)
        self.bars.add_to(picture, self.cast.in_view)
        picture.draw(canvas, self.scenery, self.director.particles, (figure.position for figure in watched))

    def ground_at(self, pixel: Vector2) -> Vector2:
        """The point of the world under a pixel of the canvas."""
        return to_ground(pixel + self.camera.corner)

    def _catch_up(self) -> None:
        if self._rules is not self.run.rules:
            self._rules = self.run.rules
            self.director.restyle(self._rules.all(Cue))
            self._stale = True
        if (scenery := self._sceneries(self.run.level.name)) is not self.scenery:
            self.scenery, self.camera.bounds, self._stale = scenery, scenery.bounds, True
        if self._stale:
            self._rebuild()

    def _rebuild(self) -> None:
        self._stale = False
        self.cast = Cast(self.run, self.scenery)
        self._unannounced: dict[object, Anchor] = {}
        self.camera.jump_to(to_map(self.hero.position))
        self.cast.look_from(self.camera.corner)
        self.director.clear()
        self.bars.clear()
        for cue in self.run.lasting_cues():
            self._on_cue(cue, quietly=True)

    def _on_cue(self, cue: CueFired, quietly: bool = False) -> None:
        key = cue.actor, cue.tag, cue.key
        if cue.kind == "removed":
            self.director.stop(key)
            return
        middle = self.ground_at(Vector2(CANVAS_SIZE) / 2)
        actor = self.cast.figure(cue.actor) or Anchor(Vector2(cue.location or middle), Vector2(1, 0))
        if cue.kind == "executed":
            fighter = self.run.fighters.get(cue.actor)
            facing = cue.direction or (fighter.facing if fighter else actor.facing)
            place = Anchor(Vector2(cue.location or actor.position), Vector2(facing))
            self.director.play(cue.tag, actor, place, cue.magnitude or 0)
        else:
            self.director.start(key, cue.tag, actor, cue.stacks, quietly=quietly)

    def _follow_unannounced(self, blend: float) -> None:
        """Projectiles and the lock's target have lasting looks, but no cue says when they begin and end."""
        anchors: dict[object, Anchor] = {}
        for projectile in self.run.projectiles:
            direction, missile = Vector2(projectile.direction), projectile.missile
            anchor = anchors[projectile.id] = self._unannounced.get(projectile.id) or Anchor(
                direction, direction
            )
            anchor.position = projectile.position - direction * missile.speed * (1 - blend) / TICK_RATE
            anchor.facing = direction
            if missile.cue:
                self.director.start(projectile.id, missile.cue, anchor)
        if (target := self.hero.target) and (figure := self.cast.figure(target.id)):
            anchors[TARGETED, target.id] = figure
            self.director.start((TARGETED, target.id), TARGETED, figure)
        for key in self._unannounced.keys() - anchors.keys():
            self.director.stop(key)
        self._unannounced = anchors

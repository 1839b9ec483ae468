"""Watches a run and draws its world. It reads the simulation, and never changes it."""

from collections.abc import Callable, Sequence
from concurrent.futures import Future

import pygame
from pygame import Vector2

from game.content.cues import Cue
from game.content.fighters import Character
from game.content.units import TICK_RATE
from game.sim.blasts import markers
from game.sim.bodies import Floats
from game.sim.fighter import Fighter
from game.sim.happenings import BlockTimed, CueFired, Happening, Removed, Spawned, Swept
from game.sim.run import Run
from game.view import art
from game.view.app import App
from game.view.camera import Camera
from game.view.cast import Cast
from game.view.effects.director import Director
from game.view.effects.ground import add_marker
from game.view.effects.overlays import Banner
from game.view.figure import Anchor
from game.view.hud.enemies import EnemyBars
from game.view.hud.vitals import is_near_death
from game.view.picture import Picture
from game.view.projection import to_ground, to_map
from game.view.scenery import Scenery
from game.view.surroundings import Surroundings
from game.view.window import CANVAS_SIZE

# Cues that the view plays on its own account. The first two end in a character's or an item's name.
FOOTSTEP, LYING = "GameplayCue.Footstep", "GameplayCue.Lying"
TARGETED, BOSS, HEARTBEAT = "GameplayCue.Targeted", "GameplayCue.Boss", "GameplayCue.Heartbeat"
HEARTBEAT_TICKS = 56
SMALL_CROWD = 12  # in a larger one only heroes' steps show, and props fade for heroes alone


class Stage:
    """Call `tick` with what each step returned, and `draw` as often as you like. `close` it when done."""

    def __init__(self, run: Run, sceneries: Callable[[str], Scenery], app: App, player: int = 0) -> None:
        self.run, self.player, self._sceneries = run, player, sceneries
        self.scenery = sceneries(run.level.name)
        self.look = 0
        """-1 or 1 while the player looks to the left or right."""
        self.focus = Vector2(run.level.starts[0].at)
        """The point of the ground that the camera follows: the hero's feet, or else a partner's."""
        self.block_timing: tuple[int, float] | None = None
        """How many frames late the player's last block was, and when."""
        self.cuts = 0
        """How many times everything has been built afresh, as after a jump in time."""
        self.camera = Camera(self.scenery.bounds, to_map(self.focus))
        self.director = Director(run.rules.all(Cue), self.camera, app, lambda: self.cast.faces())
        self.bars = EnemyBars(run, self.now)
        self._rules = run.rules
        self._ticks, self._drawn_at = 0, 0.0
        self._reading: list[Future[None]] = []
        self._watch = run.world.observe(lambda _: self.invalidate(), "restored")
        self._rebuild()

    @property
    def hero(self) -> Fighter | None:
        """None once the player has left. Each level and each retry brings a new one."""
        return self.run.fighters.get(self.run.players[self.player].hero)

    @property
    def boss(self) -> Fighter | None:
        """As `run.boss`, with no search through a horde."""
        return self.run.fighters.get(self._boss) if self._boss else None

    def now(self) -> float:
        """Seconds on the view's own clock, which a jump in the run's time does not move."""
        return self._ticks / TICK_RATE

    def preload(self) -> None:
        """Starts reading the pictures of everyone who may appear in this level and the next."""
        run, hero = self.run, self.run.rules.get(Character, self.run.rules.combat.hero)
        atlases = [
            art.character_atlas(sprite, second=number > 0)
            for number in range(len(run.players))
            for sprite in (hero.sprite, *hero.weapon_sprites.values())
        ]
        for level in run.level, *run.level.following[:1]:
            atlases += (art.character_atlas(enemy.sprite) for enemy in art.cast_of(run.rules, level))
        self._reading = art.read_ahead(dict.fromkeys(atlases))

    def invalidate(self) -> None:
        """Has passing effects dropped and lasting ones rebuilt. A restore does this by itself."""
        self._stale = True

    def close(self) -> None:
        self._watch.cancel()
        self.bars.close()
        for reading in self._reading:
            reading.cancel()

    def tick(self, happenings: Sequence[Happening] = ()) -> None:
        heroes = [player.hero for player in self.run.players]
        # A hero gets a new body in a new level and on a retry, and nothing must carry over.
        movers = [each.actor for each in happenings if isinstance(each, Spawned | Removed)]
        self._stale |= any(actor in heroes for actor in movers)
        self._catch_up()
        if movers:
            self._boss = boss.id if (boss := self.run.boss) else None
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
            elif isinstance(happening, BlockTimed) and happening.actor == heroes[self.player]:
                self.block_timing = happening.frames, self.now()
        if self.run.outcome:
            self.director.drop(Banner)  # the ending has its own
        elif self._ticks % HEARTBEAT_TICKS == 0:
            self._beat_heart()

    def draw(self, canvas: pygame.Surface, blend: float = 1.0) -> None:
        """`blend`, 0 to 1, is how far to be from the tick before last to the last."""
        self._catch_up()
        seconds = max(self._drawn_at, self.now() - (1 - blend) / TICK_RATE)
        elapsed, self._drawn_at = seconds - self._drawn_at, seconds
        positions = self.cast.positions(blend)
        self._move_camera(elapsed, positions)
        stepping = self.cast.update(elapsed, positions)
        watched = self.cast.in_view
        if len(watched) > SMALL_CROWD:
            watched = {actor: figure for actor, figure in watched.items() if figure.beacon}
        for fighter in stepping:
            if fighter.id in watched:
                footstep = self.director.variant(FOOTSTEP, fighter.character.name)
                self.director.play(footstep, watched[fighter.id])
        self._follow_unannounced(blend)

        picture = Picture(self.camera.corner, seconds)
        self._surroundings.add_to(picture, elapsed)
        self.director.show(picture)
        for marker in markers(self.run.fighters[actor] for actor in self.cast.in_view):
            add_marker(picture, marker)
        self.cast.add_to(picture)
        self.bars.add_to(picture, self.cast)
        feet = (figure.position for figure in watched.values())
        picture.draw(canvas, self.scenery, self.director.particles, feet)

    def ground_at(self, pixel: Vector2) -> Vector2:
        """The point of the world under a pixel of the canvas."""
        return to_ground(pixel + self.camera.corner)

    def _followed(self) -> Fighter | None:
        return self.hero or next(iter(self.run.heroes), None)

    def _move_camera(self, elapsed: float, positions: Floats) -> None:
        """It frames the hero with the locked target, or else with the boss."""
        rows, framed = self.run.bodies.rows, None
        if followed := self._followed():
            self.focus = Vector2(positions[:, rows[followed.id]].tolist())
            if (other := followed.target or self.boss) and (figure := self.cast.figure(other.id)):
                framed = to_map(positions[:, rows[other.id]].tolist()), figure.height
        self.camera.follow(elapsed, to_map(self.focus), framed, self.look)
        self.cast.look_from(self.camera.corner)

    def _beat_heart(self) -> None:
        hero = self.hero
        if hero and is_near_death(hero.system["health"], hero.system["max_health"]):
            self.director.play(HEARTBEAT, Anchor(self.focus, Vector2(1, 0)))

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
        self._stale, self.block_timing, self.cuts = False, None, self.cuts + 1
        self._boss = boss.id if (boss := self.run.boss) else None
        self.cast = Cast(self.run, self.scenery)
        self._surroundings = Surroundings(self.run, self.scenery.fixtures)
        self._unannounced: dict[object, Anchor] = {}
        if followed := self._followed():
            self.focus = Vector2(followed.position)
        self.camera.jump_to(to_map(self.focus))
        self.cast.look_from(self.camera.corner)
        self.director.clear()
        self.bars.clear()
        for cue in self.run.lasting_cues():
            self._on_cue(cue, quietly=True)

    def _on_cue(self, cue: CueFired, quietly: bool = False) -> None:
        key, figure = (cue.actor, cue.tag, cue.key), self.cast.figure(cue.actor)
        if cue.kind == "executed":
            fighter = self.run.fighters.get(cue.actor)
            actor = figure or self.cast.spot(cue.location or self.ground_at(Vector2(CANVAS_SIZE) / 2))
            facing = cue.direction or (fighter.facing if fighter else actor.facing)
            place = Anchor(Vector2(cue.location or actor.position), Vector2(facing))
            partners = bool(figure and figure.beacon) and fighter is not self.hero
            self.director.play(cue.tag, actor, place, cue.magnitude or 0, felt=not partners)
        elif cue.kind == "removed":
            self.director.stop(key)
        elif figure:
            self.director.start(key, cue.tag, figure, cue.stacks, quietly=quietly)

    def _follow_unannounced(self, blend: float) -> None:
        """Projectiles, items, the lock's target and the boss have lasting looks that no cue announces."""
        anchors: dict[object, Anchor] = {}
        for projectile in self.run.projectiles:
            direction, missile = Vector2(projectile.direction), projectile.missile
            anchor = self._unannounced.get(projectile.id) or Anchor(direction, direction)
            anchors[projectile.id] = anchor
            anchor.position = projectile.position - direction * missile.speed * (1 - blend) / TICK_RATE
            anchor.facing = direction
            if missile.cue:
                self.director.start(projectile.id, missile.cue, anchor)
        for loot in self._surroundings.items:
            if (spot := self.cast.spot(loot.at)).in_view:
                anchors[loot] = spot
                self.director.start(loot, self.director.variant(LYING, loot.item), spot)
        for tag, fighter in (TARGETED, hero.target if (hero := self.hero) else None), (BOSS, self.boss):
            if fighter and (figure := self.cast.figure(fighter.id)):
                anchors[tag, figure] = figure
                self.director.start((tag, figure), tag, figure)
        for key in self._unannounced.keys() - anchors.keys():
            self.director.stop(key)
        self._unannounced = anchors

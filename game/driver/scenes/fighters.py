"""A frame's fighters and their poses."""

import math

import numpy as np
from msgspec.structs import replace
from numpy.typing import NDArray

from game.content.elites import EliteModifier
from game.driver.scenes.poses import pose_of, wind_up_pose
from game.scene.fighters import (
    CHARACTER,
    COLUMNS,
    HEALTH,
    ID,
    PAUSED,
    Character,
    EliteBadge,
    Fighters,
    Pose,
    health_steps,
)
from game.scene.values import length
from game.sim.entities.leap import Leap
from game.sim.entities.wind_up import WindUp
from game.sim.physics.bodies import Body
from game.sim.run import Run
from gas import Notice, Playback

CROWD = 32
"""With more fighters than this, those that no camera could show are left out."""
# At the edge of a map the hero is at the edge of the screen, so this is a whole screen, and a body beyond.
_CAMERA_REACH = np.array([[700.0], [800.0]])
_DIRECTIONS = 24
_TICKS_BETWEEN_LOOKS = 16  # at each of a crowd, for a move that it began with no notice


class FighterColumns:
    """Keeps the columns that seldom change, so that a horde is not asked about them on every tick."""

    def __init__(self, run: Run) -> None:
        self._run = run
        self.forget()
        run.world.observe(self._on_change, "changed")
        run.world.observe(lambda notice: self._acting.add(notice.actor or 0), "activated")

    def forget(self) -> None:
        self.characters: tuple[Character, ...] = ()
        self._ids: list[int] = []
        self._table = np.zeros((len(COLUMNS), 0), np.int32)
        self._changed: set[int] = set()
        self._acting = set(self._run.fighters)

    def describe(self, boss: int | None) -> tuple[Fighters, dict[int, Pose]]:
        run, bodies = self._run, self._run.bodies
        self._update_table()
        table = self._table.copy()
        # A guest holds all its replicas still in this column, so each is asked.
        for row in (bodies[Body.paused_until] >= run.tick).nonzero()[0].tolist():
            table[PAUSED, row] = run.fighters[bodies.ids[row]].paused
        fighters = Fighters.of(table, bodies[Body.position], bodies[Body.facing], bodies[Body.velocity])
        playbacks = self._playbacks()
        if len(bodies.ids) > CROWD and (kept := self._rows_in_reach(boss)) is not None:
            fighters = Fighters(table[:, kept])
            playbacks = {number: each for number, each in playbacks.items() if kept[bodies.rows[number]]}
        poses = {number: pose_of(each) for number, each in playbacks.items()}
        for wind_up in run.entities.of(WindUp):
            if wind_up.owner in fighters:
                poses[wind_up.owner] = wind_up_pose(run.fighters[wind_up.owner], wind_up)
        for leap in run.entities.of(Leap):
            if leap.owner in fighters:
                pose = poses.get(leap.owner) or Pose("idle", "main", 0.0)
                poses[leap.owner] = replace(pose, height=length(leap.height))
        return fighters, poses

    def _playbacks(self) -> dict[int, Playback]:
        run, ids = self._run, self._run.bodies.ids
        if len(ids) > CROWD and run.authority:
            due = ids[run.tick % _TICKS_BETWEEN_LOOKS :: _TICKS_BETWEEN_LOOKS]
            ids = sorted(self._acting.union(due) & run.fighters.keys())
        playbacks = {number: found for number in ids if (found := run.fighters[number].system.playback)}
        self._acting = set(playbacks)
        return playbacks

    def _update_table(self) -> None:
        run, bodies = self._run, self._run.bodies
        if self._ids != bodies.ids:
            table = np.zeros((len(COLUMNS), len(bodies.ids)), np.int32)
            table[ID] = self._ids = list(bodies.ids)
            _, was, now = np.intersect1d(self._table[ID], table[ID], assume_unique=True, return_indices=True)
            table[:, now] = self._table[:, was]
            self._changed.update(np.delete(table[ID], now).tolist())
            self._table = table
        for number in sorted(self._changed & run.fighters.keys()):
            system, row = run.fighters[number].system, bodies.rows[number]
            self._table[HEALTH, row] = health_steps(system["health"], system["max_health"])
            self._table[CHARACTER, row] = self._character_of(number)
        self._changed.clear()
        for hero in run.heroes:
            row = bodies.rows[hero.id]
            if self.characters[self._table.item(CHARACTER, row)].sprite != hero.sprite:  # Another weapon.
                self._table[CHARACTER, row] = self._character_of(hero.id)

    def _rows_in_reach(self, boss: int | None) -> NDArray[np.bool_] | None:
        """None if that is all of them."""
        bodies, heroes = self._run.bodies, self._run.heroes
        position, kept = bodies[Body.position], np.zeros(len(bodies.ids), bool)
        for hero in heroes:
            offsets = position - np.array(hero.position)[:, None]
            across, down = np.abs(offsets) < _CAMERA_REACH
            kept |= (near := across & down)
            if near.all():
                return None
            # The HUD points at enemies beyond the screen.
            beyond = (~near).nonzero()[0]
            directions = np.arctan2(*offsets[:, beyond]) * (_DIRECTIONS / math.tau) // 1
            kept[beyond[np.unique(directions, return_index=True)[1]]] = True
        framed = [boss, *(hero.target.id for hero in heroes if hero.target)]
        kept[[bodies.rows[number] for number in framed if number in bodies.rows]] = True
        return kept if heroes else None

    def _character_of(self, number: int) -> int:
        fighter = self._run.fighters[number]
        hostile = fighter.team != self._run.hero_team
        modifiers = (self._run.rules.get(EliteModifier, name) for name in fighter.elite)
        badges = tuple(EliteBadge(each.title, each.icon) for each in modifiers)
        character = Character(
            fighter.character.name, fighter.sprite, hostile, fighter.character.livery_of(number), badges
        )
        if character not in self.characters:
            self.characters = (*self.characters, character)
        return self.characters.index(character)

    def _on_change(self, notice: Notice) -> None:
        if notice.subject in ("health", "max_health"):
            self._changed.add(notice.actor or 0)

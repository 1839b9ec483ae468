"""Tells, for all projectiles at once, which are sure to meet nothing in this tick."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Protocol

import numpy as np

from game.sim.entities.projectile_definition import ProjectileDefinition
from game.sim.physics.bodies import Body
from game.sim.physics.broad_phase import overlapping_pairs
from game.sim.physics.geometry import Vec, add_scaled, dot, length, vector_between
from game.sim.state.entity import Entity
from game.sim.state.fighter import Fighter
from game.sim.state.run_state import RunState

# A path's disc is this much wider than it must be, so that rounding never decides.
_SLACK = 0.01
# For fewer projectiles than this, the exact tests cost less than the broad phase does.
_MIN_PROJECTILES = 4


class Flying(Protocol):
    """What the broad phase reads of a projectile."""

    definition: ProjectileDefinition
    team: str
    position: Vec
    direction: Vec
    struck: tuple[int, ...]


class FlightBroadPhase:
    """It only spares the exact tests, so play is the same without it. `strides` are this tick's distances."""

    def __init__(self, run: RunState, projectiles: Sequence[Flying], strides: Sequence[float]) -> None:
        self._run, self._projectiles, self._strides = run, projectiles, strides
        self.near_walls: set[int] = set()
        self.suspects: set[int] = set()
        """The indexes of all that may meet something. Each of the others is sure not to."""
        self._near_breakables: set[int] = set()
        self._near_fighters: defaultdict[int, list[int]] = defaultdict(list)
        self._layout, self._is_valid = run.bodies.layout, len(projectiles) >= _MIN_PROJECTILES
        if self._is_valid:
            self._positions = run.bodies[Body.position].copy()
            self._search()
        else:
            self.near_walls.update(range(len(projectiles)))
        self.suspects.update(self.near_walls, self._near_breakables, self._near_fighters)

    def may_hit(self, index: int) -> bool:
        """Whether it may touch a fighter, or something that breaks."""
        if not self._is_valid or index in self._near_breakables:
            return True
        projectile, fighters = self._projectiles[index], self._run.fighters
        return any(
            _passes_near(projectile, self._strides[index], fighters[number])
            for number in self._near_fighters.get(index, ())
        )

    def allow_for_moves(self) -> None:
        """Call it after a hit or a hook, which may have brought in a fighter or moved one."""
        bodies = self._run.bodies
        if self._is_valid and bodies.layout != self._layout:
            self._layout = bodies.layout
            if not np.array_equal(self._positions, bodies[Body.position]):
                self._is_valid = False
                self.suspects.update(range(len(self._projectiles)))

    def _search(self) -> None:
        run, projectiles = self._run, self._projectiles
        numbers = [
            number
            for each in projectiles
            for number in (*each.position, *each.direction, each.definition.radius)
        ]
        table, strides = np.array(numbers, np.float64).reshape(-1, 5).T, np.array(self._strides)
        starts, directions, halves = table[:2], table[2:4], strides / 2
        discs = np.vstack([starts + directions * halves, halves + table[4] + _SLACK])
        if run.terrain.walls:
            self.near_walls.update((run.terrain.open_radii(starts) <= strides).nonzero()[0].tolist())
        teams: defaultdict[str, list[int]] = defaultdict(list)
        for index, each in enumerate(projectiles):
            teams[each.team].append(index)
        for team, indexes in teams.items():
            for place, fighter in run.teams.hostiles_touching(team, discs.take(indexes, 1)):
                if fighter not in projectiles[indexes[place]].struck:
                    self._near_fighters[indexes[place]].append(fighter)
        breakables = run.entities.implementing(Entity.can_break)
        if places := [each.position for each in breakables if each.can_break()]:
            radii = np.full(len(places), run.rules.combat.levels.pot_radius)
            self._near_breakables = {
                index for index, _ in overlapping_pairs(discs, np.array(places).T, radii)
            }


def _passes_near(projectile: Flying, stride: float, fighter: Fighter) -> bool:
    offset, direction = vector_between(projectile.position, fighter.position), projectile.direction
    nearest = add_scaled(offset, direction, -min(max(dot(offset, direction), 0.0), stride))
    return length(nearest) <= projectile.definition.radius + fighter.radius + _SLACK and fighter.alive

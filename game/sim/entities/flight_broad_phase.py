"""Tells, for all projectiles at once, which are sure to meet nothing in this tick."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Protocol

import numpy as np

from game.sim.entities.projectile_definition import ProjectileDefinition
from game.sim.physics.bodies import Body
from game.sim.physics.broad_phase import Disc, overlapping_pairs
from game.sim.physics.geometry import Vec
from game.sim.state.entity import Entity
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
        self._run, self._layout = run, run.bodies.layout
        self._is_valid = len(projectiles) >= _MIN_PROJECTILES
        if not self._is_valid:
            return
        self._positions = run.bodies[Body.position].copy()
        self._obstructed: set[int] = set()
        """The indexes of those that are near a wall, or near something that breaks."""
        self._near: defaultdict[int, list[int]] = defaultdict(list)
        """By index, the hostiles near its path whom it has yet to hit."""
        discs: list[Disc] = []
        teams: defaultdict[str, list[int]] = defaultdict(list)
        open_radius = run.terrain.open_radius if run.terrain.walls else None
        for index, (each, stride) in enumerate(zip(projectiles, strides, strict=True)):
            (x, y), (across, down), half = each.position, each.direction, stride / 2
            discs.append((x + across * half, y + down * half, half + each.definition.radius + _SLACK))
            teams[each.team].append(index)
            if open_radius and open_radius(each.position) <= stride:
                self._obstructed.add(index)
        for team, indexes in teams.items():
            for place, fighter in run.teams.hostiles_touching(team, [discs[index] for index in indexes]):
                if fighter not in projectiles[indexes[place]].struck:
                    self._near[indexes[place]].append(fighter)
        if places := [
            each.position for each in run.entities.implementing(Entity.can_break) if each.can_break()
        ]:
            radii = np.full(len(places), run.rules.combat.levels.pot_radius)
            self._obstructed.update(index for index, _ in overlapping_pairs(discs, np.array(places).T, radii))

    def is_clear(self, index: int) -> bool:
        run = self._run
        if self._is_valid and run.bodies.layout != self._layout:
            # An earlier projectile's hit may have brought in a fighter, or moved one.
            self._layout = run.bodies.layout
            self._is_valid = np.array_equal(self._positions, run.bodies[Body.position])
        if not self._is_valid or index in self._obstructed:
            return False
        return index not in self._near or not any(run.fighters[each].can_be_hit for each in self._near[index])

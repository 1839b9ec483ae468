"""Who is hostile to whom, indexed so that each of a crowd need not look at all the others."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray

from game.sim.physics.bodies import Body, Floats
from game.sim.physics.broad_phase import overlapping_pairs
from game.sim.physics.geometry import Vec
from game.sim.state.fighter import Fighter

if TYPE_CHECKING:
    from game.sim.state.run_state import RunState


class Teams:
    """Only a cache: it is built again when a fighter comes or goes, or the rules change."""

    def __init__(self, run: RunState) -> None:
        self._run, self._ids, self._rules = run, run.bodies.ids, run.rules
        self._others: dict[str, NDArray[np.intp]] = {}

    def nearest_hostile(self, fighter: Fighter) -> Fighter | None:
        """Among the living, in sight or not."""
        run, rows = self._run, self.rows_against(fighter.team)
        if len(rows) > 1:  # A horde mostly has one hero to choose from.
            (x, y), (xs, ys) = fighter.position, run.bodies[Body.position].take(rows, 1)
            across, down = xs - x, ys - y
            rows = rows[np.sqrt(across * across + down * down).argsort(kind="stable")]
        for row in rows.tolist():
            if (other := run.fighters[self._ids[row]]).alive:
                return other
        return None

    def hostiles_by_distance(self, team: str, point: Vec, reach: float) -> Iterator[Fighter]:
        """The living of other teams who stand within `reach` of a point, nearest first."""
        rows = self.rows_against(team)
        xs, ys = self._run.bodies[Body.position].take(rows, 1)
        squares = (xs - point[0]) * (xs - point[0]) + (ys - point[1]) * (ys - point[1])
        order = squares.argsort(kind="stable")[: np.count_nonzero(squares <= reach * reach)]
        fighters = (self._run.fighters[self._ids[row]] for row in rows.take(order).tolist())
        return (fighter for fighter in fighters if fighter.alive)

    def hostiles_touching(self, team: str, discs: Floats) -> list[tuple[int, int]]:
        """Each index of a disc with the id of a fighter on another team whose body it touches, in order."""
        rows, bodies = self.rows_against(team), self._run.bodies
        pairs = overlapping_pairs(discs, bodies[Body.position].take(rows, 1), bodies[Body.radius].take(rows))
        return [(index, self._ids[rows.item(place)]) for index, place in pairs]

    def rows_against(self, team: str) -> NDArray[np.intp]:
        """The rows of `Bodies` of those on any other team, living or not."""
        run = self._run
        if self._ids is not run.bodies.ids or self._rules is not run.rules:
            self._ids, self._rules, self._others = run.bodies.ids, run.rules, {}
        if team not in self._others:
            self._others[team] = np.flatnonzero([run.fighters[number].team != team for number in self._ids])
        return self._others[team]

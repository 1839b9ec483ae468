"""Who is hostile to whom, indexed so that each of a crowd need not look at all the others."""

from __future__ import annotations

from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray

from game.sim.physics.bodies import Body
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
        run, rows = self._run, self._rows_against(fighter.team)
        if len(rows) > 1:  # A horde mostly has one hero to choose from.
            (x, y), (xs, ys) = fighter.position, run.bodies[Body.position].take(rows, 1)
            across, down = xs - x, ys - y
            rows = rows[np.sqrt(across * across + down * down).argsort(kind="stable")]
        for row in rows.tolist():
            if (other := run.fighters[self._ids[row]]).alive:
                return other
        return None

    def _rows_against(self, team: str) -> NDArray[np.intp]:
        run = self._run
        if self._ids is not run.bodies.ids or self._rules is not run.rules:
            self._ids, self._rules, self._others = run.bodies.ids, run.rules, {}
        if team not in self._others:
            self._others[team] = np.flatnonzero([run.fighters[number].team != team for number in self._ids])
        return self._others[team]

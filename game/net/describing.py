"""What a guest is sent besides the ability system's state. Whatever a snapshot holds goes by itself."""

from collections.abc import Iterable
from typing import Any

import msgspec
import numpy as np
from msgspec.structs import asdict, replace

from game.replay.writing import written_rules
from game.sim.bodies import Body
from game.sim.fighter import Fighter
from game.sim.happenings import LEVEL, Activated, CueFired, EventSent, Happening, Hit, Refused, Swept
from game.sim.run import Run
from game.sim.snapshot import fighter_record, take_header
from gas.net import Connection

RULES, LEVEL_PART, MOTION = "rules", "level", "motion"

MOTION_COLUMNS = Body.position, Body.facing, Body.velocity, Body.target
"""After its id, what is sent of each body: enough to draw it and to bump into it."""
DECIMALS = 2


class Describer:
    def __init__(self, run: Run) -> None:
        self._run = run
        self._kept: dict[str, tuple[object, Any]] = {}
        """The parts that are large and seldom change, each with what it was made from."""

    def __call__(self, connection: Connection) -> dict[int, dict[str, Any]]:
        run, header = self._run, asdict(take_header(self._run))
        del header[LEVEL_PART]
        if self._is_new(RULES, run.rules):
            self._keep(RULES, run.rules, written_rules(run.rules.revision, run.rules))
        if self._is_new(LEVEL_PART, run.level):
            self._keep(LEVEL_PART, run.level, run.level)
        kept = {name: part for name, (_, part) in self._kept.items()}
        parts = {LEVEL: msgspec.to_builtins(header) | kept | {MOTION: self._motion()}}
        for number, fighter in run.fighters.items():
            parts[number] = _fighter(fighter, own=number == connection.actor.id)
        return parts

    def _is_new(self, name: str, source: object) -> bool:
        return name not in self._kept or self._kept[name][0] is not source

    def _keep(self, name: str, source: object, part: object) -> None:
        self._kept[name] = source, msgspec.to_builtins(part)

    def _motion(self) -> list[list[int]]:
        bodies = self._run.bodies
        table = np.vstack([bodies[column] for column in MOTION_COLUMNS]) * 10**DECIMALS
        return [list(bodies.ids), *table.round().astype(int).tolist()]


def _fighter(fighter: Fighter, *, own: bool) -> dict[str, Any]:
    record = fighter_record(fighter, system={})
    if not own:
        record = replace(record, body={}, sets=[], blades=[], aim=None)
    part: dict[str, Any] = msgspec.to_builtins(record)
    return part


def worth_telling(happenings: Iterable[Happening], hero: int) -> list[Happening]:
    """The ability system sends fighters' cues itself, and a guest makes its own hero's sweeps."""
    told: list[Happening] = []
    for each in happenings:
        if isinstance(each, Swept):
            if each.actor != hero:
                blades = np.round(each.blades, DECIMALS).tolist()
                told.append(replace(each, blades=blades))
        elif isinstance(each, Hit):
            told.append(replace(each, steps=()))
        elif isinstance(each, CueFired):
            told += [each] * (each.actor == LEVEL)
        elif not isinstance(each, Activated | EventSent | Refused):
            told.append(each)
    return told


def is_guests_own(happening: Happening) -> bool:
    """Whether a guest takes this from its own run: the other half of `worth_telling`."""
    if isinstance(happening, CueFired):
        return happening.actor != LEVEL
    return isinstance(happening, Swept | Activated | EventSent | Refused)

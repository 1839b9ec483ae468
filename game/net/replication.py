"""What a guest is sent besides the ability system's state. Whatever a snapshot holds goes by itself."""

from collections.abc import Callable, Iterable
from itertools import pairwise
from typing import Any

import msgspec
import numpy as np
from msgspec.structs import replace

from game.driver.saving import rules_record
from game.net.far_entities import FAR_PREFIX, FarEntities
from game.net.motion import ROWS
from game.sim.happenings import LEVEL, Activated, CueFired, Detail, EventSent, Happening, Hit, Refused, Swept
from game.sim.run import Run
from game.sim.snapshot import fighter_record
from game.sim.state.fighter import Fighter
from game.sim.state.saving import save_fields

RULES, LEVEL_PART, ENTITIES, FIRST_MOTION = "rules", "level", "entities", "first_motion"
DECIMALS = 2
_OWNER_ONLY = "sets", "hitboxes", "aim"
"""The fields of a fighter that only a guest who predicts it has a use for."""


class StateSerializer:
    """Describes a run to the guest who plays `hero`."""

    def __init__(self, run: Run, hero: int) -> None:
        self._run, self._hero = run, hero
        self._first_motion: dict[int, list[float]] = {}
        """Where each fighter was when the guest was first told of it. Later motion travels apart."""
        self._kept: dict[str, tuple[object, Any]] = {}
        """The parts that are large and seldom change, each with what it was made from."""
        self._far = FarEntities(run, hero)

    def __call__(self) -> dict[int, dict[str, Any]]:
        run, far = self._run, self._far.records()
        if self._is_new(RULES, run.rules):
            self._keep(RULES, run.rules, rules_record(run.rules.revision, run.rules))
        if self._is_new(LEVEL_PART, run.level):
            self._keep(LEVEL_PART, run.level, run.level)
        kept = {name: part for name, (_, part) in self._kept.items()}
        parts = {
            LEVEL: with_ids(save_fields(run, run.world), _differences)
            | kept
            | {ENTITIES: msgspec.to_builtins(run.entities.save(run.world, without=far))}
            | {FAR_PREFIX + id: record for id, record in far.items()}
        }
        self._first_motion = {
            each: self._first_motion.get(each) or self._motion(each) for each in run.fighters
        }
        for number, fighter in run.fighters.items():
            parts[number] = _fighter(fighter, own=number == self._hero)
            parts[number][FIRST_MOTION] = self._first_motion[number]
        return parts

    def _is_new(self, name: str, source: object) -> bool:
        return name not in self._kept or self._kept[name][0] is not source

    def _keep(self, name: str, source: object, part: object) -> None:
        self._kept[name] = source, msgspec.to_builtins(part)

    def _motion(self, number: int) -> list[float]:
        bodies = self._run.bodies
        x, y, *rest = bodies.table[ROWS, bodies.rows[number]].round(1).tolist()
        return [round(x), round(y), *rest]


def with_ids(fields: dict[str, Any], change: Callable[[list[int]], Iterable[int]]) -> dict[str, Any]:
    """A wave's long lists of ids travel as differences, which deflate to almost nothing."""
    encounter = fields["encounter"]
    return fields | {
        "encounter": encounter | {key: list(change(encounter[key])) for key in ("waiting", "enemies")}
    }


def _differences(ids: list[int]) -> Iterable[int]:
    return (after - before for before, after in pairwise([0, *ids]))


def _fighter(fighter: Fighter, *, own: bool) -> dict[str, Any]:
    record = fighter_record(fighter, with_body=own)
    for name in () if own else _OWNER_ONLY:
        record.fields.pop(name, None)
    part: dict[str, Any] = msgspec.to_builtins(record)
    return part


def replicated_events(happenings: Iterable[Happening], hero: int) -> list[Happening]:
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
        elif not isinstance(each, Activated | EventSent | Refused | Detail):
            told.append(each)
    return told


def is_locally_predicted(happening: Happening) -> bool:
    """Whether a guest takes this from its own run: the other half of `replicated_events`."""
    if isinstance(happening, CueFired):
        return happening.actor != LEVEL
    return isinstance(happening, Swept | Activated | EventSent | Refused)

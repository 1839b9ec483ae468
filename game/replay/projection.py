"""Takes the projection of each tick, and says how two projections differ."""

from collections.abc import Sequence
from itertools import zip_longest
from zlib import crc32

import numpy as np
from msgspec import Struct

from game.content.units import TICK_RATE
from game.replay.recording import Blow, Frame
from game.sim.bodies import Body
from game.sim.happenings import Happening, Hit
from game.sim.inputs import Input
from game.sim.run import Run
from gas import Notice

# Coarse enough that a change in the last bits of some arithmetic does not count as another fight.
_PARTS_OF_A_UNIT = 64
_DECIMALS = 4
_META_ATTRIBUTES = ("damage_taken", "healing")


class Difference(Struct, frozen=True):
    """The first thing that is not as it was."""

    tick: int
    field: str
    was: str = ""
    now: str = ""

    @property
    def what(self) -> str:
        return f"{self.field}: was {self.was}, now {self.now}" if self.was else self.field

    def __str__(self) -> str:
        return f"tick {self.tick}: {self.what}"


class Projector:
    def __init__(self, run: Run) -> None:
        self._run = run
        self.values: dict[tuple[int, str], float] = {}
        """What has changed since the last frame."""
        run.world.observe(self._on_change, "changed")
        run.world.observe(self._on_tag, "tagged")

    def frame(self, inputs: tuple[Input, ...], happenings: Sequence[Happening]) -> Frame:
        bodies = self._run.bodies
        positions = np.rint(bodies[Body.position] * _PARTS_OF_A_UNIT).astype("<i8")
        values: tuple[tuple[int, str, float], ...] = ()
        places: tuple[tuple[int, float, float], ...] = ()
        if self.values:
            values = tuple((*key, round(value, _DECIMALS)) for key, value in sorted(self.values.items()))
            self.values = {}
        blows = [
            Blow(hit.victim, hit.attacker, hit.ability, hit.result, round(hit.damage, _DECIMALS))
            for hit in happenings
            if type(hit) is Hit
        ]
        if self._run.tick % TICK_RATE == 0:
            places = tuple(zip(bodies.ids, *(positions / _PARTS_OF_A_UNIT).round(2).tolist(), strict=True))
        return Frame(inputs, crc32(positions.tobytes()) & 0xFFFF, values, tuple(blows), places)

    def _on_change(self, notice: Notice) -> None:
        if notice.subject not in _META_ATTRIBUTES:
            self.values[notice.actor or 0, notice.subject] = notice.detail[1]

    def _on_tag(self, notice: Notice) -> None:
        self.values[notice.actor or 0, notice.subject] = float(notice.detail)


def difference(run: Run, was: Frame, now: Frame) -> Difference | None:
    """How the tick that `run` has just played differs from an earlier playing of it."""
    if was == now or was.positions is None:
        return None
    for old, new in zip_longest(was.blows, now.blows):
        if old != new:
            subject = f"hit on {name_of(run, (old or new).victim)}"
            if old and new and (old.attacker, old.ability) == (new.attacker, new.ability):
                return Difference(run.tick, subject, _result(old), _blow(run, new))
            return Difference(run.tick, subject, _blow(run, old), _blow(run, new))
    before, after = ({(actor, field): value for actor, field, value in frame.values} for frame in (was, now))
    for actor, field in sorted(before | after):
        old_value, new_value = before.get((actor, field)), after.get((actor, field))
        if old_value != new_value:
            if not field.islower():
                return _tag_difference(run, actor, field, old_value, new_value)
            subject = f"{field} of {name_of(run, actor)}"
            return Difference(run.tick, subject, _value(old_value), _value(new_value))
    return misplaced(run, was, now) or Difference(run.tick, "positions")


def misplaced(run: Run, was: Frame, now: Frame) -> Difference | None:
    """The first fighter who stands elsewhere, on a tick that lists places."""
    for old, new in zip_longest(was.places, now.places):
        if old != new:
            where = [f"({place[1]:g}, {place[2]:g})" if place else "absent" for place in (old, new)]
            return Difference(run.tick, f"position of {name_of(run, (old or new)[0])}", *where)
    return None


def name_of(run: Run, actor: int | None) -> str:
    return str(run.fighters.get(actor or 0, f"fighter {actor}")) if actor else "the level"


def _blow(run: Run, blow: Blow | None) -> str:
    if blow is None:
        return "no hit"
    return f"{_result(blow)} from {blow.ability or 'an effect'} of {name_of(run, blow.attacker)}"


def _result(blow: Blow) -> str:
    words = {"damage": f"{blow.damage:g} damage", "blocked": "a block", "perfect": "a perfect block"}
    return words[blow.result]


def _tag_difference(run: Run, actor: int, tag: str, was: float | None, now: float | None) -> Difference:
    when, has_it = ("no longer", was) if now is None else ("now", now)
    return Difference(run.tick, f"{name_of(run, actor)} {when} {'gains' if has_it else 'loses'} {tag}")


def _value(value: float | None) -> str:
    return "unchanged" if value is None else f"{value:g}"

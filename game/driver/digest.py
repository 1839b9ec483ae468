"""Takes the digest of each tick, and says how two digests differ."""

from collections.abc import Sequence
from itertools import zip_longest
from zlib import crc32

import numpy as np
from msgspec import Struct

from game.content.units import TICK_RATE
from game.replay.records import HitRecord, InputRecord, TickRecord
from game.sim.happenings import Happening, Hit
from game.sim.physics.bodies import Body
from game.sim.run import Run
from gas import Notice

# Coarse enough that a change in the last bits of some arithmetic does not count as another fight.
_PARTS_OF_A_UNIT, _WHOLE_NUMBERS = np.array(64.0), np.dtype("<i8")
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


class Digester:
    """Notes what changes in a run, for the record of each tick."""

    def __init__(self, run: Run) -> None:
        self._run = run
        self.values: dict[tuple[int, str], float] = {}
        """What has changed since the last record."""
        run.world.observe(self._on_change, "changed")
        run.world.observe(self._on_tag, "tagged")

    def record(self, inputs: tuple[InputRecord, ...], happenings: Sequence[Happening]) -> TickRecord:
        bodies = self._run.bodies
        positions = np.rint(bodies[Body.position] * _PARTS_OF_A_UNIT).astype(_WHOLE_NUMBERS)
        values: tuple[tuple[int, str, float], ...] = ()
        hits = []
        places: tuple[tuple[int, float, float], ...] = ()
        if self.values:
            changed, self.values = sorted(self.values.items()), {}
            values = tuple([(actor, field, round(value, _DECIMALS)) for (actor, field), value in changed])
        for hit in happenings:
            if type(hit) is Hit:
                damage = round(hit.damage, _DECIMALS)
                hits.append(HitRecord(hit.victim, hit.attacker, hit.ability, hit.result, damage))
        if self._run.tick % TICK_RATE == 0:
            places = tuple(zip(bodies.ids, *(positions / _PARTS_OF_A_UNIT).round(2).tolist(), strict=True))
        return TickRecord(inputs, crc32(positions.tobytes()) & 0xFFFF, values, tuple(hits), places)

    def _on_change(self, notice: Notice) -> None:
        if notice.subject not in _META_ATTRIBUTES:
            self.values[notice.actor or 0, notice.subject] = notice.detail[1]

    def _on_tag(self, notice: Notice) -> None:
        self.values[notice.actor or 0, notice.subject] = float(notice.detail)


def difference(run: Run, was: TickRecord, now: TickRecord) -> Difference | None:
    """How the tick that `run` has just played differs from an earlier playing of it."""
    if was == now or was.position_hash is None:
        return None
    for old, new in zip_longest(was.hits, now.hits):
        if old != new:
            subject = f"hit on {name_of(run, (old or new).victim)}"
            if old and new and (old.attacker, old.ability) == (new.attacker, new.ability):
                return Difference(run.tick, subject, _result(old), _hit(run, new))
            return Difference(run.tick, subject, _hit(run, old), _hit(run, new))
    before, after = ({(actor, field): value for actor, field, value in each.values} for each in (was, now))
    for actor, field in sorted(before | after):
        old_value, new_value = before.get((actor, field)), after.get((actor, field))
        if old_value != new_value:
            if not field.islower():
                return _tag_difference(run, actor, field, old_value, new_value)
            subject = f"{field} of {name_of(run, actor)}"
            return Difference(run.tick, subject, _value(old_value), _value(new_value))
    return position_difference(run, was, now) or Difference(run.tick, "positions")


def position_difference(run: Run, was: TickRecord, now: TickRecord) -> Difference | None:
    """The first fighter who stands elsewhere, on a tick that lists places."""
    for old, new in zip_longest(was.positions, now.positions):
        if old != new:
            where = [f"({place[1]:g}, {place[2]:g})" if place else "absent" for place in (old, new)]
            return Difference(run.tick, f"position of {name_of(run, (old or new)[0])}", *where)
    return None


def name_of(run: Run, actor: int | None) -> str:
    return str(run.fighters.get(actor or 0, f"fighter {actor}")) if actor else "the level"


def _hit(run: Run, hit: HitRecord | None) -> str:
    if hit is None:
        return "no hit"
    return f"{_result(hit)} from {hit.ability or 'an effect'} of {name_of(run, hit.attacker)}"


def _result(hit: HitRecord) -> str:
    words = {"damage": f"{hit.damage:g} damage", "blocked": "a block", "perfect": "a perfect block"}
    return words[hit.result]


def _tag_difference(run: Run, actor: int, tag: str, was: float | None, now: float | None) -> Difference:
    when, has_it = ("no longer", was) if now is None else ("now", now)
    return Difference(run.tick, f"{name_of(run, actor)} {when} {'gains' if has_it else 'loses'} {tag}")


def _value(value: float | None) -> str:
    return "unchanged" if value is None else f"{value:g}"

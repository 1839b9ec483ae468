"""A run as plain data: a record of the whole, and one for each fighter."""

from collections.abc import Container, Mapping
from hashlib import blake2b
from typing import Any

import msgspec
from msgspec import Struct
from msgspec.structs import asdict, replace

from game.content.level import Level
from game.gc_control import gc_paused
from game.sim.level.doors import shut_doors
from game.sim.level.loading import use_level
from game.sim.state.entity_store import EntitiesRecord
from game.sim.state.fighter import Fighter
from game.sim.state.run_state import RunState
from game.sim.state.saving import restore_fields, save_fields
from gas import SaveError


class FighterRecord(Struct, omit_defaults=True):
    """One fighter, apart from its ability system."""

    character: str
    fields: dict[str, Any]
    body: dict[str, list[float]] = {}
    """A guest is told of other fighters' bodies by other means."""


class RunRecord(Struct, frozen=True):
    """All the state that belongs to no fighter, and is not the ability system's."""

    level: Level
    fields: dict[str, Any]
    entities: EntitiesRecord


class Snapshot(RunRecord, frozen=True):
    """A whole run at one tick."""

    revision: str
    world: dict[str, Any]
    """The ability system's state."""
    fighters: dict[int, FighterRecord]

    @property
    def tick(self) -> int:
        return int(self.world["tick"])


@gc_paused()
def take_snapshot(run: RunState) -> Snapshot:
    fighters = {number: fighter_record(fighter) for number, fighter in run.fighters.items()}
    return Snapshot(
        **asdict(run_record(run)), revision=run.rules.revision, world=run.world.save(), fighters=fighters
    )


def run_record(run: RunState) -> RunRecord:
    return RunRecord(run.level, save_fields(run, run.world), run.entities.save(run.world))


def fighter_record(fighter: Fighter, *, with_body: bool = True) -> FighterRecord:
    run = fighter.run
    body = run.bodies.save(fighter.id) if with_body else {}
    return FighterRecord(fighter.character.name, save_fields(fighter, run.world), body)


@gc_paused()
def restore(run: RunState, snapshot: Snapshot) -> None:
    """Every `Fighter` is a new object afterwards."""
    if snapshot.revision not in run.revisions:
        raise SaveError(
            f"the snapshot was taken under rules {snapshot.revision}, which this run does not have"
        )
    rules = run.revisions[snapshot.revision]
    run.world.restore(snapshot.world, rules.library)
    run.set_rules(rules)
    run.remove_bodies(list(run.fighters))
    restore_records(run, snapshot, snapshot.fighters)
    run.update_bodies()
    run.event_queue.forget()


def restore_records(
    run: RunState, record: RunRecord, fighters: Mapping[int, FighterRecord], unchanged: Container[int] = ()
) -> None:
    """Restores the game's own state, for a rewind or for a guest. The rules and the world come first.

    The run is left with `fighters`, and with those of its own that are `unchanged`.
    """
    restore_fields(run, record.fields, run.world)
    if record.level is not run.level or shut_doors(run, run.level_state.sealed) != run.shut_doors:
        use_level(run, record.level)
    run.entities.restore(record.entities, run.world)
    if gone := [number for number in run.fighters if number not in unchanged and number not in fighters]:
        run.remove_bodies(gone)
    if new := [number for number in fighters if number not in run.fighters]:
        run.bodies.add(new)
    for number, each in fighters.items():
        _restore_fighter(run, number, each)
    if new:
        run.fighters = dict(sorted(run.fighters.items()))


def _restore_fighter(run: RunState, number: int, record: FighterRecord) -> None:
    fighter = run.fighters.get(number)
    if fighter is None or fighter.character.name != record.character:
        if (system := run.world.find(number)) is None:
            raise SaveError(f"fighter {number} has no ability system")
        if fighter:
            fighter.unsubscribe()
        fighter = run.fighters[number] = Fighter(run, system, record.character)
        run.bodies.layout += 1
    restore_fields(fighter, record.fields, run.world)
    run.swinging.pop(number, None)
    if fighter.hitboxes:
        run.swinging[number] = None
    if record.body:
        run.bodies.restore(number, record.body)
        run.stale[number] = fighter


def checksum(snapshot: Snapshot) -> str:
    """Of the state's values alone.

    A change to rules or level shows only once it has changed the fight, and a renamed field, method or class
    never does.
    """
    state = msgspec.to_builtins(replace(snapshot, revision="", level=Level("")))
    return blake2b(_values(state, in_task=False).encode(), digest_size=8).hexdigest()


def _values(saved: Any, *, in_task: bool) -> str:
    """Saved data as text, without its Python names: keys, types, and the methods that tasks call."""
    if isinstance(saved, dict):
        parts = (
            ("" if str(key).isidentifier() else str(key)) + _values(value, in_task=in_task or key == "task")
            for key, value in saved.items()
            if key != "type"
        )
        return f"{{{','.join(sorted(parts))}}}"
    if isinstance(saved, list | tuple):
        return f"[{','.join(_values(item, in_task=in_task) for item in saved)}]"
    return "" if in_task and isinstance(saved, str) and saved.isidentifier() else repr(saved)

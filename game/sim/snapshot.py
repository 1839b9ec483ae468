"""A run as plain data: a header, and a record for each fighter."""

from hashlib import blake2b
from operator import itemgetter
from typing import Any

import msgspec
from msgspec import Struct
from msgspec.structs import asdict, replace

from game.content.level import Level
from game.sim.level.doors import shut_doors
from game.sim.level.encounter import EncounterState
from game.sim.physics.geometry import Vec
from game.sim.run import Run
from game.sim.state.fighter import Fighter
from game.sim.state.level import LevelState
from game.sim.state.player import Player
from gas import GrantedSet, SaveError


class FighterRecord(Struct, omit_defaults=True):
    character: str
    level: float
    body: dict[str, list[float]]
    sets: list[tuple[str, int]]
    system: dict[str, Any]
    blades: list[Any] = []
    aim: Vec | None = None
    alerted: bool = False
    weapon: str | None = None
    wielding: str | None = None
    summons: list[int] = []


class Header(Struct, frozen=True):
    """All the state that belongs to no fighter, and is not the ability system's."""

    revision: str
    level: Level
    difficulty: str
    players: list[Player]
    level_state: LevelState
    encounter: EncounterState
    tokens: list[tuple[int, str, int]]
    projectiles: list[Any]


class Snapshot(Header, frozen=True):
    world: dict[str, Any]
    """The header of the ability system's state; its actors are in `fighters`."""
    fighters: list[FighterRecord]
    bodiless: list[dict[str, Any]] = []
    """The ability systems of players who have left."""

    @property
    def tick(self) -> int:
        return int(self.world["tick"])


def take_snapshot(run: Run) -> Snapshot:
    world, fighters = run.world.save(), run.fighters
    systems = world.pop("actors")
    return Snapshot(
        **asdict(take_header(run)),
        world=world,
        fighters=[fighter_record(fighters[each["id"]], each) for each in systems if each["id"] in fighters],
        bodiless=[system for system in systems if system["id"] not in fighters],
    )


def take_header(run: Run) -> Header:
    return Header(
        run.rules.revision,
        run.level,
        run.difficulty,
        _copy(run.players, list[Player]),
        _copy(run.level_state, LevelState),
        _copy(run.encounter, EncounterState),
        list(run.tokens.held),
        run.world.encode(run.projectiles),
    )


def restore(run: Run, snapshot: Snapshot) -> None:
    """The snapshot may list only some of the fighters: the run then goes on with just those."""
    if snapshot.revision not in run.revisions:
        raise SaveError(
            f"the snapshot was taken under rules {snapshot.revision}, which this run does not have"
        )
    rules = run.revisions[snapshot.revision]
    systems = [*(record.system for record in snapshot.fighters), *snapshot.bodiless]
    run.world.restore({**snapshot.world, "actors": sorted(systems, key=itemgetter("id"))}, rules.library)
    for fighter in run.fighters.values():
        fighter.unsubscribe()
    run.set_rules(rules)
    restore_header(run, snapshot)
    run.fighters, run.swinging = {}, {}
    run.bodies.remove(run.bodies.ids)
    run.bodies.add([record.system["id"] for record in snapshot.fighters])
    for record in snapshot.fighters:
        _revive(run, record)
    run.update_bodies()
    run.event_queue.forget()


def restore_header(run: Run, header: Header) -> None:
    """The run must already have the header's rules, and its actors."""
    run.difficulty, run.tokens.held = header.difficulty, list(header.tokens)
    run.players, run.encounter = _copy(header.players, list[Player]), _copy(header.encounter, EncounterState)
    run.level_state = _copy(header.level_state, LevelState)
    if header.level is not run.level or shut_doors(run, run.level_state.sealed) != run.shut_doors:
        run.use_level(header.level)
    run.projectiles = run.world.decode(header.projectiles)


def save_fighter(fighter: Fighter) -> FighterRecord:
    return fighter_record(fighter, fighter.run.world.save_actor(fighter.system))


def restore_fighter(run: Run, record: FighterRecord) -> None:
    """Puts one fighter back. Everything else stays as it is."""
    number = run.world.restore_actor(record.system).id
    if number in run.fighters:
        run.fighters[number].unsubscribe()
        run.bodies.layout += 1
    else:
        run.bodies.add([number])
    _revive(run, record)
    run.fighters = dict(sorted(run.fighters.items()))
    run.update_bodies()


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
            ("" if key.isidentifier() else key) + _values(value, in_task=in_task or key == "task")
            for key, value in saved.items()
            if key != "type"
        )
        return f"{{{','.join(sorted(parts))}}}"
    if isinstance(saved, list | tuple):
        return f"[{','.join(_values(item, in_task=in_task) for item in saved)}]"
    return "" if in_task and isinstance(saved, str) and saved.isidentifier() else repr(saved)


def fighter_record(fighter: Fighter, system: dict[str, Any]) -> FighterRecord:
    encode, body = fighter.run.world.encode, fighter.run.bodies.save(fighter.id)
    sets = [(name, granted.id) for name, granted in fighter.sets.items()]
    blades = encode(fighter.hitboxes)
    return FighterRecord(
        fighter.character.name,
        float(fighter.level),
        body,
        sets,
        system,
        blades,
        fighter.aim,
        fighter.alerted,
        fighter.weapon,
        fighter.wielding,
        list(fighter.summons),
    )


def fill_fighter(fighter: Fighter, record: FighterRecord) -> None:
    """Gives it what the record has besides its character, its body and its ability system."""
    run, system = fighter.run, fighter.system
    fighter.sets = {name: GrantedSet(system, number) for name, number in record.sets}
    fighter.hitboxes, fighter.aim, fighter.alerted = (
        run.world.decode(record.blades),
        record.aim,
        record.alerted,
    )
    fighter.weapon, fighter.wielding, fighter.summons = record.weapon, record.wielding, list(record.summons)
    run.swinging.pop(fighter.id, None)
    if fighter.hitboxes:
        run.swinging[fighter.id] = None


def _revive(run: Run, record: FighterRecord) -> None:
    system = run.world.find(record.system["id"])
    assert system is not None
    fighter = run.fighters[system.id] = Fighter(run, system, record.character, record.level)
    fill_fighter(fighter, record)
    run.bodies.restore(fighter.id, record.body)


def _copy(value: Any, kind: Any) -> Any:
    return msgspec.convert(msgspec.to_builtins(value), kind)

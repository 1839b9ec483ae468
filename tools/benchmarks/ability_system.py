"""The jobs that `gas` is timed on, all through its public calls."""

from functools import partial

from rich.table import Table

from gas import (
    Ability,
    AbilitySystem,
    Attribute,
    AttributeSet,
    Behaviour,
    Effect,
    FromAttribute,
    Granted,
    Library,
    Modifier,
    Montage,
    Notify,
    Section,
    Window,
    World,
)
from tools.benchmarks.baselines import DatarpgActor, EvenniaActor, workloads
from tools.benchmarks.timing import Job, best_seconds, compare, microseconds

SWING_FRAMES = 30


class Stats(AttributeSet):
    """The attributes of the benchmark's actor."""

    armour = Attribute(10)
    health = Attribute(1e12, minimum=0)


class Swing(Behaviour):
    """Plays one montage and ends."""

    def activate(self) -> None:
        self.play("swing", then=self.end)


FLAT = Effect("flat", [Modifier("armour", "add", 2)], duration=1e9)
PERCENT = Effect("percent", [Modifier("armour", "multiply_additive", 1.1)], duration=1e9)
BUFF = Effect("buff", [Modifier("armour", "add", 5)], duration=0.25)
DAMAGE = Effect("damage", [Modifier("health", "add", FromAttribute("armour", of="target", coefficient=-1))])
STRIKE = Section(SWING_FRAMES, {"whoosh": Notify(8)}, {"blade": Window(10, 16, grants=["State.Striking"])})
LIBRARY = Library(
    [
        *(Stats, FLAT, PERCENT, BUFF, DAMAGE),
        Montage("swing", {"strike": STRIKE}),
        Ability("swing", Swing),
        Ability("spell", cost={"health": 1}, cooldown=1 / 60),
    ]
)


class GasActor:
    """The `BenchmarkActor` that is built on `gas`."""

    def __init__(self) -> None:
        self.world = World(library=LIBRARY)
        self.hero = _armoured(self.world)

    def read(self) -> float:
        return self.hero["armour"]

    def buff(self) -> None:
        self.applied = self.hero.apply(BUFF)

    def unbuff(self) -> None:
        self.hero.remove(self.applied)

    def damage(self) -> None:
        self.hero.apply(DAMAGE)

    def tick(self) -> None:
        self.world.advance(ticks=1)


def against_peers() -> Table:
    table = Table("job", "gas µs", "datarpg µs", "Evennia µs", "× datarpg", "× Evennia")
    contenders = [workloads(actor) for actor in (GasActor(), DatarpgActor(), EvenniaActor())]
    for job in contenders[0]:
        ours, *theirs = times = compare([jobs[job] for jobs in contenders])
        table.add_row(job, *map(microseconds, times), *(f"{peer / ours:.2f}" for peer in theirs))
    return table


def alone() -> Table:
    table = Table("job", "µs")
    for name, job in (_single_jobs() | _scaling_jobs()).items():
        table.add_row(name, microseconds(best_seconds(job)))
    return table


def _single_jobs() -> dict[str, Job]:
    world, crowd = World(library=LIBRARY), _crowd(100)
    hero, saved = _armoured(world), crowd.save()
    spell, swing = hero.grant("spell"), hero.grant("swing")
    return {
        "test a tag": partial(hero.has_tag, "State.Striking"),
        "spawn and despawn": lambda: world.despawn(world.spawn(Stats)),
        "activate, pay, and cool down": partial(_perform, spell, 1),
        f"play a montage of {SWING_FRAMES} frames": partial(_perform, swing, SWING_FRAMES),
        "save 100 actors with 10 effects each": crowd.save,
        "restore them": partial(crowd.restore, saved),
    }


def _scaling_jobs() -> dict[str, Job]:
    jobs: dict[str, Job] = {
        f"a tick with {count:,} idle actors": partial(_crowd(count).advance, 1) for count in (1, 100, 10_000)
    }
    for count in (10, 1000):
        hero = _armoured(World(library=LIBRARY), count)
        jobs[f"apply and remove among {count:,} effects"] = partial(_apply_and_remove, hero)
    return jobs


def _perform(ability: Granted, ticks: int) -> None:
    assert ability.activate()
    ability.actor.world.advance(ticks)


def _apply_and_remove(hero: AbilitySystem) -> None:
    hero.remove(hero.apply(BUFF))


def _armoured(world: World, effects: int = 10) -> AbilitySystem:
    actor = world.spawn(Stats)
    for effect in [FLAT, PERCENT] * (effects // 2):
        actor.apply(effect)
    return actor


def _crowd(count: int) -> World:
    world = World(library=LIBRARY)
    for _ in range(count):
        _armoured(world)
    return world

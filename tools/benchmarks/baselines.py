"""What Axefall's speed is measured against.

Each peer actor has armour 10 under ten lasting modifiers (five +2, five +10%), so 30 in all.
"""

import math
import os
import types
from typing import Any, Protocol

from tools.benchmarks.timing import Job


class BenchmarkActor(Protocol):
    """The operations that `gas` and each of its peers are timed on."""

    def read(self) -> float: ...
    def buff(self) -> None: ...
    def unbuff(self) -> None: ...
    def damage(self) -> None: ...
    def tick(self) -> None: ...


def workloads(actor: BenchmarkActor) -> dict[str, Job]:
    """The same four jobs for any actor."""
    assert math.isclose(actor.read(), 30)

    def buff_cycle() -> None:
        actor.buff()
        actor.read()
        actor.unbuff()
        actor.read()

    def combat_second() -> None:
        for tick in range(60):
            actor.read()
            actor.read()
            actor.read()
            if tick % 30 == 0:
                actor.buff()
                actor.damage()
            actor.tick()

    return {
        "read": actor.read,
        "buff cycle": buff_cycle,
        "damage": actor.damage,
        "combat second": combat_second,
    }


def pymunk_baseline(count: int) -> Job:
    """One tick of circles chasing a point in pymunk: movement alone, with no game on top."""
    import pymunk

    space, bodies, side = pymunk.Space(), [], math.ceil(math.sqrt(count))
    for index in range(count):
        body = pymunk.Body(1, math.inf)
        body.position = (index % side - side / 2) * 18, (index // side - side / 2) * 18
        space.add(body, pymunk.Circle(body, 8))
        bodies.append(body)

    def tick() -> None:
        for body in bodies:
            (x, y), (vx, vy) = body.position, body.velocity
            pull = 12 / (math.sqrt(x * x + y * y) + 1e-9)
            body.velocity = vx * 0.8 - x * pull, vy * 0.8 - y * pull
        space.step(1 / 60)

    for _ in range(120):
        tick()
    return tick


class DatarpgActor:
    """datarpg: stat modifiers and timers only, the lightest peer."""

    def __init__(self) -> None:
        from datarpg import Actor
        from datarpg.engines import TickEngine

        actor = Actor()
        self.armour, self.health = actor.add_attribute("armour", 10), actor.add_attribute("health", 1e12)
        self.engine = TickEngine(actor)
        for i in range(5):
            self.armour.add_modifier(f"flat{i}", 2, "flat", duration=1e9)
            self.armour.add_modifier(f"percent{i}", 0.1, "percent", duration=1e9)

    def read(self) -> Any:
        return self.armour.value

    def buff(self) -> None:
        self.armour.add_modifier("buff", 5, duration=0.25)

    def unbuff(self) -> None:
        self.armour.remove_modifier("buff")

    def damage(self) -> None:
        self.health.base_value = max(0, self.health.base_value - self.armour.value)

    def tick(self) -> None:
        self.engine.update(1 / 60)


class _Store(dict[str, Any]):
    """Stands in for Evennia's database attributes."""

    def has(self, key: str, category: object = None) -> bool:
        return key in self

    def add(self, key: str, value: object, category: object = None) -> None:
        self[key] = value

    def get(self, key: str, category: object = None) -> Any:
        return dict.get(self, key)


class EvenniaActor:
    """Evennia's buffs and traits, spared their database and timer costs."""

    def __init__(self) -> None:
        os.environ["DJANGO_SETTINGS_MODULE"] = "evennia.settings_default"
        import django
        import evennia

        django.setup()
        evennia._init()
        from evennia.contrib.rpg.buffs import buff
        from evennia.contrib.rpg.traits import TraitHandler

        def kind(key: str, op: str, value: float) -> type:
            fields = {"key": key, "duration": 1e6, "mods": [buff.Mod("armour", op, value)]}
            return type(key, (buff.BaseBuff,), fields)

        buff.utils = types.SimpleNamespace(delay=lambda *args, **kwargs: None)
        owner = types.SimpleNamespace(dbref="#1", attributes=_Store())
        handler = type("Buffs", (buff.BuffHandler,), {"owner": None, "buffcache": None})
        self.buffs, self.kind = handler(owner), kind("buff", "add", 5)
        self.buffs.owner, self.buffs.buffcache = owner, {}
        for i in range(5):
            self.buffs.add(kind(f"flat{i}", "add", 2))
            self.buffs.add(kind(f"percent{i}", "mult", 0.1))
        traits = TraitHandler(owner)
        traits.add("health", "Health", trait_type="gauge", base=1e12, min=0)
        self.health = traits.health

    def read(self) -> Any:
        return self.buffs.check(10, "armour")

    def buff(self) -> None:
        self.buffs.add(self.kind)

    def unbuff(self) -> None:
        self.buffs.remove("buff")

    def damage(self) -> None:
        self.health.current -= self.read()

    def tick(self) -> None:
        self.buffs.cleanup()

"""What the data says about a kind of projectile."""

from collections.abc import Iterable
from math import inf
from typing import Annotated, Literal

from msgspec import Meta

from game.content.units import Distance, Interval, Radius, Speed
from game.sim.scripts.outline import harms, outline
from game.sim.scripts.step import Script
from game.sim.tags import PROJECTILE_HIT
from gas import Entry, Library, Problem
from gas.schema import CueTag, GrantedTags, SentEvent, Table, matches, problem, unit


class ProjectileDefinition(Entry, frozen=True):
    """A kind of projectile. It does its `on_hit`, and the container of the ability that launched it."""

    table = "projectiles"
    example = Table(speed=400, range=480, on_hit=[{"kind": "hit", "damage": 20}])

    speed: Speed = 400
    """How fast it flies, unless it is lobbed."""
    range: Distance = 480
    """How far it flies before it bursts, or how far it can be lobbed."""
    cue: CueTag | None = None
    """Its look in flight; by default a plain one."""
    move: Literal["light", "heavy"] | None = None
    """A boon that changes this move gives `cue` its family's element, in place of the one that it has."""
    radius: Radius = 6
    """How near it must pass."""
    muzzle: Distance = 18
    """How far in front of the caster it appears."""
    event: SentEvent = PROJECTILE_HIT
    """Sent to its caster when it hits: this or one under it. It picks the ability's container."""
    burst_cue: CueTag | None = None
    """Executed where it ends."""
    tags: GrantedTags = ()
    """Shared.Status.Unblockable here lets it pass a shield."""
    pierce: Annotated[int, Meta(ge=0, le=10_000)] | None = None
    """How many victims it hits after the first. By default none, or all that it meets if it `returns`."""
    bounces: Annotated[int, Meta(ge=0, le=1000)] = 0
    """How many times it rebounds from a wall."""
    homing: Annotated[float, Meta(ge=0, le=10_800), unit("degrees a second")] = 0
    """How quickly it turns toward its target, or else toward the nearest hostile in sight."""
    returns: bool = False
    """Whether it flies back to its caster instead of ending, and hits each victim again on the way."""
    lob: Annotated[float, Meta(ge=0, le=60), unit("seconds")] = 0
    """Its time in the air, if it is thrown over everything to its step's point."""
    height: Annotated[float, Meta(ge=0, le=1000), unit("pixels")] = 60
    """The top of a lob's arc."""
    thrown_from: Annotated[float, Meta(ge=0, le=400), unit("pixels")] = 0
    """How high above the ground a lob starts."""
    period: Interval | None = None
    """The time between runs of `on_period`. The first comes one period after the launch."""
    on_period: Script = ()
    """Runs where it is, once a period, with no target and with `index` from 0."""
    on_hit: Script = ()
    """Runs for each victim, as `target`, with the point of impact as `here`. A shield prevents it."""
    on_end: Script = ()
    """Runs where it ends, with no target."""

    def check(self) -> Iterable[Problem]:
        if not matches(self.event, PROJECTILE_HIT):
            yield problem("event", f"must be {PROJECTILE_HIT}, or a tag under it")
        if self.on_period and self.period is None:
            yield problem("on_period", "never runs; give the projectile a `period`")
        for key in ("bounces", "homing", "returns") if self.lob else ():
            if getattr(self, key):
                yield problem(key, "cannot go with `lob`, which flies straight to its point and ends there")

    @property
    def hooks(self) -> tuple[Script, ...]:
        return self.on_period, self.on_hit, self.on_end

    def harms(self, library: Library) -> bool:
        """By its hooks."""
        return any(harms(hook, library) for hook in self.hooks)

    def blast_radius(self, library: Library) -> float:
        """How far from where it stops it can harm at once."""
        steps = (*outline(self.on_hit, library), *outline(self.on_end, library))
        areas = (each.area for each in steps if each.area and each.description.harms and not each.delay)
        return max([self.radius, *(abs(each.ahead) + each.extent.reach for each in areas)])

    @property
    def most_victims(self) -> float:
        """On its way out."""
        if self.pierce is None:
            return inf if self.returns else 1
        return 1 + self.pierce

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
    """A kind of projectile. A hit applies the launching ability's container, and runs `on_hit`."""

    table = "projectiles"
    example = Table(speed=400, range=480, on_hit=[{"kind": "hit", "damage": 20}])

    speed: Speed = 400
    """How fast the projectile flies, unless it has a `lob`."""
    range: Distance = 480
    """How far the projectile flies before it ends, or how far it can be lobbed."""
    cue: CueTag | None = None
    """The cue that shows the projectile in flight. The default is a plain look."""
    move: Literal["light", "heavy"] | None = None
    """The attack that it belongs to. A boon for that attack gives `cue` the element of the boon's family."""
    radius: Radius = 6
    """The radius of the projectile's hitbox."""
    muzzle: Distance = 18
    """How far in front of the caster the projectile appears."""
    event: SentEvent = PROJECTILE_HIT
    """The event that a hit sends to the caster, to pick a container. It must be the default or under it."""
    burst_cue: CueTag | None = None
    """The cue that plays where the projectile ends."""
    tags: GrantedTags = ()
    """The projectile's tags. Shields do not stop one with Shared.Status.Unblockable."""
    pierce: Annotated[int, Meta(ge=0, le=10_000)] | None = None
    """How many more victims it hits after the first. The default is 0, or no limit if it `returns`."""
    bounces: Annotated[int, Meta(ge=0, le=1000)] = 0
    """How many times the projectile bounces off walls."""
    homing: Annotated[float, Meta(ge=0, le=10_800), unit("degrees a second")] = 0
    """How quickly it turns toward its target, or else toward the nearest hostile in sight."""
    returns: bool = False
    """Whether it flies back to its caster instead of ending. It can hit each victim again on the way."""
    lob: Annotated[float, Meta(ge=0, le=60), unit("seconds")] = 0
    """If this is set, it is thrown over everything to the `launch` step's point, and flies for this long."""
    height: Annotated[float, Meta(ge=0, le=1000), unit("pixels")] = 60
    """The height of the top of a lob's arc."""
    thrown_from: Annotated[float, Meta(ge=0, le=400), unit("pixels")] = 0
    """How high above the ground a lob starts."""
    period: Interval | None = None
    """The time between runs of `on_period`. The first comes one period after the launch."""
    on_period: Script = ()
    """A script that runs at the projectile once per `period`, with no target. `index` counts from 0."""
    on_hit: Script = ()
    """A script that runs for each unblocked hit. The victim is `target`, and the impact point is `here`."""
    on_end: Script = ()
    """A script that runs where the projectile ends, with no target."""

    def check(self) -> Iterable[Problem]:
        if not matches(self.event, PROJECTILE_HIT):
            yield problem("event", f"must be {PROJECTILE_HIT}, or a tag under it")
        if self.on_period and self.period is None:
            yield problem("on_period", "never runs; give the projectile a `period`")
        for key in ("bounces", "homing", "returns") if self.lob else ():
            if getattr(self, key):
                yield problem(key, "cannot be combined with `lob`, which flies straight to its point")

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

"""What the data says about a kind of projectile."""

from collections.abc import Iterable
from math import inf
from typing import Annotated

from msgspec import Meta

from game.content.units import Distance, Radius, Speed
from game.sim.tags import PROJECTILE_HIT
from gas import Entry, Problem
from gas.schema import CueTag, GrantedTags, SentEvent, matches, problem, unit


class ProjectileDefinition(Entry, frozen=True):
    """A kind of projectile. What it does to its victim is the container of the ability that launched it."""

    table = "projectiles"

    speed: Speed
    """How fast it flies."""
    range: Distance
    """How far it flies before it bursts."""
    cue: CueTag
    """Its look in flight."""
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

    def check(self) -> Iterable[Problem]:
        if not matches(self.event, PROJECTILE_HIT):
            yield problem("event", f"must be {PROJECTILE_HIT}, or a tag under it")

    @property
    def most_victims(self) -> float:
        """On its way out."""
        if self.pierce is None:
            return inf if self.returns else 1
        return 1 + self.pierce

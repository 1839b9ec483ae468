"""What the data says about a kind of zone."""

from collections.abc import Iterable
from typing import Annotated

from msgspec import Meta

from game.content.units import Distance, Interval
from game.sim.limits import MAX_ENTITIES
from game.sim.scripts.fields import Affects
from game.sim.scripts.outline import harms
from game.sim.scripts.step import Script
from gas import Entry, Library, Problem
from gas.schema import CueTag, Table, problem, unit


class ZoneDefinition(Entry, frozen=True):
    """A circle of ground that lasts, and runs scripts for those who are in it. Walls shelter from it."""

    table = "zones"
    example = Table(radius=48, duration=3.0, period=0.5, on_period=[{"kind": "hit", "damage": 5}])

    radius: Distance
    """A fighter is inside when its body touches the circle."""
    duration: Interval | None = None
    """By default it lasts until something ends it."""
    period: Interval | None = None
    """The time between runs of `on_period`. The first comes one period after it is placed."""
    affects: Affects = "hostiles"
    """Whom it notices. "allies" includes the caster, and "fallen" are dead allies."""
    follows: bool = False
    """Whether it stays centred on its caster, and ends when the caster falls."""
    ends_with_ability: bool = False
    """Whether it ends when the ability that placed it ends or is interrupted, as a channel's does."""
    arms: Annotated[float, Meta(ge=0, le=3600), unit("seconds")] = 0
    """How long it is before it notices anyone."""
    limit: Annotated[int, Meta(ge=1, le=MAX_ENTITIES)] | None = None
    """The most that one caster has at once. The oldest ends to make room."""
    cue: CueTag | None = None
    """Its look; by default a plain one."""
    on_enter: Script = ()
    """Runs for each fighter that comes into it, as `target`, with its centre as `here`."""
    on_period: Script = ()
    """Runs likewise for each that is in it, once a period."""
    on_leave: Script = ()
    """Runs likewise for each that walks out or falls, or is in it when it ends."""
    on_end: Script = ()
    """Runs when it ends, with no target."""

    def check(self) -> Iterable[Problem]:
        if self.on_period and self.period is None:
            yield problem("on_period", "never runs; give the zone a `period`")
        if self.duration is None:
            return
        if self.on_period and self.period is not None and self.period > self.duration:
            yield problem("period", f"is longer than the duration, {self.duration:g}, so it never comes")
        if self.arms > self.duration:
            yield problem("arms", f"is longer than the duration, {self.duration:g}, so it never arms")

    def harms(self, library: Library) -> bool:
        """Whether it is dangerous to a hostile who is in it."""
        hooks = self.on_enter, self.on_period, self.on_leave, self.on_end
        return self.affects in ("hostiles", "all") and any(harms(hook, library) for hook in hooks)

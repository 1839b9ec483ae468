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
    """A lasting circle on the ground, which runs scripts on the fighters inside it. Walls block it."""

    table = "zones"
    example = Table(radius=48, duration=3.0, period=0.5, on_period=[{"kind": "hit", "damage": 5}])

    radius: Distance
    """The radius of the zone. A fighter is inside when its body touches the circle."""
    duration: Interval | None = None
    """How long the zone lasts. By default, it lasts until something ends it."""
    period: Interval | None = None
    """The time between runs of `on_period`. The first comes one period after the zone is placed."""
    affects: Affects = "hostiles"
    """Which fighters the zone affects. "allies" includes the caster, and "fallen" means dead allies."""
    follows: bool = False
    """Whether the zone stays centred on its caster, and ends when the caster dies."""
    ends_with_ability: bool = False
    """Whether the zone ends when the ability that placed it ends or is interrupted, as for a channel."""
    arms: Annotated[float, Meta(ge=0, le=3600), unit("seconds")] = 0
    """The delay before the zone starts to affect anyone."""
    limit: Annotated[int, Meta(ge=1, le=MAX_ENTITIES)] | None = None
    """How many of these zones one caster can have at once. The oldest ends to make room for a new one."""
    cue: CueTag | None = None
    """The cue that shows the zone. The default is a plain look."""
    on_enter: Script = ()
    """A script that runs for each fighter who enters, as `target`. The zone's centre is `here`."""
    on_period: Script = ()
    """A script that runs once per `period` for each fighter inside, as `target`."""
    on_leave: Script = ()
    """A script that runs for each fighter who leaves, dies or is inside when the zone ends, as `target`."""
    on_end: Script = ()
    """A script that runs when the zone ends, with no target."""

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

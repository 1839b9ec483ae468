"""Where a script that has not run yet is going to strike."""

from collections.abc import Iterator

from game.content.units import TICK_RATE
from game.sim import tags
from game.sim.physics.extent import Extent
from game.sim.physics.geometry import add_scaled
from game.sim.scripts.outline import Area, Planned, outline
from game.sim.scripts.scope import Scope
from game.sim.scripts.step import Script
from game.sim.state.threat import Threat

_ON_THE_TARGET = Area(Extent(16.0), "hostiles", "target", 0.0, 0.0)
"""Stands for a step that harms its target with no search."""


def threats_in(
    script: Script, scope: Scope, ticks_left: float, ticks_waited: float, lasts: float = 0.0
) -> Iterator[Threat]:
    """Each area whose place is known, if the script runs in `ticks_left` and is repeated for `lasts`."""
    harmed: dict[Area, Planned] = {}
    for planned in outline(script, scope.run.rules.library, has_target=scope.target is not None):
        flies = planned.launched or any(each.flies for each in planned.description.nested)
        if planned.description.harms and not flies:
            harmed.setdefault(planned.area or _ON_THE_TARGET, planned)
    cast, passes_shields = scope.cast, scope.has("caster", tags.UNBLOCKABLE)
    for area, planned in harmed.items():
        if area.affects in ("hostiles", "all") and area.origin and (origin := scope.place(area.origin)):
            yield Threat(
                cast.caster,
                cast.team,
                add_scaled(origin, scope.direction, area.ahead),
                scope.direction,
                Extent(area.extent.reach + area.scatter) if area.scatter else area.extent,
                ticks_left + planned.delay * TICK_RATE,
                ticks_waited,
                lasts + planned.lasts * TICK_RATE,
                planned.description.blockable and not passes_shields,
            )

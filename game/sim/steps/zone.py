"""The step that places a zone."""

from typing import Annotated

from game.content.units import TICK_RATE
from game.sim.combat.aiming import short_of_walls
from game.sim.entities.zone import Zone, zone_times
from game.sim.entities.zone_definition import ZoneDefinition
from game.sim.physics.extent import Extent
from game.sim.physics.geometry import Vec
from game.sim.scripts.running import add_scripted
from game.sim.scripts.scope import Scope
from game.sim.scripts.step import Description, Nested, Step
from gas import Library
from gas.schema import names


class ZoneStep(Step, frozen=True, tag="zone", kw_only=True):
    """Places a zone at the step's point. `ahead` and `scatter` do not carry it through a wall."""

    sentence = "Place the zone {zone}"

    zone: Annotated[str, names("zones")]
    """The zone to place."""

    def run(self, scope: Scope) -> None:
        run, caster = scope.run, scope.caster
        # New rules may have dropped what a script that is under way still names.
        definition = run.rules.all(ZoneDefinition).get(self.zone)
        if definition is None or not run.decides_for(None):
            return
        armed_at, until = zone_times(run, definition, run.tick)
        zone = Zone(
            position=caster.position if definition.follows and caster else self._place(scope),
            definition=definition,
            scope=scope.save([self]),
            since=run.tick,
            armed_at=armed_at,
            until=until,
        )
        add_scripted(scope, zone, "zones")
        if definition.limit:
            own = [
                each
                for each in run.entities.of(Zone)
                if each.owner == zone.owner and each.definition.name == self.zone and not each.area
            ]
            # They end with their next step: an `on_end` that places another would never finish here.
            for each in own[: -definition.limit]:
                each.until = run.tick

    def describe(self, library: Library) -> Description:
        if (zone := library.all(ZoneDefinition).get(self.zone)) is None:
            return Description(spawns=True)
        soonest = max(zone.arms, 1 / TICK_RATE)
        end, first_period = max(zone.duration or 0.0, soonest), max(zone.period or 0.0, soonest)
        return Description(
            extent=Extent(zone.radius),
            affects=zone.affects,
            spawns=True,
            nested=(
                Nested("on_enter", zone.on_enter, soonest, end - soonest, target="found"),
                Nested("on_period", zone.on_period, first_period, max(end - first_period, 0), target="found"),
                Nested("on_leave", zone.on_leave, soonest, end - soonest, target="found"),
                Nested("on_end", zone.on_end, end, target="none"),
            ),
        )

    def _place(self, scope: Scope) -> Vec:
        start, point = scope.place(self.at) or scope.here, scope.point(self)
        return point if point == start else short_of_walls(scope.run.terrain, start, point)

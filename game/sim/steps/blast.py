"""The short form `blast`, and the steps that it stands for."""

from collections.abc import Iterator
from functools import lru_cache
from typing import Literal

from game.content.units import Distance
from game.sim.combat.breaking import break_in_sight
from game.sim.combat.melee import resolve_hit
from game.sim.combat.targets import is_affected
from game.sim.physics.extent import Extent
from game.sim.physics.geometry import add_scaled
from game.sim.scripts.scope import Scope
from game.sim.scripts.step import Description, Script, Step
from game.sim.state.dangers import Circle
from game.sim.state.fighter import Fighter
from game.sim.steps.search import SearchStep
from gas import Definition, Event, Library
from gas.schema import CueTag, SentEvent


class AreaOfEffect(Definition, frozen=True):
    """A circular area of effect, which walls block. It is shorthand for a search that applies a container."""

    radius: Distance
    """The radius of the circle."""
    ahead: Distance = 0
    """How far in front of the fighter the circle's centre is."""
    event: SentEvent | None = None
    """The event that picks the container for each fighter in the area. Without it, only the cue plays."""
    affects: Literal["hostiles", "allies", "fallen"] = "hostiles"
    """Which fighters the area affects. "fallen" means dead allies."""
    cue: CueTag | None = None
    """The cue that plays at the centre. Its magnitude is the radius."""

    def circle(self, fighter: Fighter) -> Circle:
        return Circle(add_scaled(fighter.position, fighter.facing, self.ahead), self.radius)


@lru_cache(maxsize=256)
def blast_script(area: AreaOfEffect) -> Script:
    do = [ReachStep(event=area.event, strikes=area.affects == "hostiles")] if area.event else []
    return (BlastStep(radius=area.radius, ahead=area.ahead, affects=area.affects, cue=area.cue, do=do),)


class BlastStep(SearchStep, frozen=True, tag="blast", kw_only=True):
    """A search that sees from the caster, leaves the caster out, and takes the oldest fighter first."""

    def show(self, scope: Scope, extent: Extent) -> None:
        if self.cue and (caster := scope.caster):
            context = scope.run.world.context(caster.id, location=scope.here)
            caster.system.execute_cue(self.cue, extent.radius, context)

    def harms(self, library: Library) -> bool:
        return self.affects == "hostiles"

    def break_entities(self, scope: Scope, extent: Extent) -> None:
        if caster := scope.caster:
            break_in_sight(caster, scope.here, extent.radius)

    def find(self, scope: Scope, extent: Extent) -> Iterator[Fighter]:
        run, caster = scope.run, scope.caster
        if caster and self.do:
            for other in [run.fighters[number] for number in run.bodies.near(scope.here, extent.radius)]:
                if (
                    other is not caster
                    and is_affected(other, caster.team, self.affects)
                    and caster.can_see(other)
                ):
                    yield other

    def describe(self, library: Library) -> Description:
        return super().describe(library) if self.do else Description()


class ReachStep(Step, frozen=True, tag="reach", kw_only=True):
    """Sends the caster an event about the target, which picks the ability's container."""

    event: SentEvent
    strikes: bool
    """Whether invulnerability and shields stop it."""

    def run(self, scope: Scope) -> None:
        caster, other, ability = scope.caster, scope.target, scope.cast.ability
        if caster is None or other is None or not scope.run.decides_for(other):
            return
        if not self.strikes:
            context = scope.run.world.context(caster.id, ability=ability, location=other.position)
            caster.system.send(Event(self.event, caster.system, other.system, context=context))
        elif other.can_be_hit:
            resolve_hit(caster, other, ability, self.event)
        else:
            other.report_dodge(caster.id, ability)

    def describe(self, library: Library) -> Description:
        return Description(harms=self.strikes, needs_target=True, events=(self.event,))

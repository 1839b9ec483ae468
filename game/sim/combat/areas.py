"""Areas of effect: attacks and buffs that cover a circle."""

from typing import Literal

from game.content.units import Distance
from game.sim.combat.breaking import break_in_sight
from game.sim.combat.melee import resolve_hit
from game.sim.physics.geometry import add_scaled
from game.sim.state.dangers import Circle
from game.sim.state.fighter import Fighter
from gas import Definition, Event
from gas.schema import CueTag, SentEvent


class AreaOfEffect(Definition, frozen=True):
    """A circle of ground. Walls shelter from it."""

    radius: Distance
    """How far it reaches from its centre."""
    ahead: Distance = 0
    """How far in front of the fighter its centre is."""
    event: SentEvent | None = None
    """Sent to the fighter for each one reached, to pick a container. Without it, the area only shows."""
    affects: Literal["hostiles", "allies", "fallen"] = "hostiles"
    """Whom it reaches; "fallen" are dead allies."""
    cue: CueTag | None = None
    """Executed at its centre, with its radius as the magnitude."""

    def circle(self, fighter: Fighter) -> Circle:
        return Circle(add_scaled(fighter.position, fighter.facing, self.ahead), self.radius)


def trigger_area(fighter: Fighter, ability: str, area: AreaOfEffect) -> None:
    """Sends the fighter the area's event once for each fighter that it reaches."""
    run, system, centre = fighter.run, fighter.system, area.circle(fighter).centre
    if area.cue:
        system.execute_cue(area.cue, area.radius, run.world.context(fighter.id, location=centre))
    if area.affects == "hostiles":
        break_in_sight(fighter, centre, area.radius)
    if area.event is None:
        return
    for other in [run.fighters[number] for number in run.bodies.near(centre, area.radius)]:
        if not (_affects(area, fighter, other) and fighter.can_see(other) and run.decides_for(other)):
            continue
        if area.affects == "hostiles":
            resolve_hit(fighter, other, ability, area.event)
        else:
            context = run.world.context(fighter.id, ability=ability, location=other.position)
            system.send(Event(area.event, system, other.system, context=context))


def _affects(area: AreaOfEffect, fighter: Fighter, other: Fighter) -> bool:
    if area.affects == "hostiles":
        return other.team != fighter.team and other.can_be_hit
    return other.team == fighter.team and other is not fighter and other.alive == (area.affects == "allies")

"""Things in flight. Each carries the specs that were made when it was launched."""

from __future__ import annotations

from typing import TYPE_CHECKING

from msgspec import Struct

from game.content.fighters import ProjectileDefinition
from game.content.units import TICK_RATE
from game.sim import tags
from game.sim.combat.melee import impact, try_block
from game.sim.entities.loot import break_pot, pots_within
from game.sim.happenings import LEVEL, CueFired
from game.sim.limits import MAX_PROJECTILES
from game.sim.physics.geometry import Vec, add_scaled, distance, dot, vector_between
from game.sim.physics.polygon import Hull
from gas import Context, Event, Payload

if TYPE_CHECKING:
    from game.sim.run import Run
    from game.sim.state.fighter import Fighter


class Projectile(Struct):
    id: tuple[int, int, int]
    """Its caster, the tick of its launch, and a count within that tick."""
    definition: ProjectileDefinition
    owner: int
    team: str
    ability: str
    payload: Payload
    position: Vec
    direction: Vec
    flown: float = 0.0
    activation: int | None = None
    """The caster's activation that launched it, while that still owes the costs of a hit."""


def launch(
    caster: Fighter,
    definition: ProjectileDefinition,
    ability: str,
    payload: Payload,
    direction: Vec,
    activation: int | None = None,
) -> None:
    run = caster.run
    if not run.decides_for(None) or len(run.projectiles) >= MAX_PROJECTILES:
        return
    muzzle = add_scaled(caster.position, direction, definition.muzzle)
    start = muzzle if run.terrain.can_see(caster.position, muzzle) else caster.position
    count = sum(other.id[:2] == (caster.id, run.tick) for other in run.projectiles)
    number = caster.id, run.tick, count
    run.projectiles.append(
        Projectile(
            number,
            definition,
            caster.id,
            caster.team,
            ability,
            payload,
            start,
            direction,
            activation=activation,
        )
    )


def fly(run: Run) -> None:
    flying = list(run.projectiles)
    survivors = [projectile for projectile in flying if _advance(run, projectile)]
    # A hit may have launched more.
    run.projectiles[: len(flying)] = survivors


def waive_hit_costs(caster: Fighter, activation: int) -> None:
    """An activation pays for one hit, however many projectiles it has in flight."""
    for projectile in caster.run.projectiles:
        if (projectile.owner, projectile.activation) == (caster.id, activation):
            projectile.activation = None


def _advance(run: Run, projectile: Projectile) -> bool:
    definition, start = projectile.definition, projectile.position
    step = min(definition.speed / TICK_RATE, definition.range - projectile.flown)
    end = add_scaled(start, projectile.direction, step)
    wall = run.terrain.first_wall(start, end)
    projectile.position, projectile.flown = wall or end, projectile.flown + step
    victim = _first_victim(run, projectile, start)
    if run.level.pots:
        _break_pots(run, projectile, start, victim)
    if victim:
        return _hit(run, projectile, victim)
    if wall or projectile.flown >= definition.range:
        _burst(run, projectile)
        return False
    return True


def _break_pots(run: Run, projectile: Projectile, start: Vec, victim: Fighter | None) -> None:
    """Those where it is now, or if it flies farther in a tick than it reaches, all along its way."""
    # What a pot holds is rolled by a fighter, and the caster may be gone.
    breaker = run.fighters.get(projectile.owner) or next(iter(run.heroes), None)
    end, direction, radius = projectile.position, projectile.direction, projectile.definition.radius
    reach, flown = radius + run.rules.combat.levels.pot_radius, distance(start, end)
    if flown <= reach:
        passed = [(start, pot) for pot in pots_within(run, end, radius)]
    else:
        flown = min(flown, distance(start, victim.position)) if victim else flown
        passed = []
        for pot in pots_within(run, start, flown + radius):
            nearest = min(max(dot(vector_between(start, pot.at), direction), 0.0), flown)
            if distance(add_scaled(start, direction, nearest), pot.at) <= reach:
                # It looks from a little way back, since its way may end on a wall.
                passed.append((add_scaled(start, direction, max(nearest - 1, 0.0)), pot))
    for place, pot in passed:
        if breaker and run.terrain.can_see(place, pot.at):
            break_pot(breaker, pot)


def _first_victim(run: Run, projectile: Projectile, start: Vec) -> Fighter | None:
    end, radius = projectile.position, projectile.definition.radius
    near = (run.fighters[number] for number in run.bodies.near(start, distance(start, end) + radius))
    hostile = [
        fighter
        for fighter in near
        if fighter.team != projectile.team and fighter.can_be_hit and run.decides_for(fighter)
    ]
    if not hostile:
        return None
    path = Hull([start, end], radius)
    touched = [
        f for f in hostile if path.touches(f.position, f.radius) and run.terrain.can_see(start, f.position)
    ]
    return min(touched, key=lambda fighter: distance(start, fighter.position), default=None)


def _hit(run: Run, projectile: Projectile, victim: Fighter) -> bool:
    where, owner = impact(victim, projectile.direction), run.fighters.get(projectile.owner)
    projectile.position = where["location"]
    context = Context(projectile.owner, projectile.definition.name, projectile.ability, **where)
    unblockable = tags.includes(projectile.definition.tags, tags.UNBLOCKABLE)
    blocked = try_block(victim, owner, context, unblockable)
    if blocked == "perfect":
        _reflect(projectile, victim, owner)
        return True
    _burst(run, projectile)
    if not blocked:
        if owner:
            owner.system.send(
                Event(projectile.definition.event, owner.system, victim.system, context=context)
            )
        applied = projectile.payload.apply(
            victim.system, instigator=projectile.owner, causer=context.causer, flown=projectile.flown, **where
        )
        if owner and any(applied) and (activation := projectile.activation) is not None:
            waive_hit_costs(owner, activation)
            for granted in owner.system.abilities(projectile.ability)[:1]:
                granted.report_hit(activation)
    return False


def _reflect(projectile: Projectile, defender: Fighter, owner: Fighter | None) -> None:
    back = -projectile.direction[0], -projectile.direction[1]
    projectile.direction = defender.direction_to(owner) if owner else back
    projectile.owner, projectile.team, projectile.flown = defender.id, defender.team, 0.0
    projectile.activation = None


def _burst(run: Run, projectile: Projectile) -> None:
    if cue := projectile.definition.burst_cue:
        where = {"location": projectile.position, "direction": projectile.direction}
        run.event_queue.add(CueFired, LEVEL, cue, instigator=projectile.owner, **where)

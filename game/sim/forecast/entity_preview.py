"""The blows that are on their way from entities. Each kind that can deal one is registered here."""

from collections.abc import Callable, Iterator
from functools import singledispatch

from game.content.units import TICK_RATE
from game.sim.entities.leap import Leap
from game.sim.entities.lobbed_projectile import LobbedProjectile
from game.sim.entities.projectile import Projectile
from game.sim.entities.wind_up import WindUp
from game.sim.entities.zone import Zone
from game.sim.forecast.preview import Preview
from game.sim.forecast.script_preview import preview_flight, preview_lob, preview_script, preview_zone
from game.sim.scripts.casting import scope_at
from game.sim.scripts.running import PendingScript
from game.sim.scripts.scope import Cast, Scope
from game.sim.state.entity import Entity
from game.sim.state.run_state import RunState

Start = Callable[[Scope], Preview]


def hostile_entities(run: RunState) -> Iterator[Entity]:
    """Those of the heroes' enemies that may have a blow to come. A map's zones are its hazards' to show."""
    team, entities = run.hero_team, run.entities
    yield from entities.of(WindUp)
    yield from (each for each in entities.of(PendingScript) if each.scope.cast.team != team)
    yield from (each for each in entities.of(Leap) if each.scope.cast.team != team)
    yield from (each for each in entities.of(Projectile) if each.team != team)
    for zone in entities.of(Zone):
        is_coming = run.tick < zone.armed_at or zone.definition.follows
        if is_coming and zone.scope.cast.team != team and not zone.area:
            yield zone


@singledispatch
def preview_entity(entity: Entity, run: RunState, start: Start) -> None:
    """`start` makes a preview of a scope."""


@preview_entity.register
def _(entity: WindUp, run: RunState, start: Start) -> None:
    if (owner := run.fighters.get(entity.owner)) and owner.alive:
        scope = start(scope_at(owner, run.fighters.get(entity.target), entity.ability))
        scope.ticks = scope.runs_at = max(entity.due - run.tick, 1)
        scope.wind_up = entity.since - run.tick, scope.ticks
        preview_script(entity.script, scope)


@preview_entity.register
def _(entity: PendingScript, run: RunState, start: Start) -> None:
    scope = start(entity.scope.resume(run))
    scope.ticks = scope.runs_at = max(entity.due - run.tick, 1)
    scope.progress = entity.scope.progress
    preview_script(entity.script, scope)


@preview_entity.register
def _(entity: Leap, run: RunState, start: Start) -> None:
    scope = start(entity.scope.resume(run))
    scope.ticks = scope.runs_at = entity.ticks - entity.age
    if scope.course:
        scope.course.go(0, scope.ticks - 1, entity.landing)
    preview_script(entity.script, scope)


@preview_entity.register
def _(entity: Zone, run: RunState, start: Start) -> None:
    scope = start(entity.scope.resume(run, here=entity.position))
    scope.ticks = max(entity.armed_at - run.tick, 0)
    preview_zone(entity.definition, scope)


@preview_entity.register
def _(entity: Projectile, run: RunState, start: Start) -> None:
    if danger := entity.moving_danger(run):
        definition, carries = entity.definition, bool(entity.payload.specs)
        flown = entity.flown * TICK_RATE / definition.speed
        preview_flight(definition, start(_scope_of(entity, run)), danger.range, carries, flown)


@preview_entity.register
def _(entity: LobbedProjectile, run: RunState, start: Start) -> None:
    scope = start(_scope_of(entity, run))
    scope.here, scope.ticks = entity.landing, entity.flight_ticks - entity.age
    scope.runs_at = -entity.age
    preview_lob(entity.definition, scope, bool(entity.payload.specs))


def _scope_of(projectile: Projectile, run: RunState) -> Scope:
    if projectile.scope:
        return projectile.scope.resume(run, here=projectile.position, direction=projectile.direction)
    cast = Cast(projectile.owner, projectile.team, projectile.ability)
    return Scope(run, cast, None, projectile.position, projectile.direction, {})

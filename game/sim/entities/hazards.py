"""Ground that harms. Its cycle follows from the time alone, so it has no state."""

from __future__ import annotations

from functools import lru_cache
from typing import TYPE_CHECKING, Literal

from msgspec import Struct

from game.content.hazards import HazardDefinition
from game.content.level import Area, Hazard, Wall
from game.sim.physics.geometry import Vec, distance, normalize, vector_between
from game.sim.physics.terrain import Terrain
from game.sim.state.level import play_level_cue

if TYPE_CHECKING:
    from game.sim.run import Run


class HazardState(Struct, frozen=True):
    kind: str
    area: Area
    phase: Literal["idle", "warning", "active"]
    age: int
    """Ticks since the phase began."""
    until_active: int | None
    """Ticks: 0 while it harms, None while it is switched off."""
    until_idle: int | None
    """Ticks until the present or coming harm ends; None if that is not in sight."""


def hazard_states(run: Run) -> list[HazardState]:
    kinds = run.rules.all(HazardDefinition)
    return [_state(run, hazard, kinds[hazard.kind]) for hazard in run.level.hazards if hazard.kind in kinds]


def safe_ground(run: Run) -> Terrain:
    """The terrain, with each hazard that is switched on as a low wall."""
    working = tuple(each.area for each in run.level.hazards if each.during in (None, run.encounter.name))
    return fenced(run.terrain, working) if working else run.terrain


@lru_cache(maxsize=16)
def fenced(terrain: Terrain, areas: tuple[Area, ...]) -> Terrain:
    """The terrain, with these areas as low walls."""
    return Terrain([*terrain.walls, *(Wall(area.corners, low=True) for area in areas)])


def is_worth_waiting_at(run: Run, here: Vec, ahead: Vec) -> bool:
    """Whether a step ahead leads into a hazard that harms now or soon, and will then rest."""
    return any(
        state.phase != "idle"
        and state.until_idle
        and state.area.contains(ahead)
        and not state.area.contains(here)
        for state in hazard_states(run)
    )


def work_hazards(run: Run, since: int) -> None:
    """`since` is the number of ticks from one call to the next."""
    for state in hazard_states(run):
        kind, centre = run.rules.get(HazardDefinition, state.kind), state.area.centre
        has_just_begun = state.phase != "idle" and state.age < since
        if has_just_begun and any(hero.has_on_screen(centre) for hero in run.heroes):
            play_level_cue(run, kind.cue if state.phase == "active" else kind.warning_cue, centre)
        if state.phase == "active":
            _harm(run, kind, state.area)


def _state(run: Run, hazard: Hazard, kind: HazardDefinition) -> HazardState:
    ticks, age = run.world.ticks, run.tick - run.level_state.began_at
    if hazard.during not in (None, run.encounter.name):
        return HazardState(kind.name, hazard.area, "idle", age, None, None)
    on, off, warning = ticks(hazard.on), ticks(hazard.off), ticks(kind.warning)
    if hazard.during is not None:
        # Switched on under a hero's feet, it still warns first.
        age = run.tick - run.encounter.began_at - warning
        if age < 0 and not off:
            return HazardState(kind.name, hazard.area, "warning", age + warning, -age, None)
    if not off:
        return HazardState(kind.name, hazard.area, "active", age, 0, None)
    into = (age - ticks(hazard.offset)) % (on + off)
    if into < on and (into <= age or hazard.during is None):
        return HazardState(kind.name, hazard.area, "active", into, 0, on - into)
    wait, warning = on + off - into, min(warning, off)
    if wait <= warning:
        return HazardState(kind.name, hazard.area, "warning", warning - wait, wait, wait + on)
    return HazardState(kind.name, hazard.area, "idle", max(into - on, 0), wait, wait + on)


def _harm(run: Run, kind: HazardDefinition, area: Area) -> None:
    centre, level = area.centre, run.enemy_level
    for number in run.bodies.near(centre, distance(centre, area.bounds[:2])):
        fighter = run.fighters[number]
        if fighter.can_be_hit and area.contains(fighter.position) and run.decides_for(fighter):
            outward = normalize(vector_between(centre, fighter.position))
            context = run.world.context(causer=kind.name, location=fighter.position, normal=outward)
            values = {tag: run.world.library.scale(value, level) for tag, value in kind.values.items()}
            fighter.system.apply(kind.effect, None, level, values, context)

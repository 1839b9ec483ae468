"""The ground that paths go round, or wait at, because of the entities on it."""

from collections.abc import Iterator
from functools import lru_cache

from game.content.level import Area, Wall
from game.sim.physics.geometry import Vec
from game.sim.physics.terrain import Terrain
from game.sim.state.dangers import GroundDanger
from game.sim.state.entity import Entity
from game.sim.state.run_state import RunState


def ground_dangers(run: RunState) -> list[GroundDanger]:
    entities = run.entities.implementing(Entity.ground_danger)
    return [danger for entity in entities if (danger := entity.ground_danger(run))]


def safe_ground(run: RunState) -> Terrain:
    """The terrain, with each static danger that is switched on as a low wall."""
    cache, key = run.entities.cache, (safe_ground, run.terrain)
    if key not in cache:
        areas = tuple(each.area for each in _static_dangers(run) if each.until_active is not None)
        cache[key] = with_obstacles(run.terrain, areas) if areas else run.terrain
    safe: Terrain = cache[key]
    return safe


@lru_cache(maxsize=6)  # of about a megabyte each
def with_obstacles(terrain: Terrain, areas: tuple[Area, ...]) -> Terrain:
    """The terrain, with these areas as low walls."""
    return Terrain([*terrain.walls, *(Wall(area.corners, low=True) for area in areas)], terrain)


def should_wait_for_hazard(run: RunState, here: Vec, ahead: Vec) -> bool:
    """Whether a step ahead leads onto ground that harms now or soon, and will then rest."""
    return any(
        each.phase != "idle"
        and each.until_idle
        and each.area.contains(ahead)
        and not each.area.contains(here)
        for each in _static_dangers(run)
    )


def _static_dangers(run: RunState) -> Iterator[GroundDanger]:
    """Enemies know their own level's hazards, and walk into what a fighter has placed."""
    entities = run.entities.implementing(Entity.ground_danger)
    return (danger for entity in entities if entity.static and (danger := entity.ground_danger(run)))

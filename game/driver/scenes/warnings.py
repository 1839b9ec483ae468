"""A frame's warnings: the ground that the heroes' enemies are about to strike, and the moment to parry."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from math import ceil, floor

from game.content.ability_settings import settings_of
from game.content.cues import Cue
from game.content.rules import Rules
from game.content.warnings import PARRY_CUE
from game.scene.entities import AttackWarning
from game.scene.values import MAX_AMOUNT, Point, length, point
from game.sim.behaviours.block import BlockSettings
from game.sim.forecast.blow import Blow
from game.sim.forecast.blow_finder import BlowFinder, has_blows, marked_ground
from game.sim.forecast.entity_preview import hostile_entities
from game.sim.forecast.moves import opening_move
from game.sim.physics.extent import Extent
from game.sim.physics.geometry import Vec, add_scaled, cross, distance, dot, rotate, vector_between
from game.sim.physics.geometry import length as size_of
from game.sim.physics.swept_area import simplified
from game.sim.physics.terrain import Terrain
from game.sim.run import Run
from game.sim.state.fighter import Fighter

MAX_WARNINGS = 96
MAX_ENTITIES = 24
"""Of more hostile projectiles, zones and waiting scripts than this, those nearest to a hero are shown."""
NEAR_MISS = 8.0
"""Units. A blow that passes this close to a hero still gives the signal to parry."""
USUAL_WINDOW = 10
"""Frames, for a hero who has no block."""
MAX_LEAD = 24
_SHADOW_STEP = 8.0


def warnings_of(run: Run, acting: Iterable[int]) -> tuple[AttackWarning, ...]:
    """`acting` are the fighters that are in the middle of a move."""
    blows = [*_blows(run, acting)][:MAX_WARNINGS]
    if not blows:
        return ()
    is_soon = any(blow.ticks <= MAX_LEAD for blow in blows)
    heroes = [(hero, parry_lead(hero)) for hero in run.heroes if hero.alive] if is_soon else []
    return tuple(_warning(run, blow, heroes) for blow in blows)


def parry_lead(hero: Fighter) -> int:
    """Ticks before a blow at which to signal: the perfect-block window, and a little time to react."""
    return _lead_with(hero.run.rules, tuple([each.name for each in hero.system.abilities()]), hero.level)


@lru_cache(maxsize=16)
def _lead_with(rules: Rules, names: tuple[str, ...], level: float) -> int:
    block = next((name for name in names if isinstance(settings_of(rules, name), BlockSettings)), None)
    move = opening_move(rules, block, level) if block else None
    return min((move.iframes[1] if move and move.iframes else USUAL_WINDOW) + _reaction(rules), MAX_LEAD)


def _reaction(rules: Rules) -> int:
    cue = rules.all(Cue).get(PARRY_CUE)
    return cue.reaction if cue else 0


def _blows(run: Run, acting: Iterable[int]) -> Iterator[Blow]:
    finder, team = BlowFinder(run), run.hero_team
    for fighter in map(run.fighters.__getitem__, acting):
        if (playback := fighter.system.playback) is None:
            continue
        if has_blows(run.rules, playback) and fighter.team != team:
            yield from finder.of_move(fighter, playback)
        else:
            yield from marked_ground(fighter, playback)
    hostile = list(hostile_entities(run))
    if len(hostile) > MAX_ENTITIES:
        places = [hero.position for hero in run.heroes]
        hostile.sort(key=lambda each: min((distance(each.position, at) for at in places), default=0.0))
    for entity in hostile[:MAX_ENTITIES]:
        yield from finder.of_entity(entity)


def _warning(run: Run, blow: Blow, heroes: list[tuple[Fighter, int]]) -> AttackWarning:
    outline, radius = blow.outline(), 0.0
    if outline is None and isinstance(blow.shape, Extent):
        radius = blow.shape.radius
    else:
        outline, radius = _rounded(outline)
    if blow.sheltered and run.terrain.walls and run.terrain.open_radius(blow.origin) < radius:
        outline = _in_sight(run.terrain, blow.origin, blow.direction, outline, radius)
    return AttackWarning(
        point(blow.origin),
        length(radius),
        round(blow.progress, 3),
        floor(min(max(blow.ticks, 0), MAX_AMOUNT)),
        not blow.blockable,
        outline,
        facing=(round(blow.direction[0], 3), round(blow.direction[1], 3)) if outline else None,
        owner=blow.owner or None,
        in_flight=blow.flown is not None,
        imminent=tuple(_imminent(blow, heroes)),
    )


def _imminent(blow: Blow, heroes: list[tuple[Fighter, int]]) -> Iterator[tuple[int, int]]:
    for hero, lead in heroes:
        if blow.ticks > lead:
            continue
        ticks = blow.arrival(hero.position, hero.radius)
        if ticks is None:
            ticks = blow.arrival(hero.position, hero.radius + NEAR_MISS)
        if ticks is not None and 0 < ticks <= lead:
            yield hero.id, ceil(ticks)


@lru_cache(maxsize=256)
def _rounded(outline: tuple[Vec, ...]) -> tuple[tuple[Point, ...], float]:
    """With how far it reaches."""
    return tuple(map(point, outline)), max(map(size_of, outline))


@lru_cache(maxsize=128)
def _in_sight(
    terrain: Terrain, origin: Vec, direction: Vec, outline: tuple[Point, ...] | None, radius: float
) -> tuple[Point, ...] | None:
    """Without the ground that walls shelter from the origin."""
    if not terrain.can_see(origin, origin):
        return outline
    corners = outline or Extent(radius).corners((0.0, 0.0), (1.0, 0.0))
    seen, is_cut, clear = [], False, terrain.open_radius(origin)
    for start, end in zip(corners, (*corners[1:], corners[0]), strict=True):
        pieces = min(ceil(distance(start, end) / _SHADOW_STEP), 16)
        for piece in range(pieces):
            local = add_scaled(start, vector_between(start, end), piece / pieces)
            at = add_scaled(origin, rotate(direction, local), 1.0)
            if size_of(local) > clear and (wall := terrain.first_wall(origin, at)):
                offset, is_cut = vector_between(origin, wall), True
                local = dot(direction, offset), cross(direction, offset)
            seen.append(local)
    return tuple(map(point, simplified(seen))) if is_cut else outline

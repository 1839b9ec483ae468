"""The shapes that hitboxes sweep, and whom those touch."""

from functools import lru_cache
from itertools import pairwise
from math import ceil

from game.content.fighters import SwingPath
from game.sim import tags
from game.sim.combat.breaking import break_in_sight, has_breakables
from game.sim.combat.move_events import with_boon_element
from game.sim.happenings import Swept
from game.sim.physics.geometry import Vec, add_scaled, distance, from_angle, rotate, vector_between
from game.sim.physics.polygon import Hull
from game.sim.state.fighter import Fighter
from game.sim.state.hitbox import Hitbox

Edge = tuple[Vec, Vec]

# An arc is swept as straight pieces of at most this angle.
_PIECE_DEGREES = 15


def sweep(fighter: Fighter, hitbox: Hitbox) -> tuple[list[Fighter], list[Fighter]]:
    """Moves a hitbox on. Returns the hostiles that it can strike now, and those that it has left."""
    run, position, swing = fighter.run, fighter.position, hitbox.swing
    edges = _edges(hitbox, position, fighter.facing)
    reach = swing.reach + distance(hitbox.origin, position)
    hitbox.swept, hitbox.origin = hitbox.reach, position
    run.event_queue.add(Swept, fighter.id, tuple(edges), swing.thickness, _trail(fighter, hitbox))
    if has_breakables(run):
        for hilt, tip in edges:
            break_in_sight(fighter, add_scaled(hilt, vector_between(hilt, tip), 0.5), distance(hilt, tip) / 2)

    near = [run.fighters[number] for number in run.bodies.near(position, reach)]
    if run.event_queue.detailed:
        missed = [each for each in near if each.team != fighter.team and not each.can_be_hit]
        for other in _touched(fighter, edges, swing, missed):
            if other.id not in hitbox.struck:
                other.report_dodge(fighter.id, hitbox.ability)
    wanted = [
        other
        for other in near
        if other.id in hitbox.touching
        or (other.id not in hitbox.struck and other.team != fighter.team and other.can_be_hit)
    ]
    touched = _touched(fighter, edges, swing, wanted)
    was_touching, hitbox.touching = hitbox.touching, [other.id for other in touched]
    left = [run.fighters[n] for n in was_touching if n not in hitbox.touching and n in run.fighters]
    fresh = [other for other in touched if other.id not in hitbox.struck]
    if hitbox.single:
        fresh = [] if hitbox.struck else sorted(fresh, key=fighter.distance_to)[:1]
    return fresh, left


def _touched(fighter: Fighter, edges: list[Edge], swing: SwingPath, others: list[Fighter]) -> list[Fighter]:
    if not others:
        return []
    hulls, touched = [Hull([*last, *this], swing.thickness) for last, this in pairwise(edges)], []
    for other in others:
        centre, radius = other.position, other.radius
        for hull in hulls:
            if hull.touches(centre, radius):
                touched.append(other)
                break
    return list(filter(fighter.can_see, touched))


def _trail(fighter: Fighter, hitbox: Hitbox) -> str | None:
    return with_boon_element(
        fighter, hitbox.trail, "heavy" if hitbox.hit.combo_tag == tags.HEAVY_COUNT else "light"
    )


def _edges(hitbox: Hitbox, position: Vec, facing: Vec) -> list[Edge]:
    """The hitbox's places from the last sweep to now, close enough together to follow its arc."""
    moved, edges = vector_between(hitbox.origin, position), []
    for share, turn, near, far in _poses(hitbox.swing, hitbox.swept, hitbox.reach):
        centre, direction = add_scaled(hitbox.origin, moved, share), rotate(facing, turn)
        edges.append((add_scaled(centre, direction, near), add_scaled(centre, direction, far)))
    return edges


@lru_cache(maxsize=1024)
def _poses(swing: SwingPath, swept: float, reach: float) -> list[tuple[float, Vec, float, float]]:
    """For each edge: the share of the tick that has passed, its direction, and how far out its ends are."""
    first, last = swept * (len(swing.path) - 1), reach * (len(swing.path) - 1)
    stops = [first, *range(int(first) + 1, ceil(last)), last]
    keys = [first]
    for start, end in pairwise(stops):
        pieces = ceil(abs(_key(swing, end)[0] - _key(swing, start)[0]) / _PIECE_DEGREES) or 1
        keys += [start + (end - start) * piece / pieces for piece in range(1, pieces + 1)]
    poses = []
    for key in keys:
        degrees, near, far = _key(swing, key)
        poses.append(
            ((key - first) / (last - first) if last > first else 1.0, from_angle(degrees), near, far)
        )
    return poses


def _key(swing: SwingPath, at: float) -> tuple[float, float, float]:
    index = min(int(at), len(swing.path) - 2)
    (angle, near, far), (next_angle, next_near, next_far) = swing.path[index : index + 2]
    share = at - index
    return (
        angle + (next_angle - angle) * share,
        near + (next_near - near) * share,
        far + (next_far - far) * share,
    )

"""Open weapon windows, and the shapes that they sweep."""

from __future__ import annotations

from itertools import pairwise
from math import ceil
from typing import TYPE_CHECKING

from msgspec import Struct

from game.content.fighters import Swing
from game.content.montages import WeaponWindow
from game.sim.entities.loot import break_pots
from game.sim.happenings import Swept
from game.sim.physics.geometry import Vec, along, between, distance, heading, turned
from game.sim.physics.polygon import Hull

if TYPE_CHECKING:
    from game.sim.fighter import Fighter

Edge = tuple[Vec, Vec]

# An arc is swept as straight pieces of at most this angle.
_PIECE_DEGREES = 15


class Hitbox(Struct):
    """A weapon window from its opening until its last stretch has been swept."""

    ability: str
    name: str
    window: WeaponWindow
    swing: Swing
    origin: Vec
    """Where the fighter stood for the last sweep."""
    swept: float = 0.0
    reach: float = 0.0
    """How far along its swing the montage has carried it, from 0 to 1."""
    closed: bool = False
    struck: list[int] = []
    touching: list[int] = []
    has_paused: bool = False
    """Whether a hit has given its fighter the hit-pause of this swing."""


def sweep(fighter: Fighter, blade: Hitbox) -> tuple[list[Fighter], list[Fighter]]:
    """Moves a blade on. Returns the hostiles that it can strike now, and those that it has left."""
    run, position, swing = fighter.run, fighter.position, blade.swing
    edges = _edges(blade, position, fighter.facing)
    reach = swing.reach + distance(blade.origin, position)
    blade.swept, blade.origin = blade.reach, position
    run.event_queue.add(Swept, fighter.id, tuple(edges), swing.thickness, blade.window.trail)
    if run.level.pots:
        for hilt, tip in edges:
            break_pots(fighter, along(hilt, between(hilt, tip), 0.5), distance(hilt, tip) / 2)

    near = (run.fighters[number] for number in run.bodies.near(position, reach))
    wanted = [
        other
        for other in near
        if other.id in blade.touching
        or (other.id not in blade.struck and other.team != fighter.team and other.can_be_hit)
    ]
    hulls = [Hull([*last, *this], swing.thickness) for last, this in pairwise(edges)] if wanted else []
    touched = [
        other
        for other in wanted
        if any(hull.touches(other.position, other.radius) for hull in hulls) and fighter.can_see(other)
    ]
    was_touching, blade.touching = blade.touching, [other.id for other in touched]
    left = [run.fighters[n] for n in was_touching if n not in blade.touching and n in run.fighters]
    fresh = [other for other in touched if other.id not in blade.struck]
    if blade.window.single:
        fresh = [] if blade.struck else sorted(fresh, key=fighter.distance_to)[:1]
    return fresh, left


def _edges(blade: Hitbox, position: Vec, facing: Vec) -> list[Edge]:
    """The blade's places from the last sweep to now, close enough together to follow its arc."""
    path = blade.swing.path
    first, last = blade.swept * (len(path) - 1), blade.reach * (len(path) - 1)
    stops = [first, *range(int(first) + 1, ceil(last)), last]
    keys = [first]
    for start, end in pairwise(stops):
        pieces = ceil(abs(_key(blade.swing, end)[0] - _key(blade.swing, start)[0]) / _PIECE_DEGREES) or 1
        keys += [start + (end - start) * piece / pieces for piece in range(1, pieces + 1)]
    moved = between(blade.origin, position)
    edges = []
    for key in keys:
        degrees, near, far = _key(blade.swing, key)
        centre = along(blade.origin, moved, (key - first) / (last - first) if last > first else 1.0)
        direction = turned(facing, heading(degrees))
        edges.append((along(centre, direction, near), along(centre, direction, far)))
    return edges


def _key(swing: Swing, at: float) -> tuple[float, float, float]:
    index = min(int(at), len(swing.path) - 2)
    (angle, near, far), (next_angle, next_near, next_far) = swing.path[index : index + 2]
    share = at - index
    return (
        angle + (next_angle - angle) * share,
        near + (next_near - near) * share,
        far + (next_far - far) * share,
    )

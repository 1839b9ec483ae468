"""What a window is going to do before it closes. Each kind that moves or strikes is registered here."""

from functools import singledispatch
from math import inf

from game.content.fighters import SwingPath
from game.content.spacing import gap_toward
from game.sim.forecast.course import Course, Leg
from game.sim.forecast.preview import Preview
from game.sim.physics.geometry import Vec, add_scaled, cross, distance, dot, vector_between
from game.sim.physics.swept_area import swept_area
from game.sim.state.fighter import Fighter
from game.sim.windows.base import Window
from game.sim.windows.combo import ComboWindow
from game.sim.windows.held import HeldWindow
from game.sim.windows.root_motion import GRAZING_SHARE, RootMotionWindow
from game.sim.windows.weapon import WeaponWindow

_PIECE, _MAX_PIECES = 24.0, 12
_GRID = 2
"""Units to which a path is rounded, so that few different areas have to be traced."""


@singledispatch
def preview_window(window: Window, scope: Preview, end: float) -> None:
    """It opens at the scope's time, and closes `end` ticks from now. Its scripts are previewed apart."""


def has_preview(window: Window) -> bool:
    return preview_window.dispatch(type(window)) is not preview_window.dispatch(Window)


@preview_window.register
def _(window: RootMotionWindow, scope: Preview, end: float) -> None:
    fighter, course = scope.caster, scope.course
    if fighter is None or course is None:
        return
    # A window does its first tick's share as it opens.
    length = window.travel(scope.run.rules, scope.cast.level)
    leg = Leg(scope.ticks - 1, end - 1, course.facing, length, eased=not window.steady, slides=True)
    if window.on_wall and (run_up := _before_crash(fighter, course, leg)) is not None:
        leg = leg._replace(limit=run_up, slides=False)
    if window.stop_at_target and scope.aims:
        leg = leg._replace(stops=True)
        if target := scope.target:
            apart = distance(course.at(max(leg.start, 0)), target.position) - fighter.radius - target.radius
            gap = gap_toward(scope.run.rules.combat.spacing.striking_gap, fighter.direction_to(target))
            leg = leg._replace(room=max(apart - gap, 0.0))
    course.legs.append(leg)


@preview_window.register
def _(window: WeaponWindow, scope: Preview, end: float) -> None:
    swing, course, start = scope.run.rules.all(SwingPath).get(window.swing), scope.course, scope.ticks
    if swing is None or course is None:
        return
    # A step that stops at its target goes as far as the target backs away, so every length of it is covered.
    step = max((leg.covers(end - 1) for leg in course.legs if leg.stops), default=0.0)
    stops = [inf] if step < _GRID else [0.0, inf]
    origin, facing = course.at(start - 1, stops[0]), course.facing
    moved = max((abs(leg.covers(end - 1) - leg.covers(start - 1)) for leg in course.legs), default=0.0)
    pieces = min(2 + int(moved / _PIECE), _MAX_PIECES)
    times = [start - 1 + (end - start) * each / pieces for each in range(pieces + 1)]

    def place(ticks: float, stop_after: float) -> Vec:
        offset = vector_between(origin, course.at(ticks, stop_after))
        return round(dot(facing, offset) / _GRID) * _GRID, round(cross(facing, offset) / _GRID) * _GRID

    paths = tuple(tuple(place(ticks, each) for ticks in times) for each in stops)
    scope.mark(origin, swept_area(swing, paths), blockable=not scope.unblockable, lasts=end - start)


def _before_crash(fighter: Fighter, course: Course, leg: Leg) -> float | None:
    """How far it gets, if it meets a wall too squarely to slide along it."""
    start, length = course.at(max(leg.start, 0)), leg.covers(leg.end)
    goal = add_scaled(start, leg.direction, length)
    lost = vector_between(fighter.run.terrain.slide(start, goal, fighter.radius), goal)
    # Sliding loses the part of the rest of the way that points into the wall.
    if length <= 0 or (behind := dot(lost, leg.direction)) < 1:
        return None
    rest = dot(lost, lost) / behind
    return max(length - rest, 0.0) if 1 - behind / rest < GRAZING_SHARE else None


def expected_jump(window: Window, scope: Preview) -> tuple[str, int] | None:
    """The section that it would go to with no further press, as things stand, and from which frame."""
    if isinstance(window, ComboWindow) and isinstance(window.to, str) and scope.holds(window.when):
        return window.to, window.start
    if isinstance(window, HeldWindow) and window.release_to:
        return window.release_to, window.end
    return None

"""What a window is going to do before it closes. Each kind that moves or strikes is registered here."""

from functools import singledispatch

from game.content.fighters import SwingPath
from game.content.spacing import gap_toward
from game.sim.forecast.course import Leg
from game.sim.forecast.preview import Preview
from game.sim.physics.geometry import cross, distance, dot, vector_between
from game.sim.physics.swept_area import Path, swept_area
from game.sim.windows.base import Window
from game.sim.windows.combo import ComboWindow
from game.sim.windows.held import HeldWindow
from game.sim.windows.root_motion import RootMotionWindow
from game.sim.windows.weapon import WeaponWindow

_PATH_PLACES = 7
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
    if window.stop_at_target and scope.aims and (target := scope.target):
        apart = distance(course.at(max(leg.start, 0)), target.position) - fighter.radius - target.radius
        gap = gap_toward(scope.run.rules.combat.spacing.striking_gap, fighter.direction_to(target))
        leg = leg._replace(room=max(apart - gap, 0.0))
    course.legs.append(leg)


@preview_window.register
def _(window: WeaponWindow, scope: Preview, end: float) -> None:
    swing, course, start = scope.run.rules.all(SwingPath).get(window.swing), scope.course, scope.ticks
    if swing is None or course is None:
        return
    origin, facing = course.at(start - 1), course.facing

    def path(stopping: bool) -> Path:
        times = (start - 1 + (end - start) * each / (_PATH_PLACES - 1) for each in range(_PATH_PLACES))
        offsets = (vector_between(origin, course.at(each, stopping=stopping)) for each in times)
        return tuple(
            (round(dot(facing, each) / _GRID) * _GRID, round(cross(facing, each) / _GRID) * _GRID)
            for each in offsets
        )

    # A step that stops short of its target would go on if the target backed away, so both are covered.
    paths = dict.fromkeys(path(each) for each in (True, False)[: 1 + course.may_stop_short])
    scope.mark(origin, swept_area(swing, tuple(paths)), blockable=not scope.unblockable, lasts=end - start)


def expected_jump(window: Window, scope: Preview) -> tuple[str, int] | None:
    """The section that it would go to with no further press, as things stand, and from which frame."""
    if isinstance(window, ComboWindow) and isinstance(window.to, str) and scope.holds(window.when):
        return window.to, window.start
    if isinstance(window, HeldWindow) and window.release_to:
        return window.release_to, window.end
    return None

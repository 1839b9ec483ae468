"""The step that dashes, blinks, pulls and pushes."""

from collections.abc import Iterable
from typing import Annotated

from msgspec import Meta

from game.sim.combat.aiming import aim_point
from game.sim.combat.forced_movement import blink, glide
from game.sim.physics.geometry import Vec, add_scaled, distance, from_angle, normalize, rotate, vector_between
from game.sim.scripts.fields import Number, Place, Who
from game.sim.scripts.outline import estimate
from game.sim.scripts.scope import MAX_DISTANCE, Scope
from game.sim.scripts.step import Description, Step
from gas import Library, Problem
from gas.schema import CueTag, Table, problem, unit


class MoveStep(Step, frozen=True, tag="move", kw_only=True):
    """Moves a fighter in a straight line, whatever its mass. It stops at walls, or at a body at its goal.

    With neither `to` nor `away_from`, the fighter moves in the script's direction.
    """

    sentence = "Move the {who}[ by {distance}][ to {to}][ away from {away_from}][ in {seconds} s]"
    example = Table(distance=80, seconds=0.15)

    who: Who = "caster"
    """The fighter to move."""
    to: Place | None = None
    """The goal, which `ahead` and `scatter` offset. A caster that moves to its target ends up facing it."""
    away_from: Place | None = None
    """The point that the fighter moves directly away from."""
    around: Number | None = None
    """With `to = "target"`, the direction of `ahead`, in degrees to the target's right. 180 is behind it."""
    stretch: Annotated[float, Meta(ge=1, le=2), unit("times")] = 1.0
    """With `around`, a multiplier on `ahead` to the north and south, which the screen foreshortens."""
    distance: Number | None = None
    """The longest distance to move. It is required unless `to` is given."""
    seconds: Number = 0.0
    """How long the movement takes. At 0 it is a teleport, which crosses low walls."""
    through_walls: bool = False
    """Whether the fighter passes through all walls. It still ends in a free spot inside the map."""
    cue: CueTag | None = None
    """The cue that plays at the starting point, with the goal as its end point."""

    def run(self, scope: Scope) -> None:
        mover = scope.fighter(self.who)
        if mover is None or not scope.can_change(mover):
            return
        start, seconds = mover.position, scope.bounded(self.seconds, "seconds")
        direction, length = self.course(scope, start)
        if seconds:
            end = glide(mover, direction, length, seconds, self.through_walls)
        else:
            end = blink(mover, direction, length, self.through_walls)
        if self.cue:
            scope.cue(self.cue, start, end=end)
        if self.to == "target" and scope.target and scope.target is not mover:
            mover.face(vector_between(end, scope.target.position))
            if not scope.entity:
                scope.direction = mover.facing

    def acts_on(self) -> Who:
        return self.who

    def describe(self, library: Library) -> Description:
        reach = 0.0 if self.distance is None else estimate(self.distance, library)
        needs_target = "target" in (self.who, self.to, self.away_from)
        return Description(moves=self.who, reach=reach, needs_target=needs_target)

    def check(self) -> Iterable[Problem]:
        if self.to and self.away_from:
            yield problem("away_from", "cannot be combined with `to`; keep one of them")
        elif self.distance is None and not self.to:
            yield problem("distance", "is missing; it is required unless the move has `to`")
        if self.around is not None and not (self.to == "target" and self.ahead):
            yield problem("around", 'needs `to = "target"`, and `ahead` to say how far from the target')
        if self.stretch != 1 and self.around is None:
            yield problem("stretch", "has no effect without `around`")

    def course(self, scope: Scope, start: Vec) -> tuple[Vec, float]:
        """Which way it goes from `start`, and how far if nothing is in the way."""
        farthest = MAX_DISTANCE if self.distance is None else scope.distance(self.distance, "distance")
        x, y = scope.direction
        if self.to:
            goal = self._place(scope, self.to, None if self.distance is None else farthest)
            return normalize(vector_between(start, goal), (x, y)), min(
                distance(start, goal), max(farthest, 0)
            )
        if self.away_from:
            away = vector_between(self._place(scope, self.away_from, None), start)
            x, y = normalize(away, (-x, -y) if self.who == "caster" else (x, y))
        return add_scaled((0.0, 0.0), (x, y), 1.0 if farthest >= 0 else -1.0), abs(farthest)

    def _place(self, scope: Scope, place: Place, ahead: float | None) -> Vec:
        """A move with a distance of its own aims as far `ahead` as it goes, whatever the `aim_range`."""
        if self.around is not None and scope.target:
            turn = from_angle(scope.bounded(self.around, "around", -360, 360))
            x, y = rotate(scope.target.facing, turn)
            farther = 1 + (self.stretch - 1) * y * y
            scope = scope.child(direction=(x * farther, y * farther))
        if place == "aim" and ahead and (caster := scope.caster):
            enemy = scope.run.fighters.get(scope.cast.aimed_at)
            return scope.point(self, aim_point(caster, enemy, MAX_DISTANCE, ahead, self.through_walls))
        return scope.point(self, None if place == "here" else scope.place(place))

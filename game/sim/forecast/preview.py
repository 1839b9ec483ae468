"""The scope in which steps and windows are previewed, and the blows that are found in it."""

from __future__ import annotations

from typing import Any

from msgspec.structs import replace

from game.content.units import TICK_RATE
from game.sim import tags
from game.sim.forecast.blow import Blow
from game.sim.forecast.course import Course
from game.sim.physics.extent import Extent
from game.sim.physics.geometry import Vec, add_scaled, cross, distance, dot, normalize, vector_between
from game.sim.physics.swept_area import SweptArea
from game.sim.scripts.fields import Place
from game.sim.scripts.outline import outline
from game.sim.scripts.scope import Scope
from game.sim.scripts.step import Script, Step, parsed

FILL_TICKS = 60
"""A blow that comes long after its script has run fills for this long, so it is the same before and after."""
LONG_DELAY = 18
"""Ticks. Such a blow is not shown while its place is left to chance, since there is time afterwards."""
MAX_BLOWS = 48
_SAME_PLACE = 2.0


class Forecast:
    """The blows that have been found for one move or one entity."""

    def __init__(self) -> None:
        self.blows: list[Blow] = []
        self.steps = 0

    def add(self, blow: Blow) -> None:
        """One that repeats the last on the same ground, or a little farther on, is joined to it."""
        for index, earlier in enumerate(self.blows):
            if joined := _joined(earlier, blow):
                self.blows[index] = joined
                return
        if len(self.blows) < MAX_BLOWS:
            self.blows.append(blow)


class Preview(Scope):
    """A scope at a time to come. It rolls no dice, and its caster is where its course will have taken it."""

    ticks = 0.0
    """From now until the step runs."""
    runs_at = 0.0
    """From now until the script runs that the step is part of."""
    wind_up: tuple[float, float] | None = None
    """From now until the wind-up of that script begins, and until it ends."""
    unblockable = False
    """Whether the caster's blows will pass a shield."""
    aims = False
    """Whether the move turns its caster to the target whenever it takes aim."""
    scatter = 0.0
    by_chance = False
    """Whether the place depends on a roll."""
    forecast: Forecast
    course: Course | None

    @classmethod
    def of(cls, scope: Scope, course: Course | None, forecast: Forecast, **changes: Any) -> Preview:
        preview = cls(scope.run, scope.cast, scope.target, scope.here, scope.direction, scope.variables)
        vars(preview).update(vars(scope), behaviour=None, course=course, forecast=forecast)
        preview.unblockable = scope.has("caster", tags.UNBLOCKABLE)
        vars(preview).update(changes)
        return preview

    def later(self, seconds: float, **changes: Any) -> Preview:
        return self.child(ticks=self.ticks + self.run.world.ticks(seconds), **changes)

    def random(self) -> float:
        self.by_chance = True
        return 0.5

    def place(self, place: Place) -> Vec | None:
        if place == "caster" and self.course:
            return self.course.at(self.ticks - 1)  # Scripts run before a tick's movement.
        return super().place(place)

    def point(self, step: Step, start: Vec | None = None) -> Vec:
        point = start or self.place(step.at) or self.here
        if step.scatter:
            self.scatter, self.by_chance = self.scatter + abs(self.distance(step.scatter, "scatter")), True
        return add_scaled(point, self.direction, self.distance(step.ahead, "ahead")) if step.ahead else point

    def holds(self, condition: bool | float | str) -> bool | None:
        """None if that is up to chance."""
        if not isinstance(condition, str):
            return bool(condition)
        probe = self.child(by_chance=False)
        value = parsed(condition).evaluate(probe)
        return None if probe.by_chance else bool(value)

    def mark(self, at: Vec, shape: Extent | SweptArea, *, blockable: bool = True, **fields: Any) -> None:
        """Notes a blow that lands at this scope's time. `fields` are those of `Blow`."""
        is_late = self.ticks - self.runs_at >= LONG_DELAY
        is_lost = self.course is not None and self.ticks - self.course.known_until >= LONG_DELAY
        if is_lost or (self.by_chance and is_late):
            return
        if self.scatter and isinstance(shape, Extent) and not fields.get("travel"):
            shape = Extent(shape.reach + self.scatter)
        if is_late or self.wind_up is None:
            progress = 1 - self.ticks / FILL_TICKS
        else:
            began, due = self.wind_up
            due += self.ticks - self.runs_at
            progress = -began / (due - began) if due > max(began, 0) else float(due <= 0)
        progress = min(max(progress, 0.0), 1.0)
        blow = Blow(self.cast.caster, at, self.direction, shape, self.ticks, progress, blockable, **fields)
        self.forecast.add(blow)

    def mark_harm(self, at: Vec, extent: Extent, script: Script, **fields: Any) -> bool:
        """Marks an area if a script harms those who are found there. Returns whether it does."""
        steps = (each for each in outline(script, self.run.rules.library) if not (each.area or each.launched))
        hits = [each.description for each in steps if each.description.harms and not each.description.spawns]
        if hits:
            blockable = all(each.blockable for each in hits) and not self.unblockable
            self.mark(at, extent, blockable=blockable, **fields)
        return bool(hits)


def _joined(earlier: Blow, blow: Blow) -> Blow | None:
    shape = earlier.shape
    if not (isinstance(shape, Extent) and isinstance(blow.shape, Extent)) or blow.travel:
        return None
    if earlier.blockable != blow.blockable or blow.ticks < earlier.ticks:
        return None
    end, gap = add_scaled(earlier.origin, earlier.direction, earlier.travel), blow.ticks - earlier.ticks
    step = distance(end, blow.origin)
    if gap - earlier.lasts > TICK_RATE / 4:
        return None
    if step < _SAME_PLACE and shape.is_circle and blow.shape.is_circle and not earlier.travel:
        larger = shape if shape.radius >= blow.shape.radius else blow.shape
        return replace(earlier, shape=larger, lasts=max(earlier.lasts, gap + blow.lasts))
    if shape != blow.shape or not (shape.is_circle or distance(earlier.direction, blow.direction) < 0.01):
        return None
    if step < _SAME_PLACE:
        return replace(earlier, lasts=max(earlier.lasts, gap))
    offset = vector_between(earlier.origin, blow.origin)
    way = normalize(offset) if shape.is_circle and not earlier.travel else earlier.direction
    is_in_line = abs(cross(way, offset)) < _SAME_PLACE and dot(way, offset) > earlier.travel
    if is_in_line and step <= shape.bounding_circle()[1]:
        return replace(earlier, direction=way, travel=dot(way, offset), lasts=gap)
    return None

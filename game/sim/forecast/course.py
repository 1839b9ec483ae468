"""Where a fighter's present move is going to take it."""

from math import inf
from typing import NamedTuple

from game.sim.physics.geometry import Vec, add_scaled, vector_between
from game.sim.state.fighter import Fighter


class Leg(NamedTuple):
    """One straight part of a course. Times are ticks from now, and may be in the past."""

    start: float
    end: float
    direction: Vec
    length: float
    eased: bool = False
    """Whether it is quick at first and then slows."""
    slides: bool = False
    """Whether walls are yet to be allowed for."""
    limit: float = inf
    """How much farther it can go before a wall ends it."""
    stops: bool = False
    """Whether it ends early at its target."""
    room: float = inf
    """How much farther it can go before it does, if the target stays where it is."""

    def covers(self, ticks: float) -> float:
        """How far it goes from now until then."""
        done = self._share(0) if self.start < 0 else 0.0
        return min(self.length * (self._share(max(ticks, 0)) - done), self.limit)

    def _share(self, ticks: float) -> float:
        if ticks >= self.end:
            return 1.0
        share = max(ticks - self.start, 0.0) / (self.end - self.start) if self.end > self.start else 0.0
        return share * (2 - share) if self.eased else share


class Course:
    """It begins with any dash or push that is under way. A forecast adds to it, in order of time."""

    def __init__(self, fighter: Fighter) -> None:
        self._fighter, self._position = fighter, fighter.position
        self.facing = fighter.facing
        """After all that has been added."""
        self.known_until = inf
        """The time of its first move whose end cannot be known."""
        self.legs: list[Leg] = []
        if glide := fighter.run.glides.get(str(fighter.id)):
            self.legs.append(Leg(0, glide.ticks, glide.direction, glide.stride * glide.ticks))

    def at(self, ticks: float, stop_after: float | None = None) -> Vec:
        """A leg that stops does so after `stop_after` units, or by default at its target."""
        place, fighter = self._position, self._fighter
        for leg in self.legs if ticks >= 0 else ():
            length = leg.covers(ticks)
            if leg.stops:
                length = min(length, leg.room if stop_after is None else stop_after)
            goal = add_scaled(place, leg.direction, length)
            if leg.slides and length and fighter.run.terrain.walls:
                goal = fighter.run.terrain.slide(place, goal, fighter.radius)
            place = goal
        return place

    def go(self, start: float, ticks: float, goal: Vec) -> None:
        self.legs.append(Leg(start, start + ticks, vector_between(self.at(start), goal), 1.0))

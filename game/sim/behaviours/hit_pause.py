"""The freeze that gives a hit its weight."""

from game.sim.behaviours.base import FighterBehaviour


class HitPause(FighterBehaviour):
    """Stops the fighter's own clock for as many frames as the event's magnitude."""

    def activate(self) -> None:
        if self.event:
            self.fighter.pause(round(self.event.magnitude))
        self.end()

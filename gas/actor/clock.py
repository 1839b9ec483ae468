"""An actor's own clock, which a pause stops."""

from __future__ import annotations

from gas.actor.state import ActorState
from gas.errors import require_whole


class ClockMethods(ActorState):
    __slots__ = ()

    @property
    def clock(self) -> int:
        """The actor's own ticks, which montages, input and tasks count. It stands still while paused."""
        tick = self.world.tick
        return (tick if tick > self._paused_until else self._paused_until) - self._lag

    @property
    def paused_until(self) -> int:
        """The last world tick on which the actor's clock stands still."""
        return self._paused_until

    def pause(self, ticks: int) -> None:
        """Stops the actor's own clock for the next `ticks` ticks. Pauses overlap; they do not add up."""
        ticks = require_whole("ticks", ticks)
        longer = self.world.tick + ticks - max(self._paused_until, self.world.tick)
        if longer > 0 and self.authority:
            self._lag, self._paused_until = self._lag + longer, self.world.tick + ticks
            self._inputs.rouse()
            for running in self._abilities.running.values():
                for task in running.tasks.values():
                    task._reschedule()

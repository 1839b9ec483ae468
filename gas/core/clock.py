"""An actor's own clock, which a pause stops."""


class ActorClock:
    """Counts the world's ticks, less those that the actor has spent paused."""

    __slots__ = ("lag", "paused_until")

    def __init__(self) -> None:
        self.lag = 0
        """How far it has fallen behind the world, counting a pause under way in full."""
        self.paused_until = 0
        """The last world tick on which it stands still."""

    def at(self, tick: int) -> int:
        """What it reads now that the world is at `tick`."""
        return (tick if tick > self.paused_until else self.paused_until) - self.lag

    def pause(self, tick: int, ticks: int) -> bool:
        """Stands still for `ticks` after `tick`. Returns whether that is longer than it already would."""
        longer = tick + ticks - max(self.paused_until, tick)
        if longer > 0:
            self.lag, self.paused_until = self.lag + longer, tick + ticks
        return longer > 0

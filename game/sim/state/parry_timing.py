"""How many frames early or late a block was, for the training ground's read-out."""

from msgspec import Struct

from game.sim import tags
from game.sim.happenings import BlockTimed
from game.sim.state.fighter import Fighter

# Farther apart than this, a press and an attack have nothing to do with each other.
_RELATED_TICKS = 45


class ParryTiming(Struct):
    """When one player's perfect window last closed, and when an attack last came."""

    window_closed_at: int | None = None
    struck_at: int | None = None
    """When an attack last came that no block went before."""

    def window_closed(self, hero: Fighter) -> None:
        self.window_closed_at = hero.run.tick

    def attack_arrived(self, hero: Fighter, perfect: bool) -> None:
        tick, closed_at, self.window_closed_at = hero.run.tick, self.window_closed_at, None
        if perfect:
            hero.run.event_queue.add(BlockTimed, hero.id, 0)
        elif hero.system.has_tag(tags.PERFECT_BLOCK):
            return  # Well timed, and facing the wrong way.
        elif closed_at is not None and tick - closed_at < _RELATED_TICKS:
            hero.run.event_queue.add(BlockTimed, hero.id, closed_at - tick - 1)
        elif not hero.system.has_tag(tags.BLOCKING):
            self.struck_at = tick

    def pressed(self, hero: Fighter) -> None:
        """The press takes effect on the next tick."""
        struck_at, self.struck_at = self.struck_at, None
        if struck_at is not None and (late := hero.run.tick + 1 - struck_at) <= _RELATED_TICKS:
            hero.run.event_queue.add(BlockTimed, hero.id, late)

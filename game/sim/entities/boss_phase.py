"""What tells a map's hazards how far a boss fight has come."""

from game.sim.state.entity import Entity
from game.sim.state.run_state import RunState


class BossPhase(Entity, kw_only=True):
    """A phase after the first has begun. It lasts until the boss falls or the level is retried."""

    kind = "boss phase"
    static = True

    boss: int
    number: int
    since: int

    def step(self, run: RunState) -> None:
        if (boss := run.fighters.get(self.boss)) is None or not boss.alive:
            run.entities.remove(self)


def phase_began_at(run: RunState, number: int) -> int | None:
    """None unless a living boss has reached that phase."""
    ticks = [each.since for each in run.entities.of(BossPhase) if each.number == number]
    return min(ticks) if ticks else None

"""The time that a summoned fighter has."""

from game.sim.state.entity import Entity
from game.sim.state.run_state import RunState


class SummonTimer(Entity, kw_only=True):
    """Its fighter falls when it is due."""

    kind = "timer"
    persistent = True

    fighter: int
    due: int

    def step(self, run: RunState) -> float | None:
        if run.tick < self.due:
            return self.due
        run.entities.remove(self)
        if (fighter := run.fighters.get(self.fighter)) and run.decides_for(fighter):
            fighter.system.set_base("health", 0)
        return None

"""What the game's behaviours know beyond the ability system."""

from game.sim.state.fighter import Fighter, run_of
from game.sim.state.run_state import RunState
from gas import Behaviour


class FighterBehaviour(Behaviour):
    """A behaviour that knows its fighter, and the run that it is in."""

    @property
    def fight(self) -> RunState:
        return run_of(self.actor)

    @property
    def fighter(self) -> Fighter:
        return self.fight.fighters[self.actor.id]

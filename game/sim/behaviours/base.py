"""What the game's behaviours know beyond the ability system."""

from game.sim.state.fighter import Fighter
from game.sim.state.run_state import RunState
from gas import Behaviour


class FighterBehaviour(Behaviour):
    """A behaviour that knows its fighter, and the run that it is in."""

    @property
    def fight(self) -> RunState:
        run: RunState = self.actor.world.host
        return run

    @property
    def fighter(self) -> Fighter:
        actor = self.actor
        run: RunState = actor.world.host
        return run.fighters[actor.id]

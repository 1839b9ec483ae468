"""What the game's behaviours know beyond the ability system."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.sim.state.fighter import Fighter, run_of
from gas import Behaviour

if TYPE_CHECKING:
    from game.sim.run import Run


class FighterBehaviour(Behaviour):
    @property
    def fight(self) -> Run:
        return run_of(self.actor)

    @property
    def fighter(self) -> Fighter:
        return self.fight.fighters[self.actor.id]

"""Bots with no skill."""

from game.bots.base import Bot
from game.sim.inputs import PACKED_ACTIONS
from game.sim.run import Run
from game.sim.state.fighter import Fighter

_CHANGES_A_TICK = 0.2


class Idle(Bot):
    """Presses nothing."""

    def act(self, run: Run, hero: Fighter) -> None:
        """Touches nothing."""


class Random(Bot):
    """Presses anything."""

    def act(self, run: Run, hero: Fighter) -> None:
        if self.random.random() < _CHANGES_A_TICK:
            action = self.random.choice(
                [
                    name
                    for name in dict.fromkeys((*PACKED_ACTIONS, *run.rules.actions))
                    if name in run.rules.actions
                ]
            )
            pad = self.pad
            gesture = self.random.choice([pad.tap, pad.tap, pad.hold, pad.release, pad.release])
            gesture(action)
        if self.random.random() < _CHANGES_A_TICK / 4:
            self.pad.stick = self.random.randint(-1, 1), self.random.randint(-1, 1)

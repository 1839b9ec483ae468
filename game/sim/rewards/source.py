"""What every kind of reward can do."""

from collections.abc import Sequence
from typing import Annotated

from msgspec import Meta

from game.content.rules import Rules
from game.scene.hud import Card
from game.sim.rewards.dice import Dice
from game.sim.state.inventory import Reward
from game.sim.state.player import Player
from game.sim.state.run_state import RunState
from gas import Definition

Weight = Annotated[float, Meta(ge=0, le=1000)]


class RewardSource(Definition, frozen=True, tag_field="kind", kw_only=True):
    """One line of a loot table. Its `kind` says what it gives, and every kind has these keys."""

    count: Annotated[int, Meta(ge=1, le=8)] = 1
    """How many different rewards this line rolls."""

    def roll(self, run: RunState, player: Player, dice: Dice, rolled: Sequence[Reward]) -> Reward | None:
        """One that is not among those `rolled` already. None if nothing is left that would be of use."""
        raise NotImplementedError

    @staticmethod
    def exists(rules: Rules, reward: Reward) -> bool:
        """Whether the rules have all that it needs. The others are asked only of one that does."""
        raise NotImplementedError

    @staticmethod
    def why_useless(run: RunState, player: Player, reward: Reward) -> str | None:
        """For one that was rolled earlier, why it would now do the player no good."""
        return None

    @staticmethod
    def give(run: RunState, player: Player, reward: Reward) -> None:
        raise NotImplementedError

    @staticmethod
    def card(run: RunState, player: Player, reward: Reward) -> Card:
        """As it would be if the player took it now."""
        raise NotImplementedError

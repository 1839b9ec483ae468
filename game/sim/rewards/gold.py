"""Gold as a reward."""

from collections.abc import Iterable, Sequence

from game.content.rules import Rules
from game.scene.hud import Card, card
from game.sim.rewards.dice import Dice
from game.sim.rewards.source import RewardSource
from game.sim.state.inventory import MAX_GOLD, Gold, Reward
from game.sim.state.player import Player
from game.sim.state.run_state import RunState
from gas import Problem
from gas.schema import problem


class GoldSource(RewardSource, frozen=True, tag="gold", kw_only=True):
    """Gives a random amount of gold."""

    amount: tuple[Gold, Gold]
    """The [lowest, highest] amount of gold."""

    def check(self) -> Iterable[Problem]:
        if self.amount[0] > self.amount[1]:
            yield problem("amount", "write the lowest amount first")

    def roll(self, run: RunState, player: Player, dice: Dice, rolled: Sequence[Reward]) -> Reward:
        return Reward("gold", gold=dice.whole(*self.amount))

    @staticmethod
    def exists(rules: Rules, reward: Reward) -> bool:
        return True

    @staticmethod
    def give(run: RunState, player: Player, reward: Reward) -> None:
        add_gold(player, reward.gold)

    @staticmethod
    def card(run: RunState, player: Player, reward: Reward) -> Card:
        return card(
            "gold", f"{reward.gold} gold", "Merchants take it.", kind="gold", icon="gold", gold=reward.gold
        )


def add_gold(player: Player, amount: int) -> None:
    player.inventory.gold = min(player.inventory.gold + amount, MAX_GOLD)

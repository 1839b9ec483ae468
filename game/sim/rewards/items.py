"""Items as rewards."""

from collections.abc import Sequence
from typing import Annotated

from game.content.descriptions import describe
from game.content.items import Item
from game.content.rules import Rules
from game.scene.hud import Card, card
from game.sim.players.items import give_item, item_for
from game.sim.rewards.dice import Dice
from game.sim.rewards.source import RewardSource
from game.sim.state.inventory import Reward
from game.sim.state.player import Player
from game.sim.state.run_state import RunState
from gas import Effect
from gas.schema import names


class ItemSource(RewardSource, frozen=True, tag="item", kw_only=True):
    """Gives an item, such as a healing potion or a weapon."""

    item: Annotated[str, names("items")]
    """The item to give."""

    def roll(self, run: RunState, player: Player, dice: Dice, rolled: Sequence[Reward]) -> Reward | None:
        return None if self.item in player.items else Reward("item", self.item)

    @staticmethod
    def exists(rules: Rules, reward: Reward) -> bool:
        return reward.name in rules.all(Item)

    @staticmethod
    def why_useless(run: RunState, player: Player, reward: Reward) -> str | None:
        item, system = run.rules.get(Item, reward.name), run.system_of(player)
        changed = {each.attribute for each in run.rules.library.get(Effect, item.effect).modifiers}
        if changed == {"healing"} and system["health"] >= system["max_health"]:
            return "You are at full health"
        return "You have it already" if item.name in player.items else None

    @staticmethod
    def give(run: RunState, player: Player, reward: Reward) -> None:
        item, system = item_for(run, player, reward.name), run.system_of(player)
        if item.kept:
            give_item(run, player, reward.name)
        else:
            system.apply(item.effect, system, run.hero_level)

    @staticmethod
    def card(run: RunState, player: Player, reward: Reward) -> Card:
        item = item_for(run, player, reward.name)
        description = describe(run.rules, item, run.hero_level)
        return card(item.name, item.title, description, kind="item", icon=f"item_{item.name}")

"""Loot tables: what a fight, a chest or a merchant gives."""

from collections.abc import Sequence
from typing import Annotated, Literal, TypeAlias, get_args

from msgspec import Meta

from game.content.items import LootRef
from game.scene.hud import Card
from game.sim.happenings import Rewarded
from game.sim.rewards.boons import BoonSource
from game.sim.rewards.dice import Dice
from game.sim.rewards.gear import GearSource
from game.sim.rewards.gold import GoldSource
from game.sim.rewards.items import ItemSource
from game.sim.rewards.skills import SkillSource
from game.sim.rewards.source import RewardSource
from game.sim.state.inventory import Reward
from game.sim.state.player import Player
from game.sim.state.run_state import RunState
from gas import Entry

AnySource: TypeAlias = BoonSource | SkillSource | GearSource | GoldSource | ItemSource

SOURCES: dict[str, type[RewardSource]] = {
    str(kind.__struct_config__.tag): kind for kind in get_args(AnySource)
}
"""By the kind of reward that each makes."""


class Loot(Entry, frozen=True):
    """A loot table, which is a list of rewards that is rolled separately for each player."""

    table = "loot"

    gives: Annotated[Sequence[AnySource], Meta(min_length=1, max_length=8)]
    """The rewards to roll."""
    choice: bool = False
    """Whether the player picks just one reward, from cards that appear once the fight is over."""
    title: str = ""
    """The heading above the cards of a `choice`."""
    otherwise: LootRef | None = None
    """The loot table to roll instead when this one has nothing left for a player."""
    chest: Literal["wood", "iron", "gold"] = "wood"
    """The look of a chest that holds this loot."""


def roll(run: RunState, player: Player, table: str, dice: Dice) -> list[Reward]:
    """It changes nothing, so the same dice give the same rewards."""
    rolled: list[Reward] = []
    tried: list[str] = []
    name: str | None = table
    while not rolled and name and name not in tried and (loot := run.rules.all(Loot).get(name)):
        for source in loot.gives:
            for _ in range(source.count):
                rolled += filter(None, [source.roll(run, player, dice, rolled)])
        tried.append(name)
        name = loot.otherwise
    return rolled


def dice_for(run: RunState, player: Player, purpose: str) -> Dice:
    return Dice(player.loot.seed, f"{run.system_of(player).owner} {purpose}")


def exists(run: RunState, reward: Reward) -> bool:
    return SOURCES[reward.kind].exists(run.rules, reward)


def card_of(run: RunState, player: Player, reward: Reward) -> Card:
    return SOURCES[reward.kind].card(run, player, reward)


def give(run: RunState, player: Player, reward: Reward) -> None:
    run.event_queue.add(Rewarded, player.hero, card_of(run, player, reward))
    SOURCES[reward.kind].give(run, player, reward)

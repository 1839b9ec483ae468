"""Boons as rewards."""

from collections.abc import Sequence

from game.content.boons import Boon, Family, FamilyRef
from game.content.descriptions import describe
from game.content.naming import title_from
from game.content.rules import Rules
from game.scene.hud import Card, card
from game.sim.rewards.bonuses import apply_bonuses, boon_level, chance_of
from game.sim.rewards.dice import Dice
from game.sim.rewards.source import RewardSource, Weight
from game.sim.state.inventory import Reward
from game.sim.state.player import Player
from game.sim.state.run_state import RunState


class BoonSource(RewardSource, frozen=True, tag="boon", kw_only=True):
    """Gives a boon that the player can use, or the next rank of one that they already have."""

    families: Sequence[FamilyRef] = ()
    """Only boons of these families are rolled. The default is any family."""
    group: str | None = None
    """Only boons that have this label in their `groups` are rolled. The default is any boon."""
    begun: Weight = 1
    """Multiplies a boon's weight once for each of its families from which the player has a boon."""
    new: Weight = 1
    """Multiplies the weight of a boon that the player does not have yet."""
    upgrade: Weight = 1
    """Multiplies the weight of the next rank of a boon that the player has."""
    early: Weight = 1
    """Multiplies the weight of a new move-changing boon. It tends to 1 as the player gains such boons."""

    def roll(self, run: RunState, player: Player, dice: Dice, rolled: Sequence[Reward]) -> Reward | None:
        held = held_boons(run, player)
        begun = {family for boon in held for family in boon.families}
        early = 1 + (self.early - 1) / (1 + len([boon for boon in held if boon.move]))

        def weight(boon: Boon) -> float:
            if self.group and self.group not in boon.groups:
                return 0
            chance = boon.weight * (self.upgrade if boon.name in player.boons else self.new)
            chance *= early if boon.move and boon not in held else 1
            for family in boon.families:
                chance *= self.begun if family in begun else 1
            return chance if not self.families or set(self.families) & set(boon.families) else 0

        options = ((Reward("boon", boon.name), weight(boon)) for boon in useful_boons(run, player))
        return dice.pick(option for option in options if option[0] not in rolled)

    @staticmethod
    def exists(rules: Rules, reward: Reward) -> bool:
        return reward.name in rules.all(Boon)

    @staticmethod
    def why_useless(run: RunState, player: Player, reward: Reward) -> str | None:
        is_useful = any(boon.name == reward.name for boon in useful_boons(run, player))
        return None if is_useful else "No longer fits your boons"

    @staticmethod
    def give(run: RunState, player: Player, reward: Reward) -> None:
        if player.boons.count(reward.name) < run.rules.get(Boon, reward.name).ranks:
            player.boons.append(reward.name)
            apply_bonuses(run, player)

    @staticmethod
    def card(run: RunState, player: Player, reward: Reward) -> Card:
        rank = player.boons.count(reward.name)
        return boon_card(run, run.rules.get(Boon, reward.name), rank + 1, rank)


def held_boons(run: RunState, player: Player) -> list[Boon]:
    """In the order in which they were first taken."""
    return list(filter(None, map(run.rules.all(Boon).get, dict.fromkeys(player.boons))))


def useful_boons(run: RunState, player: Player) -> list[Boon]:
    """Those that could be offered, in order of name."""
    changing_moves = [boon for boon in held_boons(run, player) if boon.move]
    taken = {boon.move for boon in changing_moves}
    families = {family for boon in changing_moves for family in boon.families}
    return [
        boon
        for name, boon in sorted(run.rules.all(Boon).items())
        if player.boons.count(name) < boon.ranks
        and (name in player.boons or boon.move not in taken)
        and families.issuperset(boon.needs)
        and chance_of(run, player, boon)
    ]


def _move_title(rules: Rules, boon: Boon) -> str | None:
    """A move that is named like an action has that action's title."""
    if boon.move in rules.actions:
        return rules.actions[boon.move].shown_title
    return boon.move and title_from(boon.move)


def boon_card(run: RunState, boon: Boon, rank: int, before: int = 0) -> Card:
    """`before` is the rank that it would rise from."""
    families = [run.rules.get(Family, name) for name in boon.families]
    return card(
        boon.name,
        boon.title,
        describe(run.rules, boon, boon_level(run, boon, rank), before or None),
        caption=(" + ".join(family.title for family in families), _move_title(run.rules, boon)),
        colours=tuple(family.colour for family in families),
        rank=min(rank, boon.ranks),
        ranks=boon.ranks,
    )

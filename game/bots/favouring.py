"""How a bot that favours a family of boons ranks cards and doors."""

from collections.abc import Iterable

from game.content.boons import Boon
from game.content.rules import Rules
from game.sim.rewards.boons import BoonSource
from game.sim.rewards.loot import Loot
from game.sim.state.inventory import Reward


def card_appeal(rules: Rules, reward: Reward, family: str | None) -> int:
    """1 for the family's own boons, and -1 for another family's boon that would take a move from it."""
    boon = rules.all(Boon).get(reward.name) if family and reward.kind == "boon" else None
    if boon is None:
        return 0
    return 1 if family in boon.families else -bool(boon.move)


def loot_appeal(rules: Rules, tables: Iterable[str], family: str | None) -> int:
    """2 for the family's own boons, 1 for boons of any family, and -1 for only those of others."""
    loot = filter(None, map(rules.all(Loot).get, tables if family else ()))
    sources = (source for each in loot for source in each.gives if isinstance(source, BoonSource))
    return max((2 if family in each.families else -1 if each.families else 1 for each in sources), default=0)

"""How a bot weighs safety against strength: by how much it has been hurt so far."""

from collections.abc import Iterable

from game.content.bonuses import Bonus
from game.content.boons import Boon
from game.content.gear import Gear
from game.content.rules import Rules
from game.sim.rewards.boons import BoonSource
from game.sim.rewards.loot import Loot
from game.sim.state.fighter import Fighter
from game.sim.state.inventory import Reward
from gas import Effect

_WORRYING_LOSS = 0.012  # of the damage that it has dealt, which grows as enemies grow more dangerous
_PROTECTIVE = ("max_health", "defense_power", "max_flask")


def is_wary(hero: Fighter) -> bool:
    """Whether it has been losing health fast enough to want protection more than damage."""
    player = hero.run.player_of(hero)
    return bool(player and player.stats.damage_taken > _WORRYING_LOSS * player.stats.damage_dealt)


def reward_appeal(hero: Fighter, reward: Reward) -> int:
    """A wary bot seeks protection, and shuns what costs some. Any other trades it for strength."""
    rules = hero.run.rules
    bonus: Bonus | None = rules.all(Gear).get(reward.piece.gear) if reward.piece else None
    bonus = rules.all(Boon).get(reward.name) if reward.kind == "boon" else bonus
    protection = _protection(rules, bonus) if bonus else 0
    return protection if is_wary(hero) else -protection


def tables_appeal(hero: Fighter, tables: Iterable[str]) -> int:
    """Likewise for loot tables that ask for a group of boons, such as a door's."""
    loot = filter(None, map(hero.run.rules.all(Loot).get, tables))
    sources = (source for each in loot for source in each.gives if isinstance(source, BoonSource))
    boons = hero.run.rules.all(Boon).values()
    grouped = (boon for source in sources for boon in boons if source.group in boon.groups)
    appeals = [reward_appeal(hero, Reward("boon", boon.name)) for boon in grouped]
    return max(appeals, key=abs, default=0)


def _protection(rules: Rules, bonus: Bonus) -> int:
    """1 if it adds to the hero's health, defence or flask, -1 if it takes from them, and otherwise 0."""
    for modifier in rules.library.get(Effect, bonus.lasting_effect).modifiers:
        amount = modifier.magnitude[0] if isinstance(modifier.magnitude, tuple | list) else modifier.magnitude
        if modifier.attribute in _PROTECTIVE and isinstance(amount, int | float):
            return 1 if amount > (0 if modifier.op == "add" else 1) else -1
    return 0

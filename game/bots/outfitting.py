"""What a bot does with loot between fights: what it fetches, wears, puts on keys, sells and buys."""

from collections.abc import Iterator

from game.bots.caution import reward_appeal
from game.bots.skill_use import read_skill
from game.content.gear import Gear, GearSlot, Rarity
from game.sim.commands import AnyRequest, Buy, PutOnKey, Sell, Wear
from game.sim.entities.chest import Chest
from game.sim.entities.dropped_loot import lying_for
from game.sim.entities.shop import Shop
from game.sim.physics.geometry import Vec, distance
from game.sim.rewards.claims import level_loot
from game.sim.rewards.gear import worn_in
from game.sim.rewards.shop import refusal, stock_of
from game.sim.rewards.skills import known_skills, skills_on_keys
from game.sim.state.fighter import Fighter
from game.sim.state.inventory import Piece, Reward
from game.sim.state.player import Player

_MAX_DETOUR = 560.0
# In gold. Below `_HURT` of its health, it buys an item first.
_WORTH_OF_A_LEVEL, _WORTH_OF_A_BOON, _WORTH_OF_A_SKILL, _HURT = 10, 120, 60, 0.6
_WORTH_OF_PROTECTION = 50


def places_with_loot(hero: Fighter, player: Player) -> Iterator[tuple[Vec, bool]]:
    """Each that is worth the walk, with whether it needs `use`."""
    run = hero.run
    yield from ((each.position, False) for each in lying_for(run, player) if each.reward.piece)
    opened = level_loot(run, player).stocks
    shops = (
        each for each in run.entities.of(Shop) if each.id not in opened or any(_trades(hero, player, each))
    )
    places: tuple[Chest | Shop, ...] = (*run.entities.of(Chest), *shops)
    for each in places:
        is_reachable = run.level_state.is_past(each.behind)
        if is_reachable and each.prompt(run) and distance(hero.position, each.position) < _MAX_DETOUR:
            yield each.position, True


def requests(hero: Fighter, player: Player) -> Iterator[AnyRequest]:
    """The most pressing first. Each is allowed now, but may not be once another is carried out."""
    run, number = hero.run, hero.system.owner
    for piece, owned in player.inventory.gear.items():
        if not owned.worn and (gain := _gain(hero, player, owned.piece))[0] > 0:
            yield Wear(piece, gain[1], number)
    yield from _better_skills(hero, player)
    for shop in run.entities.of(Shop):
        if shop.serves(hero) and shop.id in level_loot(run, player).stocks:
            yield from _trades(hero, player, shop)


def _trades(hero: Fighter, player: Player, shop: Shop) -> Iterator[AnyRequest]:
    run, number = hero.run, hero.system.owner
    yield from (
        Sell(shop.id, piece, number) for piece, each in player.inventory.gear.items() if not each.worn
    )
    offers = [
        (_worth_of_ware(hero, player, ware.reward) / max(ware.price, 1), place)
        for place, ware in enumerate(stock_of(run, player, shop.id))
        if not refusal(run, player, ware)
    ]
    yield from (Buy(shop.id, place, number) for worth, place in sorted(offers, reverse=True) if worth > 0)


def _worth_of_ware(hero: Fighter, player: Player, reward: Reward) -> float:
    if reward.piece:
        return _gain(hero, player, reward.piece)[0]
    if reward.kind == "item":
        return _WORTH_OF_A_BOON * (hero.system["health"] < _HURT * hero.system["max_health"])
    return _WORTH_OF_A_BOON if reward.kind == "boon" else _WORTH_OF_A_SKILL


def _gain(hero: Fighter, player: Player, piece: Piece) -> tuple[float, str | None]:
    """How much better it is than the worst piece in its slot, and that piece's id if the slot is full."""
    rules = hero.run.rules
    if (gear := rules.all(Gear).get(piece.gear)) is None:
        return 0, None
    owned, worn = player.inventory.gear, worn_in(rules, player, gear.slot)
    if len(worn) < rules.get(GearSlot, gear.slot).holds:
        return _worth(hero, piece), None
    least, worst = min((_worth(hero, owned[each].piece), each) for each in worn)
    return _worth(hero, piece) - least, worst


def _worth(hero: Fighter, piece: Piece) -> float:
    rarity = hero.run.rules.all(Rarity).get(piece.rarity)
    levels = piece.level + sum(level for _, level in piece.affixes)
    protection = max(reward_appeal(hero, Reward("gear", piece=piece)), 0)
    return (rarity.value if rarity else 0) + _WORTH_OF_A_LEVEL * levels + _WORTH_OF_PROTECTION * protection


def _better_skills(hero: Fighter, player: Player) -> Iterator[AnyRequest]:
    """It swaps one attack for another of a higher level. A starting skill counts as 0, as it cannot rise."""
    levels, on_keys = player.inventory.skills, skills_on_keys(hero)

    def attacks(skill: str) -> bool:
        return read_skill(hero.run.rules, skill, hero.level).reach > 0

    spare = [each for each in known_skills(player, hero) if each not in on_keys.values()] if levels else []
    for skill in filter(attacks, spare):
        weakest = min(
            ((levels.get(name, 0), key) for key, name in on_keys.items() if attacks(name)), default=None
        )
        if weakest and levels.get(skill, 0) > weakest[0]:
            yield PutOnKey(skill, weakest[1], hero.system.owner)

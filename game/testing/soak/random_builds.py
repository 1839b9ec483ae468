"""Random builds for a soak, and random requests that change them at any moment."""

import random
from collections.abc import Iterator

from game.content.boons import Boon
from game.content.gear import Gear, Rarity
from game.sim.commands import (
    AnyCommand,
    Buy,
    GiveLoot,
    GiveReward,
    Place,
    PutOnKey,
    Sell,
    TakeOff,
    Wear,
)
from game.sim.entities.shop import Shop
from game.sim.rewards.dice import Dice
from game.sim.rewards.gear import roll_piece
from game.sim.rewards.loot import Loot
from game.sim.rewards.shop import stock_of
from game.sim.rewards.skills import hero_skills, known_skills, skill_keys
from game.sim.run import Run
from game.sim.state.inventory import Reward

_MAX_BOONS, _MAX_SKILLS, _MAX_PIECES, _MAX_GOLD = 24, 4, 8, 600


def random_build(run: Run, chance: random.Random) -> Iterator[AnyCommand]:
    """It ignores what boons need and which moves they change, since a reload can bring any mixture."""
    boons, skills = list(run.rules.all(Boon).values()), list(hero_skills(run.rules))
    for boon in chance.sample(boons, chance.randint(0, min(len(boons), _MAX_BOONS))):
        yield from [GiveReward(Reward("boon", boon.name))] * chance.randint(1, boon.ranks)
    most = run.rules.combat.levels.skill_levels
    for skill in chance.sample(skills, chance.randint(0, min(len(skills), _MAX_SKILLS))):
        yield from [GiveReward(Reward("skill", skill))] * chance.randint(1, most)
        yield from _put_on_any_key(run, chance, skill)
    for _ in range(chance.randint(0, _MAX_PIECES)):
        yield from _any_gear(run, chance)
    yield GiveReward(Reward("gold", gold=chance.randint(1, _MAX_GOLD)))


def random_request(run: Run, chance: random.Random) -> AnyCommand | None:
    """It may well be refused, as a trade is in a fight. A refusal must change nothing."""
    player, hero = run.players[0], run.heroes[0]
    pieces, skills = list(player.inventory.gear), known_skills(player, hero)
    options: list[AnyCommand] = [*_any_gear(run, chance)]
    if tables := list(run.rules.all(Loot)):
        options.append(GiveLoot(chance.choice(tables)))
    if skills:
        options += _put_on_any_key(run, chance, chance.choice(skills))
    if pieces:
        options += [Wear(chance.choice(pieces), chance.choice(pieces)), TakeOff(chance.choice(pieces))] * 2
    for shop in run.entities.of(Shop):
        options += [Buy(shop.id, chance.randint(0, len(stock_of(run, player, shop.id))))] * 3
        options += [Sell(shop.id, chance.choice(pieces))] if pieces else []
        if shop.prompt(run) and run.terrain.clearance(shop.position) >= hero.radius:
            options.append(Place(hero.id, shop.position))
    return chance.choice(options) if options else None


def _put_on_any_key(run: Run, chance: random.Random, skill: str) -> Iterator[AnyCommand]:
    if keys := list(skill_keys(run.rules)):
        yield PutOnKey(skill, chance.choice(keys))


def _any_gear(run: Run, chance: random.Random) -> Iterator[AnyCommand]:
    every, rarities = list(run.rules.all(Gear).values()), list(run.rules.all(Rarity))
    if every and rarities:
        gear, dice = chance.choice(every), Dice(chance.getrandbits(32), "soak")
        piece = roll_piece(run, run.players[0], dice, gear, gear.rarity or chance.choice(rarities))
        yield GiveReward(Reward("gear", gear.name, piece=piece))

"""The commands that give a boon, a skill or a piece of gear. What the game would ignore is an error."""

from collections.abc import Mapping, Sequence

from game.content.boons import Boon
from game.content.gear import Affix, Gear, Rarity
from game.sim.commands import AnyCommand, GiveReward, PutOnKey, Wear
from game.sim.rewards.skills import hero_skills, lacking, skill_keys, skills_on_keys
from game.sim.run import Run
from game.sim.state.inventory import MAX_PIECES, Piece, Reward
from game.testing.validation import check_name
from gas import Ability, GasError


def boon_commands(run: Run, name: str, ranks: int) -> list[AnyCommand]:
    __tracebackhide__ = True
    check_name("boon", name, run.rules.all(Boon))
    _check_room(name, "rank", run.players[0].boons.count(name), ranks, run.rules.get(Boon, name).ranks)
    return [GiveReward(Reward("boon", name))] * ranks


def skill_commands(run: Run, name: str, action: str | None, levels: int) -> list[AnyCommand]:
    __tracebackhide__ = True
    rules, player = run.rules, run.players[0]
    hero = run.fighter(player.hero)
    if name not in rules.all(Ability):
        check_name("skill", name, hero_skills(rules))
    if missing := lacking(hero, rules.get(Ability, name)):
        raise GasError(f"{name} costs {missing[0]}, which {hero.character.name} does not have")
    _check_room(name, "level", player.inventory.skills.get(name, 0), levels, rules.combat.levels.skill_levels)
    keys, taken = skill_keys(rules), skills_on_keys(hero)
    if action is not None:
        check_name("skill action", action, keys)
    elif name not in taken.values() and taken.keys() >= keys.keys():
        action = next((key for key in keys if taken[key] not in player.inventory.skills), None)
        if action is None:
            raise GasError(f"every action has a skill that was given; name one for {name}: {', '.join(keys)}")
    gifts: list[AnyCommand] = [GiveReward(Reward("skill", name))] * levels
    return [*gifts, PutOnKey(name, action)] if action else gifts


def gear_commands(
    run: Run, name: str, rarity: str | None, level: float, affixes: Sequence[str] | Mapping[str, float]
) -> list[AnyCommand]:
    __tracebackhide__ = True
    rules, inventory = run.rules, run.players[0].inventory
    check_name("gear", name, rules.all(Gear))
    rarities = rules.all(Rarity)
    rarity = rarity or rules.get(Gear, name).rarity or min(rarities, key=lambda each: rarities[each].value)
    check_name("rarity", rarity, rarities)
    if not isinstance(affixes, Mapping):
        affixes = dict.fromkeys([affixes] if isinstance(affixes, str) else affixes, level)
    for affix in affixes:
        check_name("affix", affix, rules.all(Affix))
    if len(inventory.gear) >= MAX_PIECES:
        raise GasError(f"the hero already has {MAX_PIECES} pieces of gear, and can carry no more")
    piece = Piece(name, rarity, level, tuple(affixes.items()))
    return [GiveReward(Reward("gear", name, piece=piece)), Wear(str(inventory.pieces_found + 1))]


def _check_room(name: str, unit: str, held: int, more: int, most: int) -> None:
    __tracebackhide__ = True
    if not isinstance(more, int) or more < 1:
        raise GasError(f"{unit}s is a whole number from 1 up, not {more!r}")
    if held + more > most:
        raise GasError(f"{name} cannot reach {unit} {held + more}; its highest is {most}")

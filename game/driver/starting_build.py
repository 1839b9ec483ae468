"""The boons, skills and gear that a hero is given before a fight, as `--build` writes them."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import TypeAlias

from game.content.boons import Boon
from game.content.gear import MAX_AFFIXES, Affix, Gear, GearSlot, Rarity
from game.content.rules import Rules
from game.driver.session import Session
from game.sim.commands import GiveReward, PutOnKey
from game.sim.rewards.skills import hero_skills, skill_keys, skills_on_keys
from game.sim.state.inventory import Piece, Reward, RewardKind
from gas import GasError, UnknownNameError
from gas.schema import unknown

Build: TypeAlias = tuple[Reward, ...]
"""A boon or a skill is listed once for each rank."""

NO_BUILD = "none"


def parse_build(rules: Rules, text: str) -> Build:
    """From "ember_edge:3,meteor,iron_charm:2.5+keen". It refuses one that no hero could have."""
    words = [] if text.strip() in ("", NO_BUILD) else [word.strip() for word in text.split(",")]
    parts = [_parse_part(rules, word) for word in words]
    for group, holds, names in _groups(rules, [part[0] for part in parts]):
        if len(names) > holds:
            raise GasError(f"a build has room for {holds} of {group}, but this has {', '.join(names)}")
    return tuple(reward for part in parts for reward in part)


def build_text(rules: Rules, build: Build) -> str:
    """What `parse_build` reads back."""
    words = []
    for reward, count in Counter(build).items():
        name = reward.name if len(_kinds(rules, reward.name)) == 1 else f"{reward.kind}.{reward.name}"
        if piece := reward.piece:
            levels = (name, piece.level), *piece.affixes
            words += ["+".join(_with_level(*each) for each in levels)] * count
        else:
            words.append(_with_level(name, count))
    return ",".join(words) or NO_BUILD


def give_build(session: Session, text: str) -> None:
    """By commands, so that the recording has it. Its skills take the first keys that they can."""
    run = session.run
    build = parse_build(run.rules, text)
    for reward in build:
        session.command(GiveReward(reward))
    skills = dict.fromkeys(reward.name for reward in build if reward.kind == "skill")
    for skill in skills:
        on_keys = skills_on_keys(run.heroes[0])
        if skill not in on_keys.values():
            key = next(key for key in skill_keys(run.rules) if on_keys.get(key) not in skills)
            session.command(PutOnKey(skill, key))


def _names(rules: Rules) -> dict[RewardKind, Sequence[str]]:
    return {"boon": [*rules.all(Boon)], "skill": [*hero_skills(rules)], "gear": [*rules.all(Gear)]}


def _kinds(rules: Rules, name: str) -> list[RewardKind]:
    return [kind for kind, names in _names(rules).items() if name in names]


def _parse_part(rules: Rules, word: str) -> list[Reward]:
    first, *affixes = word.split("+")
    prefix, _, name = first.partition(":")[0].rpartition(".")
    kinds = [kind for kind in _kinds(rules, name) if prefix in ("", kind)]
    if not kinds:
        known = [each for kind, names in _names(rules).items() if prefix in ("", kind) for each in names]
        raise UnknownNameError(unknown(prefix or "boon, skill or gear", name, known))
    if len(kinds) > 1:
        raise GasError(f"{name!r} is ambiguous; write {' or '.join(f'{kind}.{name}' for kind in kinds)}")
    if (kind := kinds[0]) == "gear":
        return [Reward(kind, name, piece=_parse_piece(rules, rules.get(Gear, name), first, affixes))]
    if affixes:
        raise GasError(f"{word}: only gear has affixes")
    most = rules.get(Boon, name).ranks if kind == "boon" else rules.combat.levels.skill_levels
    if not (level := _level(first, most)).is_integer():
        raise GasError(f"{word}: the level of a {kind} is a whole number")
    return [Reward(kind, name)] * int(level)


def _parse_piece(rules: Rules, gear: Gear, first: str, affixes: Sequence[str]) -> Piece:
    """Its rarity, which only sets its price, is the cheapest that can have so many affixes."""
    if len(affixes) > MAX_AFFIXES:
        raise GasError(f"{gear.name}: a piece has at most {MAX_AFFIXES} affixes")
    rarities = rules.all(Rarity).values()
    if not rarities:
        raise GasError(f"{gear.name}: gear needs a rarity, and the rules have none")
    most = max(each.levels[1] for each in rarities)
    rarity = gear.rarity or min(rarities, key=lambda each: (each.affixes < len(affixes), each.value)).name
    rolled = tuple((rules.get(Affix, each.partition(":")[0]).name, _level(each, most)) for each in affixes)
    return Piece(gear.name, rarity, _level(first, most), rolled)


def _level(word: str, most: float) -> float:
    _, colon, text = word.partition(":")
    try:
        level = float(text) if colon else 1.0
    except ValueError:
        level = 0.0
    if not 1 <= level <= most:
        raise GasError(f"{word}: its level must be from 1 to {most:g}")
    return level


def _with_level(name: str, level: float) -> str:
    return name if level == 1 else f"{name}:{str(level).removesuffix('.0')}"


def _groups(rules: Rules, rewards: Sequence[Reward]) -> Iterator[tuple[str, int, list[str]]]:
    """The things that compete for room: what they are, how many fit, and their names."""
    boons, skills, gear = ([each.name for each in rewards if each.kind == kind] for kind in _names(rules))
    for names in boons, skills:
        yield from (("each boon or skill", 1, [name] * count) for name, count in Counter(names).items())
    for move in filter(None, dict.fromkeys(rules.get(Boon, name).move for name in boons)):
        yield f"the boons for the move {move}", 1, [n for n in boons if rules.get(Boon, n).move == move]
    yield "the skills", len(skill_keys(rules)), skills
    for slot in rules.all(GearSlot).values():
        worn = [name for name in gear if rules.get(Gear, name).slot == slot.name]
        yield f"the gear for the slot {slot.name}", slot.holds, worn

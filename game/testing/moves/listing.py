"""Which moves a character has."""

from collections.abc import Iterator, Mapping

from game.content.ability_settings import settings_of
from game.content.dependencies import dependencies_of
from game.content.fighters import Character, Weapon
from game.content.level import Level
from game.content.rules import Rules
from game.sim.behaviours.block import BlockSettings
from game.sim.behaviours.equip import EquipSettings
from game.sim.behaviours.play_montage import PlayMontageSettings
from game.sim.commands import Join
from game.sim.forecast.sections import sections_played
from game.sim.montages import Montage
from game.sim.rewards.skills import hero_skills, lacking
from game.sim.run import Run
from game.sim.state.fighter import Fighter
from game.testing.moves.move import abilities_of, is_automatic, may_harm, montage_of
from gas import Ability

MoveKey = tuple[str, str | None]
"""An ability, and its section."""


def candidate_moves(rules: Rules, character: str) -> list[MoveKey]:
    """Every section that may act, by ability. Only playing one tells whether it does."""
    return [key for ability in _abilities(rules, character) for key in _keys(rules, ability)]


def repeated_moves(rules: Rules, keys: list[MoveKey]) -> dict[MoveKey, MoveKey]:
    """For a section that several abilities can come to, the move of the one that comes to it soonest."""
    repeats = {}
    for key in keys:
        if montage := montage_of(rules, key[0]):
            sharers = [
                other for other in keys if other[1] == key[1] and montage_of(rules, other[0]) is montage
            ]
            soonest = min(sharers, key=lambda other: _steps_to(rules, *other))
            if soonest != key:
                repeats[key] = soonest
    return repeats


def _steps_to(rules: Rules, ability: str, section: str | None) -> int:
    """How many other sections it plays first, at the least."""
    montage, settings = montage_of(rules, ability), settings_of(rules, ability)
    assert montage is not None
    assert isinstance(settings, PlayMontageSettings)
    steps = {name: 0 for _, name in settings.named_sections()}
    for name in sections_played(montage, settings):
        for _, after in montage.sections[name].links():
            steps.setdefault(after, steps.setdefault(name, 0) + 1)
    return steps.get(section or "", 0)


def _abilities(rules: Rules, name: str) -> list[Ability]:
    """A hero's weapons come first, and the skills that it can find last."""
    owned = dependencies_of(rules, rules.get(Character, name))
    weapons = [each for each in rules.all(Weapon).values() if each in owned]
    skills: list[str] = []
    if name in rules.heroes:
        run = Run(rules, Level("dry run"), players=0)
        run.execute(Join(hero=name))
        hero = run.heroes[0]
        weapons = sorted([*weapons, *_unowned_weapons(rules)], key=lambda each: each.name != hero.weapon)
        skills = [skill for skill, ability in hero_skills(rules).items() if _can_pay(hero, ability)]
    armed = [ability for weapon in weapons for ability in abilities_of(rules, weapon)]
    own = [each.name for each in owned if isinstance(each, Ability)]
    return [rules.get(Ability, each) for each in dict.fromkeys((*armed, *own, *skills))]


def _can_pay(hero: Fighter, skill: Ability) -> bool:
    limits = (f"max_{name}" for name in skill.cost) if isinstance(skill.cost, Mapping) else ()
    return not lacking(hero, skill) and all(hero.system[each] > 0 for each in limits if each in hero.system)


def _unowned_weapons(rules: Rules) -> list[Weapon]:
    """Those that no character names, and that any hero may therefore pick up."""
    parts = (
        each for character in rules.all(Character).values() for each in dependencies_of(rules, character)
    )
    owned = {each.name for each in parts if isinstance(each, Weapon)}
    return [each for name, each in rules.all(Weapon).items() if name not in owned]


def _in_playing_order(montage: Montage, sections: list[str]) -> list[str]:
    """As the montage has them, except that one comes before its `next`."""
    ordered = [name for name in montage.sections if name in sections]
    for name in reversed(ordered.copy()):
        after = montage.sections[name].next
        if after in ordered[: ordered.index(name)]:
            ordered.remove(name)
            ordered.insert(ordered.index(after), name)
    return ordered


def _keys(rules: Rules, ability: Ability) -> Iterator[MoveKey]:
    """An ability that starts by itself is a move only if it is an attack."""
    name, settings = ability.name, settings_of(rules, ability.name)
    if isinstance(settings, BlockSettings | EquipSettings):
        return
    if montage := montage_of(rules, name):
        for section in _in_playing_order(montage, sections_played(montage, settings)):
            if not is_automatic(ability) or may_harm(rules, name, section):
                yield name, section
    elif not is_automatic(ability) or may_harm(rules, name, None):
        yield name, None

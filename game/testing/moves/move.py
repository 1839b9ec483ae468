"""A move: one section of an ability, as one character performs it."""

from collections.abc import Iterator
from typing import NamedTuple

from game.content.ability_settings import settings_of
from game.content.dependencies import all_dependencies
from game.content.fighters import Character, Weapon
from game.content.rules import Rules
from game.sim.behaviours.play_montage import PlayMontageSettings
from game.sim.behaviours.run_script import ScriptSettings
from game.sim.entities.projectile_definition import ProjectileDefinition
from game.sim.montages import Montage, Section
from game.sim.scripts.outline import Planned, outline
from gas import Ability, AbilitySet


class Move(NamedTuple):
    """An ability to play, and who plays it."""

    ability: str
    character: str
    """Who has the ability; the hero, if nobody does."""
    section: str | None
    """None leaves the choice to the ability."""
    is_ranged: bool


def move_of(rules: Rules, character: str, ability: str, section: str | None = None) -> Move:
    parts = all_dependencies(rules, [rules.get(Ability, ability)], stop_at=Character)
    return Move(ability, character, section, any(isinstance(each, ProjectileDefinition) for each in parts))


def montage_of(rules: Rules, ability: str) -> Montage | None:
    settings = settings_of(rules, ability)
    return rules.get(Montage, settings.montage) if isinstance(settings, PlayMontageSettings) else None


def abilities_of(rules: Rules, weapon: Weapon) -> list[str]:
    grants = rules.get(AbilitySet, weapon.ability_set).abilities
    return [rules.library.get(Ability, each.ability).name for each in grants]


def weapons_with(rules: Rules, ability: str) -> list[Weapon]:
    return [each for each in rules.all(Weapon).values() if ability in abilities_of(rules, each)]


def is_automatic(ability: Ability) -> bool:
    """Whether it starts with no key being pressed."""
    return bool(ability.triggers) or ability.starts == "on_grant"


def planned_steps(rules: Rules, ability: str, section: str | None) -> Iterator[Planned]:
    """The script steps that the section may come to; with no section, those of the whole ability."""
    settings = settings_of(rules, ability)
    scripts = [hook.script for each in _sections(rules, ability, section) for hook in each.hooks()]
    for script in [settings.do] if isinstance(settings, ScriptSettings) else scripts:
        yield from outline(script, rules.library)


def may_harm(rules: Rules, ability: str, section: str | None) -> bool:
    """As far as its data says."""
    windows = (window for each in _sections(rules, ability, section) for window in each.windows.values())
    steps = planned_steps(rules, ability, section)
    return any(each.strike(rules, 0) for each in windows) or any(each.description.harms for each in steps)


def _sections(rules: Rules, ability: str, section: str | None) -> list[Section]:
    montage = montage_of(rules, ability)
    return [each for name, each in montage.sections.items() if section in (name, None)] if montage else []

"""A move: one section of an ability, as one character performs it."""

from typing import NamedTuple

from game.content.ability_settings import settings_of
from game.content.dependencies import all_dependencies
from game.content.fighters import Character
from game.content.rules import Rules
from game.sim.behaviours.play_montage import PlayMontageSettings
from game.sim.entities.projectile_definition import ProjectileDefinition
from game.sim.montages import Montage
from gas import Ability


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

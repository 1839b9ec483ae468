"""Makes a new ability from a recipe or another ability, and puts it on a hero's key."""

from game.lab.tuning.new_ability.creating import create_ability
from game.lab.tuning.new_ability.key_choices import KeyChoice, key_choices
from game.lab.tuning.new_ability.naming import AbilityName, name_from
from game.lab.tuning.new_ability.starting_points import StartingPoint, starting_points

__all__ = [
    "AbilityName",
    "KeyChoice",
    "StartingPoint",
    "create_ability",
    "key_choices",
    "name_from",
    "starting_points",
]

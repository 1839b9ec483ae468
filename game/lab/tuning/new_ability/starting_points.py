"""What a new ability can start from."""

import tomllib
from collections.abc import Iterator, Mapping
from functools import cache
from typing import Any, NamedTuple

from game.content.dependencies import dependencies_of
from game.content.descriptions import describe
from game.content.fighters import Character, Weapon
from game.content.key_paths import value_at
from game.content.naming import title_from
from game.content.recipes import recipes_to_copy
from game.content.rules import Rules
from game.sim.rewards.skills import hero_skills
from game.testing.moves.move import abilities_of, is_automatic
from gas import Ability

EMPTY_SPELL = "empty_spell"
GROUPS = RECIPES, HEROES, ENEMIES, PASSIVE = (
    "Recipes",
    "Hero abilities",
    "Enemy abilities",
    "Passive abilities",
)


class StartingPoint(NamedTuple):
    """An ability to copy, from the rules or from a recipe."""

    name: str
    title: str
    description: str
    icon: str
    group: str
    needs_key: bool = True
    """A passive one is started by its triggers instead."""
    recipe: Mapping[str, Any] | None = None
    """The recipe's data, which has the ability."""


def starting_points(rules: Rules) -> list[StartingPoint]:
    """By group, with the empty spell first. An AI would take the hero from the player, so is left out."""
    abilities, of_heroes = rules.all(Ability), _of_heroes(rules)
    minds = {abilities[each.mind].behaviour for each in rules.all(Character).values() if each.mind}
    found = []
    for name, ability in abilities.items():
        if ability.behaviour not in minds:
            needs_key = not is_automatic(ability)
            group = PASSIVE if not needs_key else HEROES if name in of_heroes else ENEMIES
            title = ability.title if _is_only_one(abilities, ability.title) else title_from(name)
            found.append(
                StartingPoint(name, title, describe(rules, ability, 1), ability.icon, group, needs_key)
            )
    return [*_recipes(), *sorted(found, key=lambda each: (GROUPS.index(each.group), each.title.lower()))]


def _is_only_one(abilities: Mapping[str, Ability], title: str) -> bool:
    return bool(title) and sum(each.title == title for each in abilities.values()) == 1


def _of_heroes(rules: Rules) -> set[str]:
    heroes = [each for name in rules.heroes for each in dependencies_of(rules, rules.hero(name))]
    weapons = (each for each in rules.all(Weapon).values() if each.combo)
    return {
        *hero_skills(rules),
        *(each.name for each in heroes if isinstance(each, Ability)),
        *(name for each in weapons for name in abilities_of(rules, each)),
    }


@cache
def _recipes() -> tuple[StartingPoint, ...]:
    return tuple(_read_recipes())


def _read_recipes() -> Iterator[StartingPoint]:
    """Those that make a new ability for a hero: the first in their file."""
    for recipe in sorted(recipes_to_copy(), key=lambda each: each.path.stem != EMPTY_SPELL):
        data = tomllib.loads(recipe.toml)
        name = next(iter(data.get(Ability.table, ())), "")
        ability = value_at(data, (Ability.table, name))
        if name and ability.get("extends") != name and Character.table not in data:
            description, icon = recipe.description.replace("`", ""), ability.get("icon", "")
            yield StartingPoint(
                name, recipe.title, description, icon, RECIPES, "triggers" not in ability, data
            )

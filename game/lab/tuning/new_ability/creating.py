"""Adds a new ability to the live rules, as one change."""

from collections.abc import Mapping
from typing import Any

from game.app.kits import sample_hero
from game.content.combat import Difficulty
from game.content.errors import ContentError
from game.content.key_paths import KeyPath
from game.content.naming import unused_name
from game.content.rules import Rules
from game.lab.reloading.live_content import TAGS, edited
from game.lab.tuning.destinations import NewFile
from game.lab.tuning.new_ability.copying import AbilityCopy
from game.lab.tuning.new_ability.detaching import base_damages, stand_in_animations
from game.lab.tuning.new_ability.key_choices import KeyChoice, binding
from game.lab.tuning.new_ability.naming import name_from
from game.lab.tuning.new_ability.starting_points import ENEMIES, StartingPoint
from game.lab.tuning.tuner import RefusedError, Tuner
from game.sim.rewards.skills import HERO_SKILL, hero_skills, lacking
from gas import Ability, AbilitySet
from gas.schema import Documents, matches

_FIRST_KEYS = "extends", "title", "description", "icon"


def create_ability(tuner: Tuner, start: StartingPoint, typed: str, hero: str, key: KeyChoice | None) -> str:
    """Returns its name in the rules. With no `key`, it is only on the training rack. Raises RefusedError."""
    rules = tuner.live_content.rules
    name = name_from(typed, rules)
    source, recipe_entries = _with_recipe(rules, start) if start.recipe else (rules, [])
    if start.name not in source.all(Ability):
        raise RefusedError(f"{start.title} is no longer in the rules.")
    copy = AbilityCopy(source, start.name, name.key, recipe_entries)
    entries, tags, path = dict(copy.entries), list(copy.tags), (Ability.table, name.key)
    original = source.get(Ability, start.name)
    ability = edited(entries[path], {("title",): name.title, **base_damages(source, original)})
    if start.needs_key:
        ability |= _as_skill(original, ability, start, rules, hero)
    entries[path] = {each: ability[each] for each in _FIRST_KEYS if each in ability} | ability
    if not (start.recipe or start.name in hero_skills(rules)):
        entries = copy.with_values(entries, stand_in_animations(rules, original, hero))
    if key or not start.needs_key:
        set_name = unused_name(name.key, edited(rules.data, entries)[AbilitySet.table])
        given, inputs = binding(rules, name.key, hero, key if start.needs_key else None, set_name)
        entries, tags = entries | given, tags + inputs
    declared = list(dict.fromkeys([*rules.data["tags"], *tags]))
    tuner.apply({**entries, TAGS: declared})
    origin = f"the recipe {start.title!r}" if start.recipe else f"a copy of {start.title}"
    new_file = NewFile(name.key, f"{name.title}: made from {origin}.")
    tuner.new_files |= {each: new_file for each in entries if len(each) == 2}
    return name.key


def _with_recipe(rules: Rules, start: StartingPoint) -> tuple[Rules, list[tuple[str, str]]]:
    """Rules that also have the recipe's entries, and the keys of those."""
    tables = dict(start.recipe or {})
    tags = [*rules.data["tags"], *tables.pop("tags", ())]
    entries = {(table, name): entry for table in tables for name, entry in tables[table].items()}
    edits: dict[KeyPath, Any] = {TAGS: tags}
    edits.update(entries.items())
    try:
        return Rules(Documents(edited(rules.data, edits)), rules.code), list(entries)
    except ContentError as error:
        raise RefusedError(f"This recipe does not fit these rules: {error.problems[0]}") from error


def _as_skill(
    original: Ability, copied: Mapping[str, Any], start: StartingPoint, rules: Rules, hero: str
) -> dict[str, Any]:
    """The keys that let this hero use it, and that put it on the rack but not among the loot."""
    tags = (each for each in copied.get("tags", original.tags) if not matches(each, HERO_SKILL))
    changes: dict[str, Any] = {"tags": [*tags, HERO_SKILL]}
    if start.group == ENEMIES and original.requires:
        changes["requires"] = []  # These are such things as a boss's phase.
    missing = lacking(sample_hero(rules, hero, next(iter(rules.all(Difficulty)))), original)
    if missing:
        changes["cost"] = {
            each: price for each, price in copied.get("cost", {}).items() if each not in missing
        }
    return changes

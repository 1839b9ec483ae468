"""Skill keys on which a hero has more than one ability."""

from collections.abc import Iterator

from game.content.fighters import Character
from game.content.rules import Rules
from gas import Ability, AbilitySet, Entry, Problem
from gas.schema import dotted, problem


def shared_keys(rules: Rules, entries: list[Entry]) -> Iterator[Problem]:
    keys = {action.input.lower(): action.input for action in rules.actions.values() if action.skill}
    for hero in map(rules.hero, rules.heroes):
        for tag, bound in _bindings(rules, hero).items():
            # Abilities that require tags may share a key on purpose, as the moves of two stances do.
            if tag in keys and len(bound) > 1 and not any(ability.requires for ability, _ in bound):
                listed = " and ".join(f"{ability.name} (set {giver.name})" for ability, giver in bound)
                first, last = bound[0][1], bound[-1][1]
                advice = (
                    "move one to another key"
                    if first is last
                    else f"to keep only the last, add `replaces_inputs = true` to ability_sets.{last.name}"
                )
                message = f"{listed} share the skill key {keys[tag]}; {advice}"
                yield problem(dotted(hero.table, hero.name, "ability_sets"), message)


def _bindings(rules: Rules, hero: Character) -> dict[str, list[tuple[Ability, AbilitySet]]]:
    """By input tag in lower case, each ability with the set that gives it."""
    bound: dict[str, list[tuple[Ability, AbilitySet]]] = {}
    for giver in (rules.get(AbilitySet, name) for name in dict.fromkeys(hero.ability_sets)):
        given = [(each.input.lower(), each.ability) for each in giver.abilities if each.input]
        if giver.replaces_inputs:
            bound |= {tag: [] for tag, _ in given}
        for tag, ability in given:
            bound.setdefault(tag, []).append((rules.library.get(Ability, ability), giver))
    return bound

"""The keys that a new ability can go on, and the data that puts it there."""

from collections.abc import Collection, Iterator
from typing import Any, NamedTuple

from game.content.ability_sets import AbilitySet
from game.content.actions import MAX_ACTIONS, Action
from game.content.key_paths import KeyPath
from game.content.naming import title_of, unused_name
from game.content.rules import Rules
from game.lab.tuning.new_ability.naming import in_tags
from gas import Ability

# Nearest to the left hand first. None walks, opens a screen or belongs to the lab.
_SPARE_KEYS = "TVBY34567890M"
MAX_FREE_KEYS = 4


class KeyChoice(NamedTuple):
    """A skill key, or a free key for which an action is made."""

    action: str
    """Empty if it is new."""
    key: str
    label: str

    @property
    def is_new(self) -> bool:
        return not self.action


def key_choices(rules: Rules, hero: str, in_use: Collection[str] = ()) -> list[KeyChoice]:
    """Free keys come first. `in_use` are further keys to avoid, such as those that the player has chosen."""
    actions = rules.actions.values()
    chords = (chord for each in actions for chord in (*each.keys, *each.left_handed_keys, *each.mouse_keys))
    taken = {*in_use, *chords}
    free = [key for key in _SPARE_KEYS if key not in taken] if len(actions) < MAX_ACTIONS else []
    choices = [KeyChoice("", key, f"{key} (free)") for key in free[:MAX_FREE_KEYS]]
    for action in actions:
        if action.skill:
            key = action.keys[0] if action.keys else action.shown_title
            holders = [title_of(each) for _, each in _on_input(rules, hero, action.input)]
            state = f"replaces {holders[-1]}" if holders else "empty"
            choices.append(KeyChoice(action.name, key, f"{key} ({state})"))
    return choices


def binding(
    rules: Rules, ability: str, hero: str, key: KeyChoice | None, set_name: str
) -> tuple[dict[KeyPath, Any], list[str]]:
    """The entries that give the hero the ability, and the tags that they need declared."""
    grant: dict[str, Any] = {"ability": ability}
    ability_set: dict[str, Any] = {"given_to": [hero], "abilities": [grant]}
    entries: dict[KeyPath, Any] = {(AbilitySet.table, set_name): ability_set}
    if key is None:
        return entries, []
    if key.is_new:
        inputs = [each.input for each in rules.actions.values()]
        tag = grant["input"] = unused_name(f"InputTag.Skill.{in_tags(ability)}", inputs)
        action = unused_name(f"{ability}_key", rules.actions)
        return entries | {(Action.table, action): {"input": tag, "keys": [key.key]}}, [tag]
    grant["input"] = rules.get(Action, key.action).input
    for earlier, _ in _on_input(rules, hero, grant["input"]):
        # Two sets that are given one key would come in the order of their files' names.
        if hero in earlier.given_to and len(earlier.abilities) == 1:
            entries[AbilitySet.table, earlier.name, "given_to"] = [e for e in earlier.given_to if e != hero]
    ability_set["replaces_inputs"] = True
    return entries, []


def _on_input(rules: Rules, hero: str, input: str) -> Iterator[tuple[AbilitySet, Ability]]:
    for name in rules.hero(hero).ability_sets:
        for grant in (ability_set := rules.get(AbilitySet, name)).abilities:
            if grant.input == input:
                yield ability_set, rules.library.get(Ability, grant.ability)

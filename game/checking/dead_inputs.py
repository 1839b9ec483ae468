"""Input tags that nothing presses, and presses that start nothing."""

from collections.abc import Iterable, Iterator

from game.content.dependencies import dependencies_of
from game.content.fighters import Character
from game.content.rules import Rules
from game.sim.ai.settings import AISettings
from game.sim.montages import Montage
from gas import Ability, AbilitySet, Effect, Entry, Problem
from gas.schema import dotted, problem, unknown


def dead_inputs(rules: Rules, entries: list[Entry]) -> Iterator[Problem]:
    presses = [each for entry in entries for each in _presses(rules, entry)]
    bindings = [(entry, *each) for entry in entries for each in _bindings(rules, entry)]
    characters = rules.all(Character).values()
    # What only the hero has is never pressed by an AI.
    of_ais = {entry for each in characters if each.mind for entry in dependencies_of(rules, each)}
    hero_only = {
        entry for name in rules.heroes for entry in dependencies_of(rules, rules.hero(name))
    } - of_ais
    keys = _by_key(action.input for action in rules.actions.values())
    pressed, bound = keys | _by_key(tag for _, tag in presses), _by_key(tag for _, _, tag in bindings)
    for entry, key, tag in bindings:
        known, who = (keys, "no key") if entry in hero_only else (pressed, "no key and no AI")
        if tag.lower() not in known:
            yield problem(key, f"{who} presses {tag}{_suggestion(tag, known)}")
    for key, tag in presses:
        if tag.lower() not in bound:
            yield problem(key, f"{tag} is pressed, but no ability is bound to it{_suggestion(tag, bound)}")


def _presses(rules: Rules, entry: Entry) -> Iterator[tuple[str, str]]:
    settings = entry.late_parts(rules.library).get("settings") if isinstance(entry, Ability) else None
    for key in ("attacks", "responses") if isinstance(settings, AISettings) else ():
        for index, each in enumerate(getattr(settings, key)):
            yield dotted(entry.table, entry.name, "settings", key, index, "input"), each.input


def _bindings(rules: Rules, entry: Entry) -> Iterator[tuple[str, str]]:
    """The inputs of granted abilities, and those that windows wait for."""
    for found in rules.library.references(entry) if isinstance(entry, AbilitySet | Effect) else ():
        if found.table == "tags" and found.path[-1] == "input":
            yield dotted(entry.table, entry.name, *found.path), found.name
    for section_name, section in entry.sections.items() if isinstance(entry, Montage) else ():
        for name, window in section.windows.items():
            place = dotted(entry.table, entry.name, "sections", section_name, "windows", name)
            yield from ((f"{place}.{each.key}", each.input) for each in window.branches() if each.input)


def _by_key(tags: Iterable[str]) -> dict[str, str]:
    return {tag.lower(): tag for tag in tags}


def _suggestion(tag: str, known: dict[str, str]) -> str:
    return "".join(unknown("tag", tag, known.values()).partition(";")[1:])

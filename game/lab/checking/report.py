"""Everything that is wrong with a catalogue's data and levels."""

from collections.abc import Iterator, Mapping
from typing import Any

from game.content.adventure import Campaign
from game.content.catalogue import Catalogue
from game.content.errors import ContentError, Problem
from game.content.overrides import blame
from game.content.rules import Rules
from game.content.tiled import load_level
from game.lab.checking.dead_inputs import dead_inputs
from game.lab.checking.loose_ends import loose_ends
from game.lab.checking.missing_art import missing_art
from game.lab.checking.missing_numbers import missing_numbers
from gas import Entry
from gas.schema import dotted, problem


def find_problems(catalogue: Catalogue, overrides: Mapping[str, Any]) -> list[Problem]:
    try:
        rules = catalogue.rules(overrides)
    except ContentError as error:
        return list(dict.fromkeys([*error.problems, *_in_maps(catalogue, None)]))
    found = [*_doubts(rules), *_missing_levels(catalogue, rules), *_in_maps(catalogue, rules)]
    return [blame(each, overrides) for each in rules.documents.place_all(dict.fromkeys(found))]


def doubts_about(rules: Rules) -> list[Problem]:
    """What is wrong with rules that do load."""
    return rules.documents.place_all(dict.fromkeys(_doubts(rules)))


def _doubts(rules: Rules) -> Iterator[Problem]:
    written = [(table, name) for table, names in rules.data.items() if table != "tags" for name in names]
    entries = [
        entry for table, name in written if isinstance(entry := rules.library.entry(table, name), Entry)
    ]
    yield from rules.documents.likely_patches()
    for check in loose_ends, missing_numbers, dead_inputs, missing_art:
        yield from check(rules, entries)


def _missing_levels(catalogue: Catalogue, rules: Rules) -> Iterator[Problem]:
    for campaign in rules.all(Campaign).values():
        for index, name in enumerate(campaign.levels):
            try:
                catalogue.level_path(name)
            except ContentError as error:
                key = dotted(campaign.table, campaign.name, "levels", index)
                yield from (problem(key, each.message) for each in error.problems)


def _in_maps(catalogue: Catalogue, rules: Rules | None) -> Iterator[Problem]:
    for path in catalogue.level_paths().values():
        try:
            load_level(path, rules)
        except ContentError as error:
            yield from error.problems

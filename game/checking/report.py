"""Everything that is wrong with a content folder's data and levels."""

from collections.abc import Iterator, Mapping
from typing import Any

from game.checking.dead_inputs import dead_inputs
from game.checking.lint import lint
from game.checking.missing_art import missing_art
from game.checking.missing_numbers import missing_numbers
from game.content.campaigns import Campaign
from game.content.errors import ContentError, Problem
from game.content.loader import ContentLoader
from game.content.overrides import blame
from game.content.rules import Rules
from game.content.tiled import load_level
from gas import Entry
from gas.schema import dotted, problem


def find_problems(loader: ContentLoader, overrides: Mapping[str, Any]) -> list[Problem]:
    try:
        rules = loader.rules(overrides)
    except ContentError as error:
        return list(dict.fromkeys([*error.problems, *_in_maps(loader, None)]))
    found = [*_doubts(rules), *_missing_levels(loader, rules), *_in_maps(loader, rules)]
    return [blame(each, overrides) for each in rules.documents.place_all(dict.fromkeys(found))]


def warnings_for(rules: Rules) -> list[Problem]:
    """What is wrong with rules that do load."""
    return rules.documents.place_all(dict.fromkeys(_doubts(rules)))


def _doubts(rules: Rules) -> Iterator[Problem]:
    written = [(table, name) for table, names in rules.data.items() if table != "tags" for name in names]
    entries = [
        entry for table, name in written if isinstance(entry := rules.library.entry(table, name), Entry)
    ]
    yield from rules.documents.likely_patches()
    for check in lint, missing_numbers, dead_inputs, missing_art:
        yield from check(rules, entries)


def _missing_levels(loader: ContentLoader, rules: Rules) -> Iterator[Problem]:
    for campaign in rules.all(Campaign).values():
        for index, name in enumerate(campaign.levels):
            try:
                loader.level_path(name)
            except ContentError as error:
                key = dotted(campaign.table, campaign.name, "levels", index)
                yield from (problem(key, each.message) for each in error.problems)


def _in_maps(loader: ContentLoader, rules: Rules | None) -> Iterator[Problem]:
    for path in loader.level_paths().values():
        try:
            load_level(path, rules)
        except ContentError as error:
            yield from error.problems

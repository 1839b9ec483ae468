"""Everything that is wrong with a content folder's data and levels."""

from collections.abc import Iterator, Mapping
from typing import Any

from game.checking.dead_inputs import dead_inputs
from game.checking.lint import lint
from game.checking.missing_art import Media, missing_art
from game.checking.missing_numbers import missing_numbers
from game.content.campaigns import Campaign
from game.content.errors import ContentError, Problem
from game.content.loader import ContentLoader
from game.content.overrides import blame
from game.content.rules import Rules
from game.content.tiled import load_level
from gas import Entry
from gas.schema import dotted, problem, unknown


def find_problems(loader: ContentLoader, overrides: Mapping[str, Any]) -> list[Problem]:
    media = Media.read(loader.folders)
    try:
        rules = loader.rules(overrides)
    except ContentError as error:
        return list(dict.fromkeys([*error.problems, *media.problems, *_in_maps(loader, None, media)]))
    found = [*_doubts(rules, media), *_missing_levels(loader, rules), *_in_maps(loader, rules, media)]
    placed = rules.documents.place_all(dict.fromkeys(found))
    return [*media.problems, *(blame(each, overrides) for each in placed)]


def warnings_for(rules: Rules, media: Media | None = None) -> list[Problem]:
    """What is wrong with rules that do load. With no `media`, only the shipped art and sound count."""
    return rules.documents.place_all(dict.fromkeys(_doubts(rules, media or Media.read())))


def _doubts(rules: Rules, media: Media) -> Iterator[Problem]:
    written = [(table, name) for table, names in rules.data.items() if table != "tags" for name in names]
    entries = [
        entry for table, name in written if isinstance(entry := rules.library.entry(table, name), Entry)
    ]
    yield from rules.documents.likely_patches()
    for check in lint, missing_numbers, dead_inputs:
        yield from check(rules, entries)
    yield from missing_art(rules, entries, media)


def _missing_levels(loader: ContentLoader, rules: Rules) -> Iterator[Problem]:
    for campaign in rules.all(Campaign).values():
        for index, name in enumerate(campaign.levels):
            try:
                loader.level_path(name)
            except ContentError as error:
                key = dotted(campaign.table, campaign.name, "levels", index)
                yield from (problem(key, each.message) for each in error.problems)


def _in_maps(loader: ContentLoader, rules: Rules | None, media: Media) -> Iterator[Problem]:
    for path in loader.level_paths().values():
        try:
            music = load_level(path, rules).music
        except ContentError as error:
            yield from error.problems
        else:
            if music and music not in media.music:
                yield Problem(str(path), None, "music", unknown("music", music, media.music))

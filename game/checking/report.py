"""Everything that is wrong with a content folder's data and levels."""

from collections.abc import Iterator, Mapping
from typing import Any

from game.checking.dead_inputs import dead_inputs
from game.checking.lint import lint
from game.checking.missing_art import Media, missing_art
from game.checking.missing_numbers import missing_numbers
from game.checking.placeholders import bad_placeholders
from game.checking.script_lint import script_lint, unused
from game.checking.shared_keys import shared_keys
from game.content.campaigns import Campaign
from game.content.errors import ContentError, Problem
from game.content.folders import ROOMS, is_room
from game.content.level import Level
from game.content.loader import ContentLoader
from game.content.overrides import blame
from game.content.rules import Rules
from game.content.tiled import load_level, sharing_tilesets
from game.gc_control import gc_paused
from gas import Entry
from gas.schema import dotted, problem, unknown


@gc_paused()
def find_problems(loader: ContentLoader, overrides: Mapping[str, Any]) -> list[Problem]:
    media = Media.read(loader.folders)
    try:
        rules = loader.rules(overrides)
    except ContentError as error:
        return list(dict.fromkeys([*error.problems, *media.problems, *_in_maps(loader, None, media)[1]]))
    levels, in_maps = _in_maps(loader, rules, media)
    found = [*_doubts(rules, media), *_missing_levels(loader, rules), *in_maps]
    found += unused(rules, _written(rules), levels)
    placed = rules.documents.place_all(dict.fromkeys(found))
    return [*media.problems, *(blame(each, overrides) for each in placed)]


def warnings_for(rules: Rules, media: Media | None = None) -> list[Problem]:
    """What is wrong with rules that do load. With no `media`, only the shipped art and sound count."""
    return rules.documents.place_all(dict.fromkeys(_doubts(rules, media or Media.read())))


def _written(rules: Rules) -> list[Entry]:
    written = [(table, name) for table, names in rules.data.items() if table != "tags" for name in names]
    return [entry for table, name in written if isinstance(entry := rules.library.entry(table, name), Entry)]


def _doubts(rules: Rules, media: Media) -> Iterator[Problem]:
    entries = _written(rules)
    yield from rules.documents.likely_patches()
    for check in lint, missing_numbers, dead_inputs, shared_keys, script_lint, bad_placeholders:
        yield from check(rules, entries)
    yield from missing_art(rules, entries, media)


def _missing_levels(loader: ContentLoader, rules: Rules) -> Iterator[Problem]:
    for campaign in rules.all(Campaign).values():
        named: dict[tuple[str | int, ...], str] = {}
        named |= {("levels", index): name for index, name in enumerate(campaign.levels)}
        named |= {("enemy_effects", name): name for name in campaign.enemy_effects}
        named |= {("epilogue",): campaign.epilogue} if campaign.epilogue else {}
        for path, name in named.items():
            try:
                loader.level_path(name)
            except ContentError as error:
                key = dotted(campaign.table, campaign.name, *path)
                yield from (problem(key, each.message) for each in error.problems)


@sharing_tilesets()
def _in_maps(loader: ContentLoader, rules: Rules | None, media: Media) -> tuple[list[Level], list[Problem]]:
    """The levels that load, and what is wrong with any."""
    levels, problems = [], list[Problem]()
    paths = loader.level_paths()
    for name, path in loader.room_paths().items():
        if paths[name] != path:
            problems.append(Problem(str(path), None, "", "has the name of a level; rename it"))
    for path in paths.values():
        try:
            levels.append(level := load_level(path, rules))
        except ContentError as error:
            problems += error.problems
        else:
            if level.room and not is_room(path):
                advice = f"is a room, but no descent will find it; move it into {ROOMS.as_posix()}"
                problems.append(Problem(str(path), None, "", advice))
            if level.music and level.music not in media.music:
                problems.append(Problem(str(path), None, "music", unknown("music", level.music, media.music)))
    return levels, problems

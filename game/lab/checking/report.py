"""Everything that is wrong with a catalogue's data and levels."""

from collections.abc import Mapping
from typing import Any

from game.content.catalogue import Catalogue
from game.content.errors import ContentError, Problem
from game.content.rules import Rules
from game.content.tiled import load_level
from game.lab.checking.loose_ends import loose_ends
from game.lab.checking.missing_art import missing_art
from gas import Entry


def find_problems(catalogue: Catalogue, overrides: Mapping[str, Any]) -> list[Problem]:
    problems: list[Problem] = []
    rules = None
    try:
        rules = catalogue.rules(overrides)
        problems += doubts_about(rules)
    except ContentError as error:
        problems += error.problems
    for name, path in catalogue.level_paths().items():
        try:
            if rules:
                catalogue.level(name, rules)
            else:
                load_level(path)
        except ContentError as error:
            problems += error.problems
    return list(dict.fromkeys(problems))


def doubts_about(rules: Rules) -> list[Problem]:
    """What is wrong with rules that do load."""
    written = [(table, name) for table, names in rules.data.items() if table != "tags" for name in names]
    entries = [
        entry for table, name in written if isinstance(entry := rules.library.entry(table, name), Entry)
    ]
    doubts = *loose_ends(rules, entries), *missing_art(rules, entries)
    return [rules.documents.place(doubt) for doubt in doubts]

"""Descriptions whose placeholders cannot be filled."""

from collections.abc import Iterator

from game.content.descriptions import PLACEHOLDER, PlaceholderError, number_for
from game.content.rules import Rules
from gas import Entry, Problem
from gas.schema import dotted, problem


def bad_placeholders(rules: Rules, entries: list[Entry]) -> Iterator[Problem]:
    for entry in entries:
        for found in PLACEHOLDER.finditer(getattr(entry, "description", "")):
            try:
                number_for(rules, entry, found[1], 1)
            except PlaceholderError as error:
                yield problem(dotted(entry.table, entry.name, "description"), f"{found[0]} {error}")

"""Follows `extends` in plain data, which need not have been checked yet."""

from collections.abc import Mapping
from typing import Any

from game.content.key_paths import KeyPath, value_at


def ancestry(data: Mapping[str, Any], table: str, name: object) -> list[str]:
    """The entry and those that it extends, nearest first. It stops at a loop or an unknown name."""
    names: list[str] = []
    while isinstance(name, str) and name not in names and value_at(data, (table, name)) is not None:
        names.append(name)
        name = value_at(data, (table, name, "extends"))
    return names


def written_in(data: Mapping[str, Any], path: KeyPath) -> str | None:
    """The entry that gives the path its value: its own, or one that it extends."""
    table, name, *keys = path
    writers = (
        each for each in ancestry(data, table, name) if value_at(data, (table, each, *keys)) is not None
    )
    return next(writers, None)

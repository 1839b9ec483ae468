"""Brings data that an earlier version wrote up to date, so that it plays as it did.

Replays and content folders hold whole copies of the shipped entries. When a rule becomes a tunable, a copy
that lacks the new key gets the value that the code had fixed. An entry that extends another inherits instead.
"""

import tomllib
from collections.abc import Mapping
from copy import deepcopy
from functools import cache
from typing import Any

from game.content.paths import ASSETS

ADDED_IN_0_2: Mapping[str, Mapping[str, Any]] = {
    "combat": {"further_hit_pause": 1.0, "pathfinding": "coarse", "least_retry_health": 1.0},
}
"""By table, the keys that version 0.2 added, with the values that version 0.1 played by."""


def migrated(data: Mapping[str, Any]) -> dict[str, Any]:
    """The tree, with the keys that it lacks. `data` is not changed; its mistakes are left to the checks."""
    tables = dict(data)
    for table, added in ADDED_IN_0_2.items():
        if isinstance(entries := data.get(table), dict):
            tables[table] = {name: _filled(entry, added) for name, entry in entries.items()}
    if "actions" not in data and isinstance(tags := data.get("tags"), list):
        # Version 0.1 had its buttons and bars in code.
        tables = {table: deepcopy(shipped_table(table)) for table in ("actions", "resources")} | tables
        inputs = (action["input"] for action in tables["actions"].values())
        tables["tags"] = [*tags, *(tag for tag in inputs if tag not in tags)]
    return tables


@cache
def shipped_table(table: str) -> dict[str, Any]:
    """From the shipped file of the same name. Do not change it."""
    return dict(tomllib.loads((ASSETS / "data" / f"{table}.toml").read_text(encoding="utf-8"))[table])


def _filled(entry: object, added: Mapping[str, Any]) -> object:
    if not isinstance(entry, dict) or "extends" in entry:
        return entry
    return entry | {key: value for key, value in added.items() if key not in entry}

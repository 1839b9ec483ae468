"""Changing single values by their key path, as `--set` and tests do."""

import tomllib
from collections.abc import Mapping
from copy import deepcopy
from difflib import get_close_matches
from typing import Any

from msgspec.structs import replace

from game.content.errors import ContentError, Problem
from game.content.rules import Code, Rules
from gas import DefinitionError
from gas.schema import Documents, dotted, split_key, unknown

ORIGIN = "override"

# In these tables the author picks the keys, so a misspelt one would load as a new part that does nothing.
_NAMED_PARTS = ("sections", "windows", "notifies")
_CALCULATION_INPUTS = ("constants", "captures")


def parse_override(text: str) -> tuple[str, Any]:
    """`KEY=VALUE`, where the value is TOML; a bare word is text."""
    key, equals, value = (part.strip() for part in text.partition("="))
    if not (key and equals and value):
        raise ContentError(
            [Problem(ORIGIN, None, text, "write KEY=VALUE, such as weapons.axe.base_damage=30")]
        )
    try:
        return key, tomllib.loads(f"value = {value}")["value"]
    except (ValueError, RecursionError):
        return key, value


def overridden(documents: Documents, code: Code, overrides: Mapping[str, Any]) -> Rules:
    """The rules in `documents`, which are changed in place."""
    apply_overrides(documents, overrides)
    try:
        return Rules(documents, code)
    except ContentError as error:
        raise ContentError(blame(documents.place(found), overrides) for found in error.problems) from None


def with_overrides(rules: Rules, overrides: Mapping[str, Any]) -> Rules:
    return overridden(Documents(deepcopy(rules.data)), rules.code, overrides) if overrides else rules


def apply_overrides(documents: Documents, overrides: Mapping[str, Any]) -> None:
    """An entry that extends the one changed inherits the change, just as if the file had been edited."""
    for key, value in overrides.items():
        path = split_key(key)
        if len(path) < 2 or path[0] == "tags":
            raise ContentError([Problem(ORIGIN, None, key, "name a table, an entry and a key in it")])
        whole_entry = len(path) == 2
        if whole_entry and not isinstance(value, Mapping):
            raise ContentError([Problem(ORIGIN, None, key, "is a whole entry; name a key in it")])
        inherited: Any = _with_inheritance(documents, *path[:2])
        if whole_entry and value.get("extends") == path[1] and path[1] in inherited.get(path[0], ()):
            documents.patch(path[0], path[1], value)
            continue
        if whole_entry:
            inherited = {path[0]: {}} | inherited
        own: Any = documents.data
        for depth, part in enumerate(path):
            last = depth == len(path) - 1
            place = _place(inherited, part, key, path[:depth], may_be_new=last or depth >= 2)
            if depth > 2 and isinstance(inherited, dict) and part not in inherited:
                _refuse_misspelling(key, depth, inherited, overrides)
            if last:
                own[place] = deepcopy(value)
                continue
            inherited = inherited.get(place, {}) if isinstance(inherited, dict) else inherited[place]
            if isinstance(own, dict) and place not in own:
                own[place] = {} if isinstance(inherited, dict) else deepcopy(inherited)
            own = own[place]


def _refuse_misspelling(key: str, depth: int, known: Mapping[str, Any], overrides: Mapping[str, Any]) -> None:
    """The part of `key` at `depth` is not among the `known` keys of its table."""
    path = split_key(key)
    table, name = path[depth - 1], path[depth]
    if table in _CALCULATION_INPUTS:
        # A calculation fails without an input that it reads, so only another calculation can want a new one.
        refused = (*path[: depth - 1], "calculation") not in map(split_key, overrides)
        whole = path[:depth]
    else:
        refused = table in _NAMED_PARTS and depth < len(path) - 1 and bool(get_close_matches(name, known))
        whole = path[: depth + 1]
    if refused:
        advice = f"(to add it, set {dotted(*whole)} as a whole table)"
        raise ContentError([Problem(ORIGIN, None, key, f"{unknown('key', name, known)} {advice}")])


def _with_inheritance(documents: Documents, table: str, name: str) -> dict[str, Any]:
    """The tree, in which at least this entry has what it inherits."""
    entries = documents.data.get(table)
    if not isinstance(entries, dict) or name not in entries:
        # The entry may be missing only because its file has a mistake, which is then what to report.
        return documents.resolved()
    if "extends" not in entries[name]:
        return documents.data
    try:
        return Documents({table: entries}).resolved()
    except ContentError as error:
        raise ContentError(map(documents.place, error.problems)) from None


def _place(container: Any, part: str, key: str, above: tuple[str, ...], may_be_new: bool) -> str | int:
    if isinstance(container, dict):
        if part in container or may_be_new:
            return part
        message = unknown("entry" if above else "table", part, container)
    elif not isinstance(container, list):
        message = f"{dotted(*above)} is a single value, with no {part!r} in it"
    elif part in map(str, range(len(container))):
        return int(part)
    else:
        message = f"{dotted(*above)} is a list; count its {len(container)} items from 0"
    raise ContentError([Problem(ORIGIN, None, key, message)])


def blame(found: Problem, overrides: Mapping[str, Any]) -> Problem:
    """A mistake in an override is not in the file that it overrides."""
    try:
        path = split_key(found.key) if found.key else ()
    except DefinitionError:  # A map's mistakes name an object or a layer.
        return found
    for changed in map(split_key, overrides):
        if len(path) > 2 and path[: len(changed)] == changed[: len(path)]:
            return replace(found, file=ORIGIN, line=None)
    return found

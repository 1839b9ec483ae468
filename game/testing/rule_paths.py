"""Reads a rule by its key path."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Any

from msgspec import Struct
from msgspec.structs import fields

from game.content.key_paths import value_at
from game.content.rules import Rules
from game.testing.validation import check_name
from gas import Definition, UnknownNameError
from gas.schema import dotted, split_key


def read_rule(rules: Rules, key: str) -> Any:
    """As plain data. What no file sets is inherited, or else the default."""
    __tracebackhide__ = True
    path, written = split_key(key), _resolved(rules)
    if len(path) < 2:
        raise UnknownNameError(f'{key!r} is no key path; write one such as "weapons.axe.base_damage"')
    check_name("table", path[0], written)
    found = rules.library.table(path[0]) or written[path[0]]
    for depth, part in enumerate(path[1:], start=1):
        parts, above = _parts(rules, found, value_at(written, path[:depth])), dotted(*path[:depth])
        if parts is None:
            raise UnknownNameError(f"{above} is a single value, with no {part!r} in it")
        if isinstance(found, list | tuple) and part not in parts:
            raise UnknownNameError(f"{above} is a list; count its {len(parts)} items from 0")
        check_name(f"key in {above}:", part, parts)
        found = parts[part]
    return _plain(rules, found, value_at(written, path))


@lru_cache(maxsize=4)
def _resolved(rules: Rules) -> dict[str, Any]:
    return rules.documents.resolved()


def _parts(rules: Rules, value: Any, written: Any) -> dict[str, Any] | None:
    """By key, for a table or a list. `written` is what the files have for it."""
    if isinstance(value, Struct):
        parts = {each.encode_name: getattr(value, each.name) for each in fields(value)}
        late = value.late_parts(rules.library) if isinstance(value, Definition) else {}
        return {**(written if isinstance(written, dict) else {}), **parts, **late}
    if isinstance(value, list | tuple):
        return {str(place): each for place, each in enumerate(value)}
    if isinstance(value, Mapping):
        return dict(value)
    return written if isinstance(written, dict) else None


def _plain(rules: Rules, value: Any, written: Any) -> Any:
    if not isinstance(written, dict | list | None):
        return written
    parts = _parts(rules, value, written)
    if parts is None:
        return value
    plain = {key: _plain(rules, each, value_at(written, (key,))) for key, each in parts.items()}
    return list(plain.values()) if isinstance(value, list | tuple) else plain

"""Builds definitions from tables, each only once: a reload leaves most of them as they were."""

from collections.abc import Hashable, Mapping
from functools import lru_cache
from typing import Any

from gas.definitions.families import classes_in_use
from gas.definitions.shapes import conform, is_table, shape_of

MAX_REMEMBERED = 8192


class _Fields:
    """A table as a cache's key."""

    def __init__(self, table: Mapping[str, Any]) -> None:
        self.table, self._key = table, _with_types(table)

    def __hash__(self) -> int:
        return hash(self._key)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _Fields) and self._key == other._key


def _with_types(value: object) -> Hashable:
    """Python holds 1, 1.0 and true to be equal, and a field does not."""
    if type(value) is str:
        return value
    if isinstance(value, list | tuple):
        return list, *map(_with_types, value)
    if not is_table(value):
        return type(value), value
    return dict, *value, *map(_with_types, value.values())


def build(kind: type, fields: Mapping[str, Any]) -> Any:
    """Call it inside `kinds_from`. Raises with every problem in the fields."""
    return _built(kind, _Fields(fields), classes_in_use())


@lru_cache(maxsize=MAX_REMEMBERED)
def _built(kind: type, fields: _Fields, _classes: object) -> Any:
    return conform(shape_of(kind), fields.table)

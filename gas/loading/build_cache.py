"""What one library leaves for the next, so that an edit costs only as much as it changes."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from msgspec.structs import asdict

from gas.definitions.base import Definition, Entry
from gas.definitions.library import Library
from gas.loading.extending import Extended


class BuiltTable(NamedTuple):
    """The entries that were made from a table, and what they were made with."""

    fields: Mapping[str, Any]
    kinds: object
    entries: Mapping[str, Any]


class BuildCache:
    """For `Documents.with_data`. It holds only the latest of each table, and never changes a result."""

    def __init__(self, library: Library | None = None) -> None:
        self.library = library
        self.extended: dict[str, Extended] = {}
        self.built: dict[str, BuiltTable] = {}

    def __copy__(self) -> "BuildCache":
        """Building with the copy leaves this one as it is."""
        other = BuildCache(self.library)
        other.extended, other.built = dict(self.extended), dict(self.built)
        return other


def with_parts_of(built: object, built_from: object, fields: Any) -> Any:
    """`fields`, with the parts of `built` in place of the very tables that they were made from."""
    if not (isinstance(fields, dict) and isinstance(built_from, dict)):
        return fields
    if fields is built_from and isinstance(built, Definition) and not isinstance(built, Entry):
        return built
    if fields.get("kind") != built_from.get("kind") or not isinstance(built, Definition | dict):
        return fields
    parts = built if isinstance(built, dict) else asdict(built)
    return {key: with_parts_of(parts.get(key), built_from.get(key), each) for key, each in fields.items()}

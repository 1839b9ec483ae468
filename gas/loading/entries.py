"""Builds the entries in a tree of plain data, reusing those that an earlier load built."""

from collections.abc import Mapping
from typing import Any

from gas.api.attributes import AttributeSet
from gas.attributes.definitions import Attribute, attribute_problems
from gas.definitions.base import Entry
from gas.definitions.building import build
from gas.definitions.families import classes_in_use
from gas.definitions.shapes import conform, shape_of
from gas.errors import MAX_PROBLEMS, DefinitionError, Problem, dotted, problem, unknown
from gas.loading.build_cache import BuildCache, BuiltTable, with_parts_of
from gas.loading.overlays import REMOVE
from gas.loading.partial_library import Broken


def build_entries(
    data: dict[str, Any], kinds: Mapping[str, type[Entry]], cache: BuildCache, problems: list[Problem]
) -> tuple[list[Entry | type[AttributeSet]], list[Broken]]:
    """Those that could be built, and those that could not, whose mistakes are added to `problems`."""
    entries: list[Entry | type[AttributeSet]] = []
    broken: list[Broken] = []
    for table, tables in data.items():
        if table not in kinds and table != AttributeSet.table:
            choices = [*kinds, AttributeSet.table, "tags", REMOVE]
            problems.append(problem(dotted(table), unknown("table", table, choices)))
            continue
        made_with, known = (kinds.get(table), classes_in_use()), cache.built.get(table)
        if known is None or known.kinds != made_with:
            known = BuiltTable({}, made_with, {})
        count, built = len(problems), dict(known.entries)
        for name, fields in ({} if tables is known.fields else unseen_entries(tables, known.fields)).items():
            before = built.pop(name, None)
            if len(problems) > MAX_PROBLEMS:
                continue
            try:
                built[name] = _build(
                    kinds.get(table), name, with_parts_of(before, known.fields.get(name), fields)
                )
            except DefinitionError as error:
                problems += (found.under(table, name) for found in error.problems)
                if table in kinds:
                    broken.append((kinds[table], name, fields))
        if tables is not known.fields:
            built = {name: built[name] for name in tables if name in built}
        if count == len(problems) <= MAX_PROBLEMS:
            cache.built[table] = BuiltTable(tables, made_with, built)
        entries += built.values()
    return entries, broken


def unseen_entries(entries: Any, known: Any) -> Any:
    """The entries of a table, except those that are the very same in `known`."""
    if not (isinstance(entries, dict) and isinstance(known, dict)):
        return entries
    return {name: entry for name, entry in entries.items() if entry is not known.get(name)}


def _build(kind: type[Entry] | None, name: str, fields: Mapping[str, Any]) -> Any:
    if kind is None:
        attributes = conform(shape_of(dict[str, Attribute]), fields)
        if problems := list(attribute_problems(attributes)):
            raise DefinitionError(problems)
        if not name.isprintable():
            raise DefinitionError([problem("", "has a character that cannot be printed; rename it")])
        return type(name, (AttributeSet,), dict(attributes))
    if "name" in fields:
        raise DefinitionError([problem("name", "the table's header gives the name; remove this key")])
    return build(kind, {"name": name, **fields})

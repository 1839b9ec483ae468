"""Walks a definition to find the names in it, and the definitions inside it."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import Any

from msgspec import Struct, inspect

from gas.definitions.base import Definition, Entry, TagUse
from gas.definitions.building import MAX_REMEMBERED
from gas.definitions.formula_fields import FormulaRules
from gas.definitions.shapes import choose, is_table, notes, shape_of
from gas.errors import DefinitionError

KeyPath = tuple[str | int, ...]

_NAMES_AND_LISTS = str, tuple, list


# Thousands of these three are remembered, and none is in a cycle, so the collector need not visit them.
class Reference(Struct, frozen=True, gc=False):
    """A name in a definition: where it stands, which table it names, and for a tag, what is done with it."""

    path: KeyPath
    table: str
    name: str
    use: TagUse | None = None


class Part(Struct, frozen=True, gc=False):
    """A definition inside another, and where it stands."""

    path: KeyPath
    definition: Definition


class WrittenFormula(Struct, frozen=True, gc=False):
    """Text in a field that takes a formula. If the field has a `table`, the text may name an entry there."""

    path: KeyPath
    text: str
    rules: FormulaRules
    table: str | None


Found = Reference | Part | WrittenFormula


@lru_cache(maxsize=MAX_REMEMBERED)
def walk(definition: Definition, path: KeyPath = ()) -> tuple[Found, ...]:
    """Entries inside it come last and once each, so a long or branching chain of them is no trouble."""
    return tuple(_walk(definition, path))


def _walk(definition: Definition, path: KeyPath) -> Iterator[Found]:
    entries, seen = [Part(path, definition)], {id(definition)}
    for entry in entries:
        for found in walk_shallow(entry):
            if found is entry or not isinstance(found, Part) or not isinstance(found.definition, Entry):
                yield found
            elif id(found.definition) not in seen:
                seen.add(id(found.definition))
                entries.append(found)


def walk_fields(kind: type[Definition], fields: Mapping[str, Any]) -> Iterator[Reference | WrittenFormula]:
    """The names in fields that could not be made into a definition, as far as they can be made out."""
    return (found for found in _walk_value(shape_of(kind), fields, ()) if not isinstance(found, Part))


def walk_shallow(part: Part) -> Iterator[Found]:
    """Like `walk`, but an entry inside it is only mentioned."""
    yield part
    for field in shape_of(type(part.definition)).fields:
        value = getattr(part.definition, field.name)
        if value is not field.default:
            yield from _walk_value(field.type, value, (*part.path, field.name))


@lru_cache(maxsize=MAX_REMEMBERED)
def _walk_part(part: Part) -> tuple[Found, ...]:
    """An edit leaves most parts of its entry as they were."""
    return tuple(walk_shallow(part))


def _walk_value(shape: inspect.Type, value: Any, path: KeyPath) -> Iterator[Found]:
    if isinstance(value, Definition):
        if not isinstance(shape, inspect.AnyType):
            part = Part(path, value)
            yield from [part] if isinstance(value, Entry) else _walk_part(part)
        return
    if not (isinstance(value, _NAMES_AND_LISTS) or is_table(value)):
        return
    try:
        shape = choose(shape, value)
    except DefinitionError:
        return
    match shape:
        case inspect.Metadata() if rules := notes(shape).get("formula"):
            yield WrittenFormula(path, str(value), rules, notes(shape).get("names"))
        case inspect.Metadata() if table := notes(shape).get("names"):
            yield Reference(path, table, str(value), notes(shape)["use"])
        case inspect.Metadata():
            yield from _walk_value(shape.type, value, path)
        case inspect.ListType():
            for index, item in enumerate(value):
                yield from _walk_value(shape.item_type, item, (*path, index))
        case inspect.DictType() if is_table(value):
            for key, item in value.items():
                yield from _walk_value(shape.key_type, key, (*path, key))
                yield from _walk_value(shape.value_type, item, (*path, key))
        case inspect.StructType() if isinstance(value, Mapping):
            for field in shape.fields:
                yield from _walk_value(field.type, value.get(field.name), (*path, field.name))

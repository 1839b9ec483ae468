"""Fits a value to a field's annotation.

msgspec describes the annotations, but it does not check constructor arguments and stops at the first
mistake in a file. Definitions need both, with suggestions, so the fitting is done here.
"""

import re
from collections.abc import Iterable, Mapping
from functools import cache
from math import inf
from numbers import Integral, Real
from typing import Any, NoReturn, TypeGuard

from msgspec import Struct, inspect

from gas.definitions.families import is_family, kinds_of
from gas.errors import MAX_PROBLEMS, MAX_VOCABULARY_LISTED, DefinitionError, Problem, problem, shown, unknown
from gas.tags import TagSet, lineage

MAX_NUMBER = 1e15

# The built-in types come first, since a test against an abstract one is slow.
_PLAIN: dict[type[inspect.Type], tuple[Any, str]] = {
    inspect.NoneType: (type(None), ""),
    inspect.BoolType: (bool, "true or false"),
    inspect.IntType: (int | Integral, "a whole number"),
    inspect.FloatType: (float | int | Real, "a number"),
    inspect.StrType: (str, "text"),
    inspect.ListType: (list | tuple | TagSet, "a list"),
    inspect.TupleType: (list | tuple, "a list"),
    inspect.DictType: (dict | Mapping, "a table"),
    inspect.AnyType: (object, "anything"),
}
_NOT_TABLES = str, int, float, tuple, list, Struct
_PLAIN_VALUES = frozenset({str, int, float, tuple, list, bool, dict})
_ANY = inspect.AnyType()
_ANY_TABLE, _ANY_LIST = inspect.DictType(_ANY, _ANY), inspect.ListType(_ANY)
_shapes: dict[Any, Any] = {}
_searched: set[type] = set()
_chosen: dict[tuple[int, type], tuple[inspect.Type, inspect.Type | None]] = {}
"""By a shape's id and a type of value, the shape and the option that all such values get, if there is one."""


class Table(dict[Any, Any]):
    """A dictionary that cannot change, so that a definition which holds one stays frozen."""

    def __hash__(self) -> int:  # type: ignore[override]
        return hash(frozenset(self.items()))

    def __reduce__(self) -> tuple[type, tuple[dict[Any, Any]]]:
        return Table, (dict(self),)

    def _refuse(self, *_: object, **__: object) -> NoReturn:
        raise TypeError("definitions are frozen; make a changed copy with .replace(...)")

    __setitem__ = __delitem__ = clear = pop = popitem = setdefault = update = _refuse


def shape_of(annotation: Any) -> Any:
    if (shape := _shapes.get(annotation)) is None:
        shape = _shapes[annotation] = inspect.type_info(annotation)
        _keep_inner(shape)
    return shape


def _keep_inner(shape: inspect.Type) -> None:
    """Inspecting a class is slow, and has already inspected every class inside it."""
    match shape:
        case inspect.StructType() if shape.cls not in _searched:
            _searched.add(shape.cls)
            _shapes.setdefault(shape.cls, shape)
            for field in shape.fields:
                _keep_inner(field.type)
        case inspect.UnionType():
            for option in shape.types:
                _keep_inner(option)
        case inspect.ListType():
            _keep_inner(shape.item_type)
        case inspect.DictType():
            _keep_inner(shape.value_type)


def notes(shape: inspect.Type) -> Mapping[str, Any]:
    """What `names(...)` or a unit attached to this shape."""
    return (shape.extra or {}) if isinstance(shape, inspect.Metadata) else {}


def conform(shape: inspect.Type, value: Any) -> Any:
    """`value` as a frozen field of this shape holds it. Raises with every problem inside it."""
    shape = choose(shape, value)
    match shape:
        case inspect.Metadata():
            if type(value) not in _PLAIN_VALUES and _stands_for_name(shape, value):
                return value
            value = _conform_with_examples(shape, value)
            if shape.extra and shape.extra.get("names") == "tags":
                _tag(value, shape.extra.get("under"))
        case inspect.IntType() | inspect.FloatType():
            return _number(shape, value)
        case inspect.StrType() if shape.pattern and not re.search(shape.pattern, value):
            raise _mistake(f"must match the pattern {shape.pattern}, which {shown(value)} does not")
        case inspect.ListType():
            if shape.max_length is not None and len(value) > shape.max_length:
                raise _mistake(f"takes at most {shape.max_length} in the list, not {len(value)}")
            if len(value) < (shape.min_length or 0):
                raise _mistake(f"needs at least {shape.min_length} in the list")
            items = conform_each((i, shape.item_type, item) for i, item in enumerate(value))
            # A tag that is listed twice would be counted twice.
            granted = notes(shape.item_type).get("use") == "granted"
            return tuple(TagSet(items).spellings.values() if granted else items)
        case inspect.TupleType():
            if len(value) != len(shape.item_types):
                raise _mistake(f"needs exactly {len(shape.item_types)} values, not {len(value)}")
            return tuple(conform_each(zip(range(len(value)), shape.item_types, value, strict=True)))
        case inspect.DictType():
            keys = conform_each((key, shape.key_type, key) for key in value)
            items = conform_each((key, shape.value_type, item) for key, item in value.items())
            return Table(zip(keys, items, strict=True))
        case inspect.StructType() if is_table(value):
            return _build(shape, value)
        case inspect.StructType() if _is_shorthand(shape, value):
            return _build(shape, {shape.cls.list_field: value})  # type: ignore[attr-defined]
        case inspect.AnyType() if is_table(value):
            return conform(_ANY_TABLE, value)
        case inspect.AnyType() if isinstance(value, list | tuple):
            return conform(_ANY_LIST, value)
    return value


def conform_each(parts: Iterable[tuple[str | int, inspect.Type, Any]]) -> list[Any]:
    values: list[Any] = []
    problems: list[Problem] = []
    for key, shape, value in parts:
        try:
            values.append(conform(shape, value))
        except DefinitionError as error:
            problems += (found.under(key) for found in error.problems)
            if len(problems) > MAX_PROBLEMS:
                break
    if problems:
        raise DefinitionError(problems)
    return values


def choose(shape: inspect.Type, value: Any) -> inspect.Type:
    """The alternative of a union that `value` is meant as; for any other shape, the shape itself."""
    known = _chosen.get(key := (id(shape), type(value)))
    if known and known[1] is not None:
        return known[1]
    options = shape.types if isinstance(shape, inspect.UnionType) else (shape,)
    if is_table(value):
        options = tuple(kind for option in options for kind in _kinds(option, value.get("kind")))
    for option in options:
        if _fits(option, value):
            if known is None:
                _chosen[key] = shape, option if _is_chosen_by_type(shape, value) else None
            return option
    kinds = [str(o.tag) for o in options if isinstance(o, inspect.StructType) and o.tag]
    if kinds and isinstance(value, Mapping):
        if "kind" not in value:
            raise _mistake(f"needs a kind: one of {', '.join(map(repr, kinds))}")
        raise DefinitionError([problem("kind", unknown("kind", value["kind"], kinds, MAX_VOCABULARY_LISTED))])
    words = [str(word) for o in options if isinstance(o, inspect.LiteralType) for word in o.values]
    if words and isinstance(value, str):
        raise _mistake(unknown("choice", value, words))
    expected = dict.fromkeys(filter(None, map(_describe, options)))
    if any(notes(option).get("names") == "code" for option in options) and hasattr(value, "activate"):
        raise _mistake(f"pass the class {type(value).__name__} itself, not an instance of it")
    raise _mistake(f"must be {' or '.join(expected)}, not {shown(value)}")


def _is_chosen_by_type(shape: inspect.Type, value: Any) -> bool:
    """Whether every value of this one's type would get the same option."""
    match shape:
        case inspect.Metadata():
            return _is_chosen_by_type(shape.type, value)
        case inspect.UnionType():
            return all(_is_chosen_by_type(option, value) for option in shape.types)
        case inspect.StructType() if isinstance(value, Mapping):
            return not (shape.tag or is_family(shape.cls))
    return type(value) in _PLAIN_VALUES and not isinstance(shape, inspect.LiteralType)


def _kinds(shape: inspect.Type, tag: object) -> Iterable[inspect.Type]:
    """Of a family, the kind with this tag, or else all, for the message to list."""
    if isinstance(shape, inspect.StructType) and is_family(shape.cls):
        kinds = kinds_of(shape.cls)
        return map(shape_of, [kinds[tag]] if isinstance(tag, str) and tag in kinds else kinds.values())
    return (shape,)


def is_table(value: object) -> TypeGuard[Mapping[Any, Any]]:
    """Asking whether something is a `Mapping` is slow, so the usual answers come first."""
    return isinstance(value, dict) or (not isinstance(value, _NOT_TABLES) and isinstance(value, Mapping))


def _fits(shape: inspect.Type, value: Any) -> bool:
    if plain := _PLAIN.get(type(shape)):
        is_number = type(shape) in (inspect.IntType, inspect.FloatType)
        return isinstance(value, plain[0]) and not (is_number and isinstance(value, bool))
    match shape:
        case inspect.Metadata():
            return _fits(shape.type, value) or _stands_for_name(shape, value)
        case inspect.UnionType():
            return any(_fits(option, value) for option in shape.types)
        case inspect.LiteralType():
            return value in shape.values
        case inspect.StructType():
            if is_table(value):
                return shape.tag is None or value.get("kind") == shape.tag
            return isinstance(value, shape.cls) or _is_shorthand(shape, value)
    raise TypeError(f"a definition cannot have a field of the type {shape}")


def _is_shorthand(shape: inspect.StructType, value: Any) -> bool:
    """A definition may name a `list_field`, which a plain list then fills."""
    return isinstance(value, list | tuple) and hasattr(shape.cls, "list_field")


def _stands_for_name(shape: inspect.Metadata, value: Any) -> bool:
    """Where TOML gives a name, Python may give the thing itself."""
    kind = notes(shape).get("names")
    if kind == "code":
        return callable(value)
    return kind is not None and getattr(value, "table", None) == kind


def _describe(shape: inspect.Type) -> str:
    match shape:
        case inspect.Metadata():
            kind = notes(shape).get("names")
            words = [f"a name from {kind}"] * bool(kind) + ["a formula"] * ("formula" in notes(shape))
            return " or ".join(words) or _describe(shape.type)
        case inspect.UnionType():
            return " or ".join(filter(None, map(_describe, shape.types)))
        case inspect.LiteralType():
            return " or ".join(map(repr, shape.values))
        case inspect.StructType() if is_family(shape.cls):
            return "a table with a kind"
        case inspect.StructType():
            keys = [field.name for field in shape.fields if field.required] or [
                f.name for f in shape.fields[:2]
            ]
            return f"{shape.cls.__name__}({', '.join(f'{key}=...' for key in keys)})"
    return _PLAIN[type(shape)][1]


def _conform_with_examples(shape: inspect.Metadata, value: Any) -> Any:
    """An example says what to write better than a pattern does."""
    try:
        return conform(shape.type, value)
    except DefinitionError:
        examples = (shape.extra_json_schema or {}).get("examples")
        if examples and isinstance(shape.type, inspect.StrType):
            raise _mistake(f"must be written like {examples[0]!r}, not {shown(value)}") from None
        raise


def _tag(tag: str, parent: str | None) -> None:
    keys = lineage(tag)
    if parent and parent.lower() not in keys:
        raise _mistake(f"must be a tag under {parent}, such as '{parent}.{tag}'")


def _number(shape: inspect.IntType | inspect.FloatType, value: float) -> float:
    if not abs(value) <= MAX_NUMBER:
        hint = "; a duration with no end is 'infinite' (INFINITE in Python)" if value == inf else ""
        raise _mistake(f"must be a finite number no larger than {MAX_NUMBER:g}, not {shown(value)}{hint}")
    if shape.gt is not None and value <= shape.gt:
        raise _mistake(f"must be more than {shape.gt:g}, not {value:g}")
    if shape.ge is not None and value < shape.ge:
        raise _mistake(f"must be at least {shape.ge:g}, not {value:g}")
    if shape.le is not None and value > shape.le:
        raise _mistake(f"must be at most {shape.le:g}, not {value:g}")
    return int(value) if isinstance(shape, inspect.IntType) else float(value)


def _build(shape: inspect.StructType, table: Mapping[str, Any]) -> Struct:
    fields, required = _fields_of(shape.cls)
    strays = [key for key in table if key not in fields and key != shape.tag_field]
    problems = [problem("", unknown("key", key, fields)).under(key) for key in strays[:MAX_PROBLEMS]]
    problems += [problem(name, "is missing") for name in required if name not in table]
    given = {key: value for key, value in table.items() if key in fields}
    try:
        if not problems:
            return shape.cls(**given)
        conform_each((key, fields[key].type, value) for key, value in given.items())
    except DefinitionError as error:
        problems += error.problems
    raise DefinitionError(problems)


@cache
def _fields_of(kind: type) -> tuple[dict[str, inspect.Field], list[str]]:
    """By name, and the names of those that are required."""
    fields = shape_of(kind).fields
    return {field.name: field for field in fields}, [field.name for field in fields if field.required]


def _mistake(message: str) -> DefinitionError:
    return DefinitionError([problem("", message)])

"""Says in words what a field of a definition takes, and what it is by default."""

import json
from collections.abc import Callable, Mapping
from typing import Any, cast

import msgspec
from msgspec import inspect as shapes

from gas.schema import Magnitude, Scalable

Link = Callable[[type], str]
"""Gives the Markdown link to the section that describes a definition."""

# Widest first, since the two have members in common.
_NAMED_UNIONS = {"magnitude": Magnitude, "scalable": Scalable}
_PLAIN_WORDS: dict[type[shapes.Type], str] = {
    shapes.AnyType: "anything",
    shapes.BoolType: "boolean",
    shapes.FloatType: "number",
    shapes.IntType: "integer",
    shapes.StrType: "text",
}
_NAME_WORDS = {"tags": "tag", "attributes": "attribute", "code": "code"}
_BOUND_SIGNS = {"gt": ">", "ge": "≥", "lt": "<", "le": "≤"}


def describe(shape: shapes.Type, link: Link) -> str:
    match shape:
        case shapes.Metadata():
            return _describe_annotated(shape.type, shape.extra or {}, link)
        case shapes.UnionType():
            return " or ".join(_alternatives(shape, link))
        case shapes.LiteralType():
            return ", ".join(map(_literal, shape.values))
        case shapes.StructType():
            return link(shape.cls)
        case shapes.ListType():
            return f"list of {_grouped(shape.item_type, link)}"
        case shapes.TupleType():
            return f"[{', '.join(describe(each, link) for each in shape.item_types)}]"
        case shapes.DictType():
            return f"table of {_grouped(shape.key_type, link)} → {_grouped(shape.value_type, link)}"
    limits = [(sign, getattr(shape, bound, None)) for bound, sign in _BOUND_SIGNS.items()]
    bounds = ", ".join(f"{sign} {limit:g}" for sign, limit in limits if limit is not None)
    return f"{_PLAIN_WORDS[type(shape)]} {bounds}".strip()


def default_of(field: shapes.Field) -> str:
    if field.required:
        return "required"
    value = field.default_factory() if callable(field.default_factory) else field.default
    return "" if value in (None, (), [], {}) else _literal(value)


def _describe_annotated(inner: shapes.Type, notes: Mapping[str, Any], link: Link) -> str:
    if parent := notes.get("under"):
        return f"tag under `{parent}`"
    if "formula" in notes:
        return "formula" + (f" or name in `{notes['names']}`" if "names" in notes else "")
    if table := notes.get("names"):
        return _NAME_WORDS.get(table, f"name in `{table}`")
    return f"{describe(inner, link)} ({notes['unit']})" if "unit" in notes else describe(inner, link)


def _alternatives(union: shapes.UnionType, link: Link) -> list[str]:
    options = [option for option in union.types if not isinstance(option, shapes.NoneType)]
    named = []
    for word, annotation in _NAMED_UNIONS.items():
        members = cast(shapes.UnionType, shapes.type_info(annotation)).types
        if all(member in options for member in members):
            named.append(word)
            options = [option for option in options if option not in members]
    words = list(dict.fromkeys([*named, *(describe(option, link) for option in options)]))
    return [f"({word})" if " of " in word and len(words) > 1 else word for word in words]


def _grouped(shape: shapes.Type, link: Link) -> str:
    text = describe(shape, link)
    return f"({text})" if " or " in text else text


def _literal(value: object) -> str:
    return f"`{json.dumps(msgspec.to_builtins(value), ensure_ascii=False)}`"

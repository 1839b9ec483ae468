"""What the editor needs to know of a kind of step. All of it comes from the kind's class."""

from collections.abc import Mapping
from copy import deepcopy
from functools import cache
from typing import Any, NamedTuple

from msgspec import inspect as shapes

from game.content.rules import Rules
from game.lab.editor.cues.names import names_in
from game.lab.tuning.fields import alternatives_of, item_definition, shape_of
from game.lab.tuning.tuner import RefusedError
from game.sim.scripts.step import Step
from gas import Definition


class Branch(NamedTuple):
    """A key whose list is shown in the tree: a nested script, or parts that hold scripts."""

    key: str
    holds: type[Definition]
    required: bool


@cache
def keys_of(kind: type[Definition]) -> Mapping[str, shapes.Field]:
    """Its own come before those that every step has."""
    fields = sorted(shape_of(kind).fields, key=lambda field: field.name in Step.__struct_fields__)  # type: ignore[attr-defined]
    return {field.name: field for field in fields}


@cache
def branches_of(kind: type[Definition]) -> tuple[Branch, ...]:
    lists = ((field, item_definition(field.type)) for field in keys_of(kind).values())
    return tuple(
        Branch(field.name, holds, field.required)
        for field, holds in lists
        if holds
        and (holds is Step or any(item_definition(each.type) is Step for each in keys_of(holds).values()))
    )


def new_item(kind: type[Definition], rules: Rules) -> dict[str, Any]:
    """Its `example`, with a value for each other key that it requires. Raises RefusedError."""
    tag, example = kind.__struct_config__.tag, deepcopy(dict(getattr(kind, "example", {})))
    required = (field for field in keys_of(kind).values() if field.required and field.name not in example)
    values = example | {field.name: starting_value(field.type, rules) for field in required}
    return ({"kind": tag} if tag else {}) | {key: values[key] for key in keys_of(kind) if key in values}


def starting_value(shape: shapes.Type, rules: Rules) -> Any:
    """One that fits the annotation. Raises RefusedError if it must name an entry of an empty table."""
    form, notes = next(alternatives_of(shape))
    if examples := notes.get("examples"):
        return examples[0]
    if table := notes.get("names"):
        if names := names_in(rules, notes):
            return names[0]
        raise RefusedError(f"It needs one of the {table}, and there are none.")
    match form:
        case shapes.IntType() | shapes.FloatType():
            return _number_within(form)
        case shapes.LiteralType():
            return form.values[0]
        case shapes.ListType():
            count = form.min_length or 0 if item_definition(form) else form.min_length or 1
            return [starting_value(form.item_type, rules) for _ in range(count)]
        case shapes.TupleType():
            return [starting_value(each, rules) for each in form.item_types]
        case shapes.StructType() if issubclass(form.cls, Definition):
            return new_item(form.cls, rules)
        case shapes.BoolType():
            return False
        case shapes.StrType():
            return "1" if "formula" in notes else "text"
    return {}


def _number_within(form: shapes.IntType | shapes.FloatType) -> float:
    least = form.ge if form.gt is None else form.gt + 1
    number = max(1, least or 0)
    return number if form.le is None else min(number, form.le)

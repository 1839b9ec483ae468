"""Adds an item to a list or a key to a table, going by the definitions."""

from collections.abc import Callable, Mapping
from typing import Any

import pygame
from msgspec import inspect as shapes

from game.content.rules import Rules
from game.lab.editor.popups import Chooser, Option, Prompt
from game.lab.editor.state import EditorState
from game.lab.tuning.fields import Field, alternatives_of, summary_of
from game.lab.tuning.tuner import RefusedError
from gas import AttributeSet


def container_of(field: Field) -> shapes.ListType | shapes.DictType | None:
    """The shape of a field that takes any number of things. A script has an editor of its own."""
    if field.is_script or isinstance(field.form, shapes.StructType):
        return None
    forms = [each for each, _ in alternatives_of(field.shape)] if field.value is None else [field.form]
    found = next((each for each in forms if not isinstance(each, shapes.NoneType)), None)
    return found if isinstance(found, shapes.ListType | shapes.DictType) else None


def is_unset_table(field: Field) -> bool:
    return field.value is None and all(
        isinstance(each, shapes.StructType | shapes.NoneType) for each, _ in alternatives_of(field.shape)
    )


def add_to(state: EditorState, field: Field, anchor: pygame.Rect) -> None:
    """Asks for what it cannot know: a key, a name or a kind. The new thing is then selected."""
    shape = container_of(field)

    def put(key: str, value: Any) -> None:
        if isinstance(shape, shapes.ListType):
            state.tuner.apply({field.path: [*(field.value or ()), value]})
        else:
            state.tuner.apply({(*field.path, key): value})
        state.selected = (*field.path, key)

    def add_key(key: str) -> None:
        assert isinstance(shape, shapes.DictType)
        if not key.strip() or key in (field.value or ()):
            raise RefusedError(f"{field.label} already has {key}." if key.strip() else "Give it a name.")
        _ask_for_value(state, field, shape.value_type, lambda value: put(key, value), anchor)

    if isinstance(shape, shapes.ListType):
        _ask_for_value(
            state, field, shape.item_type, lambda new: put(str(len(field.value or ())), new), anchor
        )
    elif isinstance(shape, shapes.DictType):
        _ask_for_name(state, field, shape.key_type, add_key, anchor)
    elif is_unset_table(field):
        _ask_for_value(
            state, field, field.shape, lambda value: state.tuner.apply({field.path: value}), anchor
        )


def names_in(rules: Rules, table: str) -> list[str]:
    """All that a name of this sort may be."""
    if table == "tags":
        return sorted(map(str, rules.library.tags or ()))
    if table == "attributes":
        return sorted({name for each in rules.data.get(AttributeSet.table, {}).values() for name in each})
    return sorted(rules.data.get(table, ()))


def blank(shape: shapes.Type, rules: Rules) -> Any:
    """The least that has this shape. A table gets its `kind`, and the keys that it cannot do without."""
    form, notes = next(alternatives_of(shape))
    match form:
        case shapes.StructType():
            kind = {form.tag_field: form.tag} if form.tag_field else {}
            return kind | {each.name: blank(each.type, rules) for each in form.fields if each.required}
        case shapes.IntType() | shapes.FloatType():
            return max(1 if form.le is None else min(1, form.le), form.ge or 0)
        case shapes.LiteralType():
            return form.values[0]
        case shapes.StrType():
            return next(iter(names_in(rules, notes.get("names", ""))), "")
        case shapes.TupleType():
            return [blank(each, rules) for each in form.item_types]
        case shapes.ListType():
            return [blank(form.item_type, rules)] * (form.min_length or 0)
        case shapes.DictType():
            return {}
    return False if isinstance(form, shapes.BoolType) else 1


def _ask_for_value(
    state: EditorState, field: Field, shape: shapes.Type, put: Callable[[Any], object], anchor: pygame.Rect
) -> None:
    """A new table starts as a copy of the last one of its kind, which is known to make sense."""
    forms = [each for each, _ in alternatives_of(shape)]
    others = list(field.value.values() if isinstance(field.value, Mapping) else field.value or ())

    def of_kind(form: shapes.StructType) -> Any:
        same = (each for each in others[::-1] if isinstance(each, dict) and each.get("kind") == form.tag)
        return next(same, None) or blank(form, state.rules)

    kinds = [each for each in forms if isinstance(each, shapes.StructType) and each.tag]
    if len(kinds) > 1 and isinstance(forms[0], shapes.StructType):
        options = [Option(str(each.tag), of_kind(each), description=summary_of(each.cls)) for each in kinds]
        state.show(Chooser(state, f"Add to {field.label}", options, put, anchor=anchor))
    elif isinstance(forms[0], shapes.StrType | shapes.LiteralType):
        _ask_for_name(state, field, shape, put, anchor)
    else:
        put(others[-1] if others else blank(shape, state.rules))


def _ask_for_name(
    state: EditorState, field: Field, shape: shapes.Type, put: Callable[[str], object], anchor: pygame.Rect
) -> None:
    form, notes = next(alternatives_of(shape))
    names = (
        form.values if isinstance(form, shapes.LiteralType) else names_in(state.rules, notes.get("names", ""))
    )
    title = f"Add to {field.label}"
    if options := [Option(str(each), each) for each in names if each not in (field.value or ())]:
        state.show(
            Chooser(state, title, options, put, anchor=anchor, typed=lambda text: Option(text, text, "new"))
        )
    else:
        state.show(Prompt(state, title, "", put, anchor=anchor, advice="Type its name."))

"""Adds an item to a list or a key to a table, going by the definitions."""

from collections.abc import Callable, Mapping
from typing import Any

import pygame
from msgspec import inspect as shapes

from game.lab.editor.cues.names import names_in
from game.lab.editor.cues.picker import pick_name
from game.lab.editor.popups import Chooser, Option, Prompt
from game.lab.editor.script.kinds import starting_value
from game.lab.editor.state import EditorState
from game.lab.tuning.fields import Field, alternatives_of, summary_of
from game.lab.tuning.tuner import RefusedError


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
    if isinstance(shape, shapes.ListType) and pick_name(state, field, anchor):
        return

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


def _ask_for_value(
    state: EditorState, field: Field, shape: shapes.Type, put: Callable[[Any], object], anchor: pygame.Rect
) -> None:
    """A new table starts as a copy of the last one of its kind, which is known to make sense."""
    forms = [each for each, _ in alternatives_of(shape)]
    others = list(field.value.values() if isinstance(field.value, Mapping) else field.value or ())

    def of_kind(form: shapes.StructType) -> Any:
        same = (each for each in others[::-1] if isinstance(each, dict) and each.get("kind") == form.tag)
        return next(same, None) or starting_value(form, state.rules)

    kinds = [each for each in forms if isinstance(each, shapes.StructType) and each.tag]
    if len(kinds) > 1 and isinstance(forms[0], shapes.StructType):
        options = [Option(str(each.tag), of_kind(each), description=summary_of(each.cls)) for each in kinds]
        state.show(Chooser(state, f"Add to {field.label}", options, put, anchor=anchor))
    elif isinstance(forms[0], shapes.StrType | shapes.LiteralType):
        _ask_for_name(state, field, shape, put, anchor)
    else:
        put(others[-1] if others else starting_value(shape, state.rules))


def _ask_for_name(
    state: EditorState, field: Field, shape: shapes.Type, put: Callable[[str], object], anchor: pygame.Rect
) -> None:
    form, notes = next(alternatives_of(shape))
    names = names_in(state.rules, notes) if "names" in notes else getattr(form, "values", ())
    title = f"Add to {field.label}"
    if options := [Option(str(each), each) for each in names if each not in (field.value or ())]:
        state.show(
            Chooser(state, title, options, put, anchor=anchor, typed=lambda text: Option(text, text, "new"))
        )
    else:
        state.show(Prompt(state, title, "", put, anchor=anchor, advice="Type its name."))

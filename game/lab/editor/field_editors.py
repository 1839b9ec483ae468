"""Opens the right editor for a value, going by its definition."""

from collections.abc import Callable

import pygame

from game.lab.editor.popups import Chooser, Option, Prompt
from game.lab.editor.state import EditorState
from game.lab.tuning import values
from game.lab.tuning.fields import Field

FieldEditor = Callable[[EditorState, Field, pygame.Rect], bool]
"""If the field is of its sort, it shows a popup or a detail, or makes the edit, and returns True."""


def _flip(state: EditorState, field: Field, anchor: pygame.Rect) -> bool:
    if isinstance(field.value, bool):
        state.tuner.set(field, not field.value)
    return isinstance(field.value, bool)


def _choose(state: EditorState, field: Field, anchor: pygame.Rect) -> bool:
    options = [Option(str(each), each) for each in values.choices(field, state.rules)]
    if options:
        state.show(
            Chooser(
                state,
                field.label,
                options,
                lambda value: state.tuner.set(field, value),
                anchor=anchor,
                current=field.value,
            )
        )
    return bool(options)


def type_value(state: EditorState, field: Field, anchor: pygame.Rect) -> bool:
    """Any value can be typed, as TOML."""
    advice = " · ".join(
        filter(None, (field.unit, values.limits(field), "Leave it empty to take the key out."))
    )
    state.show(
        Prompt(
            state,
            field.label,
            values.as_typed(field.value),
            lambda typed: state.tuner.type_in(field, typed),
            anchor=anchor,
            advice=advice,
        )
    )
    return True


FIELD_EDITORS: tuple[FieldEditor, ...] = (_flip, _choose, type_value)
"""The first that takes a field edits it."""


def edit_field(state: EditorState, field: Field, anchor: pygame.Rect) -> None:
    """`anchor` is where the value is drawn."""
    with state.editing():
        any(editor(state, field, anchor) for editor in FIELD_EDITORS)

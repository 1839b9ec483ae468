"""Opens the right editor for a value, going by its definition."""

from collections.abc import Callable

import pygame
from msgspec import inspect as shapes

from game.lab.editor.cues.picker import pick_name
from game.lab.editor.formulas.popup import edit_formula
from game.lab.editor.popups import Chooser, Option, Prompt
from game.lab.editor.script.dependent_keys import set_value
from game.lab.editor.script.sentences import shown
from game.lab.editor.state import EditorState
from game.lab.tuning import values
from game.lab.tuning.fields import Field, alternatives_of

FieldEditor = Callable[[EditorState, Field, pygame.Rect], bool]
"""If the field is of its sort, it shows a popup or a detail, or makes the edit, and returns True."""


def _flip(state: EditorState, field: Field, anchor: pygame.Rect) -> bool:
    if isinstance(field.value, bool):
        set_value(state.tuner, field, not field.value)
    return isinstance(field.value, bool)


def _choose(state: EditorState, field: Field, anchor: pygame.Rect) -> bool:
    forms = [form for form, _ in alternatives_of(field.shape)]
    is_choice = all(isinstance(form, shapes.LiteralType | shapes.NoneType) for form in forms)
    words = [word for form in forms for word in getattr(form, "values", [None])] if is_choice else []
    options = [Option(shown(each), each) for each in words or values.choices(field, state.rules)]
    if options:
        state.show(
            Chooser(
                state,
                field.label,
                options,
                lambda value: state.say(set_value(state.tuner, field, value)),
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


def _open_script(state: EditorState, field: Field, anchor: pygame.Rect) -> bool:
    # A script's pane lists fields in its turn, and so imports this module.
    from game.lab.editor.script.pane import open_script

    if field.is_script:
        open_script(state, field.path)
    return field.is_script


FIELD_EDITORS: tuple[FieldEditor, ...] = (_open_script, edit_formula, pick_name, _flip, _choose, type_value)
"""The first that takes a field edits it."""


def edit_field(state: EditorState, field: Field, anchor: pygame.Rect) -> None:
    """`anchor` is where the value is drawn."""
    with state.editing():
        any(editor(state, field, anchor) for editor in FIELD_EDITORS)

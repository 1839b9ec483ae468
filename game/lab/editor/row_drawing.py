"""How a row of values looks, and where its parts are."""

from typing import NamedTuple

import pygame
from pygame import Vector2

from game.lab.editor import adding
from game.lab.editor.outline import Row, summary
from game.lab.editor.script import sentences
from game.lab.editor.state import EditorState
from game.lab.tuning import values
from game.view.ui import tool_style as style
from game.view.ui.text_layout import ellipsize, width_of
from game.view.ui.theme import PALETTE

INDENT, ARROW_WIDTH, BUTTON_WIDTH, NUMBER_WIDTH = 8, 12, 12, 44
LABEL_SHARE, MAX_LABEL_WIDTH = 0.42, 170
SHARED = "shared with "


class Parts(NamedTuple):
    """`rest` is what a number's box leaves of the value's column."""

    label: pygame.Rect
    value: pygame.Rect
    rest: pygame.Rect
    add: pygame.Rect | None
    remove: pygame.Rect | None


def can_add(row: Row) -> bool:
    return row.kind == "value" and bool(adding.container_of(row.field) or adding.is_unset_table(row.field))


def can_remove(row: Row) -> bool:
    return row.kind == "value" and not row.field.is_default


def saved_summary(state: EditorState, row: Row) -> str:
    return summary(state.tuner.on_disk.value_at(row.path)) or "not set"


def is_changed(state: EditorState, row: Row) -> bool:
    """The defaults of something new are no change."""
    if row.kind == "more" or (row.field.is_default and state.tuner.on_disk.find(row.path) is None):
        return False
    return bool(state.tuner.on_disk.value_at(row.path) != row.field.value)


def parts_of(row: Row, place: pygame.Rect) -> Parts:
    left = place.left + ARROW_WIDTH + row.depth * INDENT
    column = place.left + min(round(place.width * LABEL_SHARE), MAX_LABEL_WIDTH)
    button = place.move_to(width=BUTTON_WIDTH, right=place.right)
    remove = button if row.is_item and can_remove(row) else None
    add = button.move(-BUTTON_WIDTH * bool(remove), 0) if can_add(row) else None
    right = (add or remove or place.move_to(left=place.right)).left - 2
    value = place.move_to(left=column, width=right - column)
    if row.is_number:
        value.width = min(value.width, max(NUMBER_WIDTH, width_of(summary(row.field.value)) + 2 * style.GAP))
    rest = place.move_to(left=value.right + style.GAP, width=max(0, right - value.right - style.GAP))
    return Parts(place.move_to(left=left, width=column - left - 2), value, rest, add, remove)


def draw_row(
    canvas: pygame.Surface, state: EditorState, row: Row, place: pygame.Rect, *, is_active: bool
) -> None:
    """The buttons show only on a row that `is_active`."""
    parts, changed = parts_of(row, place), is_changed(state, row)
    if row.is_open is not None:
        style.fold_arrow(canvas, (parts.label.left - 5, place.centery), is_open=row.is_open)
    if row.kind == "heading":
        _draw_heading(
            canvas,
            row,
            place.move_to(left=parts.label.left, width=place.right - parts.label.left - 3),
            changed,
        )
    elif row.kind == "more":
        style.write(canvas, row.label, style.FAINT, midleft=parts.label.midleft)
        names = "" if row.is_open else row.note
        style.write(
            canvas, names, style.FAINT, width=parts.value.width, midleft=parts.value.move(2, 0).midleft
        )
    else:
        colour = style.CHANGED if changed else style.QUIET
        style.write(canvas, row.label, colour, width=parts.label.width, midleft=parts.label.midleft)
        _draw_value(canvas, state, row, parts, changed)
    for button, sign in (parts.add, "+"), (parts.remove, "×"):
        if button and is_active:
            style.box(canvas, button.inflate(-1, -2), style.RAISED)
            style.write(canvas, sign, style.HEADING, center=button.center)


def tooltip(row: Row, place: pygame.Rect, pixel: Vector2) -> str:
    """What a button does, or the whole of a row that is cut short."""
    parts, words = parts_of(row, place), _words(row)
    for button, meaning in (parts.add, f"Add to {row.label}"), (parts.remove, f"Remove {row.label}"):
        if button and button.collidepoint(pixel):
            return meaning
    if row.kind != "value":
        return ""
    if row.is_number and parts.value.collidepoint(pixel):
        return "Drag sideways, or click to type."
    is_cut = width_of(row.label) > parts.label.width or width_of(words) > parts.value.width - style.GAP
    return f"{row.field.label}\n{words}" if is_cut else ""


def _draw_heading(canvas: pygame.Surface, row: Row, room: pygame.Rect, changed: bool) -> None:
    """Where there is little room, the note is shortened before the name is."""
    kind, _, name = row.label.partition(": ")
    left = style.write(canvas, kind.upper(), style.HEADING, "bold", midleft=room.midleft).right + style.GAP
    spare = max(room.right - left - width_of(name) - style.GAP, room.width // 4)
    words = row.note if width_of(row.note) <= spare else row.note.replace(SHARED, "+")
    note = style.write(canvas, words, style.QUIET, width=spare, midright=room.midright)
    name = ellipsize(name, note.left - left - style.GAP, keep_end=True)
    style.write(canvas, name, style.CHANGED if changed else style.PLAIN, midleft=(left, room.centery))


def _draw_value(canvas: pygame.Surface, state: EditorState, row: Row, parts: Parts, changed: bool) -> None:
    field, room = row.field, parts.value.inflate(-style.GAP, 0)
    colour = style.CHANGED if changed else style.FAINT if field.is_default else style.PLAIN
    is_new = state.tuner.on_disk.find(row.path[:2]) is None  # Its heading says so.
    has_room = row.is_open is None or row.is_number
    was = f"was {saved_summary(state, row)}" if changed and has_room and not is_new else ""
    if row.is_number:
        style.box(canvas, parts.value.inflate(0, -2), style.WELL)
        style.write(canvas, _words(row), colour, width=room.width, midleft=room.midleft)
        _draw_notes(canvas, parts.rest, field.unit, was)
        return
    if isinstance(field.value, bool) and not field.takes_formula:
        box = pygame.Rect(0, 0, 9, 9).move_to(midleft=parts.value.midleft)
        style.box(canvas, box, style.WELL, style.SELECTED)
        if field.value:
            canvas.fill(PALETTE["gold"].lit, box.inflate(-4, -4))
        room = room.move_to(left=box.right + 3, width=room.right - box.right - 3)
    if field.is_script and not changed:
        colour = style.HEADING
    words = "" if row.is_open else _words(row)
    keep_end = isinstance(field.value, str) and not values.is_formula(field, state.rules) and " " not in words
    written = style.write(canvas, ellipsize(words, room.width, keep_end), colour, midleft=room.midleft)
    rest = room.move_to(left=written.right + style.GAP, width=max(0, room.right - written.right - style.GAP))
    _draw_notes(canvas, rest, "", "" if field.is_script else was)


def _draw_notes(canvas: pygame.Surface, room: pygame.Rect, unit: str, was: str) -> None:
    """The saved value comes before the unit, if there is room for only one."""
    if was and room.width > NUMBER_WIDTH // 2:
        taken = style.write(canvas, was, style.QUIET, width=room.width, midright=room.midright)
        room = room.move_to(width=taken.left - room.left - style.GAP)
    if width_of(unit) <= room.width:
        style.write(canvas, unit, style.FAINT, midleft=room.midleft)


def _words(row: Row) -> str:
    field = row.field
    if field.is_script:
        return sentences.summary(field) if field.value else "no steps"
    if field.takes_formula and isinstance(field.value, bool):
        return "always" if field.value else "never"
    return summary(field.value) or ("not set" if field.value is None else "none")

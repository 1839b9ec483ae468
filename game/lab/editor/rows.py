"""A list of values to edit by keys, wheel, dragging or typing."""

from collections.abc import Callable, Iterable
from typing import Any, NamedTuple

import pygame
from pygame import Vector2

from game.content.key_paths import KeyPath
from game.lab.editor import adding, row_drawing
from game.lab.editor.field_editors import edit_field, type_value
from game.lab.editor.keys import STEPS
from game.lab.editor.outline import Row
from game.lab.editor.state import EditorState
from game.lab.tuning import values
from game.lab.tuning.fields import Field
from game.view.ui import tool_style as style
from game.view.ui.list_view import ListView

PIXELS_A_STEP = 4


class _Drag(NamedTuple):
    field: Field
    start: float


class FieldRows(ListView[Row]):
    """`rows` is asked again after each change. With `shares_selection`, it sets and follows the state's."""

    row_height = style.ROW
    selects_on_hover = False
    scrolls_freely = True

    def __init__(
        self, state: EditorState, rows: Callable[[], Iterable[Row]], *, shares_selection: bool = False
    ) -> None:
        super().__init__()
        self.state, self._make_rows, self._shares_selection = state, rows, shares_selection
        self.has_focus = True
        """Its pane sets it before drawing."""
        self._rows: list[Row] = []
        self._made_for: object = None
        self._followed: KeyPath = ()
        self._drag: _Drag | None = None
        self._wheel_steps: int | None = None
        """Taken on the selected number since the mouse came to it. None while the wheel scrolls."""

    def items(self) -> list[Row]:
        state = self.state
        if self._made_for != (key := (state.rules, state.move, state.selected, state.outline.version)):
            self._made_for = key
            before = self._rows[self._index] if self._index < len(self._rows) else None
            self._rows = list(self._make_rows())
            keys = [(row.kind, row.path) for row in self._rows]
            if before and (before.kind, before.path) in keys:
                self._index = keys.index((before.kind, before.path))
        return self._rows

    @property
    def selected(self) -> Row | None:
        return self.items()[self.index] if self.items() else None

    def select(self, index: int) -> None:
        super().select(index)
        if self._shares_selection and self._rows:
            self.state.selected = self._followed = self._rows[index].path

    def follow(self) -> None:
        """Goes to what another pane, an undo or an addition has selected."""
        state = self.state
        if state.selected != self._followed:
            self._followed = state.selected
            if (index := state.outline.reveal(self.items, state.selected)) is not None:
                super().select(index)

    def hints(self) -> dict[str, str]:
        if (row := self.selected) is None:
            return {}
        hints = {}
        if row.is_number:
            hints = {"left right": "adjust", "far_right": "×10"}
        hints["accept"] = "edit" if row.is_open is None else "fold" if row.is_open else "unfold"
        if self._addable(row):
            hints["add"] = "add"
        if row_drawing.can_remove(row):
            hints["delete"] = "remove" if row.is_item else "default"
        if row_drawing.is_changed(self.state, row):
            hints["revert"] = "as saved"
        return hints

    def draw(self, canvas: pygame.Surface) -> None:
        self.follow()
        super().draw(canvas)

    def draw_row(self, canvas: pygame.Surface, item: Row, place: pygame.Rect, selected: bool) -> None:
        hovered = self.pointer is not None and place.collidepoint(self.pointer)
        if item.kind == "heading":
            canvas.fill(style.RAISED, place)
        if selected:
            style.highlight(canvas, place, focused=self.has_focus)
        row_drawing.draw_row(canvas, self.state, item, place, is_active=selected or hovered)

    def tooltip(self, pixel: Vector2) -> str:
        if (index := self.index_at(pixel)) is None:
            return ""
        return row_drawing.tooltip(self.items()[index], self.place_of(index), pixel)

    def choose(self) -> None:
        if (row := self.selected) is None:
            return
        if row.is_open is not None:
            self.state.outline.set_open(row.kind, row.path, not row.is_open)
        elif adding.is_unset_table(row.field) or (not row.field.value and adding.container_of(row.field)):
            self._add(row)
        else:
            edit_field(self.state, row.field, self._anchor)

    def on_action(self, action: str) -> bool:
        self._wheel_steps = None
        if (row := self.selected) is None:
            return False
        match action:
            case "home" | "end":
                self.select(0 if action == "home" else len(self.items()) - 1)
            case _ if action in STEPS:
                self._step(row, STEPS[action], repeat=self.state.app.is_repeat)
            case "add":
                self._add(row)
            case "delete" if row_drawing.can_remove(row):
                self._set(row.path, None)
            case "revert" if row_drawing.is_changed(self.state, row):
                self._revert(row)
            case "type" if row.kind == "value":
                type_value(self.state, row.field, self._anchor)
            case _:
                return super().on_action(action)
        return True

    def on_hover(self, pixel: Vector2) -> None:
        self._wheel_steps = 0 if self._is_on_selected_number(pixel) else None

    def on_click(self, pixel: Vector2) -> None:
        self._holds_thumb = pixel.x >= self.area.right
        if (index := self.index_at(pixel)) is None:
            return
        self.select(index)
        row = self.items()[index]
        parts = row_drawing.parts_of(row, self.place_of(index))
        if parts.add and parts.add.collidepoint(pixel):
            self._add(row)
        elif parts.remove and parts.remove.collidepoint(pixel):
            self._set(row.path, None)
        elif self._is_on_selected_number(pixel):
            self._drag = _Drag(row.field, pixel.x)
        elif row.is_open is not None or pixel.x >= parts.value.left:
            self.choose()

    def on_drag(self, pixel: Vector2) -> None:
        if self._drag is None:
            super().on_drag(pixel)
            return
        tuner, (field, start) = self.state.tuner, self._drag
        steps = int((pixel.x - start) / PIXELS_A_STEP)
        if steps and not tuner.in_gesture:
            tuner.begin_gesture()
        if tuner.in_gesture and (value := self._stepped(field, steps)) != tuner.value(field.path):
            self._set(field.path, value)

    def on_release(self) -> None:
        """A click on a number that was not dragged opens it for typing."""
        drag, self._drag = self._drag, None
        if self.state.tuner.in_gesture:
            self.state.tuner.end_gesture()
        elif (
            drag
            and self.state.app.ui.pointer
            and abs(self.state.app.ui.pointer.x - drag.start) < PIXELS_A_STEP
        ):
            edit_field(self.state, drag.field, self._anchor)

    def on_wheel(self, steps: int) -> None:
        """It turns the selected number if the mouse was moved onto that, and otherwise scrolls."""
        if self._wheel_steps is not None and (row := self.selected):
            self._step(row, -steps, repeat=self._wheel_steps > 0)
            self._wheel_steps += 1
        else:
            super().on_wheel(steps)

    @property
    def _anchor(self) -> pygame.Rect:
        return row_drawing.parts_of(self.items()[self.index], self.place_of(self.index)).value

    def _is_on_selected_number(self, pixel: Vector2) -> bool:
        row = self.selected
        is_number = row is not None and row.is_number
        return is_number and self.index_at(pixel) == self.index and self._anchor.collidepoint(pixel)

    def _step(self, row: Row, steps: int, *, repeat: bool) -> None:
        state, field = self.state, row.field
        if row.is_number:
            self._set(row.path, self._stepped(field, steps), repeat=repeat)
        elif row.is_open is not None:
            state.outline.set_open(row.kind, row.path, steps > 0)
        elif isinstance(field.value, bool) or values.choices(field, state.rules):
            with state.editing():
                state.tuner.nudge(field, steps, repeat=repeat)

    def _stepped(self, field: Field, steps: int) -> Any:
        """It stops at the limits of the definition."""
        saved = self.state.tuner.on_disk.find(field.path)
        value = values.nudged(field, steps, saved.value if saved else field.value, self.state.rules)
        if (least := getattr(field.form, "ge", None)) is not None and value < least:
            return least
        return most if (most := getattr(field.form, "le", None)) is not None and value > most else value

    def _set(self, path: KeyPath, value: Any, *, repeat: bool = False) -> None:
        with self.state.editing():
            self.state.tuner.apply({path: value}, repeat=repeat)

    def _revert(self, row: Row) -> None:
        saved = self.state.tuner.on_disk.find(row.path)
        self._set(row.path, None if saved is None or saved.is_default else saved.value)

    def _addable(self, row: Row) -> Field | None:
        """The list or table that the row is, or is an item of."""
        if row_drawing.can_add(row):
            return row.field
        return self.state.tuner.present.find(row.path[:-1]) if row.is_item else None

    def _add(self, row: Row) -> None:
        if field := self._addable(row):
            with self.state.editing():
                adding.add_to(self.state, field, self._anchor)

"""A script in the page's place: its tree, and under that the keys of the selected step."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial

import pygame

from game.content.key_paths import KeyPath, is_under
from game.lab.editor import outline, rows
from game.lab.editor.cues.picker import pick_name
from game.lab.editor.field_editors import edit_field
from game.lab.editor.keys import PANE_PRIORITY, VALUES
from game.lab.editor.pane import SCROLL_BAR_ROOM, Pane, draw_help_box
from game.lab.editor.script.editor import ScriptEditor
from game.lab.editor.script.kinds import keys_of
from game.lab.editor.script.palette import Palette
from game.lab.editor.script.tree import Edit, Row
from game.lab.editor.script.tree_view import TreeView
from game.lab.editor.state import EditorState
from game.lab.tuning.fields import summary_of
from game.sim.scripts.step import Step
from game.view.controls import MappingContext
from game.view.controls.mapping import bind, shortcut
from game.view.ui import layout
from game.view.ui import tool_style as style
from game.view.ui.base import Widget
from game.view.ui.text_layout import LINE_HEIGHT, ellipsize
from game.view.ui.tool_button import ToolButton
from gas.schema import dotted

BAR_HEIGHT = 16
KEYS_SHARE = 0.55
TREE_KEYS = MappingContext(
    PANE_PRIORITY,
    (
        *bind("move_up", "LSHIFT+UP", "RSHIFT+UP", repeats=True),
        *bind("move_down", "LSHIFT+DOWN", "RSHIFT+DOWN", repeats=True),
        *bind("duplicate", "D"),
        *shortcut("duplicate", "D"),
    ),
)
_BUTTONS = (
    ("↑", "move_up", "Move it up"),
    ("↓", "move_down", "Move it down"),
    ("←", "far_left", "Demo it out of the step that it is in"),
    ("→", "far_right", "Nest it in the step beside it"),
    ("Duplicate", "duplicate", "Put a copy after it"),
    ("Delete", "delete", "Delete it, with all that is in it"),
)


def open_script(state: EditorState, path: KeyPath) -> None:
    """For an empty script inside the one that is shown, it asks for the first step."""
    shown = state.details[-1] if state.details else None
    if isinstance(shown, ScriptPane) and is_under(path, shown.editor.path):
        shown.ask_for_step((*path[len(shown.editor.path) :], "0"))
        return
    state.show_detail(ScriptPane(state, path))


class ScriptPane(Pane):
    """Enter or Right goes from the tree to the selected step's keys, and Esc comes back."""

    def __init__(self, state: EditorState, path: KeyPath) -> None:
        super().__init__(state)
        self.editor = ScriptEditor(state.tuner, path)
        self.tree = TreeView(state, self.editor, self._open)
        self.fields = rows.FieldRows(state, self._field_rows)
        self.is_in_fields = False
        self._followed: KeyPath = state.selected
        self._fields_of: KeyPath = ()
        self._owes_palette = not self.editor.tree.script
        """An empty script opens with its palette, once it is known where that goes."""

    def hints(self) -> Mapping[str, str]:
        if self.is_in_fields:
            return {**self.fields.hints(), "back": "to the steps"}
        if not self.editor.selected.is_item:
            return {"accept": "add", "back": "back"}
        moving = {"move_up": "up", "move_down": "down", "far_right": "nest", "far_left": "un-nest"}
        return {"add": "add", "accept": "edit", **moving, "duplicate": "duplicate", "delete": "delete"}

    def focused(self) -> Sequence[Widget]:
        return (self.fields, self) if self.is_in_fields else (self, self.tree)

    def on_action(self, action: str) -> bool:
        editor, row = self.editor, self.editor.selected
        if action == "back":
            was_busy, self.is_in_fields = self.tree.cancel_drag() or self.is_in_fields, False
            self._sync()
            return was_busy
        if action in ("home", "end"):
            self.tree.select(0 if action == "home" else len(editor.tree.rows) - 1)
        elif action == "right" and row.is_item:
            self._open(row, "")
        elif action == "add":
            self._add_before(editor.insertion)
        else:
            return not self.is_in_fields and self._rearrange(action)
        return True

    def ask_for_step(self, place: KeyPath) -> None:
        """Shows the palette. The step that is chosen goes before whatever is at `place`."""
        self.is_in_fields = False
        self.state.show(
            Palette(self.state, partial(self._add, place), self.tree.anchor(self.editor.selected))
        )

    def tick(self) -> None:
        self._sync()
        running, loaded = self.state.running, self.editor.loaded_steps.items()
        self.tree.glows = {place: running[step] for place, step in loaded if step in running}

    def draw(self, canvas: pygame.Surface) -> None:
        self._sync()
        ui = self.state.app.ui
        about_height = (3 if self.is_tall else 2) * LINE_HEIGHT + 2 * style.GAP
        title, bar, body, about = layout.rows(
            self.area, BAR_HEIGHT + 4, BAR_HEIGHT + 4, layout.FILL, about_height
        )
        keys_height = round(body.height * KEYS_SHARE) // style.ROW * style.ROW - style.ROW
        steps, heading, keys = layout.rows(body, layout.FILL, style.ROW, keys_height)
        self._draw_title(canvas, title.inflate(-2 * style.GAP, -4))
        self._draw_buttons(canvas, bar.inflate(-2 * style.GAP, -4))
        self.tree.has_focus = self.has_focus and not self.is_in_fields
        self.fields.has_focus = self.has_focus and self.is_in_fields
        canvas.fill(style.WELL, steps)
        ui.draw(canvas, self.tree, steps.move_to(width=steps.width - SCROLL_BAR_ROOM).inflate(0, -2))
        if self._owes_palette:
            self._owes_palette = False
            self.ask_for_step(("0",))
        if self.editor.selected.is_item:
            self._draw_heading(canvas, heading)
            ui.draw(canvas, self.fields, keys.move_to(width=keys.width - SCROLL_BAR_ROOM))
        style.paragraph(canvas, draw_help_box(canvas, about), self._about())

    def _sync(self) -> None:
        """Follows the mouse, and what an undo or another pane has selected."""
        state, editor, dragged = self.state, self.editor, self.state.app.ui.dragged
        if editor.field is None:
            state.dismiss(self)
            return
        if state.selected != self._followed and is_under(state.selected, editor.path):
            editor.place = state.selected[len(editor.path) :] or editor.place
        is_clicked = dragged is self.fields or (self.is_in_fields and dragged is not self.tree)
        self.is_in_fields = is_clicked and editor.selected.is_item
        self.keys = VALUES if self.is_in_fields else TREE_KEYS
        if (path := (*editor.path, *editor.selected.path)) != self._fields_of:
            self._fields_of, self.fields = path, rows.FieldRows(state, self._field_rows)
            state.selected = path
        self._followed = state.selected

    def _rearrange(self, action: str) -> bool:
        tree, row = self.editor.tree, self.editor.selected
        edits: dict[str, Callable[[Row], Edit]] = {
            "move_up": partial(tree.shift, way=-1),
            "move_down": partial(tree.shift, way=1),
            "far_right": tree.nest,
            "far_left": tree.unnest,
            "duplicate": tree.duplicate,
            "delete": tree.delete,
        }
        if action in edits and row.is_item:
            with self.state.editing():
                self.editor.apply(edits[action](row))
        return action in edits

    def _open(self, row: Row, key: str, *, is_new: bool = False) -> None:
        """With a `key`, that value is edited at once."""
        if not row.is_item:
            self._add_before(self.editor.insertion)
        elif not key:
            self.is_in_fields = True
        elif field := self.editor.field_at(row.path if isinstance(row.value, str) else (*row.path, key)):
            anchor = self.tree.anchor(row)
            if not (is_new and pick_name(self.state, field, anchor, alone=True)):
                edit_field(self.state, field, anchor)
        self._sync()

    def _add_before(self, row: Row) -> None:
        if row.holds is Step:
            self.ask_for_step(row.path)
        else:
            with self.state.editing():
                self.editor.add(row.holds, row.path)

    def _add(self, place: KeyPath, kind: type[Step] | str) -> None:
        """It goes on to ask for the first value in the new step's sentence."""
        self.editor.add(kind, place)
        row = self.editor.selected
        given = (
            piece.key
            for piece in self.tree.pieces(row)
            if isinstance(row.value, dict) and piece.key in row.value
        )
        if key := next(given, ""):
            self._open(row, key, is_new=True)

    def _field_rows(self) -> Iterator[outline.Row]:
        """The selected step's keys, and then the scripts of what it names, such as a projectile's hooks."""
        row, root = self.editor.selected, self.state.tuner.present
        kind, item = self.editor.tree.kind_of(row), self.editor.field_at(row.path)
        if not (item and row.is_item):
            return
        in_tree = {
            each.path[len(row.path)] for each in self.editor.tree.rows if is_under(each.path[:-1], row.path)
        }
        fields = [item.find((key,)) for key in keys_of(kind) if key not in in_tree] if kind else [item]
        for field in filter(None, fields):
            if field is item or isinstance(field.value, list):
                yield outline.Row("value", field, "script" if field is item else field.label)
            else:
                yield from self.state.outline.rows_of(field)
            entry = (
                root.find((field.names, field.value))
                if field.names and isinstance(field.value, str)
                else None
            )
            for hook in entry.children if entry else ():
                if hook.is_script:
                    yield outline.Row("value", hook, hook.label, depth=1)

    def _about(self) -> str:
        row = self.editor.selected
        if self.is_in_fields and (selected := self.fields.selected):
            return selected.field.doc
        if kind := self.editor.tree.kind_of(row):
            return summary_of(kind)
        if row.is_item:
            return "Runs a named script, which other scripts may use too."
        holder = self.editor.field_at(row.path if row.heading else row.path[:-1])
        is_own = holder is not None and holder.path == self.editor.path
        return (
            "Steps run from top to bottom. Drag one to move it or to nest it."
            if is_own or not holder
            else holder.doc
        )

    def _draw_title(self, canvas: pygame.Surface, area: pygame.Rect) -> None:
        back = ToolButton("Back", partial(self.state.dismiss, self), key="Esc")
        button, room = layout.columns(area, back.width, layout.FILL, gap=style.PAD)
        self.state.app.ui.draw(canvas, back, button)
        left = style.write(canvas, "SCRIPT", style.HEADING, "bold", midleft=room.midleft).right + style.GAP
        words = ellipsize(dotted(*self.editor.path[1:]), room.right - left, keep_end=True)
        style.write(canvas, words, style.QUIET, midleft=(left, room.centery))

    def _draw_buttons(self, canvas: pygame.Surface, area: pygame.Rect) -> None:
        colour = style.PLAIN if self.editor.selected.is_item else style.FAINT
        add = ToolButton(
            "+ Add", partial(self._press, "add"), tip="Add a step after the selected one", lit=True
        )
        others = [
            ToolButton(label, partial(self._press, action), tip=tip, colour=colour)
            for label, action, tip in _BUTTONS
        ]
        places = layout.columns(area, add.width, layout.FILL, *(each.width for each in others), gap=2)
        for button, place in zip((add, *others), (places[0], *places[2:]), strict=True):
            self.state.app.ui.draw(canvas, button, place)

    def _draw_heading(self, canvas: pygame.Surface, area: pygame.Rect) -> None:
        name = self.editor.tree.name_of(self.editor.selected)
        canvas.fill(style.RAISED, area)
        style.write(canvas, name.upper(), style.HEADING, "bold", midleft=area.move(style.PAD, 0).midleft)

    def _press(self, action: str) -> None:
        self.is_in_fields = False
        self.on_action(action)

"""The page: all of a move in one list, wherever each part is defined."""

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

import pygame

from game.content.cues import CUE_ROOT, Cue
from game.content.key_paths import KeyPath, value_at
from game.lab.editor import row_drawing, rows
from game.lab.editor.keys import VALUES
from game.lab.editor.move_parts import action_on, move_parts, sharers
from game.lab.editor.outline import Row, is_numeric
from game.lab.editor.pane import SCROLL_BAR_ROOM, Pane, draw_help_box
from game.lab.editor.state import EditorState
from game.lab.tuning import values
from game.lab.tuning.fields import Field
from game.view.ui import layout
from game.view.ui import tool_style as style
from game.view.ui.base import Widget
from game.view.ui.text_layout import LINE_HEIGHT, ellipsize
from gas.schema import dotted, singular

ALWAYS_SHOWN = ("cost", "cooldown")


class Page(Pane):
    """Under the list is all that is known of the selected row."""

    keys = VALUES

    def __init__(self, state: EditorState) -> None:
        super().__init__(state)
        self.list = rows.FieldRows(state, self._rows, shares_selection=True)
        self._move = state.move

    def hints(self) -> Mapping[str, str]:
        return self.list.hints()

    def focused(self) -> Sequence[Widget]:
        return (self.list,)

    def draw(self, canvas: pygame.Surface) -> None:
        if self._move.ability != self.state.move.ability and not self.state.selected:
            self.list.select(0)
        self._move = self.state.move
        lines = 6 if self.is_tall else 4
        listed, about = layout.rows(self.area, layout.FILL, lines * LINE_HEIGHT + 2 * style.GAP)
        self.list.has_focus = self.has_focus
        self.state.app.ui.draw(canvas, self.list, listed.move_to(width=listed.width - SCROLL_BAR_ROOM))
        room = draw_help_box(canvas, about)
        if row := self.list.selected:
            self._draw_about(canvas, room, row)

    def _rows(self) -> Iterator[Row]:
        state, outline, root = self.state, self.state.outline, self.state.tuner.present
        found = move_parts(state.rules_before_drag, state.move)
        for path in found.parts:
            if (field := root.find(path)) is None:
                continue
            is_open = outline.is_open("heading", path, path[0] != Cue.table)
            yield Row("heading", field, _title(path), is_open=is_open, note=self._note(path))
            if is_open and path == found.parts[0]:
                yield from self._key_rows(found.grants)
                yield from outline.rows(field, primary=_primary_keys(field), folded=found.unused)
            elif is_open:
                yield from outline.rows(field, folded=self._inherited(field))

    def _inherited(self, part: Field) -> list[KeyPath]:
        """What an entry takes whole from the one that it extends is seldom what makes it special."""
        data = self.state.rules.data
        own = len(part.path) == 2
        return [each.path for each in part.children if own and value_at(data, each.path) is None]

    def _key_rows(self, grants: list[KeyPath]) -> Iterator[Row]:
        """The input of each line that grants the ability, and the keys of the action that presses it."""
        root, actions = self.state.tuner.present, set()
        for field in filter(None, (root.find((*grant, "input")) for grant in grants)):
            if not field.value:
                continue
            yield Row("value", field, "input" if len(grants) == 1 else f"input in {field.path[1]}")
            is_played = self.state.move.character in self.state.rules.heroes  # An enemy's mind has no keys.
            action = action_on(self.state.rules, field.value) if is_played else None
            if (
                action
                and action.name not in actions
                and (keys := root.find((action.table, action.name, "keys")))
            ):
                actions.add(action.name)
                yield from self.state.outline.rows_of(keys)

    def _file(self, path: KeyPath) -> str:
        return Path(self.state.saved_rules.documents.file_of(*path) or "new").name

    def _sharers(self, path: KeyPath) -> list[str]:
        return sharers(self.state.rules_before_drag, self.state.move, path)

    def _note(self, path: KeyPath) -> str:
        count = len(self._sharers(path))
        return f"{row_drawing.SHARED}{count} · " * bool(count) + self._file(path)

    def _draw_about(self, canvas: pygame.Surface, room: pygame.Rect, row: Row) -> None:
        title, facts, rest = layout.rows(room, LINE_HEIGHT, LINE_HEIGHT, layout.FILL)
        path = ellipsize(dotted(*row.path), title.width, keep_end=True)
        style.write(canvas, path, style.HEADING, topleft=title.topleft)
        changed = row_drawing.is_changed(self.state, row)
        colour = style.CHANGED if changed else style.PLAIN
        style.write(canvas, self._facts(row, changed), colour, width=facts.width, topleft=facts.topleft)
        if row.kind == "heading" and (names := self._sharers(row.path)):
            words = f"A change here also changes: {', '.join(names)}."
        elif row.kind == "more":
            words = f"Unfold it to see or set {row.note}."
        else:
            words = row.field.doc
        style.paragraph(canvas, rest, words)

    def _facts(self, row: Row, changed: bool) -> str:
        field: Field = row.field
        if row.kind != "value":
            return self._file(row.path) + " · changed" * changed
        saved = f"saved: {row_drawing.saved_summary(self.state, row)}" * changed
        origin = self._file(row.path[:2]) if changed else self.state.tuner.origin(field)
        return " · ".join(filter(None, (saved, origin, field.unit, values.limits(field))))


def _primary_keys(ability: Field) -> list[Field]:
    """Its price, its triggers, and what holds numbers or a script. The rest is mostly tags."""
    return [
        *(each for key in ALWAYS_SHOWN if (each := ability.find((key,)))),
        *(
            each
            for each in ability.children
            if not each.is_default
            and each.label not in ALWAYS_SHOWN
            and (is_numeric(each.value) or each.label in ("triggers", "containers") or each.has_script)
        ),
    ]


def _title(path: KeyPath) -> str:
    """Such as "effect: burn". A section is named with its montage."""
    if len(path) > 2:
        return f"timeline: {path[1]}.{path[3]}"
    name = path[1].removeprefix(f"{CUE_ROOT}.")
    return f"{singular(path[0])}: {name}"

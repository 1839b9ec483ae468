"""Popups that any pane may show: a list with a filter, and a box to type a value in."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

import pygame
from pygame import Vector2

from game.lab.editor.pane import Popup
from game.lab.editor.state import EditorState
from game.view.ui import layout
from game.view.ui import tool_style as style
from game.view.ui.base import Widget
from game.view.ui.list_view import ListView
from game.view.ui.text_field import TextField
from game.view.ui.text_layout import LINE_HEIGHT, width_of, wrapped

MAX_ROWS, DESCRIPTION_LINES, FIELD_HEIGHT = 14, 3, 12


class Option(NamedTuple):
    """A row of a `Chooser`. `note` is at its right, and `description` under the list while it is selected."""

    label: str
    value: Any
    note: str = ""
    description: str = ""
    colour: str = style.PLAIN


def matching(options: Sequence[Option], query: str) -> list[Option]:
    """Those with every word in their label or note. Labels that are nearer to the query come first."""
    wanted = _plain(query)

    def has_all(text: str) -> bool:
        return all(word in _plain(text) for word in wanted.split())

    def distance(option: Option) -> tuple[bool, ...]:
        label = _plain(option.label)
        return label != wanted, not label.startswith(wanted), not has_all(label)

    return sorted((each for each in options if has_all(f"{each.label} {each.note}")), key=distance)


def _plain(text: str) -> str:
    return text.lower().replace("_", " ")


class OptionList(ListView[Option]):
    """The rows of a `Chooser`."""

    row_height = style.ROW

    def __init__(self, options: Sequence[Option], on_choose: Callable[[Option], None]) -> None:
        super().__init__()
        self.options, self._on_choose = options, on_choose

    def items(self) -> Sequence[Option]:
        return self.options

    @property
    def selected(self) -> Option | None:
        return self.options[self.index] if self.options else None

    def choose(self) -> None:
        self._on_choose(self.options[self.index])

    def draw_row(self, canvas: pygame.Surface, item: Option, place: pygame.Rect, selected: bool) -> None:
        if selected:
            style.highlight(canvas, place, focused=True)
        room = place.inflate(-2 * style.GAP, 0)
        width = room.width - min(width_of(item.note), room.width // 2)
        label = style.write(canvas, item.label, item.colour, width=width, midleft=room.midleft)
        style.write(canvas, item.note, style.QUIET, width=room.right - label.right, midright=room.midright)

    def tooltip(self, pixel: Vector2) -> str:
        if (index := self.index_at(pixel)) is None:
            return ""
        words = f"{self.options[index].label}  {self.options[index].note}"
        return words if width_of(words) > self.area.width - 2 * style.GAP else ""


class Chooser(Popup):
    """A list that typing filters. It goes away before `on_choose` is called with the chosen value.

    `typed` makes one more row out of the filter's text, for a list that is only a suggestion.
    """

    def __init__(
        self,
        state: EditorState,
        title: str,
        options: Sequence[Option],
        on_choose: Callable[[Any], object],
        *,
        anchor: pygame.Rect | None = None,
        current: Any = None,
        width: int = 300,
        typed: Callable[[str], Option] | None = None,
    ) -> None:
        super().__init__(state, anchor)
        self.title, self._options, self._on_choose, self._typed = title, options, on_choose, typed
        self.filter, self.list = TextField("", self._on_typed), OptionList(options, self._choose)
        self.list.select(next((row for row, each in enumerate(options) if each.value == current), 0))
        self._below = DESCRIPTION_LINES * LINE_HEIGHT * any(each.description for each in options)
        rows = max(2, min(len(options) + bool(typed), MAX_ROWS))
        self.size = (
            width,
            (rows + 1) * style.ROW + FIELD_HEIGHT + self._below + 2 * (style.PAD + 1) + 3 * style.GAP,
        )

    @property
    def selected(self) -> Option | None:
        return self.list.selected

    def hints(self) -> Mapping[str, str]:
        return {"up down": "pick", "accept": "choose", "back": "cancel"}

    def focused(self) -> Sequence[Widget]:
        return self.filter, self.list

    def draw(self, canvas: pygame.Surface) -> None:
        self.draw_list(canvas, self.room)

    def draw_list(self, canvas: pygame.Surface, room: pygame.Rect) -> None:
        """A subclass may give it part of the room, and draw a preview in the rest."""
        sizes = style.ROW, FIELD_HEIGHT, layout.FILL, self._below
        title, field, rows, below = layout.rows(room, *sizes, gap=style.GAP)
        style.write(canvas, self.title, style.HEADING, width=title.width, midleft=title.midleft)
        self.state.app.ui.draw(canvas, self.filter, field)
        if not self.filter.text:
            style.write(canvas, "Type to search", style.QUIET, midleft=field.move(style.PAD, 0).midleft)
        self.state.app.ui.draw(canvas, self.list, rows)
        if self.selected:
            style.paragraph(canvas, below, self.selected.description)
        else:
            style.write(canvas, "Nothing matches.", style.QUIET, topleft=rows.topleft)

    def _on_typed(self) -> None:
        query = self.filter.text.strip()
        found = matching(self._options, query)
        if self._typed and query and all(each.label != query for each in found):
            found.append(self._typed(query))
        self.list.options = found
        self.list.select(0)

    def _choose(self, option: Option) -> None:
        self.dismiss()
        with self.state.editing():
            self._on_choose(option.value)


class Prompt(Popup):
    """One line to type. If `on_accept` raises RefusedError, it stays, so that the text can be mended."""

    holds_typing = True

    def __init__(
        self,
        state: EditorState,
        title: str,
        content: str,
        on_accept: Callable[[str], object],
        *,
        anchor: pygame.Rect | None = None,
        advice: str = "",
    ) -> None:
        super().__init__(state, anchor)
        self._title, self._on_accept, self._advice = title, on_accept, advice
        self.field, self._content = TextField(content), content
        width = max(240, min(width_of(content) + 40, 480))
        below = min(len(wrapped(advice, width - 2 * (style.PAD + 1))), DESCRIPTION_LINES) * LINE_HEIGHT
        self.size = width, style.ROW + FIELD_HEIGHT + below * bool(advice) + 2 * (style.PAD + style.GAP + 1)

    def hints(self) -> Mapping[str, str]:
        return {"accept": "apply", "back": "cancel"}

    def focused(self) -> Sequence[Widget]:
        return self.field, self

    def on_action(self, action: str) -> bool:
        if action == "accept":
            with self.state.editing():
                self._on_accept(self.field.text)
                self.dismiss()
        return action == "accept"

    def on_click_outside(self) -> None:
        """As in a spreadsheet, what was typed is kept."""
        if self.field.text == self._content:
            self.dismiss()
        else:
            self.on_action("accept")

    def draw(self, canvas: pygame.Surface) -> None:
        title, field, below = layout.rows(self.room, style.ROW, FIELD_HEIGHT, layout.FILL, gap=style.GAP)
        style.write(canvas, self._title, style.HEADING, width=title.width, midleft=title.midleft)
        self.state.app.ui.draw(canvas, self.field, field)
        style.paragraph(canvas, below, self._advice)

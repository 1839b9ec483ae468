"""Draws a script's rows, and lets the mouse select them, drag them and click their values."""

from collections.abc import Callable, Mapping, Sequence

import pygame
from pygame import Vector2

from game.content.key_paths import KeyPath, is_under
from game.content.naming import title_from
from game.lab.editor.script.editor import ScriptEditor
from game.lab.editor.script.sentences import Piece, sentence
from game.lab.editor.script.tree import Row
from game.lab.editor.state import EditorState
from game.sim.scripts.step import Step
from game.view.ui import tool_style as style
from game.view.ui.base import Selection
from game.view.ui.list_view import ListView
from game.view.ui.text_layout import ellipsize, width_of
from game.view.ui.theme import PALETTE

INDENT, GRIP_WIDTH, LAMP_ROOM, LETTER_GAP = 12, 8, 10, 2
DRAG_DISTANCE, SCROLL_TICKS = 4, 5
GLOW = pygame.Color("#2c2008")


class TreeView(ListView[Row]):
    """`on_open` gets a row, and the key of the value that was clicked in it, if one was."""

    row_height = style.ROW
    selects_on_hover = False
    scrolls_freely = True

    def __init__(self, state: EditorState, editor: ScriptEditor, on_open: Callable[[Row, str], None]) -> None:
        super().__init__(Selection(lambda: editor.tree.rows.index(editor.selected), self._select_row))
        self._state, self._editor, self._on_open = state, editor, on_open
        self.has_focus = True
        self.glows: Mapping[KeyPath, float] = {}
        """How brightly each step that has just run is lit, from 0 to 1."""
        self._pressed: tuple[Row, Vector2] | None = None
        self._is_dragging, self._drag_ticks = False, 0
        self._goal: Row | None = None

    def items(self) -> Sequence[Row]:
        return self._editor.tree.rows

    def choose(self) -> None:
        self._on_open(self._editor.selected, "")

    def pieces(self, row: Row) -> list[Piece]:
        if row.is_item:
            return sentence(self._editor.tree.kind_of(row), row.value)
        if row.heading:
            return [Piece(title_from(row.heading))]
        noun, owner = row.holds.__name__.lower(), self._editor.tree.row_at(row.path[:-2])
        inside = f" to the {self._editor.tree.name_of(owner)}" if owner and row.holds is Step else ""
        return [Piece(f"+ Add {'an' if noun[0] in 'aeiou' else 'a'} {noun}{inside}")]

    def anchor(self, row: Row) -> pygame.Rect:
        """Where its words are drawn."""
        return self._words_area(row, self.place_of(self.items().index(row)))

    def spans(self, row: Row) -> list[tuple[Piece, pygame.Rect]]:
        """Its pieces as far as there is room for them, each with its place."""
        room, spans = self.anchor(row), []
        for piece in self.pieces(row):
            words = ellipsize(piece.words, room.width)
            spans.append((piece._replace(words=words), room.move_to(width=width_of(words))))
            used = width_of(f"{words}.") - width_of(".")
            room = room.move_to(left=room.left + used, width=room.width - used)
            if words != piece.words or room.width < width_of("…"):
                break
        return spans

    def cancel_drag(self) -> bool:
        """Returns whether there was one."""
        was_dragging, self._pressed, self._goal, self._is_dragging = self._is_dragging, None, None, False
        return was_dragging

    def draw(self, canvas: pygame.Surface) -> None:
        super().draw(canvas)
        if self._goal and self.items().index(self._goal) in self.visible:
            line = self.anchor(self._goal).move(-GRIP_WIDTH, -1)
            canvas.fill(PALETTE["gold"].bright, line.move_to(height=2, width=line.width + GRIP_WIDTH))
            pygame.draw.circle(canvas, PALETTE["gold"].bright, line.move(0, 1).topleft, 3)

    def draw_row(self, canvas: pygame.Surface, item: Row, place: pygame.Rect, selected: bool) -> None:
        if selected:
            style.highlight(canvas, place, focused=self.has_focus)
        if glow := self.glows.get(item.path):
            canvas.fill(pygame.Color(0).lerp(GLOW, glow), place, pygame.BLEND_RGB_ADD)
            lamp = pygame.Color(style.WELL).lerp(PALETTE["gold"].bright, glow)
            pygame.draw.circle(canvas, lamp, (place.right - LAMP_ROOM // 2, place.centery), 3)
        for depth in range(item.depth):
            canvas.fill(
                PALETTE["iron"].mid, place.move_to(left=place.left + style.PAD + 1 + depth * INDENT, width=1)
            )
        if item.is_item:
            _draw_grip(canvas, self._words_area(item, place).move(-GRIP_WIDTH, 0))
        is_lifted = bool(self._is_dragging and self._pressed and is_under(item.path, self._pressed[0].path))
        for piece, span in self.spans(item):
            is_hovered = (
                self.pointer is not None and span.collidepoint(self.pointer) and not self._is_dragging
            )
            colour = style.HEADING if piece.key else style.PLAIN
            if is_lifted or not item.is_item:
                colour = (
                    style.PLAIN if item.heading or (item.is_end and (selected or is_hovered)) else style.QUIET
                )
            style.write(canvas, piece.words, colour, midleft=span.midleft)
            if piece.key and is_hovered:
                canvas.fill(PALETTE["gold"].mid, (span.left + 1, span.bottom - 1, span.width - LETTER_GAP, 1))

    def tooltip(self, pixel: Vector2) -> str:
        if (index := self.index_at(pixel)) is None:
            return ""
        pieces = self.pieces(row := self.items()[index])
        is_whole = pieces == [piece for piece, _ in self.spans(row)]
        return "" if is_whole else "".join(piece.words for piece in pieces)

    def on_click(self, pixel: Vector2) -> None:
        if (index := self.index_at(pixel)) is None:
            super().on_click(pixel)
        else:
            self._holds_thumb, self._pressed = False, (self.items()[index], pixel)
            self.select(index)

    def on_drag(self, pixel: Vector2) -> None:
        if self._pressed is None:
            super().on_drag(pixel)
            return
        row, start = self._pressed
        self._is_dragging |= row.is_item and pixel.distance_to(start) >= DRAG_DISTANCE
        if self._is_dragging:
            self._drag_ticks += 1
            beyond = (pixel.y > self.area.bottom) - (pixel.y < self.area.top)
            if beyond and self._drag_ticks % SCROLL_TICKS == 0:
                self.scroll_to(self.visible.start + beyond)
            self._goal = self._goal_at(row, pixel)

    def on_release(self) -> None:
        pressed, goal = self._pressed, self._goal
        was_dragging = self.cancel_drag()
        if pressed is None or pressed[0] not in self.items():
            return
        row, pixel = pressed
        with self._state.editing():
            if goal:
                self._editor.apply(self._editor.tree.move(row, goal.path))
            elif not was_dragging:
                key = next((piece.key for piece, span in self.spans(row) if span.collidepoint(pixel)), "")
                if key or row.is_end:
                    self._on_open(row, key)

    def _goal_at(self, row: Row, pixel: Vector2) -> Row | None:
        """The row that it would go before. The lower half of a step means after it, or inside it."""
        rows, visible = self.items(), self.visible
        if not self.area.left <= pixel.x <= self.area.right:
            return None
        place = visible.start + (pixel.y - self.area.y) / self.row_height
        index = max(visible.start, min(int(place), visible.stop - 1))
        index += bool(rows[index].heading) or (rows[index].is_item and place - index >= 0.5)
        return rows[index] if self._editor.tree.can_move(row, rows[index]) else None

    def _select_row(self, index: int) -> None:
        self._editor.place = self.items()[index].path

    @staticmethod
    def _words_area(row: Row, place: pygame.Rect) -> pygame.Rect:
        left = style.PAD + row.depth * INDENT + (GRIP_WIDTH if not row.is_end else -2)
        return place.move_to(left=place.left + left, width=max(1, place.width - left - LAMP_ROOM))


def _draw_grip(canvas: pygame.Surface, area: pygame.Rect) -> None:
    for x in 0, 3:
        for y in -3, 0, 3:
            canvas.fill(PALETTE["iron"].bright, (area.left + x, area.centery + y - 1, 1, 1))

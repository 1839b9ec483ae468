"""The rows of a timeline: one for each window, notify and timed step."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

import pygame
from pygame import Vector2

from game.lab.editor.timeline import drawing
from game.lab.editor.timeline.chart import Lane
from game.lab.editor.timeline.commands import id_of
from game.view.ui import tool_style as style
from game.view.ui.list_view import ListView

if TYPE_CHECKING:
    from game.lab.editor.timeline.pane import TimelinePane


class LaneList(ListView[Lane]):
    """The lanes, which scroll. Their pane does what the mouse asks of them."""

    row_height = style.ROW
    selectable = False

    def __init__(self, pane: "TimelinePane") -> None:
        super().__init__()
        self._pane = pane
        self._followed: object = None

    def items(self) -> Sequence[Lane]:
        return self._pane.timeline.chart.lanes

    def draw(self, canvas: pygame.Surface) -> None:
        lane = self._pane.timeline.selected
        if isinstance(lane, Lane) and lane.path != self._followed:
            index, visible = self.items().index(lane), self.visible
            self.scroll_to(min(max(visible.start, index - len(visible) + 1), index))
        self._followed = lane and id_of(lane)
        super().draw(canvas)

    def draw_row(self, canvas: pygame.Surface, item: Lane, place: pygame.Rect, selected: bool) -> None:
        pane, saved = self._pane, self._pane.timeline.saved
        before = saved.lane(item.path) if saved else None
        numbers = "-".join(map(str, dict.fromkeys((item.start, item.end))))
        is_changed = before is None or (before.start, before.end) != (item.start, item.end)
        pane.draw_label(
            canvas, place, item.label, numbers, is_changed, selected=item == pane.timeline.selected
        )
        drawing.draw_lane(canvas, pane.axis, place, item, before, pane.lit(item, self.pointer))

    def tooltip(self, pixel: Vector2) -> str:
        return self._pane.tooltip(pixel)

    def on_click(self, pixel: Vector2) -> None:
        super().on_click(pixel)
        if pixel.x < self.area.right:
            self._pane.on_click(pixel)

    def on_drag(self, pixel: Vector2) -> None:
        super().on_drag(pixel)
        self._pane.on_drag(pixel)

    def on_release(self) -> None:
        self._pane.on_release()

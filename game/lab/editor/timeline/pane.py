"""The timeline as a pane: where its parts are, and what the keys and the mouse do to them."""

from collections.abc import Mapping

import pygame
from pygame import Vector2

from game.lab.editor.gestures import Drag, perform
from game.lab.editor.keys import GLOBAL_PRIORITY, PANE_PRIORITY
from game.lab.editor.pane import Pane
from game.lab.editor.preview.player import MovePlayer
from game.lab.editor.state import EditorState
from game.lab.editor.timeline import drawing
from game.lab.editor.timeline.chart import Lane
from game.lab.editor.timeline.commands import Item, Timeline, id_of
from game.lab.editor.timeline.drawing import Axis
from game.lab.editor.timeline.edits import Grip, grips_of
from game.lab.editor.timeline.lane_list import LaneList
from game.lab.editor.timeline.toolbar import MAX_OVERRUN, Toolbar
from game.view.controls import MappingContext
from game.view.controls.mapping import bind
from game.view.ui import layout
from game.view.ui import tool_style as style
from game.view.ui.list_view import ROW_STEPS, SCROLL_BAR_GRIP

BAR_HEIGHT, RULER_HEIGHT, PHASES_HEIGHT = style.ROW + 4, 12, 20
MIN_LANES = 3
LABEL_SHARE, MAX_LABEL_WIDTH = 0.26, 136
GRAB = 4  # pixels to either side of an edge
MIN_AXIS, SPARE = 20, 1.25  # frames; times the move's length

_NUDGES: Mapping[str, tuple[Grip, int]] = {
    "left": ("whole", -1),
    "right": ("whole", 1),
    "far_left": ("end", -1),
    "far_right": ("end", 1),
    "start_left": ("start", -1),
    "start_right": ("start", 1),
}


class TimelinePane(Pane):
    """A ruler to scrub on, the phases, and the lanes."""

    keys = MappingContext(
        PANE_PRIORITY,
        (
            *bind("start_left", "LALT+LEFT", "RALT+LEFT", repeats=True),
            *bind("start_right", "LALT+RIGHT", "RALT+RIGHT", repeats=True),
        ),
    )
    global_keys = MappingContext(GLOBAL_PRIORITY, bind("fit", "Z"))

    def __init__(self, state: EditorState, player: MovePlayer) -> None:
        super().__init__(state)
        self.timeline, self.lanes, self._player = Timeline(state), LaneList(self), player
        self._toolbar = Toolbar(state, self.timeline)
        self.axis = Axis(0, 1, MIN_AXIS)
        self.ruler = self.phase_row = pygame.Rect()
        self._shows_all = False
        self._fitted: object = None
        self._drag: Drag | None = None
        self._held: tuple[Item, Grip] | None = None
        self._is_scrubbing = False

    def wanted_height(self) -> int:
        chart = self.timeline.chart
        lanes = max(len(chart.lanes), MIN_LANES) * style.ROW
        return BAR_HEIGHT + RULER_HEIGHT + PHASES_HEIGHT * bool(chart.phases) + lanes + 2

    def hints(self) -> Mapping[str, str]:
        item, hints = self.timeline.selected, {"up down": "pick"}
        if isinstance(item, Lane) and item.kind == "window":
            hints |= {"left right": "move", "start_left start_right": "start", "far_left far_right": "end"}
        elif isinstance(item, Lane):
            hints |= {"left right": "move" if item.kind == "notify" else "length"} if grips_of(item) else {}
        elif item:
            hints["left right"] = item
        return hints | {"accept": "type"} if item else {}

    def close(self) -> None:
        self.on_release()

    def pixel_of(self, item: Item, grip: Grip = "end") -> Vector2:
        """Where the mouse takes hold of it."""
        start, end = self.timeline.span_of(item)
        frame = {"start": start, "whole": (start + end) / 2, "end": end}[grip]
        is_lane = isinstance(item, Lane)
        row = (
            self.lanes.place_of(self.timeline.items.index(item) - self._phase_count)
            if is_lane
            else self.phase_row
        )
        return Vector2(self.axis.x(frame), row.centery)

    # Keys

    def on_action(self, action: str) -> bool:
        timeline, state = self.timeline, self.state
        item, items = timeline.selected, timeline.items
        if action == "back" and self._drag:
            self._drag.cancel()
            self._drag = self._held = None
        elif action == "add":
            anchor = self.ruler.move_to(left=self.axis.x(self._player.frame), width=1)
            timeline.ask_what_to_add(self._player.frame, anchor)
        elif action == "fit":
            self._shows_all = not self._shows_all
        elif item is None or self._drag:
            return False
        elif action in ROW_STEPS:
            timeline.select(items[(items.index(item) + ROW_STEPS[action]) % len(items)])
        elif action in _NUDGES:
            grip, by = _NUDGES[action]
            if isinstance(item, Lane) and grip not in grips_of(item):
                grip = next(iter(grips_of(item)), grip)
            perform(state, timeline.mover(item, grip)(by), repeat=state.app.is_repeat)
        elif action in ("home", "end"):
            self._player.seek(timeline.span_of(item)[action == "end"])
        elif action == "accept":
            timeline.ask_for_frames(item, pygame.Rect(self.pixel_of(item, "start") - (0, 7), (1, style.ROW)))
        elif action == "delete" and isinstance(item, Lane):
            timeline.delete(item)
        else:
            return False
        return True

    # The mouse

    def on_click(self, pixel: Vector2) -> None:
        """On an item it takes hold of that, and elsewhere along the frames it scrubs.

        On a label it selects, and a second click asks for the frames.
        """
        if held := self.item_at(pixel):
            self.timeline.select(held[0])
            if not isinstance(held[0], Lane) or grips_of(held[0]):
                axis, self._held = self.axis, held
                mover = self.timeline.mover(*held)
                self._drag = Drag(self.state, lambda to: round((to.x - pixel.x) / axis.cell), mover)
        elif pixel.y >= self.ruler.top and pixel.x >= self.axis.left - GRAB:
            self._is_scrubbing = True
            self.on_drag(pixel)
        elif item := self._labelled_at(pixel):
            was_selected = item == self.timeline.selected and bool(self.state.selected)
            self.timeline.select(item)
            if was_selected:
                self.on_action("accept")

    def on_drag(self, pixel: Vector2) -> None:
        if self._drag:
            self._drag.to(pixel)
        elif self._is_scrubbing:
            self._player.seek(int(min(self.axis.frame(pixel.x), self.axis.frames)))

    def on_release(self) -> None:
        if self._drag:
            self._drag.end()
        self._drag, self._held, self._is_scrubbing = None, None, False

    def tooltip(self, pixel: Vector2) -> str:
        if self._drag or self._is_scrubbing:
            return ""
        if pixel.y < self.ruler.top:
            return self._toolbar.tooltip()
        item, _ = self.item_at(pixel) or (None, None)
        if isinstance(item, Lane):
            return f"{item.title}\n{item.detail}".strip()
        return f"Drag to change the {item} frames. What follows moves along." if item else ""

    def item_at(self, pixel: Vector2 | None) -> tuple[Item, Grip] | None:
        chart, axis = self.timeline.chart, self.axis
        if pixel is None:
            return None
        if self.phase_row.collidepoint(pixel):
            # An instant has no length to change. An empty recovery is held by the right side of its edge.
            ends = {
                each: axis.x(end)
                for each, (start, end) in chart.phases.items()
                if each != "active" or start < end
            }
            near = [each for each, x in ends.items() if abs(x - pixel.x) <= GRAB]
            if near:
                return near[-1 if pixel.x > ends[near[0]] else 0], "end"
            over = (each for each, (start, end) in chart.phases.items() if start <= axis.frame(pixel.x) < end)
            phase = next(over, None)
            return (phase, "end") if phase else None
        if (index := self.lanes.index_at(pixel)) is None:
            return None
        lane = chart.lanes[index]
        left, right, grips = axis.x(lane.start), axis.x(lane.end), grips_of(lane) or ("whole",)
        if not left - GRAB <= pixel.x <= right + GRAB:
            return None
        inside = min(GRAB, (right - left) // 4)
        grip: Grip = "start" if pixel.x <= left + inside else "end" if pixel.x >= right - inside else "whole"
        return lane, grip if grip in grips else grips[0]

    def _labelled_at(self, pixel: Vector2) -> Item | None:
        chart, selected = self.timeline.chart, self.timeline.selected
        if self.phase_row.collidepoint(pixel):
            return next(iter(chart.phases)) if isinstance(selected, Lane) else selected
        return None if (index := self.lanes.index_at(pixel)) is None else chart.lanes[index]

    def lit(self, item: Item, pointer: Vector2 | None) -> Grip | None:
        held = self._held or self.item_at(pointer)
        if held and id_of(held[0]) == id_of(item):
            return held[1]
        return "whole" if self.has_focus and item == self.timeline.selected else None

    # Drawing

    def draw(self, canvas: pygame.Surface) -> None:
        timeline, chart = self.timeline, self.timeline.chart
        heights = BAR_HEIGHT, RULER_HEIGHT, PHASES_HEIGHT * bool(chart.phases), layout.FILL
        bar, self.ruler, self.phase_row, lanes = layout.rows(self.area, *heights)
        lanes.width -= SCROLL_BAR_GRIP
        left = lanes.x + min(round(lanes.width * LABEL_SHARE), MAX_LABEL_WIDTH)
        self.axis = Axis(left, max(lanes.right - left, 1), self._axis_frames())
        self._toolbar.draw(canvas, bar.inflate(-4, -4), shows_all=self._shows_all)
        drawing.draw_grid(canvas, self.axis, self.ruler, lanes.bottom, chart)
        if chart.phases:
            lit = next((each for each in chart.phases if self.lit(each, self.pointer) == "end"), None)
            selected = timeline.selected if self.has_focus else None
            phase = None if isinstance(selected, Lane) else selected
            start, end = chart.phases[phase] if phase else (0, chart.frames)
            before = timeline.saved and timeline.saved.phases
            label = (phase or "phases", str(end - start), before != chart.phases)
            self.draw_label(canvas, self.phase_row, *label, selected=bool(phase))
            drawing.draw_phases(canvas, self.axis, self.phase_row, chart, timeline.saved, lit or phase)
        self.state.app.ui.draw(canvas, self.lanes, lanes)
        if not chart.lanes:
            words = "It has no windows or notifies yet." if chart.key else "Nothing in it takes time."
            style.write(canvas, words, style.QUIET, topleft=(left + 2 * style.PAD, lanes.y + style.PAD))
        drawing.draw_playhead(canvas, self.axis, self.ruler, lanes.bottom, self._player.frame)

    def draw_label(
        self,
        canvas: pygame.Surface,
        row: pygame.Rect,
        name: str,
        numbers: str,
        is_changed: bool,
        *,
        selected: bool,
    ) -> None:
        place = row.move_to(width=self.axis.left - row.x - GRAB - 1)
        if selected:
            style.highlight(canvas, place, focused=self.has_focus)
        colour = style.CHANGED if is_changed else style.QUIET
        right = style.write(canvas, numbers, colour, midright=place.move(-2, 0).midright).left
        place.x += style.PAD
        style.write(canvas, name, width=right - place.x - 2, midleft=place.midleft)

    @property
    def _phase_count(self) -> int:
        return len(self.timeline.chart.phases)

    def _axis_frames(self) -> int:
        """It holds still through a drag and through small edits, so that the eye can follow what moves."""
        chart, saved = self.timeline.chart, self.timeline.saved
        longest = max([chart.frames, saved.frames if saved else 0, *(lane.end for lane in chart.lanes)])
        if chart.key and not self._shows_all:
            longest = min(longest, MAX_OVERRUN * chart.frames)
        subject, shown = (self.state.move, self._shows_all), self.axis.frames
        if self._drag or (subject == self._fitted and shown / 2 < longest < shown):
            return shown
        self._fitted = subject
        return max(round(longest * SPARE), MIN_AXIS)

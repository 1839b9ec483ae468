"""The strip above the timeline: the section's name and length, a remark about it, and the buttons."""

from functools import partial

import pygame

from game.lab.editor.state import EditorState
from game.lab.editor.timeline.chart import Lane
from game.lab.editor.timeline.commands import Timeline
from game.lab.editor.timeline.edits import frames
from game.view.ui import tool_style as style
from game.view.ui.tool_button import ToolButton

MAX_OVERRUN = 3  # times the section's length, beyond which a lane is cut off unless all is shown


class Toolbar:
    """Its buttons perform the pane's actions."""

    def __init__(self, state: EditorState, timeline: Timeline) -> None:
        self._state, self._timeline = state, timeline

    def tooltip(self) -> str:
        return self._warning() or self._sharing()

    def draw(self, canvas: pygame.Surface, area: pygame.Rect, *, shows_all: bool) -> None:
        chart, warning = self._timeline.chart, self._warning()
        x, right = area.x + 2, self._draw_buttons(canvas, area, shows_all)
        title = chart.key.name if chart.key else "script"
        remark = (warning, style.WRONG) if warning else (self._sharing(), style.QUIET)
        for words, colour in (title, style.HEADING), (frames(chart.frames), style.PLAIN), remark:
            place = style.write(canvas, words, colour, width=right - x, midleft=(x, area.centery))
            x = place.right + 2 * style.GAP

    def _draw_buttons(self, canvas: pygame.Surface, area: pygame.Rect, shows_all: bool) -> int:
        """From right to left. Returns the x at which they begin."""
        chart, item, app = self._timeline.chart, self._timeline.selected, self._state.app
        overruns = any(lane.end > MAX_OVERRUN * chart.frames for lane in chart.lanes)
        rows = (
            ("delete", "Delete", "Del", isinstance(item, Lane) and item.kind != "step"),
            ("add", "Add", "A", bool(chart.key)),
            ("fit", "Fit all", "Z", bool(chart.key) and overruns),
        )
        right = area.right
        for action, label, key, applies in rows:
            if applies or (action == "delete" and chart.key):
                lit, colour = action == "fit" and shows_all, style.PLAIN if applies else style.QUIET
                button = ToolButton(label, partial(app.perform, action), key=key, lit=lit, colour=colour)
                place = area.move_to(width=button.width, left=right - button.width)
                app.ui.draw(canvas, button, place)
                right = place.left - 2
        return right

    def _warning(self) -> str:
        loose, saved = self._timeline.chart.uncommitted, self._timeline.saved
        if not loose or not saved or saved.uncommitted or "active" not in saved.phases:
            return ""
        return f"Can be cancelled on active frame {loose[0]}, unlike the saved move."

    def _sharing(self) -> str:
        key, rules = self._timeline.chart.key, self._state.rules
        if key and (heirs := [each.montage for each in key.descendants(rules)]):
            others = heirs[0] if len(heirs) == 1 else f"{len(heirs)} montages that extend it"
            return f"Changes also reach {others}."
        if key and (parents := key.ancestors(rules)):
            return f"Extends {parents[0].montage}, which stays as it is."
        return ""

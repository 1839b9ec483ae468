"""Draws the ruler, the phases and the lanes of a timeline."""

from collections.abc import Mapping
from typing import NamedTuple

import pygame

from game.lab.editor.timeline.chart import Chart, Lane
from game.lab.editor.timeline.retiming import Phase
from game.lab.inspector.meters import COLOURS
from game.view.ui import tool_style as style
from game.view.ui.text_layout import width_of
from game.view.ui.theme import CREAM, OUTLINE, PALETTE

RULER_STEPS = 1, 2, 5, 10, 20, 30, 60, 120, 300, 600, 1800
MIN_NUMBER_GAP, MIN_CELL = 26, 5  # pixels between the ruler's numbers, and between lines for each frame
DIAMOND = 4
SHADE, LIT_SHADE = 0.62, 0.42  # how much of the ground shows in a bar
GRID, GHOST = "#1c1830", PALETTE["dim"].lit
_PHASE_COLOURS: Mapping[Phase, str] = {
    "wind-up": COLOURS["wind-up"],
    "active": COLOURS["active"],
    "recovery": COLOURS["recovery"],
    "length": COLOURS["main"],
}


class Axis(NamedTuple):
    """Where frames are, across the screen."""

    left: int
    width: int
    frames: int

    @property
    def cell(self) -> float:
        return self.width / self.frames

    def x(self, frame: float) -> int:
        """Of the frame's left edge."""
        return self.left + round(min(frame, self.frames + 1) * self.cell)

    def frame(self, x: float) -> float:
        return (x - self.left) / self.cell

    def span(self, row: pygame.Rect, start: float, end: float) -> pygame.Rect:
        return row.move_to(left=self.x(start), width=self.x(end) - self.x(start))


def draw_grid(canvas: pygame.Surface, axis: Axis, ruler: pygame.Rect, bottom: int, chart: Chart) -> None:
    """The ruler, and under it the ground of the lanes, on which the active frames are tinted."""
    ground = ruler.move_to(top=ruler.bottom, height=bottom - ruler.bottom)
    canvas.fill(style.WELL, axis.span(ground, 0, chart.frames if chart.key else axis.frames))
    step = next((each for each in RULER_STEPS if each * axis.cell >= MIN_NUMBER_GAP), RULER_STEPS[-1])
    for frame in range(0, axis.frames + 1, 1 if axis.cell >= MIN_CELL else step):
        x, is_numbered = axis.x(frame), frame % step == 0
        if frame <= chart.frames or not chart.key:
            canvas.fill(style.RULE if is_numbered else GRID, ground.move_to(left=x, width=1))
        height = ruler.height - 3 if is_numbered else 2
        canvas.fill(PALETTE["iron"].mid, (x, ruler.bottom - height, 1, height))
        if is_numbered and x + width_of(str(frame)) < axis.left + axis.width:
            style.write(canvas, str(frame), style.QUIET, topleft=(x + 2, ruler.y))
    if active := chart.phases.get("active"):
        canvas.fill("#1c0408", axis.span(ground, *active), pygame.BLEND_RGB_ADD)


def draw_phases(
    canvas: pygame.Surface, axis: Axis, row: pygame.Rect, chart: Chart, saved: Chart | None, lit: Phase | None
) -> None:
    """The saved edges are marked under the bars."""
    bars = row.move_to(top=row.y + 2, height=row.height - 6)
    for phase, (start, end) in chart.phases.items():
        ramp, bar = PALETTE[_PHASE_COLOURS[phase]], axis.span(bars, start, end)
        canvas.fill(ramp.mid if phase == lit else ramp.dark, bar)
        canvas.fill(ramp.lit, bar.move_to(height=1))
        count = str(end - start)
        fitting = (each for each in (f"{phase} {count}", count) if width_of(each) + 4 <= bar.width)
        style.write(canvas, next(fitting, ""), center=bar.center)
    for phase, (_, end) in sorted(chart.phases.items(), key=lambda each: each[0] == lit):
        grip = bars.move_to(left=axis.x(end) - 1, width=3).inflate(0, 2)
        canvas.fill(OUTLINE, grip.inflate(2, 0))
        canvas.fill(CREAM if phase == lit else PALETTE[_PHASE_COLOURS[phase]].bright, grip)
    if saved and saved.phases != chart.phases:
        for phase, span in saved.phases.items():
            ghost = axis.span(row.move_to(top=row.bottom - 3, height=2), *span)
            canvas.fill(PALETTE[_PHASE_COLOURS[phase]].mid, ghost)


def draw_lane(
    canvas: pygame.Surface, axis: Axis, row: pygame.Rect, lane: Lane, saved: Lane | None, lit: str | None
) -> None:
    """`lit` is the grip that the mouse is on, or "whole" for the selected lane."""
    ramp, track = PALETTE[COLOURS[lane.role]], row.inflate(0, -4)
    has_moved = saved and (saved.start, saved.end) != (lane.start, lane.end)
    if lane.start == lane.end:
        if saved and has_moved:
            pygame.draw.polygon(canvas, GHOST, _diamond(axis.x(saved.start), row.centery), 1)
        pygame.draw.polygon(canvas, CREAM if lit else ramp.lit, _diamond(axis.x(lane.start), row.centery))
        left = axis.x(max(lane.start, saved.start if saved else 0)) + 2 * DIAMOND
        style.write(canvas, lane.detail, style.QUIET, width=row.right - left, midleft=(left, row.centery))
        return
    bar = axis.span(track, lane.start, lane.end)
    bar.width = max(bar.width, 2)
    canvas.fill(pygame.Color(ramp.lit).lerp(style.WELL, LIT_SHADE if lit else SHADE), bar)
    if saved and has_moved:
        _draw_dotted(canvas, axis.span(track.inflate(0, 2), saved.start, saved.end))
    for grip, edge in ("start", bar.move_to(width=2)), ("end", bar.move_to(left=bar.right - 2, width=2)):
        canvas.fill(CREAM if lit == grip else ramp.lit, edge)
    if width_of(lane.detail) + 2 * style.PAD <= bar.width:
        style.write(canvas, lane.detail, style.PLAIN, midleft=bar.move(style.GAP, 0).midleft)
    else:
        left = max(bar.right, axis.x(saved.end) if saved else 0) + style.GAP
        style.write(canvas, lane.detail, style.QUIET, width=row.right - left, midleft=(left, row.centery))


def draw_playhead(canvas: pygame.Surface, axis: Axis, ruler: pygame.Rect, bottom: int, frame: int) -> None:
    x = axis.x(min(frame, axis.frames))
    if frame < axis.frames:
        cell = pygame.Rect(x, ruler.bottom, axis.x(frame + 1) - x, bottom - ruler.bottom)
        canvas.fill("#141414", cell, pygame.BLEND_RGB_ADD)
        canvas.fill(PALETTE["magic"].lit, cell.move_to(width=1))
    flag = ruler.move_to(left=x, width=width_of(str(frame)) + style.GAP)
    flag.right = min(flag.right, axis.left + axis.width)
    canvas.fill(PALETTE["magic"].dark, flag)
    style.write(canvas, str(frame), center=flag.center)


def _diamond(x: int, y: int) -> list[tuple[int, int]]:
    return [(x - DIAMOND, y), (x, y - DIAMOND), (x + DIAMOND, y), (x, y + DIAMOND)]


def _draw_dotted(canvas: pygame.Surface, box: pygame.Rect) -> None:
    across = ((x, y) for x in range(box.left, box.right, 2) for y in (box.top, box.bottom - 1))
    down = ((x, y) for y in range(box.top, box.bottom, 2) for x in (box.left, box.right - 1))
    for dot in *across, *down:
        canvas.set_at(dot, GHOST)

"""The strip at the foot of the viewer: the recording from end to end, with what happened in it."""

from collections.abc import Callable, Collection, Sequence
from typing import NamedTuple

import pygame

from game.content.units import TICK_RATE
from game.driver.watching import TimelineMarker
from game.lab.viewer.playback_controls import PlaybackControls
from game.view.display.window import HEIGHT, WIDTH
from game.view.ui import panel, text
from game.view.ui.base import Widget
from game.view.ui.theme import BAR_BACKGROUND, CREAM, OUTLINE, PALETTE

AREA = pygame.Rect(6, HEIGHT - 51, WIDTH - 12, 46)
BAR = pygame.Rect(AREA.x + 6, AREA.y + 19, AREA.width - 12, 9)
FLAG_SIZE = 3

# Each kind's colour, and the rows of the bar that it fills.
_MARK_STYLES = {
    "dealt": ("gold", 0, 4),
    "taken": ("red", 5, 4),
    "block": ("magic", 2, 5),
    "death": ("bone", 0, 9),
}


class Flag(NamedTuple):
    """A marker over the bar."""

    tick: int
    colour: str


def clock(ticks: int) -> str:
    minutes, seconds = divmod(ticks / TICK_RATE, 60)
    return f"{minutes:.0f}:{seconds - seconds % 0.1:04.1f}"


def draw_status(canvas: pygame.Surface, room: pygame.Rect, title: str, playback: PlaybackControls) -> None:
    """The line over the bar: the time, the speed, and the key to the marks."""
    heading = text.write(canvas, title, "gold", "bold", topleft=(room.x, room.y - 2))
    motion = f"×{playback.speed:g}" if playback.playing else "paused"
    moment = f"{clock(playback.tick)} / {clock(playback.last)} · tick {playback.tick} · {motion}"
    text.write(canvas, moment, topleft=(heading.right + panel.GAP, heading.y))
    right = room.right
    for kind, (colour, _, _) in reversed(_MARK_STYLES.items()):
        right = text.write(canvas, kind, colour, topright=(right, heading.y)).left - panel.GAP


class SeekBar(Widget):
    """Draw it in `BAR`. A click, a drag or the wheel calls `seek` with a tick."""

    def __init__(
        self, playback: PlaybackControls, heroes: Collection[int], seek: Callable[[int], None]
    ) -> None:
        super().__init__()
        self._playback, self._heroes, self._seek = playback, heroes, seek
        self.flags: Sequence[Flag] = ()
        self.stale_from: int | None = None
        """The tick from which the recorded key presses no longer fit the fight."""
        self._marked: tuple[int, int, int] | None = None
        self._marks = pygame.Surface(BAR.size, pygame.SRCALPHA)

    @property
    def hit_area(self) -> pygame.Rect:
        return AREA.move_to(height=BAR.bottom + 3 - AREA.top)

    def tooltip(self, pixel: pygame.Vector2) -> str:
        return clock(self._tick_at(pixel.x))

    def on_drag(self, pixel: pygame.Vector2) -> None:
        self._seek(self._tick_at(pixel.x))

    def on_wheel(self, steps: int) -> None:
        self._seek(self._playback.tick + steps * TICK_RATE)

    def draw(self, canvas: pygame.Surface) -> None:
        playback = self._playback
        canvas.fill(BAR_BACKGROUND, BAR)
        canvas.fill(PALETTE["iron"].mid, BAR.move_to(width=self._x(playback.tick) - BAR.x))
        if self.stale_from is not None:
            for x in range(self._x(self.stale_from), BAR.right, 3):
                canvas.fill(PALETTE["red"].dark, (x, BAR.y, 1, BAR.height))
        canvas.blit(self._picture_of_marks(), BAR)
        for tick, colour in self.flags:
            x, y = self._x(tick), BAR.y - 1
            corners = [(x - FLAG_SIZE, y - FLAG_SIZE), (x + FLAG_SIZE, y - FLAG_SIZE), (x, y)]
            pygame.draw.polygon(canvas, PALETTE[colour].bright, corners)
        head = pygame.Rect(self._x(playback.tick) - 1, BAR.y - 2, 3, BAR.height + 4)
        canvas.fill(OUTLINE, head.inflate(2, 0))
        canvas.fill(CREAM, head)

    def _tick_at(self, x: float) -> int:
        first, last = self._playback.first, self._playback.last
        return round(first + (last - first) * pygame.math.clamp((x - BAR.x) / BAR.width, 0, 1))

    def _x(self, tick: int) -> int:
        first, last = self._playback.first, self._playback.last
        return BAR.x + (BAR.width - 1) * max(0, min(tick, last) - first) // max(last - first, 1)

    def _picture_of_marks(self) -> pygame.Surface:
        marks = self._playback.marks
        if self._marked != (marked := (len(marks), self._playback.first, self._playback.last)):
            self._marked = marked
            self._marks.fill((0, 0, 0, 0))
            for mark in sorted(marks, key=lambda mark: mark.kind == "death"):
                colour, top, height = _MARK_STYLES[self._kind(mark)]
                self._marks.fill(PALETTE[colour].lit, (self._x(mark.tick) - BAR.x, top, 1, height))
        return self._marks

    def _kind(self, mark: TimelineMarker) -> str:
        if mark.kind == "damage":
            return "taken" if mark.actor in self._heroes else "dealt"
        return "death" if mark.kind == "death" else "block"

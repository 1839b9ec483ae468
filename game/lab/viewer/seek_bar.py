"""The strip at the foot of the viewer: the recording from end to end, with what happened in it."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

import pygame

from game.content.units import TICK_RATE
from game.driver.watching import TimelineMarker
from game.lab.viewer.playback_controls import PlaybackControls
from game.lab.widgets import panel
from game.view.display.window import HEIGHT, WIDTH
from game.view.ui import text
from game.view.ui.theme import BAR_BACKGROUND, CREAM, OUTLINE, PALETTE

AREA = pygame.Rect(6, HEIGHT - 51, WIDTH - 12, 46)
BAR = pygame.Rect(AREA.x + 6, AREA.y + 19, AREA.width - 12, 9)
FLAG_SIZE = 3

# Each kind's ink, and the rows of the bar that it fills.
_LOOKS = {
    "dealt": ("gold", 0, 4),
    "taken": ("red", 5, 4),
    "block": ("magic", 2, 5),
    "death": ("bone", 0, 9),
}


class Flag(NamedTuple):
    tick: int
    colour: str


def clock(ticks: int) -> str:
    minutes, seconds = divmod(ticks / TICK_RATE, 60)
    return f"{minutes:.0f}:{seconds - seconds % 0.1:04.1f}"


class SeekBar:
    def __init__(self, playback: PlaybackControls, heroes: Collection[int]) -> None:
        self._playback, self._heroes = playback, heroes
        self._marked: tuple[int, int, int] | None = None
        self._marks = pygame.Surface(BAR.size, pygame.SRCALPHA)

    def tick_at(self, x: float) -> int:
        first, last = self._playback.first, self._playback.last
        return round(first + (last - first) * (x - BAR.x) / BAR.width)

    def draw(
        self,
        canvas: pygame.Surface,
        title: str,
        hints: Sequence[tuple[str, str]],
        flags: Sequence[Flag] = (),
        stale_from: int | None = None,
    ) -> None:
        playback = self._playback
        room = panel.backdrop(canvas, AREA)
        heading = text.write(canvas, title, "gold", "bold", topleft=(room.x, room.y - 2))
        motion = f"×{playback.speed:g}" if playback.playing else "paused"
        moment = f"{clock(playback.tick)} / {clock(playback.last)} · tick {playback.tick} · {motion}"
        text.write(canvas, moment, topleft=(heading.right + panel.GAP, heading.y))
        right = room.right
        for kind, (colour, _, _) in reversed(_LOOKS.items()):
            right = text.write(canvas, kind, colour, topright=(right, heading.y)).left - panel.GAP

        canvas.fill(BAR_BACKGROUND, BAR)
        canvas.fill(PALETTE["iron"].mid, BAR.move_to(width=self._x(playback.tick) - BAR.x))
        if stale_from is not None:
            for x in range(self._x(stale_from), BAR.right, 3):
                canvas.fill(PALETTE["red"].dark, (x, BAR.y, 1, BAR.height))
        canvas.blit(self._picture_of_marks(), BAR)
        for tick, colour in flags:
            x, y = self._x(tick), BAR.y - 1
            corners = [(x - FLAG_SIZE, y - FLAG_SIZE), (x + FLAG_SIZE, y - FLAG_SIZE), (x, y)]
            pygame.draw.polygon(canvas, PALETTE[colour].bright, corners)
        head = pygame.Rect(self._x(playback.tick) - 1, BAR.y - 2, 3, BAR.height + 4)
        canvas.fill(OUTLINE, head.inflate(2, 0))
        canvas.fill(CREAM, head)
        panel.draw_hints(canvas, room.move_to(top=BAR.bottom + 4), hints)

    def _x(self, tick: int) -> int:
        first, last = self._playback.first, self._playback.last
        return BAR.x + (BAR.width - 1) * max(0, min(tick, last) - first) // max(last - first, 1)

    def _picture_of_marks(self) -> pygame.Surface:
        marks = self._playback.marks
        if self._marked != (marked := (len(marks), self._playback.first, self._playback.last)):
            self._marked = marked
            self._marks.fill((0, 0, 0, 0))
            for mark in sorted(marks, key=lambda mark: mark.kind == "death"):
                colour, top, height = _LOOKS[self._kind(mark)]
                self._marks.fill(PALETTE[colour].lit, (self._x(mark.tick) - BAR.x, top, 1, height))
        return self._marks

    def _kind(self, mark: TimelineMarker) -> str:
        if mark.kind == "damage":
            return "taken" if mark.actor in self._heroes else "dealt"
        return "death" if mark.kind == "death" else "block"

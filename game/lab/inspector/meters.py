"""Frame meters: a fighter's move, a cell for each frame, with a playhead."""

from collections.abc import Sequence

import pygame

from game.lab.inspector.timeline import Role, Span, Timeline, timeline_of
from game.sim.state.fighter import Fighter
from game.view.ui import panel, text, text_layout
from game.view.ui.panel import LINE_HEIGHT, PADDING, ROW_HEIGHT
from game.view.ui.theme import BAR_BACKGROUND, CREAM, OUTLINE, PALETTE

COLOURS: dict[Role, str] = {
    "wind-up": "gold",
    "active": "red",
    "recovery": "blue",
    "main": "dim",
    "invulnerable": "magic",
    "combo": "ember",
    "other": "dim",
}
LABEL_WIDTH, RANGE_WIDTH, BAR_HEIGHT, SPACING = 56, 32, 6, 8
MIN_CELL_WIDTH = 3  # pixels; narrower frames are drawn with no line between them


class Meters:
    """A fighter's meter stays after its move has ended, to be read at leisure."""

    def __init__(self) -> None:
        self._latest: dict[int, Timeline] = {}

    def draw(
        self, canvas: pygame.Surface, fighters: Sequence[Fighter], bottom_left: tuple[int, int], width: int
    ) -> None:
        self._latest = {each.id: self._latest[each.id] for each in fighters if each.id in self._latest}
        left, bottom = bottom_left
        for fighter in fighters:
            if playback := fighter.system.playback:
                self._latest[fighter.id] = timeline_of(playback)
            if timeline := self._latest.get(fighter.id):
                height = ROW_HEIGHT + (1 + _has_strike(timeline) + len(timeline.windows)) * LINE_HEIGHT
                area = pygame.Rect(0, 0, width, height + 2 * PADDING).move_to(bottomleft=(left, bottom))
                _draw_meter(canvas, panel.backdrop(canvas, area, "iron"), fighter, timeline)
                bottom = area.top - SPACING


def _has_strike(timeline: Timeline) -> bool:
    return timeline.phases[0].role != "main"


def _draw_meter(canvas: pygame.Surface, room: pygame.Rect, fighter: Fighter, timeline: Timeline) -> None:
    playing = fighter.system.playback is not None
    count = f"{int(timeline.position)} / {timeline.frames}" if playing else f"{timeline.frames} frames"
    place = text.write(canvas, f"hit-pause {count}" if fighter.paused else count, topright=room.topright)
    title = text_layout.ellipsize(
        f"{fighter.character.name}: {timeline.title}", place.left - room.left - PADDING
    )
    text.write(canvas, title, "gold" if playing else "dim", topleft=room.topleft)

    x, y = room.x, room.y + ROW_HEIGHT
    if _has_strike(timeline):
        for phase in timeline.phases:
            words = f"{phase.label} {phase.end - phase.start}"
            x = text.write(canvas, words, COLOURS[phase.role], topleft=(x, y - 1)).right + PADDING
        y += LINE_HEIGHT
    track = pygame.Rect(room.x + LABEL_WIDTH, y + 2, room.width - LABEL_WIDTH - RANGE_WIDTH, BAR_HEIGHT)
    text.write(canvas, "frames", "dim", topleft=(room.x, y - 1))
    _draw_lane(canvas, track, timeline.phases, timeline.frames)
    for row, window in enumerate(timeline.windows, start=1):
        top, colour = y - 1 + row * LINE_HEIGHT, COLOURS[window.role]
        text.write(canvas, text_layout.ellipsize(window.label, LABEL_WIDTH), colour, topleft=(room.x, top))
        text.write(canvas, f"{window.start}-{window.end}", colour, topright=(room.right, top))
        _draw_lane(canvas, track.move(0, row * LINE_HEIGHT), [window], timeline.frames)
    if playing:
        at = track.x + int(track.width * min(timeline.position + 0.5, timeline.frames) / timeline.frames)
        playhead = pygame.Rect(at, y, 1, (len(timeline.windows) + 1) * LINE_HEIGHT)
        canvas.fill(OUTLINE, playhead.inflate(2, 0))
        canvas.fill(CREAM, playhead)


def _draw_lane(canvas: pygame.Surface, track: pygame.Rect, spans: Sequence[Span], frames: int) -> None:
    def edge(frame: int) -> int:
        return track.x + track.width * frame // frames

    canvas.fill(BAR_BACKGROUND, track)
    for span in spans:
        ramp, left = PALETTE[COLOURS[span.role]], edge(span.start)
        bar = track.move_to(left=left, width=max(edge(span.end) - left, 1))
        canvas.fill(ramp.lit, bar)
        canvas.fill(ramp.bright, bar.move_to(height=1))
    if track.width >= frames * MIN_CELL_WIDTH:
        for frame in range(1, frames):
            canvas.fill(OUTLINE, (edge(frame) - 1, track.y, 1, track.height))

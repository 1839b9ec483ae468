"""How the level is going: its name, the wave, the score, and in training, the timing of a block."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import pygame

from game.content.cues import TextSize
from game.content.units import TICK_RATE
from game.scene.frame import Frame
from game.view.display.window import WIDTH
from game.view.ui import ornaments, text, text_layout, widgets
from game.view.ui.theme import BAR_BACKGROUND, PALETTE, PLATE

CORNER, TITLE_WIDTH = (WIDTH - 7, 7), 124
HORDE = 20  # so many that they are worth counting
URGENT = 5  # seconds
METER = pygame.Rect(260, 84, 120, 5)
METER_FRAMES = 20  # from its middle to either end
TIMING_SECONDS = 2.2


class Line(NamedTuple):
    """One line in the corner of the screen."""

    words: str
    ink: str = "bone"
    size: TextSize = "small"


def lines_of(frame: Frame) -> list[Line]:
    status, lines = frame.status, [Line(frame.map.title.upper(), "gold")]
    if frame.map.mode == "descent":
        lines.append(Line(f"ROOM {frame.map.number}/{frame.map.levels}", "dim"))
    if frame.map.mode == "survival":
        lines += [Line(f"{status.score:,}", size="large"), *[Line(f"WAVE {status.wave}")] * bool(status.wave)]
        if status.next_wave_at is not None:
            seconds = math.ceil((status.next_wave_at - frame.tick) / TICK_RATE)
            lines.append(Line(f"NEXT IN {seconds}", "red" if seconds <= URGENT else "bone"))
    elif status.wave and status.waves > 1:
        lines.append(Line(f"WAVE {status.wave}/{status.waves}"))
    elif status.enemies >= HORDE:
        lines.append(Line(f"{status.enemies} LEFT"))
    return lines


def draw(canvas: pygame.Surface, lines: Sequence[Line]) -> None:
    corner = CORNER
    for words, ink, size in lines:
        shown = text_layout.ellipsize(words, TITLE_WIDTH)
        place = pygame.Rect(0, 0, text.render(shown, ink, size).width, text.line_height(size))
        canvas.fill(PLATE, place.move_to(topright=corner).inflate(4, 0))
        corner = text.write(canvas, shown, ink, size, topright=corner).bottomright


def draw_timing(canvas: pygame.Surface, frames: int, age: float) -> None:
    """`frames` is negative for a block that was early."""
    if age > TIMING_SECONDS:
        return
    ink = "magic" if frames == 0 else "gold" if frames < 0 else "red"
    verdict = f"{abs(frames)} FRAME{'S' * (abs(frames) > 1)} {'EARLY' if frames < 0 else 'LATE'}"
    text.write(canvas, verdict if frames else "PERFECT", ink, "bold", midbottom=METER.move(0, -5).midtop)
    widgets.frame(canvas, METER, "iron")
    canvas.fill(BAR_BACKGROUND, METER)
    canvas.fill(PALETTE["magic"].mid, METER.inflate(6 - METER.width, 0))
    along = pygame.math.clamp(frames / METER_FRAMES, -1, 1) * METER.width / 2
    ornaments.diamond(canvas, (METER.centerx + round(along), METER.centery), 4, ink)

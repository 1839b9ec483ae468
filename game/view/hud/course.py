"""How the level is going: its name, the wave, the score, and in training, the timing of a block."""

import math

import pygame

from game.content.units import TICK_RATE
from game.sim.run import Run
from game.view.ui import layout, ornaments, text, widgets
from game.view.ui.theme import RAMPS, TROUGH
from game.view.window import WIDTH

CORNER, TITLE_WIDTH = (WIDTH - 7, 7), 124
HORDE = 20  # so many that they are worth counting
URGENT = 5  # seconds
METER = pygame.Rect(260, 84, 120, 5)
METER_FRAMES = 20  # from its middle to either end
TIMING_SECONDS = 2.2


def draw(canvas: pygame.Surface, run: Run) -> None:
    title = layout.fitted(run.level.title.upper(), TITLE_WIDTH)
    place = text.write(canvas, title, "gold", topright=CORNER)
    wave = run.encounter.wave
    if run.level.mode == "survival":
        place = text.write(canvas, f"{run.stage.score:,}", size="large", topright=place.bottomright)
        place = text.write(canvas, f"WAVE {wave}", topright=place.bottomright) if wave else place
        if run.countdown is not None:
            seconds = math.ceil(run.countdown / TICK_RATE)
            ink = "red" if seconds <= URGENT else "bone"
            text.write(canvas, f"NEXT IN {seconds}", ink, topright=place.bottomright)
    elif wave and len(run.waves) > 1:
        text.write(canvas, f"WAVE {wave}/{len(run.waves)}", topright=place.bottomright)
    elif len(run.fighters) > HORDE:
        text.write(canvas, f"{len(run.fighters) - len(run.heroes)} LEFT", topright=place.bottomright)


def draw_timing(canvas: pygame.Surface, frames: int, age: float) -> None:
    """`frames` is negative for a block that was early."""
    if age > TIMING_SECONDS:
        return
    ink = "magic" if frames == 0 else "gold" if frames < 0 else "red"
    verdict = f"{abs(frames)} FRAME{'S' * (abs(frames) > 1)} {'EARLY' if frames < 0 else 'LATE'}"
    text.write(canvas, verdict if frames else "PERFECT", ink, "bold", midbottom=METER.move(0, -5).midtop)
    widgets.frame(canvas, METER, "iron")
    canvas.fill(TROUGH, METER)
    canvas.fill(RAMPS["magic"].mid, METER.inflate(6 - METER.width, 0))
    along = pygame.math.clamp(frames / METER_FRAMES, -1, 1) * METER.width / 2
    ornaments.diamond(canvas, (METER.centerx + round(along), METER.centery), 4, ink)

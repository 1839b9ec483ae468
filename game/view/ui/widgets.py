"""Frames, bars, key caps and shading. They are only drawn, and take no input."""

from functools import lru_cache

import numpy as np
import pygame
from pygame.typing import ColorLike, Point

from game.view.display.window import CANVAS_SIZE, WIDTH
from game.view.ui import text
from game.view.ui.ramps import ramp
from game.view.ui.theme import BAR_BACKGROUND, CREAM, OUTLINE, PALETTE

LOSS_HOLD = 0.45  # seconds that a bar's loss stays
LOSS_DRAIN = 0.7  # the fraction of the bar that it then drains a second
KEY_CAP_HEIGHT, MAX_KEY_CAP_DROP = 12, 2
VIGNETTE_BANDS = 8
BEHIND_A_MENU = 0.6  # how far the picture is darkened


def frame(canvas: pygame.Surface, inside: pygame.Rect, colour: str = "gold") -> None:
    """A bevelled border round `inside`, which is left dark."""
    canvas.blit(_frame(inside.size, colour), inside.move(-3, -3))


@lru_cache(64)
def _frame(size: tuple[int, int], colour: str) -> pygame.Surface:
    tones, inside = ramp(colour), pygame.Rect((3, 3), size)
    canvas = pygame.Surface(inside.inflate(6, 6).size, pygame.SRCALPHA)
    pygame.draw.rect(canvas, OUTLINE, inside.inflate(6, 6), border_radius=3)
    pygame.draw.rect(canvas, tones.dark, inside.inflate(4, 4), border_radius=2)
    canvas.fill(tones.lit, (inside.x - 1, inside.y - 2, inside.width + 2, 1))
    canvas.fill(tones.mid, (inside.x - 2, inside.y - 1, inside.width + 4, inside.height))
    canvas.fill(OUTLINE, inside.inflate(2, 2))
    return canvas


class Bar:
    """A fraction of something. What has just been lost stays pale for a moment, then drains."""

    def __init__(self, colour: str, fraction: float = 1.0) -> None:
        self._ramp = ramp(colour)
        self.fraction = self._lost_from = fraction
        self._lost_at = 0.0

    def set(self, fraction: float, seconds: float) -> None:
        if fraction < self.fraction:
            self._lost_from, self._lost_at = self.trailing(seconds), seconds
        self.fraction = fraction

    def trailing(self, seconds: float) -> float:
        """Where the pale part ends."""
        return max(self.fraction, self._lost_from - LOSS_DRAIN * max(0, seconds - self._lost_at - LOSS_HOLD))

    def draw(self, canvas: pygame.Surface, inside: pygame.Rect, seconds: float) -> None:
        x, y, width, height = inside
        filled = max(self.fraction > 0, round(width * self.fraction))  # a sliver of life must still show
        canvas.fill(BAR_BACKGROUND, inside)
        canvas.fill(CREAM, (x, y, round(width * self.trailing(seconds)), height))
        canvas.fill(self._ramp.mid, (x, y, filled, height))
        canvas.fill(self._ramp.lit, (x, y, filled, height * 2 // 3))
        canvas.fill(self._ramp.bright, (x, y, filled, 1))


@lru_cache(64)
def key_cap(label: str) -> pygame.Surface:
    letters = text.render(label)
    cap = pygame.Surface((max(letters.width + 4, KEY_CAP_HEIGHT - 1), KEY_CAP_HEIGHT + 1), pygame.SRCALPHA)
    pygame.draw.rect(cap, PALETTE["iron"].mid, cap.get_rect(), border_radius=2)
    pygame.draw.rect(cap, OUTLINE, cap.get_rect().inflate(-2, -2), border_radius=1)
    # A capital with an accent moves down, into the room that a descender would have.
    drop = min(letters.height - text.line_height(), MAX_KEY_CAP_DROP)
    cap.set_clip((0, 1, cap.width, KEY_CAP_HEIGHT - 1))
    cap.blit(letters, letters.get_rect(midbottom=(cap.width // 2, cap.height + drop)))
    cap.set_clip(None)
    return cap


def key_hint(canvas: pygame.Surface, key: str, meaning: str, **anchor: Point) -> pygame.Rect:
    """A key cap and what the key does, placed as `text.write` places text."""
    cap, words = key_cap(key), text.render(meaning, "dim")
    place = pygame.Rect(0, 0, cap.width + 2 + words.width, cap.height).move_to(**anchor)
    canvas.blit(cap, place)
    canvas.blit(words, words.get_rect(bottomright=place.bottomright))
    return place


@lru_cache(8)
def ribbon(height: int) -> pygame.Surface:
    """A dark strip with gold edges that fades out to both sides, to write a heading on."""
    strip = pygame.Surface((WIDTH, height), pygame.SRCALPHA)
    strip.fill(PALETTE["gold"].mid)
    strip.fill(OUTLINE, strip.get_rect().inflate(0, -2))
    opacity = (1.5 - 2.1 * abs(np.linspace(-1, 1, WIDTH))).clip(0, 1)
    pygame.surfarray.pixels_alpha(strip)[:] = (opacity * 205)[:, None]
    return strip


def darken(canvas: pygame.Surface, amount: float, tint: ColorLike = OUTLINE) -> None:
    canvas.fill(pygame.Color("white").lerp(tint, amount), special_flags=pygame.BLEND_RGB_MULT)


@lru_cache(8)
def vignette(colour: str) -> pygame.Surface:
    """Clear in the middle of the canvas, and `colour` in its corners."""
    across, down = (np.linspace(-1, 1, length, dtype=np.float32) ** 2 for length in CANVAS_SIZE)
    overlay = pygame.Surface(CANVAS_SIZE, pygame.SRCALPHA)
    overlay.fill(colour)
    bands = ((across[:, None] + down - 0.45).clip(0, 1) * VIGNETTE_BANDS).astype(np.uint8)
    pygame.surfarray.pixels_alpha(overlay)[:] = bands * (255 // VIGNETTE_BANDS)
    return overlay

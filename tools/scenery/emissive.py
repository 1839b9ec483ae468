"""Flat pictures that give their own light: falling water and stained glass."""

import numpy as np

from tools.art.geometry import Array
from tools.art.render import shift
from tools.scenery.painting import CRIMSON, GOLD, STONE, WATER, Canvas, ramp

FALL_FRAMES, DRIP_FRAMES = 8, 16
SPOUT_ROW, POOL_ROW = 18, 88
DROP_HEIGHT, FALLING_FRAMES = 96, 5
GLASS = ramp("34306c 4c4ca0 a02844 d8484c f09838 ffd870 fff8d0")
WINDOW_SPRING, ROSE_ROW = 30, 30


def waterfall() -> list[Array]:
    """From a culvert in a wall, down to a splash at POOL_ROW."""
    canvas = Canvas("waterfall", 56, 100)
    across, y = canvas.x - 27.5, canvas.y
    mouth = np.hypot(across, y - SPOUT_ROW + 3)
    streaks, spray = canvas.noise(2, 25), canvas.noise(3, 4)
    splash = np.hypot(across / 25, (y - POOL_ROW) / 10)
    frames = []
    for frame in range(FALL_FRAMES):
        fallen = frame * canvas.height // FALL_FRAMES
        flow, froth = shift(streaks, 0, fallen), shift(spray, 0, -fallen)
        canvas.rgba = np.zeros_like(canvas.rgba)
        canvas.paint(
            STONE, np.select([mouth < 11, mouth > 13.8, y < SPOUT_ROW - 4], [0, 1, 4], 3), mouth < 15
        )
        stream = (y >= SPOUT_ROW) & (y < POOL_ROW) & (abs(across) < 7 + y / 22 + 2 * flow)
        canvas.paint(WATER, 2.3 + 3 * flow + (y < SPOUT_ROW + 3) - abs(across) / 14, stream)
        canvas.paint(WATER, 3, abs(splash - 0.6 - 0.4 * frame / FALL_FRAMES) < 0.05)
        canvas.paint(WATER, 4 + (froth > 0.5), splash < 0.35 + 0.45 * froth)
        frames.append(canvas.rgba)
    return frames


def drip() -> list[Array]:
    """A drop that falls to DROP_HEIGHT, and the ring that it leaves."""
    canvas = Canvas("drip", 28, DROP_HEIGHT + 8)
    out = np.hypot(canvas.x - 14, (canvas.y - DROP_HEIGHT) * 2)
    frames = []
    for frame in range(DRIP_FRAMES):
        canvas.rgba = np.zeros_like(canvas.rgba)
        fallen, spread = DROP_HEIGHT * ((frame + 1) / (FALLING_FRAMES + 0.3)) ** 2, frame - FALLING_FRAMES
        if spread < 0:
            canvas.paint(
                WATER, 4 + (canvas.y > fallen), (canvas.x == 14) & (abs(canvas.y - fallen) < 1 + frame)
            )
        else:
            canvas.paint(WATER, 5 - spread // 3, (abs(out - 2 - 1.5 * spread) < 0.9) & (spread < 8))
        frames.append(canvas.rgba)
    return frames


def window() -> Array:
    """A lancet of stained glass, with a sun in it."""
    canvas = Canvas("window", 44, 78)
    across, y = abs(canvas.x - 21.5), canvas.y
    inward = np.minimum(
        34 - np.hypot(across + 12, np.minimum(y - WINDOW_SPRING - 2, 0)), canvas.height - 1 - y
    )
    from_sun, turn = np.hypot(across, y - ROSE_ROW), np.arctan2(across, y - ROSE_ROW) / np.pi
    ring = np.digitize(from_sun, (6, 15, 26, 36))
    ray = (turn * np.array([0, 6, 8, 12, 12])[ring] + 0.5).astype(int)
    panes = ring * 20 + ray
    tones = np.select(
        [ring == 0, ring == 1, ray % 2 == 0], [6, 4 + ray % 2, 5 - ring // 2 - ring // 3], ring % 2
    )
    canvas.paint(GOLD, np.where(inward < 1, 0, 1 + (inward < 2.5)), inward >= 0)
    canvas.paint(GLASS, tones, inward > 4)
    canvas.paint(
        CRIMSON,
        0,
        (inward > 3) & ((inward <= 4) | (panes != shift(panes, 1, 0)) | (panes != shift(panes, 0, 1))),
    )
    return canvas.rgba

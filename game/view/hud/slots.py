"""The square icons of abilities and statuses, with a shadow that sweeps off as time passes."""

import math
from functools import lru_cache
from typing import NamedTuple

import numpy as np
import pygame

from game.view.ui import text, theme, widgets

SWEEP_STEPS = 48
SWEEP_SHADE = (92, 88, 124)
UNAFFORDABLE_SHADE = (70, 84, 170)


class Timer(NamedTuple):
    remaining: float
    duration: float


def draw_ability(
    canvas: pygame.Surface,
    inside: pygame.Rect,
    action: str,
    key: str,
    *,
    metal: str,
    cooldown: Timer | None = None,
    cost: float = 0,
    affordable: bool = True,
) -> None:
    widgets.frame(canvas, inside, metal)
    canvas.blit(theme.icon(action), inside)
    if not affordable:
        canvas.fill(UNAFFORDABLE_SHADE, inside, pygame.BLEND_RGB_MULT)
    if cooldown:
        _shade(canvas, inside, cooldown.remaining / cooldown.duration)
        text.write(canvas, str(math.ceil(cooldown.remaining)), size="bold", center=inside.move(1, 3).center)
    if cost:
        ink = "magic" if affordable else "red"
        text.write(canvas, f"{cost:.0f}", ink, topleft=inside.move(-1, -1).topleft)
    cap = widgets.key_cap(key)
    canvas.blit(cap, cap.get_rect(midtop=inside.move(0, -3).midbottom))


def draw_status(
    canvas: pygame.Surface, corner: tuple[int, int], icon: str, stacks: int, timer: Timer | None
) -> None:
    image = theme.icon(icon)
    inside = image.get_rect(topleft=corner)
    widgets.frame(canvas, inside, "iron")
    canvas.blit(image, inside)
    if timer:
        _shade(canvas, inside, 1 - timer.remaining / timer.duration)
        text.write(canvas, f"{timer.remaining:.1f}", "dim", midtop=inside.move(0, 3).midbottom)
    if stacks > 1:
        text.write(canvas, str(stacks), "gold", center=inside.move(-1, -1).bottomright)


def _shade(canvas: pygame.Surface, inside: pygame.Rect, share: float) -> None:
    canvas.blit(
        _sector(inside.width, round(share * SWEEP_STEPS)), inside, special_flags=pygame.BLEND_RGB_MULT
    )


@lru_cache(2 * SWEEP_STEPS)
def _sector(size: int, steps: int) -> pygame.Surface:
    """Dark for the last `steps` of a clockwise turn from the top."""
    right, down = np.indices((size, size)) - (size - 1) / 2
    dark = np.arctan2(right, -down) / math.tau % 1 > 1 - steps / SWEEP_STEPS
    return pygame.surfarray.make_surface(np.where(dark[..., None], SWEEP_SHADE, 255)).convert()

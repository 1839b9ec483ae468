"""The square icons of abilities and statuses, with a shadow that sweeps off as time passes."""

import math
from functools import lru_cache
from typing import NamedTuple

import numpy as np
import pygame

from game.content.units import TICK_RATE
from game.scene.values import Timer
from game.view.ui import text, widgets

SWEEP_STEPS = 48
SWEEP_SHADE = (92, 88, 124)
UNUSABLE_SHADE = (84, 88, 140)
SLOT_MARGIN = 16  # room for the frame and the key cap


class Countdown(NamedTuple):
    """What is shown of a timer, rounded so that it seldom changes."""

    steps: int
    seconds: int

    @classmethod
    def of(cls, timer: Timer | None, tick: int) -> "Countdown | None":
        if timer is None or tick >= timer.end:
            return None
        return cls(round((1 - timer.progress(tick)) * SWEEP_STEPS), math.ceil((timer.end - tick) / TICK_RATE))


class Slot(NamedTuple):
    """All that an ability's icon shows, rounded so that its picture seldom changes."""

    image: pygame.Surface
    key: str
    metal: str = "iron"
    cost: int = 0
    cost_ink: str = "bone"
    usable: bool = True
    cooldown: Countdown | None = None

    def draw(self, canvas: pygame.Surface, corner: tuple[int, int]) -> None:
        canvas.blit(_picture(self), (corner[0] - SLOT_MARGIN, corner[1] - SLOT_MARGIN))


@lru_cache(128)
def _picture(slot: Slot) -> pygame.Surface:
    inside = slot.image.get_rect(topleft=(SLOT_MARGIN, SLOT_MARGIN))
    picture = pygame.Surface(inside.inflate(2 * SLOT_MARGIN, 2 * SLOT_MARGIN).size, pygame.SRCALPHA)
    widgets.frame(picture, inside, slot.metal)
    picture.blit(slot.image, inside)
    if not slot.usable:
        picture.fill(UNUSABLE_SHADE, inside, pygame.BLEND_RGB_MULT)
    if slot.cooldown:
        _shade(picture, inside, slot.cooldown.steps)
        text.write(picture, str(slot.cooldown.seconds), size="bold", center=inside.move(1, 2).center)
    elif slot.cost:
        ink = slot.cost_ink if slot.usable else "dim"
        text.write(picture, str(slot.cost), ink, topleft=inside.move(-1, -1).topleft)
    cap = widgets.key_cap(slot.key)
    picture.blit(cap, cap.get_rect(midtop=inside.move(0, -3).midbottom))
    return picture


def draw_status(
    canvas: pygame.Surface,
    corner: tuple[int, int],
    image: pygame.Surface,
    stacks: int = 1,
    timer: Countdown | None = None,
    *,
    metal: str = "iron",
) -> None:
    inside = image.get_rect(topleft=corner)
    widgets.frame(canvas, inside, metal)
    canvas.blit(image, inside)
    if timer:
        _shade(canvas, inside, SWEEP_STEPS - timer.steps)
        text.write(canvas, str(timer.seconds), "dim", midtop=inside.move(0, 3).midbottom)
    if stacks > 1:
        text.write(canvas, str(stacks), "gold", center=inside.move(-1, -1).bottomright)


def _shade(canvas: pygame.Surface, inside: pygame.Rect, steps: int) -> None:
    canvas.blit(_sector(inside.width, steps), inside, special_flags=pygame.BLEND_RGB_MULT)


@lru_cache(2 * SWEEP_STEPS)
def _sector(size: int, steps: int) -> pygame.Surface:
    """Dark for the last `steps` of a clockwise turn from the top."""
    right, down = np.indices((size, size)) - (size - 1) / 2
    dark = np.arctan2(right, -down) / math.tau % 1 > 1 - steps / SWEEP_STEPS
    return pygame.surfarray.make_surface(np.where(dark[..., None], SWEEP_SHADE, 255)).convert()

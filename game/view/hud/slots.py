"""The square icons of abilities and statuses, with a shadow that sweeps off as time passes."""

import math
from functools import lru_cache
from typing import NamedTuple

import numpy as np
import pygame

from game.content.units import TICK_RATE
from game.scene.values import Timer
from game.view.colours import run_length_encoded
from game.view.ui import text, widgets
from game.view.ui.cards import draw_small_pips
from game.view.ui.theme import OUTLINE, PALETTE

SWEEP_STEPS = 48
SWEEP_SHADE = (92, 88, 124)
UNUSABLE_SHADE = (84, 88, 140)
SLOT_MARGIN = 16  # room for the frame and the key cap
CHARGE_PITCH = 7
PIP, MAX_PIPS = 5, 6  # with its outline; more charges than that are shown as a number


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
    charges: int = 0
    max_charges: int = 0
    strain: int = 0
    max_strain: int = 0
    level: int = 0
    levels: int = 0


def picture_of(slot: Slot) -> pygame.Surface:
    """The icon is SLOT_MARGIN from its edges."""
    inside = slot.image.get_rect(topleft=(SLOT_MARGIN, SLOT_MARGIN))
    picture = pygame.Surface(inside.inflate(2 * SLOT_MARGIN, 2 * SLOT_MARGIN).size, pygame.SRCALPHA)
    widgets.frame(picture, inside, slot.metal)
    picture.blit(slot.image, inside)
    if not slot.usable:
        picture.fill(UNUSABLE_SHADE, inside, pygame.BLEND_RGB_MULT)
    if slot.cooldown and not slot.charges:
        _shade(picture, inside, slot.cooldown.steps)
        text.write(picture, str(slot.cooldown.seconds), size="bold", center=inside.move(1, 2).center)
    elif slot.cost:
        ink = slot.cost_ink if slot.usable else "dim"
        text.write(picture, str(slot.cost), ink, topleft=inside.move(-1, -1).topleft)
    if slot.max_charges:
        _draw_charges(picture, inside, slot)
    if slot.strain and slot.max_strain:
        _draw_strain(picture, inside, slot)
    if slot.levels > 1:
        draw_small_pips(picture, inside.move(0, -1), slot.level, slot.levels, "magic", at_top=True)
    if slot.key:
        cap = widgets.key_cap(slot.key)
        picture.blit(cap, cap.get_rect(midtop=inside.move(0, -3).midbottom))
    return run_length_encoded(picture)


def _draw_charges(picture: pygame.Surface, inside: pygame.Rect, slot: Slot) -> None:
    """Pips on a dark strip down the right edge. The one that is coming back fills from its foot.

    Where no cost or time is written, so is their number.
    """
    if slot.max_charges > MAX_PIPS:
        text.write(picture, str(slot.charges), "gold", topright=inside.move(1, -1).topright)
        return
    if not (slot.cost or slot.cooldown):
        ink = "bone" if slot.charges else "red"
        text.write(picture, str(slot.charges), ink, "bold", topleft=inside.move(-1, -1).topleft)
    pitch = min(CHARGE_PITCH, inside.height // slot.max_charges)
    strip = pygame.Rect(
        inside.right - CHARGE_PITCH + 1, inside.top - 1, CHARGE_PITCH, slot.max_charges * pitch
    )
    picture.fill(OUTLINE, strip)
    for index in range(slot.max_charges):
        core = pygame.Rect(strip.x, strip.y + index * pitch, strip.width, pitch).inflate(-2, -2)
        picture.fill(PALETTE["gold"].bright if index < slot.charges else PALETTE["iron"].mid, core)
        if index == slot.charges and slot.cooldown:
            height = core.height * (SWEEP_STEPS - slot.cooldown.steps) // SWEEP_STEPS
            picture.fill(PALETTE["gold"].mid, (core.x, core.bottom - height, core.width, height))


def _draw_strain(picture: pygame.Surface, inside: pygame.Rect, slot: Slot) -> None:
    """A notched bar along the top edge, which is red once one more use would fill it."""
    bar = pygame.Rect(inside.left, inside.top - 1, inside.width, PIP + 1)
    picture.fill(OUTLINE, bar)
    lit = PALETTE["red" if slot.strain >= slot.max_strain - 1 else "gold"].bright
    notches = min(slot.max_strain, MAX_PIPS)
    for index in range(notches):
        left, right = (bar.left + (bar.width - 1) * edge // notches for edge in (index, index + 1))
        is_lit = index * slot.max_strain < slot.strain * notches
        notch = left + 1, bar.top + 1, right - left - 1, bar.height - 2
        picture.fill(lit if is_lit else PALETTE["iron"].mid, notch)


def draw_status(
    canvas: pygame.Surface,
    corner: tuple[int, int],
    image: pygame.Surface,
    stacks: int = 1,
    timer: Countdown | None = None,
) -> None:
    inside = image.get_rect(topleft=corner)
    widgets.frame(canvas, inside, "iron")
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

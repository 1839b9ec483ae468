"""The row of abilities, and the weapon slots beside it."""

from collections.abc import Callable, Sequence

import pygame

from game.scene.hud import Button
from game.view.assets.library import icon
from game.view.display.window import WIDTH
from game.view.hud.slots import Countdown, Slot
from game.view.hud.vitals import GAUGE_COLOURS
from game.view.ui import text

CAPTIONS = {
    "light": "light",
    "heavy": "heavy",
    "roll": "roll",
    "block": "block",
    "fireball": "fire",
    "slam": "slam",
    "rage": "rage",
    "lock": "lock",
}
WEAPON_SLOTS = ("slot_1", "slot_2")
SIZE, PITCH, TOP, WEAPONS_LEFT = 26, 33, 322, 10


def draw(
    canvas: pygame.Surface,
    buttons: Sequence[Button],
    tick: int,
    label: Callable[[str], str],
    *,
    captioned: bool,
) -> None:
    held = {button.action: button for button in buttons}
    shown = [held[action] for action in CAPTIONS if action in held]
    left = (WIDTH - SIZE - PITCH * (len(shown) - 1)) // 2
    for button in shown:
        if captioned:
            text.write(canvas, CAPTIONS[button.action], midbottom=(left + SIZE // 2, TOP - 3))
        Slot(
            icon(f"{button.weapon}_{button.action}", button.action),
            label(button.action),
            "gold" if button.active else "iron",
            round(button.cost),
            GAUGE_COLOURS.get(button.cost_attribute, "bone"),
            button.affordable,
            Countdown.of(button.cooldown, tick),
        ).draw(canvas, (left, TOP))
        left += PITCH
    for index, action in enumerate(WEAPON_SLOTS):
        if weapon := held.get(action):
            image = icon(f"weapon_{weapon.weapon}", "weapon_axe")
            slot = Slot(image, label(action), "gold" if weapon.active else "iron", usable=weapon.active)
            slot.draw(canvas, (WEAPONS_LEFT + index * PITCH, TOP))

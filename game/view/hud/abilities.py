"""The row of abilities, and the weapon slots beside it."""

from collections.abc import Callable

import pygame

from game.scene.hud import Button, Player
from game.view.display.window import WIDTH
from game.view.hud.slots import Countdown, Slot
from game.view.hud.vitals import HEALTH_COLOUR
from game.view.ui import text, text_layout
from game.view.ui.skill_card import ICON_SIZE, skill_icon

PITCH, TOP, WEAPONS_LEFT = 35, 322, 10
ROW_WIDTH = 470  # between the weapons and the hints; a longer row is packed closer


def draw(
    canvas: pygame.Surface, player: Player, tick: int, label: Callable[[Button], str], *, captioned: bool
) -> None:
    inks = {"health": HEALTH_COLOUR} | {each.name: each.colour for each in player.resources}
    row = [button for button in player.panel.buttons if not button.is_weapon]
    pitch = min(PITCH, ROW_WIDTH // max(len(row), 1))
    left = (WIDTH - ICON_SIZE - pitch * (len(row) - 1)) // 2
    for button in row:
        if captioned:
            caption = text_layout.ellipsize(button.title.lower().partition(" ")[0], pitch)
            text.write(canvas, caption, midbottom=(left + ICON_SIZE // 2, TOP - 3))
        cooldown = Countdown.of(button.cooldown, tick)
        # The seconds of a cooldown are written where an icon's initials would be.
        _slot(button, label, lettered=not cooldown or button.charges > 0)._replace(
            cost=round(button.cost),
            cost_ink=inks.get(button.cost_attribute, "bone"),
            usable=button.affordable,
            cooldown=cooldown,
            charges=button.charges,
            max_charges=button.max_charges,
            strain=button.strain,
            max_strain=button.max_strain,
            level=button.level,
            levels=button.levels,
        ).draw(canvas, (left, TOP))
        left += pitch
    for index, weapon in enumerate(button for button in player.panel.buttons if button.is_weapon):
        _slot(weapon, label)._replace(usable=weapon.active).draw(canvas, (WEAPONS_LEFT + index * PITCH, TOP))


def _slot(button: Button, label: Callable[[Button], str], *, lettered: bool = True) -> Slot:
    image = skill_icon(button.icons, button.title, lettered=lettered)
    return Slot(image, label(button), "gold" if button.active else "iron")

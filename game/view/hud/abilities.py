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


def places(player: Player) -> list[tuple[Button, pygame.Rect]]:
    """Where each icon is."""
    row = [button for button in player.panel.buttons if not button.is_weapon]
    weapons = [button for button in player.panel.buttons if button.is_weapon]
    pitch, icon = _pitch(player), pygame.Rect(0, TOP, ICON_SIZE, ICON_SIZE)
    left = (WIDTH - ICON_SIZE - pitch * (len(row) - 1)) // 2
    return [
        *((button, icon.move(left + index * pitch, 0)) for index, button in enumerate(row)),
        *((button, icon.move(WEAPONS_LEFT + index * PITCH, 0)) for index, button in enumerate(weapons)),
    ]


def draw(
    canvas: pygame.Surface, player: Player, tick: int, label: Callable[[Button], str], *, captioned: bool
) -> None:
    inks = {"health": HEALTH_COLOUR} | {each.name: each.colour for each in player.resources}
    for button, place in places(player):
        if button.is_weapon:
            _slot(button, label)._replace(usable=button.active).draw(canvas, place.topleft)
            continue
        if captioned:
            caption = text_layout.ellipsize(button.title.lower().partition(" ")[0], _pitch(player))
            text.write(canvas, caption, midbottom=(place.centerx, TOP - 3))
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
        ).draw(canvas, place.topleft)


def _pitch(player: Player) -> int:
    return min(PITCH, ROW_WIDTH // max(sum(not button.is_weapon for button in player.panel.buttons), 1))


def _slot(button: Button, label: Callable[[Button], str], *, lettered: bool = True) -> Slot:
    image = skill_icon(button.icons, button.title, lettered=lettered)
    return Slot(image, label(button), "gold" if button.active else "iron")

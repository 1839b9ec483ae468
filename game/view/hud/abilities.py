"""The row of abilities, and the weapon slots beside it."""

from collections.abc import Callable
from functools import lru_cache

import pygame
from msgspec.structs import replace

from game.scene.hud import Button, Player
from game.view.assets.folder_art import FolderArt
from game.view.assets.library import folder_art
from game.view.display.window import WIDTH
from game.view.hud.slots import SLOT_MARGIN, Countdown, Slot, picture_of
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


def pictures(
    player: Player, tick: int, label: Callable[[Button], str], *, captioned: bool
) -> list[tuple[pygame.Surface, tuple[int, int]]]:
    """The icons and their captions, to blit."""
    inks = {"health": HEALTH_COLOUR} | {each.name: each.colour for each in player.resources}
    blits, art = [], folder_art()
    for button, place in places(player):
        if captioned and not button.is_weapon:
            caption = text.render(
                text_layout.ellipsize(button.title.lower().partition(" ")[0], _pitch(player))
            )
            blits.append((caption, caption.get_rect(midbottom=(place.centerx, TOP - 3)).topleft))
        ink, cooldown = inks.get(button.cost_attribute, "bone"), Countdown.of(button.cooldown, tick)
        picture = _picture(
            replace(button, cooldown=None) if button.cooldown else button, label(button), ink, cooldown, art
        )
        blits.append((picture, (place.x - SLOT_MARGIN, place.y - SLOT_MARGIN)))
    return blits


def _pitch(player: Player) -> int:
    return min(PITCH, ROW_WIDTH // max(sum(not button.is_weapon for button in player.panel.buttons), 1))


@lru_cache(128)
def _picture(
    button: Button, key: str, ink: str, cooldown: Countdown | None, _art: FolderArt
) -> pygame.Surface:
    metal = "gold" if button.active else "iron"
    if button.is_weapon:
        return picture_of(Slot(skill_icon(button.icons, button.title), key, metal, usable=button.active))
    # The seconds of a cooldown are written where an icon's initials would be.
    image = skill_icon(button.icons, button.title, lettered=not cooldown or button.charges > 0)
    slot = Slot(
        image,
        key,
        metal,
        cost=round(button.cost),
        cost_ink=ink,
        usable=button.affordable,
        cooldown=cooldown,
        charges=button.charges,
        max_charges=button.max_charges,
        strain=button.strain,
        max_strain=button.max_strain,
        level=button.level,
        levels=button.levels,
    )
    return picture_of(slot)

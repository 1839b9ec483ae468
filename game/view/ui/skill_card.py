"""An ability as the menus describe it, and its icon."""

from functools import lru_cache
from typing import NamedTuple

import pygame

from game.view.assets.library import has_icon, icon
from game.view.ui import text, theme

ICON_SIZE = 26


class SkillCard(NamedTuple):
    """`name` is the ability's."""

    name: str
    title: str
    description: str
    icons: tuple[str, ...]
    price: str
    """Its costs, cooldown and charges, in words."""

    @property
    def picture(self) -> pygame.Surface:
        return skill_icon(self.icons, self.title)


def skill_icon(names: tuple[str, ...], title: str, *, lettered: bool = True) -> pygame.Surface:
    """The first of them that exists, or else a tile, with the title's initials if it is `lettered`."""
    name = next(filter(has_icon, names), None)
    return _fitted(icon(name)) if name else _initials(title if lettered else "")


@lru_cache(128)
def _fitted(picture: pygame.Surface) -> pygame.Surface:
    """The icons of statuses and boons have other sizes."""
    size = ICON_SIZE, ICON_SIZE
    return picture if picture.size == size else pygame.transform.scale(picture, size)


@lru_cache(64)
def _initials(title: str) -> pygame.Surface:
    tile, tones = pygame.Surface((ICON_SIZE, ICON_SIZE)), theme.PALETTE["iron"]
    tile.fill(tones.dark)
    pygame.draw.circle(tile, tones.mid, tile.get_rect().center, ICON_SIZE // 2 - 2)
    letters = "".join(word[0] for word in title.upper().split()[:2])
    text.write(tile, letters, "gold", "bold", center=tile.get_rect().move(0, 1).center)
    return tile

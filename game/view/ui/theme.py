"""The interface's colours and baked pictures."""

from functools import cache
from typing import Literal, NamedTuple

import pygame

from game.content.paths import ASSETS
from game.view.assets import library
from game.view.atlas import Atlas

OUTLINE = "#0e0a18"
PLATE = "#0e0a18d8"  # behind words that stand over the world
BAR_BACKGROUND = "#2a2038"
CREAM = "#fff0d0"
HOVER_LIGHT = "#1c1a26"  # added to whatever the mouse is over


class Ramp(NamedTuple):
    """Four tones of one colour, from darkest to lightest."""

    dark: str
    mid: str
    lit: str
    bright: str


PALETTE = {
    "bone": Ramp("#6c5a60", "#a89484", "#dccaa8", "#fcf4d8"),
    "gold": Ramp("#6e3a24", "#b06c28", "#e3a53a", "#ffdc6e"),
    "red": Ramp("#541234", "#8e1a3c", "#e0343f", "#ff6e58"),
    "ember": Ramp("#4a1018", "#d03c1c", "#ff8424", "#ffc840"),
    "magic": Ramp("#1c78b8", "#28b0e0", "#68e8f8", "#c8ffff"),
    "blue": Ramp("#1a2450", "#2a4c98", "#3c78cc", "#74b4ec"),
    "green": Ramp("#21443c", "#3a703e", "#8cd048", "#e0f090"),
    "iron": Ramp("#24243a", "#3c405a", "#5e6682", "#8d98ac"),
    "dim": Ramp("#3c405a", "#5e6682", "#9aa0b8", "#b8bed0"),
}


@cache
def interface_atlas(name: str) -> Atlas:
    return Atlas(ASSETS / "interface" / f"{name}.json")


def icon(name: str) -> pygame.Surface:
    return library.icon(name)


def boon_icon(boon: str, size: Literal["small", "boon", "card"] = "boon") -> pygame.Surface:
    """A folder's `boon_NAME` serves for each size that it has no picture of. A boon with none gets a star."""
    sized, own = f"{size}_{boon}", library.folder_art().icons
    name = sized if sized in own or f"boon_{boon}" not in own else f"boon_{boon}"
    return library.icon(name, f"{size}_star")

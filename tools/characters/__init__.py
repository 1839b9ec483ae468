"""Bakes the fighters' atlases and their portraits."""

from collections.abc import Mapping
from pathlib import Path

import numpy as np
from PIL import Image

from game.content.paths import ASSETS
from tools.art.geometry import Array
from tools.art.model import Model
from tools.art.packing import write_indexed_png
from tools.art.render import project, render
from tools.bake import parts_cache
from tools.characters.archer import ARCHER
from tools.characters.assassin import ASSASSIN
from tools.characters.bomber import BOMBER
from tools.characters.brute import BRUTE
from tools.characters.character import Character
from tools.characters.charger import CHARGER
from tools.characters.colossus import COLOSSUS
from tools.characters.dummy import DUMMY
from tools.characters.guardian import GUARDIAN
from tools.characters.healer import HEALER
from tools.characters.hero import HERO
from tools.characters.pedlar import PEDLAR
from tools.characters.seer import SEER
from tools.characters.shaman import SHAMAN
from tools.characters.sheets import write_character
from tools.characters.shield_bearer import SHIELD_BEARER
from tools.characters.skeleton import Pose, Skeleton
from tools.characters.spear import HERO_SPEAR
from tools.characters.swings import load_blade_paths
from tools.characters.turret import TURRET
from tools.characters.warden import WARDEN
from tools.characters.weakling import WEAKLING

CHARACTERS = {
    character.name: character
    for character in (
        HERO,
        HERO_SPEAR,
        SEER,
        GUARDIAN,
        BRUTE,
        SHIELD_BEARER,
        CHARGER,
        ASSASSIN,
        SHAMAN,
        BOMBER,
        ARCHER,
        HEALER,
        WEAKLING,
        DUMMY,
        COLOSSUS,
        TURRET,
        PEDLAR,
        WARDEN,
    )
}

PORTRAIT_SIZE, PORTRAIT_YAW = 34, 192
PORTRAITS = {
    HERO: (1.55, Pose(spine=(-10, 5, 0), head=(-6, 0))),
    SEER: (1.6, Pose(spine=(-10, 0, 0), head=(-6, 0))),
    PEDLAR: (1.7, Pose(head=(-6, 0))),
    COLOSSUS: (1.9, Pose(spine=(-10, 0, 0), head=(-6, 14), jaw=0.3, thrown=1)),
}
"""Those who are drawn for the purpose, each with a scale and a pose."""


def bake() -> None:
    for name in CHARACTERS:
        bake_character(name)
    bake_portraits()


def bake_portraits() -> None:
    for character in PORTRAITS:
        stem = ASSETS / "sprites" / character.name
        write_indexed_png(Path(f"{stem}_portrait.png"), _portrait(character, {}))
        for livery, swap in character.liveries.items():
            write_indexed_png(Path(f"{stem}_{livery}_portrait.png"), _portrait(character, swap))


def bake_character(name: str, clips: str = "*") -> None:
    character = CHARACTERS[name]
    motions = character.motions(load_blade_paths())
    write_character(character, motions, ASSETS / "sprites", parts_cache("characters"), clips)


def _portrait(character: Character, swap: Mapping[str, str]) -> Array:
    scale, pose = PORTRAITS[character]
    skeleton, model = Skeleton(character.body, pose), Model(scale, swap)
    character.build_body(model, skeleton)
    character.build_head(model, skeleton.head, 0)
    sprite = render(model, PORTRAIT_YAW)
    centre = project(skeleton.head(0, 0, 0.5) * scale, PORTRAIT_YAW) + sprite.origin
    left, top = (centre - PORTRAIT_SIZE / 2).round().astype(int)
    return np.asarray(
        Image.fromarray(sprite.rgba).crop((left, top, left + PORTRAIT_SIZE, top + PORTRAIT_SIZE))
    )

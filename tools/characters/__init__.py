"""Bakes the fighters' atlases and the hero's portrait."""

import numpy as np
from PIL import Image

from game.content.paths import ASSETS
from tools.art.geometry import Array
from tools.art.model import Model
from tools.art.packing import write_atlas, write_indexed_png
from tools.art.render import project, render
from tools.characters.guardian import GUARDIAN
from tools.characters.hero import HERO
from tools.characters.skeleton import Pose, Skeleton
from tools.characters.swings import load_blade_paths

CHARACTERS = {character.name: character for character in (HERO, GUARDIAN)}

PORTRAIT_SIZE, PORTRAIT_SCALE, PORTRAIT_YAW = 34, 1.55, 192


def bake() -> None:
    sprites, blade_paths = ASSETS / "sprites", load_blade_paths()
    for name, character in CHARACTERS.items():
        motions = character.motions(blade_paths)
        clips = {clip: character.draw(motion, range(character.facings)) for clip, motion in motions.items()}
        write_atlas(sprites / f"{name}.json", clips, character.facings)
    write_indexed_png(sprites / "hero_portrait.png", _portrait())


def _portrait() -> Array:
    skeleton, model = Skeleton(HERO.body, Pose(spine=(-10, 5, 0), head=(-6, 0))), Model(PORTRAIT_SCALE)
    HERO.build_body(model, skeleton)
    HERO.build_head(model, skeleton.head, 0)
    sprite = render(model, PORTRAIT_YAW)
    centre = project(skeleton.head(0, 0, 0.5) * PORTRAIT_SCALE, PORTRAIT_YAW) + sprite.origin
    left, top = (centre - PORTRAIT_SIZE / 2).round().astype(int)
    return np.asarray(
        Image.fromarray(sprite.rgba).crop((left, top, left + PORTRAIT_SIZE, top + PORTRAIT_SIZE))
    )

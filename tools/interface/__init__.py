"""Bakes the font, the icons, the title's picture and the effect sprites."""

import math

from game.content.paths import ASSETS
from game.view.atlas import MAIN_PHASE
from tools.art.packing import Clip, write_atlas
from tools.interface import font, icons, key_art
from tools.interface.effects import EFFECTS


def bake() -> None:
    stills = {
        "font": font.frames(bold=False),
        "font_bold": font.frames(bold=True),
        "icons": icons.frames(),
        **{f"title_{layer}": {layer: frames} for layer, frames in key_art.layers().items()},
    }
    for name, pictures in stills.items():
        clips = {picture: Clip({MAIN_PHASE: [frames]}) for picture, frames in pictures.items()}
        write_atlas(ASSETS / "interface" / f"{name}.json", clips)
    for name, (painter, frames, facings) in EFFECTS.items():
        rows = [
            [painter(frame / frames, math.tau * facing / facings) for frame in range(frames)]
            for facing in range(facings)
        ]
        write_atlas(ASSETS / "effects" / f"{name}.json", {name: Clip({MAIN_PHASE: rows})}, facings)

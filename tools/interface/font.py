"""The pixel font. In glyphs.txt each block is a row of characters with their pictures below them.

An accent is named by a dotted circle and its combining character, and the game puts it on any letter.
One that goes under a letter is drawn from the baseline down.
"""

from pathlib import Path

import numpy as np

from tools.art.geometry import Array
from tools.art.packing import Frame

LINE_ROWS = 9  # seven for a capital, two for a descender
# Columns that are doubled in bold, or the gaps between strokes would close.
WIDENED = {
    **dict.fromkeys("MWmw$*…Øø", (1, 3)),
    **dict.fromkeys(['"', *"°ºª¨ľ", "◌̂", "◌̈", "◌̊", "◌̌"], (1,)),
    "#": (2,),
    "@": (1, 4),
    "©": (1, 5),
    "ď": (4,),
    "ť": (2,),
    "◌̃": (3,),
}


def read_glyphs() -> dict[str, Array]:
    """Each character's ink, by row and column."""
    glyphs = {}
    for block in Path(__file__).with_name("glyphs.txt").read_text(encoding="utf-8").split("\n\n"):
        for character, *rows in zip(*(line.split() for line in block.splitlines()), strict=True):
            ink = np.array([[pixel == "#" for pixel in row] for row in rows])
            glyphs[character] = np.pad(ink, ((0, LINE_ROWS - len(ink)), (0, 0)))
    return glyphs


def frames(*, bold: bool) -> dict[str, list[Frame]]:
    """White glyphs, named by their characters. The game colours and outlines them."""
    glyphs = {character: _bold(character, ink) if bold else ink for character, ink in read_glyphs().items()}
    return {
        character: [Frame(np.dstack([ink * 255] * 4).astype(np.uint8), (0, 0))]
        for character, ink in glyphs.items()
    }


def _bold(character: str, ink: Array) -> Array:
    ink = ink[:, sorted([*range(ink.shape[1]), *WIDENED.get(character, ())])]
    bold: Array = np.pad(ink, ((0, 0), (0, 1))) | np.pad(ink, ((0, 0), (1, 0)))
    return bold

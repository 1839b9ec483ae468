"""Writes a theme's props: their pictures, normal maps and tileset."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
from PIL import Image

from tools.art.geometry import Array
from tools.art.packing import write_indexed_png
from tools.art.render import Sprite
from tools.scenery.catalogue import Prop, catalogue
from tools.scenery.sprites import FOOT_HEIGHT, aligned, combined, raised, swapped
from tools.scenery.themes import Theme
from tools.scenery.tsx import Properties, TilesetFile

NUMBERS_PER_PROP = 16  # room for its frames


def bake_props(theme: Theme, folder: Path) -> None:
    props = [catalogue()[name] for name in theme.props.split()]
    pictures = [
        aligned([swapped(raised(frame, prop.lift), theme.swaps) for frame in prop.frames]) for prop in props
    ]
    height, width = np.max([frames[0].glow.shape for frames in pictures], axis=0)
    tileset = TilesetFile(f"{theme.name} props", width, height, sum(map(len, pictures)))
    tileset.stand_on_foot(FOOT_HEIGHT)
    for index, (prop, frames) in enumerate(zip(props, pictures, strict=True)):
        _write(prop, frames, index * NUMBERS_PER_PROP, tileset, folder)
    tileset.write(folder / "props.tsx")


def _write(prop: Prop, frames: Sequence[Sprite], first: int, tileset: TilesetFile, folder: Path) -> None:
    numbers = range(first, first + len(frames))
    (height, width), (foot_x, foot_y) = frames[0].glow.shape, frames[0].origin
    images = [(f"props/{prop.name}_{index}.png", width, height) for index in range(len(frames))]
    for (source, _, _), frame in zip(images, frames, strict=True):
        write_indexed_png(folder / source, frame.rgba)
    normals = Path(f"props/{prop.name}_normals.png")
    Image.fromarray(_normal_map(frames)).save(folder / normals, optimize=True)

    properties: Properties = {"normals": normals, "shadow": prop.shadow, "brightness": prop.brightness}
    markers = [
        marker._replace(box=(marker.box[0] + foot_x, marker.box[1] + foot_y, *marker.box[2:]))
        for marker in prop.markers
    ]
    tileset.add_tile(
        first,
        image=images[0],
        properties=properties,
        markers=markers,
        frames=numbers,
        milliseconds=prop.milliseconds,
    )
    for number, image in zip(numbers[1:], images[1:], strict=True):
        tileset.add_tile(number, image=image)


def _normal_map(frames: Sequence[Sprite]) -> Array:
    """One for all frames. It is clear wherever any of them shines."""
    whole = combined(frames[::-1])
    lit = (whole.rgba[..., 3] > 0) & ~np.any([frame.glow for frame in frames], axis=0)
    encoded: Array = np.dstack([(whole.normals + 1) * 127.5, np.full(lit.shape, 255)]) * lit[..., None]
    return encoded.astype(np.uint8)

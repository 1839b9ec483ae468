"""The temple's props, each with its pictures, normal map, footprint and lights.

Maps store tile numbers, so add to the end of the catalogue and never reorder it.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
from PIL import Image

from game.content.tiled.classes import SQUASH
from tools.art.geometry import Array
from tools.art.model import Model
from tools.art.packing import write_indexed_png
from tools.art.render import HEIGHT_SQUASH, Sprite, render
from tools.scenery import floors, models, walls
from tools.scenery.flames import flame
from tools.scenery.tsx import Marker, Properties, TilesetFile

FOOT_HEIGHT = 20  # every picture reaches this far below its prop's foot
NUMBERS_PER_PROP = 16  # room for its frames
FIRELIGHT = "#ff7e00"


@dataclass(frozen=True)
class Prop:
    """`markers` are measured from the foot. `lift` raises the picture by that many pixels."""

    name: str
    frames: Sequence[Sprite]
    markers: Sequence[Marker] = ()
    milliseconds: int = 0
    shadow: float = 0
    brightness: float = 1.0
    lift: int = 0


def _footprint(half_width: float, half_depth: float, *, round_: bool = False, **wall: bool) -> Marker:
    box = -half_width, -half_depth * SQUASH, 2 * half_width, 2 * half_depth * SQUASH
    return Marker("wall", box, wall, round_)


def _point(kind: str, height: float, **properties: str | float) -> Marker:
    return Marker(kind, (0, -height, 0, 0), properties)


def _drawn(*frames: Model) -> list[Sprite]:
    return [render(model, rim=None) for model in frames]


def _loop(count: int) -> Iterable[float]:
    return (frame / count for frame in range(count))


def _shining(rgba: Array) -> Sprite:
    """A flat picture that gives its own light, standing on the middle of its bottom edge."""
    nothing = np.zeros((*rgba.shape[:2], 3))
    return Sprite(rgba, rgba[..., 3] > 0, (rgba.shape[1] // 2, len(rgba)), nothing, nothing)


def _brazier() -> Prop:
    (bowl,) = _drawn(models.brazier())
    fires = [_raised(_shining(rgba), 17) for rgba in flame(22, 36, 12)]
    markers = [
        _footprint(11, 11, low=True),
        _point("light", 6, color=FIRELIGHT, radius=205, strength=1.55, fire=True),
        _point("halo", 29, color="#6e3008", radius=46, embers=7),
    ]
    return Prop("brazier", [_combined([bowl, fire]) for fire in fires], markers, milliseconds=65, shadow=13)


def _sunken(model: Model) -> list[Sprite]:
    (stone,) = _drawn(model)
    rings = [_shining(rgba) for rgba in floors.rings()]
    return [_combined([_raised(ring, -len(ring.rgba) // 2), stone]) for ring in rings]


def _catalogue() -> list[Prop]:
    column = [_footprint(18, 18, round_=True, casts_shadow=True)]
    candlelight = [
        _point("light", 0, color=FIRELIGHT, radius=48, strength=0.8),
        _point("halo", 9, color="#502808", radius=16),
    ]
    plinth = round(models.PLINTH_HEIGHT * models.STATUE_SCALE * HEIGHT_SQUASH)
    statue = [render(models.statue(), 180, rim=None)]
    pot = [_footprint(8, 8, round_=True, low=True)]
    return [
        _brazier(),
        Prop("pillar_tall", _drawn(models.pillar(190)), column, shadow=22, brightness=1.5),
        Prop("pillar", _drawn(models.pillar(84)), column, shadow=24, brightness=1.4),
        Prop("pillar_stump", _drawn(models.pillar(54)), column, shadow=24, brightness=1.4),
        Prop("pillar_sunken", _sunken(models.pillar(46, footed=False)), milliseconds=190, brightness=1.2),
        Prop("statue", statue, [_footprint(26, 18)], shadow=30, brightness=1.2, lift=plinth),
        Prop("drum", _drawn(models.fallen_drum()), [_footprint(22, 18, round_=True, low=True)], shadow=22),
        Prop("urn", _drawn(models.urn(1.25)), pot, shadow=9),
        Prop("urn_small", _drawn(models.urn(0.9)), pot, shadow=7),
        Prop("boulders", _drawn(models.rubble(9, 14, 8)), [_footprint(22, 20, round_=True, low=True)]),
        Prop("rubble", _drawn(models.rubble(6, 12, 5))),
        Prop("pebbles", _drawn(models.rubble(4, 9, 4.5)), brightness=1.25),
        Prop("bones", _drawn(models.bones()), brightness=0.8),
        Prop("candles", _drawn(*map(models.candles, range(4))), candlelight, milliseconds=130),
        Prop("fern", _drawn(*map(models.fern, _loop(4))), milliseconds=420, brightness=0.9),
        Prop("banner", _drawn(*map(models.banner, _loop(8))), milliseconds=220, brightness=0.85, lift=48),
        Prop("gate_light", [_shining(rgba) for rgba in walls.gate_light()], milliseconds=160),
        Prop("pillar_drowned", _sunken(models.pillar(14, footed=False)), milliseconds=190, brightness=1.2),
    ]


def bake_props(folder: Path) -> None:
    catalogue = _catalogue()
    pictures = [_aligned([_raised(frame, prop.lift) for frame in prop.frames]) for prop in catalogue]
    height, width = np.max([frames[0].glow.shape for frames in pictures], axis=0)
    tileset = TilesetFile("props", width, height, sum(map(len, pictures)))
    tileset.stand_on_foot(FOOT_HEIGHT)
    for index, (prop, frames) in enumerate(zip(catalogue, pictures, strict=True)):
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
    whole = _combined(frames[::-1])
    lit = (whole.rgba[..., 3] > 0) & ~np.any([frame.glow for frame in frames], axis=0)
    encoded: Array = np.dstack([(whole.normals + 1) * 127.5, np.full(lit.shape, 255)]) * lit[..., None]
    return encoded.astype(np.uint8)


def _raised(sprite: Sprite, pixels: int) -> Sprite:
    return replace(sprite, origin=(sprite.origin[0], sprite.origin[1] + pixels))


def _aligned(sprites: Sequence[Sprite]) -> list[Sprite]:
    """Padded to one size, with the origin in the middle and FOOT_HEIGHT above the bottom."""
    half = max(max(sprite.origin[0], sprite.glow.shape[1] - sprite.origin[0]) for sprite in sprites)
    top = max(sprite.origin[1] for sprite in sprites)

    def padded(sprite: Sprite) -> Sprite:
        (x, y), (height, width) = sprite.origin, sprite.glow.shape
        margins = [(top - y, FOOT_HEIGHT + y - height), (half - x, half + x - width)]
        rgba, normals, positions = (
            np.pad(layer, [*margins, (0, 0)]) for layer in (sprite.rgba, sprite.normals, sprite.positions)
        )
        return Sprite(rgba, np.pad(sprite.glow, margins), (half, top), normals, positions)

    return list(map(padded, sprites))


def _combined(sprites: Sequence[Sprite]) -> Sprite:
    """Drawn one over another, the last on top."""
    whole, *rest = _aligned(sprites)
    for sprite in rest:
        solid = sprite.rgba[..., 3] > 0
        whole.rgba[solid], whole.glow[solid] = sprite.rgba[solid], sprite.glow[solid]
        whole.normals[solid] = sprite.normals[solid]
    return whole

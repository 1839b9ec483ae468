"""Every prop, with its pictures, footprint and lights. A theme chooses among them."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

import numpy as np

from game.content.units import Y_SCALE
from tools.art.model import Model
from tools.art.render import HEIGHT_SQUASH, Sprite, render
from tools.scenery import emissive, floors, furniture, models, outdoors, walls
from tools.scenery.flames import COLD_FIRE, flame
from tools.scenery.painting import material
from tools.scenery.sprites import combined, drawn, loop, raised, shining, swapped
from tools.scenery.tsx import Marker

FIRELIGHT, SPIRIT_LIGHT = "#ff7e00", "#20e0ff"
FLAME_MILLISECONDS = 65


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


@cache
def catalogue() -> dict[str, Prop]:
    return {prop.name: prop for prop in (*_fires(), *_ruins(), *_halls(), *_waters(), *_wilds(), *_camp())}


def _footprint(half_width: float, half_depth: float, *, round_: bool = False, **wall: bool) -> Marker:
    box = -half_width, -half_depth * Y_SCALE, 2 * half_width, 2 * half_depth * Y_SCALE
    return Marker("wall", box, wall, round_)


def _point(kind: str, height: float, **properties: str | float) -> Marker:
    return Marker(kind, (0, -height, 0, 0), properties)


def _firelight(radius: float, strength: float, flame_height: float, embers: int) -> list[Marker]:
    return [
        _point("light", 6, color=FIRELIGHT, radius=radius, strength=strength, fire=True),
        _point("halo", flame_height, color="#6e3008", radius=round(radius * 0.225), embers=embers),
    ]


def _alight(model: Model, width: int, height: int, lift: int, frames: int = 12) -> list[Sprite]:
    (holder,) = drawn(model)
    return [combined([holder, raised(shining(fire), lift)]) for fire in flame(width, height, frames)]


def _sunken(model: Model) -> list[Sprite]:
    (stone,) = drawn(model)
    rings = [shining(rgba) for rgba in floors.rings()]
    return [combined([raised(ring, -len(ring.rgba) // 2), stone]) for ring in rings]


_COLUMN = [_footprint(18, 18, round_=True, casts_shadow=True)]
# Maps store the size of each prop's picture, and would stretch a smaller one.
_PIER_SIZE = shining(np.zeros((65, 34, 4), np.uint8))
_POT = [_footprint(8, 8, round_=True, low=True)]


def _fires() -> list[Prop]:
    bowl, burning = _footprint(11, 11, low=True), _alight(models.brazier(), 22, 36, 17)
    cold = [swapped(fire, COLD_FIRE) for fire in burning]
    cold_light = [
        _point("light", 6, color=SPIRIT_LIGHT, radius=190, strength=1.15, fire=True),
        _point("halo", 29, color="#084860", radius=44),
    ]
    candlelight = [
        _point("light", 0, color=FIRELIGHT, radius=48, strength=0.8),
        _point("halo", 9, color="#502808", radius=16),
    ]
    tall_candlelight = [
        _point("light", 6, color="#ffa030", radius=130, strength=1.1, fire=True),
        _point("halo", 42, color="#583410", radius=30),
    ]
    post = [_footprint(16, 16), *_firelight(150, 1.1, 24, 3)]
    hearth = [_footprint(18, 18, round_=True, low=True), *_firelight(215, 1.5, 16, 10)]
    sconce = [
        _point("light", 26, color=FIRELIGHT, radius=135, strength=1.4, fire=True),
        _firelight(130, 1, 54, 3)[1],
    ]
    pier = [combined([_PIER_SIZE, frame]) for frame in _alight(furniture.pier(), 12, 16, 16, 8)]
    candelabrum = drawn(*map(furniture.candelabrum, range(4)))
    return [
        Prop("brazier", burning, [bowl, *_firelight(205, 1.55, 29, 7)], FLAME_MILLISECONDS, shadow=13),
        Prop("spirit_brazier", cold, [bowl, *cold_light], FLAME_MILLISECONDS, shadow=13),
        Prop("pier", pier, post, 80, shadow=21, brightness=1.25),
        Prop("torch", _alight(furniture.sconce(), 14, 24, -3, 8), sconce, 80, lift=46),
        Prop("campfire", _alight(outdoors.hearth(), 24, 36, 1), hearth, FLAME_MILLISECONDS, brightness=0.8),
        Prop("candles", drawn(*map(models.candles, range(4))), candlelight, milliseconds=130),
        Prop("candelabrum", candelabrum, [*_POT, *tall_candlelight], milliseconds=120, shadow=9),
    ]


def _ruins() -> list[Prop]:
    plinth = round(models.PLINTH_HEIGHT * models.STATUE_SCALE * HEIGHT_SQUASH)
    statue, idol = ([render(models.statue(*look), 180, rim=None)] for look in ((), ("gold", "cape")))
    return [
        Prop("pillar_tall", drawn(models.pillar(190)), _COLUMN, shadow=22, brightness=1.5),
        Prop("pillar", drawn(models.pillar(84)), _COLUMN, shadow=24, brightness=1.4),
        Prop("pillar_stump", drawn(models.pillar(54)), _COLUMN, shadow=24, brightness=1.4),
        Prop("statue", statue, [_footprint(26, 18)], shadow=30, brightness=1.2, lift=plinth),
        Prop("idol", idol, [_footprint(26, 18)], shadow=30, brightness=1.35, lift=plinth),
        Prop("drum", drawn(models.fallen_drum()), [_footprint(22, 18, round_=True, low=True)], shadow=22),
        Prop("urn", drawn(models.urn(1.25)), _POT, shadow=9),
        Prop("urn_small", drawn(models.urn(0.9)), _POT, shadow=7),
        Prop("boulders", drawn(models.rubble(9, 14, 8)), [_footprint(22, 20, round_=True, low=True)]),
        Prop("rubble", drawn(models.rubble(6, 12, 5))),
        Prop("pebbles", drawn(models.rubble(4, 9, 4.5)), brightness=1.25),
        Prop("bones", drawn(models.bones()), brightness=0.8),
        Prop("banner", drawn(*map(models.banner, loop(8))), milliseconds=220, brightness=0.85, lift=48),
        Prop("gate_light", [shining(rgba) for rgba in walls.gate_light()], milliseconds=160),
    ]


def _halls() -> list[Prop]:
    daylight = [
        _point("light", -20, color="#ffb870", radius=110, strength=0.8),
        _point("halo", 62, color="#40240c", radius=52),
    ]
    runes = [_point("light", 0, color="#ff4010", radius=90, strength=0.9)]
    return [
        Prop("column", drawn(furniture.column()), _COLUMN, shadow=24, brightness=1.3),
        Prop("obelisk", drawn(furniture.obelisk()), [*_COLUMN, *runes], shadow=24, brightness=1.3),
        Prop("window", [shining(emissive.window())], daylight, lift=16),
        Prop("altar", drawn(furniture.altar()), [_footprint(40, 18)], shadow=42),
        Prop("tomb", drawn(furniture.tomb()), [_footprint(31, 16, low=True)], shadow=32, brightness=1.2),
        Prop("treasure", drawn(furniture.treasure()), shadow=18, brightness=1.2),
        Prop("skulls", drawn(furniture.skulls()), shadow=18, brightness=0.8),
        Prop("chain", drawn(*map(furniture.chain, loop(4))), milliseconds=450, brightness=1.4, lift=26),
        Prop("throne", drawn(furniture.throne()), [_footprint(72, 30)], brightness=1.15),
    ]


def _waters() -> list[Prop]:
    sunken = {
        "pillar_sunken": models.pillar(46, footed=False),
        "pillar_drowned": models.pillar(14, footed=False),
        "column_sunken": furniture.column(footed=False),
    }
    spores = [
        _point("light", 2, color=SPIRIT_LIGHT, radius=62, strength=0.8),
        _point("halo", 10, color="#083448", radius=22),
    ]
    return [
        *(Prop(name, _sunken(model), milliseconds=190, brightness=1.5) for name, model in sunken.items()),
        Prop("waterfall", list(map(shining, emissive.waterfall())), milliseconds=75, lift=-16),
        Prop("drip", list(map(shining, emissive.drip())), milliseconds=90, lift=-8),
        Prop("mushrooms", drawn(outdoors.mushrooms()), spores),
    ]


def _wilds() -> list[Prop]:
    soft_outline = [(material("moss"), material("moss")[[2, 2, 3, 3, 4, 5]])]
    tufts, flowers = (
        [swapped(frame, soft_outline) for frame in drawn(*(outdoors.tuft(sway, bloom) for sway in loop(4)))]
        for bloom in (None, "gold")
    )
    return [
        Prop("fern", drawn(*map(models.fern, loop(4))), milliseconds=420, brightness=0.9),
        Prop("tree", drawn(outdoors.tree(104)), [_footprint(14, 14, round_=True)], shadow=36, brightness=1.3),
        Prop("sapling", drawn(outdoors.tree(66)), [_footprint(9, 9, round_=True)], shadow=24, brightness=1.3),
        Prop("bush", drawn(outdoors.bush()), shadow=20, brightness=1.3),
        Prop("tuft", tufts, milliseconds=330, brightness=1.3),
        Prop("flowers", flowers, milliseconds=330, brightness=1.3),
    ]


def _camp() -> list[Prop]:
    return [
        Prop("crates", drawn(outdoors.crates()), [_footprint(23, 13)], shadow=26, brightness=1.35),
        Prop(
            "barrel",
            drawn(outdoors.barrel()),
            [_footprint(10, 10, round_=True, low=True)],
            shadow=12,
            brightness=1.3,
        ),
        Prop("stakes", drawn(outdoors.stakes()), [_footprint(30, 8)], brightness=1.5),
        Prop("boat", drawn(outdoors.boat()), lift=12, brightness=1.3),
        Prop(
            "tent",
            drawn(outdoors.tent()),
            [_footprint(29, 29, round_=True, casts_shadow=True)],
            shadow=34,
            brightness=1.5,
        ),
        Prop("weapon_rack", drawn(outdoors.weapon_rack()), [_footprint(23, 8)], shadow=18, brightness=1.3),
    ]

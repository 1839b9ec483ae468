"""The looks that levels come in. Everything is painted in the temple's colours, and a theme swaps them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from tools.art.geometry import Array
from tools.scenery import facades, floors, ground_decals, pavings
from tools.scenery.painting import GLOW, GOLD, MOSS, SAND, STONE, WATER, material, ramp

Painter = Callable[[], Array]


@dataclass(frozen=True)
class Theme:
    """`name` is its folder in levels/. Maps store tile numbers, so add to `props` only at the end."""

    name: str
    swaps: Sequence[tuple[Array, Array]]
    paving: Painter
    facade: Painter
    cover: ground_decals.Cover
    props: str
    seal: Painter = floors.seal
    molten: bool = False
    sky: Painter | None = None


TEMPLE = Theme(
    "temple",
    [],
    pavings.cobbles,
    facades.arcade,
    ground_decals.grass,
    """
    brazier pillar_tall pillar pillar_stump pillar_sunken statue drum urn urn_small boulders rubble pebbles
    bones candles fern banner gate_light pillar_drowned torch weapon_rack crates barrel
    """,
)

GATE = Theme(
    "gate",
    [
        (STONE, ramp("1c1626 322a3c 4a4050 5e5460 70666c 837878 968a84 ac9f92 c8baa4")),
        (SAND, ramp("201622 3c2a34 5a4042 74564e 886858 9c7c64 b09070 c8a880 e4c898")),
        (MOSS, ramp("1e3030 324c38 48663c 648444 8ca450")),
        (WATER, ramp("24284c 30365c 40466c 5c5880 9c7c98 e8b0a4")),
        (GLOW, ramp("24142c 582838 984440 d87448 fcb068 fff0c0")),
        (material("stone"), ramp("1c1422 3c3244 5e5460 847872 ac9f90 d4c4a8")),
        (material("moss"), ramp("101c20 203c34 366040 568440 88ac4c c0d070")),
    ],
    pavings.cobbles,
    facades.ruin,
    ground_decals.grass,
    """
    brazier pillar pillar_stump pillar_sunken statue drum boulders rubble pebbles bones fern banner
    gate_light torch pier tree sapling bush tuft flowers crates barrel stakes tent campfire weapon_rack
    boat
    """,
    sky=facades.sky,
)

CISTERN = Theme(
    "cistern",
    [
        (STONE, ramp("0e1822 1a2c38 28424c 35545c 42646a 507678 628a88 7ca09a 9cbcb0")),
        (SAND, ramp("121a20 243234 384a48 4a5e56 5c7062 6e826e 82967c 9cac8c bcc8a4")),
        (MOSS, ramp("12302c 1a4838 26644a 3c8458 68a868")),
        (WATER, ramp("0c3040 104452 165a64 22787c 44a8a0 98e8d0")),
        (GLOW, ramp("08282c 0e5850 188c70 34c494 84f4c0 d8fff0")),
        (material("stone"), ramp("0c161e 1e343e 35545c 547a7a 80a49c b0ccbc")),
        (material("cape"), ramp("0c1424 14304a 1c4c68 2a7084 48a0a4 88d4c4")),
    ],
    pavings.herringbone,
    facades.arcade,
    ground_decals.puddles,
    """
    brazier spirit_brazier column column_sunken pillar_stump pillar_sunken pillar_drowned statue drum
    boulders rubble pebbles bones fern candles gate_light torch pier mushrooms waterfall drip chain barrel
    crates banner
    """,
)

SANCTUM = Theme(
    "sanctum",
    [
        (STONE, ramp("1c121c 30222c 483438 5a4244 6a5050 7a5e5a 8e7268 a68a78 c4a88c")),
        (SAND, ramp("22161a 402c28 5e4638 765c44 886c4e 9a7e58 ae9264 c8ac74 e8d090")),
        (MOSS, ramp("2c1a28 402634 54303c 6c3c44 885048")),
        (WATER, ramp("1c1438 261c4c 342660 483678 7860a4 c0a4d8")),
        (GLOW, ramp("341020 782828 c05c28 f0a038 ffdc78 fffbd8")),
        (material("stone"), ramp("20121e 4a3040 785a58 a4846c ccac88 f0dcb0")),
        (material("moss"), ramp("20121e 402834 604048 886458 b08c6c d4b488")),
    ],
    pavings.marble,
    facades.gilded,
    ground_decals.carpet,
    """
    brazier column pillar_stump idol statue urn rubble pebbles bones candles banner gate_light torch pier
    window candelabrum altar tomb treasure column_sunken
    """,
    seal=partial(floors.seal, GOLD),
)

THRONE = Theme(
    "throne",
    [
        (STONE, ramp("120c18 221826 322634 403240 4c3e4a 5a4a54 6c5a60 847070 a08c84")),
        (SAND, ramp("160c16 2a1a22 402a30 523638 624240 745048 886052 a47860 c49874")),
        (MOSS, ramp("1c1018 341418 581c1c 8c2c1c c8501c")),
        (WATER, ramp("401220 621a20 92281c cc4c18 f88c24 ffd468")),
        (GLOW, ramp("2c0c18 6c1820 b4341c f06c1c ffb440 fff0a0")),
        (material("stone"), ramp("100a16 282030 443848 665460 907878 bca090")),
        (material("moss"), ramp("100a16 201420 341c28 50282c 743830 9c5038")),
        (material("magic"), material("ember")),
    ],
    pavings.basalt,
    facades.furnace,
    ground_decals.ash,
    """
    brazier column column_sunken pillar_stump statue boulders rubble pebbles bones banner gate_light torch
    pier throne obelisk waterfall chain skulls treasure pillar_drowned
    """,
    seal=partial(floors.seal, GOLD[[0, 1, 1, 2]]),
    molten=True,
)

THEMES = (TEMPLE, GATE, CISTERN, SANCTUM, THRONE)

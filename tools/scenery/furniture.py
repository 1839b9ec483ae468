"""Models of what was built for the halls: columns, lamps, tombs and the throne."""

import numpy as np

from tools.art.geometry import Array, polar, rotation, vec
from tools.art.model import Model, Paint
from tools.art.palette import OUTLINE
from tools.scenery.models import DRUM_HEIGHT, FLUTES, ORIGIN, blotches, weathering
from tools.scenery.painting import seeded

COLUMN_HEIGHT, PIER_HEIGHT = 128, 20
CANDLE_PLACES = ((-10, 36), (0, 42), (10, 36))  # across and up


def column(*, footed: bool = True) -> Model:
    """Whole, up to its capital. One with no foot rises out of water."""
    model, aged = Model(), weathering("column")
    if footed:
        model.blob(vec(0, 0, 4), (17, 16, 5), "stone", box=2, paint=aged)
        model.lathe(vec(0, 0, 9), [0, 2, 4, 6], [14, 15, 14, 11], "stone")
    drums: Paint = [*aged, (-2, lambda x, y, z: z % DRUM_HEIGHT < 1.2)]
    model.lathe(ORIGIN, [0, COLUMN_HEIGHT], [12, 10.5], "stone", ribs=FLUTES, paint=drums)
    for height in 22, COLUMN_HEIGHT - 22:
        model.lathe(vec(0, 0, height), [0, 1, 3, 4], [11, 13, 13, 11], "gold")
    model.lathe(vec(0, 0, COLUMN_HEIGHT - 12), [0, 5, 10, 12], [11, 12, 16, 16], "stone", ribs=(8, 0.08))
    model.blob(vec(0, 0, COLUMN_HEIGHT + 2), (17, 15, 4), "stone", box=2, paint=aged)
    return model


def pier() -> Model:
    """A gatepost, with a dish of coals on top. It is low, so that it does not hide a gateway seen end-on."""
    model, aged = Model(), weathering("pier")
    model.blob(vec(0, 0, 4), (15, 14, 5), "stone", box=2, paint=aged)
    model.blob(vec(0, 0, PIER_HEIGHT - 8), (11, 10, 7), "stone", box=2, paint=aged)
    model.lathe(vec(0, 0, PIER_HEIGHT - 1), [0, 4, 4], [5, 8.5, 6.5], "iron")
    model.blob(vec(0, 0, PIER_HEIGHT + 2), (6.5, 6.5, 1.5), "ember")
    return model


def sconce() -> Model:
    model = Model()
    model.blob(vec(0, 2, -8), (3.5, 1, 7), "iron", box=0.6)
    model.limb([vec(0, 1, -13), vec(0, -4, -2)], [1.3, 1.8], "wood")
    model.lathe(vec(0, -4, -3), [0, 4, 4], [2.5, 5, 3.5], "gold")
    return model


def candelabrum(frame: int) -> Model:
    model, random = Model(), seeded(f"candelabrum {frame}")
    model.lathe(ORIGIN, [0, 2, 5, 14, 16, 18, 40], [8, 7, 2, 1.4, 3, 1.4, 1.2], "gold")
    for x, height in CANDLE_PLACES:
        model.limb([vec(0, 0, 26), vec(x * 0.8, 0, 28), vec(x, 0, height)], [1.1, 1.1, 1.1], "gold")
        model.lathe(vec(x, 0, height), [0, 1], [1, 3.4], "gold")
        model.lathe(vec(x, 0, height + 1), [0, 7, 7], [1.6, 1.6, 0.1], "bone")
        reach, lean = random.uniform(2.4, 3.8), rotation(0, 0, random.uniform(-18, 18))
        core: Paint = [(1, lambda x, y, z: z < 0.5)]
        model.blob(vec(x, 0, height + 8.5 + reach), (1.4, 1.4, reach), "ember", lean, paint=core)
    return model


def altar() -> Model:
    model = Model()
    model.blob(vec(0, 0, 3), (40, 18, 3.5), "stone", box=3)
    model.blob(vec(0, 0, 14), (33, 13, 10), "stone", box=3, paint=[(-1, lambda x, y, z: x % 11 < 1.5)])
    model.blob(vec(0, 0, 26), (38, 17, 3), "stone", box=3)
    hem: Paint = [("gold", lambda x, y, z: (abs(abs(x) - 12) < 1) | (abs(x) + abs(z + 2) < 4.5) & (y < -16))]
    model.blob(vec(0, 0, 19), (15, 18, 11), "cape", box=3, paint=hem)
    model.lathe(vec(0, 4, 30), [0, 2, 8], [6, 2, 1.5], "gold")
    model.lathe(vec(0, 4, 50), [-1, -1, 1, 1], [7, 13, 13, 7], "gold", rotation(0, 90), ribs=(12, 0.16))
    model.blob(vec(0, 4, 50), 5, "ember")
    for x in -27, 27:
        model.lathe(vec(x, 0, 29), [0, 1, 5, 7, 11], [3.5, 1, 1, 3.5, 4], "gold")
    return model


def tomb() -> Model:
    """A sarcophagus, with its knight carved on the lid."""
    model, aged = Model(), weathering("tomb")
    model.blob(vec(0, 0, 2), (31, 16, 2.5), "stone", box=3)
    model.blob(vec(0, 0, 10), (28, 13, 8), "stone", box=3, paint=[(-2, lambda x, y, z: x % 9 < 1.3), *aged])
    model.blob(vec(0, 0, 19), (30, 15, 2.2), "stone", box=3, paint=[("gold", lambda x, y, z: z < 0.6)])
    model.blob(vec(-19, 0, 24), 4.6, "stone")
    model.limb([vec(-9, 0, 22), vec(4, 0, 22), vec(21, 0, 22)], [6.5, 5, 3.4], "stone")
    model.limb([vec(-10, 0, 29), vec(16, 0, 26.5)], [1.2, 1], "gold")
    model.limb([vec(-5, -4.5, 28), vec(-5, 4.5, 28)], [1, 1], "gold")
    return model


def treasure() -> Model:
    """An open chest, which has spilled."""
    model, random = Model(), seeded("treasure")
    straps: Paint = [("gold", lambda x, y, z: (abs(abs(x) - 9) < 1.5) | (abs(x) + abs(z - 3) < 3))]
    model.blob(vec(0, 3, 7), (14, 9, 7), "red", box=3, paint=straps)
    model.blob(vec(0, 14, 22), (14, 3, 9), "red", rotation(0, -14), box=1.2, paint=straps)
    coins: Paint = [(1, blotches(random, 1.2, 0)), (1, blotches(random, 1.4, 2))]
    for at, radii in (vec(0, 3, 14), (12, 7.5, 5)), (vec(13, -8, 0), (9, 7, 5)), (vec(-14, -6, 0), (6, 5, 3)):
        model.blob(at, radii, "gold", paint=coins)
    model.blob(vec(-4, -1, 19), 2.2, "magic")
    return model


def obelisk() -> Model:
    model = Model()

    def runes(x: Array, y: Array, z: Array) -> Array:
        lozenges: Array = (abs(abs(x) + abs(z % 16 - 8) * 0.7 - 3.6) < 0.9) & (y < 0) & (z > 4) & (z < 66)
        return lozenges

    model.blob(vec(0, 0, 5), (17, 16, 6), "stone", box=2)
    model.lathe(vec(0, 0, 10), [0, 72, 88], [13, 9, 0.1], "stone", ribs=(4, -0.13), paint=[("magic", runes)])
    return model


def chain(sway: float) -> Model:
    """It hangs down to the origin, and ends in a cage."""
    model, swing = Model(), 1.6 * np.sin(2 * np.pi * sway)
    for link in range(9):
        at = vec(swing * (1 - link / 9), 0, 31 + 5.5 * link)
        model.blob(at, (1.2, 2.4, 3.8) if link % 2 else (2.6, 1.2, 3.8), "iron")
    for heading in range(0, 360, 60):
        profile = ((9, 0), (9, 18), (0, 28))
        model.limb([polar(heading, 0, out) + vec(swing, 0, up) for out, up in profile], [0.9] * 3, "iron")
    model.lathe(vec(swing, 0, 0), [0, 0, 2], [0.1, 10, 10], "iron")
    _skull(model, vec(swing, -1, 6))
    return model


def _skull(model: Model, at: Array) -> None:
    model.blob(at, 4, "bone")
    model.blob(at + vec(0, -2.3, -2.6), (2.4, 2, 1.6), "bone")
    for side in -1, 1:
        model.dot(at + vec(side * 1.7, -3.4, 0.9), vec(0, -1, 0), "dark", OUTLINE, (2, 2))


def skulls() -> Model:
    model, random = Model(), seeded("skulls")
    for tier, count in enumerate((4, 3, 2, 1)):
        for index in range(count):
            _skull(
                model, vec(8.4 * (index - (count - 1) / 2), 3 * tier + random.uniform(-2, 2), 4 + 5.5 * tier)
            )
    return model


def throne() -> Model:
    """Built for the Colossus."""
    model, aged = Model(1.5), weathering("throne")
    for height, radii in (2, (48, 19, 2.5)), (7, (41, 16, 2.5)):
        model.blob(vec(0, 0, height), radii, "stone", box=3, paint=aged)
    model.blob(vec(0, 0, 16), (22, 12, 8), "stone", box=3)
    model.blob(vec(0, -1, 21), (15, 12.5, 4.5), "cape", box=1.5)
    for step in range(-3, 4):
        height = 78 - 11 * abs(step)
        at = vec(step * 8.4, 11 + abs(step), 9)
        tip: Paint = [("gold", lambda x, y, z: z > z.max() - 9)]
        profile = [0, height - 14, height], [5.5, 5.5, 0.1]
        model.lathe(at, *profile, "stone", rotation(0, 0, step * 4), ribs=(4, 0.14), paint=tip)
    border: Paint = [("gold", lambda x, y, z: (abs(x) > 11) | (z > 14))]
    model.blob(vec(0, 5, 40), (13, 2, 17), "cape", box=1.5, paint=border)
    model.blob(vec(0, 3.5, 64), (3.6, 2, 5), "ember")
    for side in -1, 1:
        model.blob(vec(side * 24, -1, 21), (6, 13, 12), "stone", box=2, paint=aged)
        _skull(model, vec(side * 24, -10, 36))
        horn = [vec(side * x, -2, z) for x, z in ((32, 10), (42, 24), (44, 40), (38, 54))]
        model.limb(horn, [4.6, 4, 2.6, 0.5], "bone")
    return model

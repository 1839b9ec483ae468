"""Models of what grows among the ruins, and of the Guardians' camp."""

import numpy as np

from tools.art.geometry import IDENTITY, Array, polar, rotation, vec
from tools.art.model import Model, Paint
from tools.scenery.models import ORIGIN, blotches
from tools.scenery.painting import seeded


def _foliage(model: Model, name: str, middle: Array, spread: tuple[float, float, float], clumps: int) -> None:
    random = seeded(name)
    leaves: Paint = [(-1, blotches(random, 0.8, 1.3)), (None, blotches(random, 0.7, 2.2))]
    model.blob(
        middle,
        (spread[0] * 0.9, spread[1] * 0.9, spread[2] * 0.9),
        "moss",
        paint=[(-2, lambda x, y, z: z < spread[2])],
    )
    for _ in range(clumps):
        at = middle + polar(random.uniform(0, 360), random.uniform(-20, 80), 1) * spread
        size = float(random.integers(5, 9) + spread[0] // 10)
        model.blob(at, (size, size, size * 0.7), "moss", paint=leaves)


def tree(height: float) -> Model:
    model, bark = Model(), [(-1, lambda x, y, z: np.sin(np.arctan2(y, x) * 7 + z * 0.2) > 0.2)]
    girth, fork = height / 12, vec(3, 0, height * 0.5)
    model.limb(
        [ORIGIN, vec(-2, 0, height * 0.25), fork], [girth * 1.1, girth * 0.85, girth * 0.8], "hide", bark
    )
    for heading in range(20, 360, 72):
        model.limb([vec(0, 0, girth), polar(heading, 0, girth * 2.1)], [girth * 0.55, 1.2], "hide", bark)
        model.limb([fork, fork + polar(heading, 45, height * 0.4)], [girth * 0.55, 2], "hide", bark)
    crown = (height * 0.44, height * 0.34, height * 0.27)
    _foliage(model, f"tree {height}", vec(0, 0, height * 0.86), crown, round(height * 0.7))
    return model


def bush() -> Model:
    model = Model()
    _foliage(model, "bush", vec(0, 0, 7), (15, 9, 9), 16)
    return model


def tuft(sway: float, bloom: str | None = None) -> Model:
    """Long grass, which flowers in the `bloom` material. `sway` runs from 0 to 1 over one gust."""
    model, random = Model(), seeded(f"tuft {bloom}")
    for blade in range(7):
        root = vec(2.2 * blade - 6.6, random.uniform(-4, 4), 0)
        lean = root[0] * 0.5 + 1.3 * np.sin(2 * np.pi * sway + blade * 0.4)
        tip = root + vec(lean, 0, random.uniform(7, 14))
        model.limb([root, tip], [1.1, 0.5], "moss", [(1, lambda x, y, z: z > 4)])
        if bloom and blade % 2:
            model.blob(tip, 1.9, bloom)
    return model


def mushrooms() -> Model:
    model = Model()
    for x, y, height, size in (-7, 1, 8, 4.5), (2, 3, 15, 7), (8, -3, 5, 3.5), (-2, -5, 3, 2.6):
        model.limb([vec(x * 0.7, y, 0), vec(x, y, height)], [size * 0.3, size * 0.24], "bone")
        spots: Paint = [(-1, lambda x, y, z: z < 1.4), (1, blotches(seeded("spots"), 1.1, 1.8))]
        model.lathe(
            vec(x, y, height), [0, size * 0.4, size * 0.65], [size, size * 0.75, 0.1], "magic", paint=spots
        )
    return model


def crates() -> Model:
    model = Model()
    planks: Paint = [
        (-1, lambda x, y, z: (x + y) % 5 < 1),
        ("hide", lambda x, y, z: (abs(np.array([x, y, z])) > 7).sum(axis=0) > 1),
    ]
    for at, yaw in (vec(-11, 0, 9), 12), (vec(11, -2, 9), -18), (vec(-2, 2, 27), 30):
        model.blob(at, 9.5, "wood", rotation(yaw), box=3, paint=planks)
    return model


def barrel() -> Model:
    model = Model()
    staves: Paint = [
        (-1, lambda x, y, z: np.sin(np.arctan2(y, x) * 11) > 0.7),
        ("iron", lambda x, y, z: abs(abs(z - 11) - 6) < 1.1),
    ]
    model.lathe(ORIGIN, [0, 7, 15, 22, 22, 20, 20], [7.5, 9.5, 9.5, 7.5, 6.3, 6.3, 0.1], "wood", paint=staves)
    return model


def stakes() -> Model:
    model, random = Model(), seeded("stakes")
    for x in range(-24, 25, 8):
        height, lean = random.uniform(26, 38), rotation(0, random.uniform(0, 12), random.uniform(-9, 9))
        point: Paint = [("wood", lambda x, y, z: z > z.max() - 9)]
        model.lathe(vec(x, 0, 0), [0, height - 9, height], [3.8, 3.6, 0.2], "hide", lean, paint=point)
    model.limb([vec(-28, -6, 11), vec(28, -6, 15)], [2, 2], "wood")
    return model


def tent() -> Model:
    model = Model()
    hides: Paint = [
        (-1, blotches(seeded("tent"), 0.12, 0.8)),
        ("cape", lambda x, y, z: abs(z - 30 - 3 * np.sin(np.arctan2(y, x) * 9)) < 3),
        ("dark", lambda x, y, z: (y < 0) & (abs(x) < 11 - z * 0.4)),
    ]
    model.lathe(ORIGIN, [0, 24, 54], [29, 16, 3], "wood", ribs=(7, 0.06), paint=hides)
    for heading in 70, 190, 300:
        model.limb([vec(0, 0, 50), polar(heading, 0, 8) + vec(0, 0, 68)], [1.4, 1.1], "bone")
    return model


def hearth() -> Model:
    model = Model()
    for heading in range(0, 360, 36):
        model.blob(polar(heading, 8, 14), (4.4, 3.6, 3.2), "stone", rotation(heading), box=0.4)
    for heading in range(15, 360, 72):
        model.limb([polar(heading, 10, 10), vec(0, 0, 8)], [2, 1.6], "hide")
    return model


def weapon_rack() -> Model:
    model = Model()
    for x in -20, 20:
        model.limb([vec(x, 0, 0), vec(x, 0, 30)], [2.2, 1.8], "wood")
    for height in 8, 25:
        model.limb([vec(-22, -1, height), vec(22, -1, height)], [1.5, 1.5], "wood")
    for x, height in (-13, 38), (-5, 42), (3, 36):
        model.limb([vec(x, -7, 0), vec(x, -2, height)], [1, 1], "hide")
        model.lathe(vec(x, -2, height), [0, 3, 11], [1, 3, 0.1], "steel", IDENTITY, squash=0.4)
    face: Paint = [("steel", lambda x, y, z: abs(np.hypot(x, y) - 5.5) > 2.8)]
    model.blob(vec(13, -5, 17), (9.5, 9.5, 1.8), "blue", rotation(0, 80), paint=face)
    return model


def boat() -> Model:
    """A ferry of overlapping planks, afloat, with its bow to the right."""
    model, along = Model(), np.linspace(-1, 1, 13)
    model.blob(vec(0, 0, 1), (44, 15, 2), "hide")
    for strake, side in np.ndindex(4, 2):
        beam, length = (14 + 2 * strake) * (1 - 2 * side), 44 + 2.5 * strake
        points = [vec(t * length, beam * (1 - t * t), 1 + strake * (3 + 2.5 * t**4)) for t in along]
        model.limb(points, [2] * len(points), "cape" if strake == 3 else "wood")
    for x in -20, 14:
        model.blob(vec(x, 0, 7), (4, 16, 1.2), "wood", box=3)
    model.limb([vec(51, 0, 14), vec(55, 0, 34), vec(61, 0, 36)], [2, 1.5, 1.2], "wood")
    model.blob(vec(61, 0, 30), (2.6, 2.6, 3.6), "ember")
    model.limb([vec(-26, -6, 14), vec(-48, -30, 2), vec(-54, -37, 0)], [1.2, 1.3, 3], "bone")
    return model

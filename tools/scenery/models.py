"""The ruins' props as 3D models, so that they share the fighters' renderer, palette and camera."""

import numpy as np

from tools.art.geometry import IDENTITY, Array, polar, rotation, vec
from tools.art.model import Model, Paint, Region
from tools.art.palette import MATERIALS, OUTLINE
from tools.art.render import TO_VIEWER
from tools.characters.guardian import GUARDIAN
from tools.characters.skeleton import Pose, Skeleton
from tools.scenery.painting import seeded

ORIGIN = vec(0, 0, 0)
FLUTES = (12, 0.035)
DRUM_HEIGHT = 27
STATUE_SCALE, PLINTH_HEIGHT = 1.6, 13
SENTRY = Pose(
    spine=(0, 4, 0),
    hand=(-40, -45, 13),
    weapon=(-80, 84, 0),
    off=(45, -66, 15),
    left=(-7, 1, 0),
    right=(7, 1, 0),
)


def blotches(random: np.random.Generator, frequency: float, rarity: float) -> Region:
    waves = random.normal(size=(7, 3)) * frequency
    phases = random.uniform(0, 2 * np.pi, 7)
    return lambda x, y, z: np.sin(np.column_stack([x, y, z]) @ waves.T + phases).sum(axis=1) > rarity


def weathering(name: str) -> Paint:
    random = seeded(name)
    return [(-1, blotches(random, 0.3, 2)), ("moss", blotches(random, 0.16, 2.5))]


def pillar(height: float, *, footed: bool = True) -> Model:
    """A fluted column, snapped off at about `height`. One with no foot rises out of water."""
    model, aged = Model(), weathering(f"pillar {height}")
    if footed:
        model.blob(vec(0, 0, 4), (17, 16, 5), "stone", box=2, paint=aged)
        model.lathe(vec(0, 0, 9), [0, 2, 4, 6], [14, 15, 14, 11], "stone")

    def fracture(x: Array, y: Array) -> Array:
        heights: Array = height + 0.5 * x + 0.3 * y + 2 * np.sin(0.7 * x) * np.cos(0.5 * y)
        return heights

    shaft: Paint = [
        *aged,
        (-2, lambda x, y, z: z % DRUM_HEIGHT < 1.2),
        ("moss", lambda x, y, z: z < 4 + 2 * np.sin(x)),
        (None, lambda x, y, z: z > fracture(x, y)),
    ]
    model.lathe(ORIGIN, [0, height + 12], [12, 11], "stone", ribs=FLUTES, paint=shaft)
    model.sheet(
        ORIGIN,
        IDENTITY,
        (44, 44),
        lambda u, v: (u * 24 - 12, v * 24 - 12, fracture(u * 24 - 12, v * 24 - 12)),
        "stone",
        [(None, lambda x, y, z: np.hypot(x, y) > 11.5)],
    )
    return model


def fallen_drum() -> Model:
    model, profile = Model(), ([-20, -20, 20, 20], [0.1, 11, 11, 0.1])
    model.lathe(vec(0, 0, 10), *profile, "stone", rotation(58, 90), ribs=FLUTES, paint=weathering("drum"))
    return model


def brazier() -> Model:
    model = Model()
    model.blob(vec(0, 0, 2), (9, 9, 3), "stone", box=1.5)
    model.lathe(vec(0, 0, 4), [0, 3, 9, 12], [6.5, 4, 3.5, 6], "stone")
    rim: Paint = [("gold", lambda x, y, z: z > 6.6)]
    model.lathe(vec(0, 0, 15), [0, 3, 7, 9, 9], [4, 8.5, 10, 11, 8.5], "iron", paint=rim)
    model.blob(vec(0, 0, 23), (8.5, 8.5, 2), "ember", paint=[(-2, blotches(seeded("coals"), 0.9, -0.6))])
    return model


def urn(scale: float) -> Model:
    model = Model(scale)
    wave: Paint = [("bone", lambda x, y, z: abs(z - 9 - np.sin(np.arctan2(y, x) * 7)) < 0.8)]
    model.lathe(ORIGIN, [0, 4, 9, 13, 15, 17, 17], [3.5, 6, 7, 5, 3.2, 4.6, 3], "clay", paint=wave)
    model.blob(vec(0, 0, 16), (3.2, 3.2, 0.5), "dark")
    return model


def rubble(count: int, spread: float, size: float) -> Model:
    model, random = Model(), seeded(f"rubble {count}")
    for index in range(count):
        length, width, height = np.round(random.uniform(0.35, 1) * size * vec(1.3, 1, 0.8)).tolist()
        turn = rotation(random.uniform(0, 180), *random.uniform(-20, 20, 2))
        at = vec(*random.uniform(-spread, spread, 2), height * 0.6)
        model.blob(at, (length, width, height), "stone", turn, box=1, paint=weathering(f"stone {index}"))
    return model


def bones() -> Model:
    model = Model()
    model.blob(vec(0, 0, 3.5), 3.8, "bone")
    model.blob(vec(0, -2.5, 1), (2.4, 2, 1.6), "bone")
    for side, end, heading in (-1, vec(-13, -9, 1), 300), (1, vec(8, 5, 1), 235):
        model.dot(vec(side * 1.6, -3.2, 4.4), vec(0, -1, 0), "dark", OUTLINE, (2, 2))
        model.limb([end, end + polar(heading, 0, 9)], [1.1, 1], "bone")
    return model


def candles(frame: int) -> Model:
    model, random = Model(), seeded(f"candles {frame}")
    for x, y, height in (-5, 0, 5), (0, 3, 10), (4, -2, 7):
        model.lathe(vec(x, y, 0), [0, 1, height, height], [2.8, 1.5, 1.5, 0.1], "bone")
        reach, lean = random.uniform(1.8, 3.2), rotation(0, 0, random.uniform(-20, 20))
        core: Paint = [(1, lambda x, y, z: z < 0.5)]
        model.blob(vec(x, y, height + 0.3 + reach), (1, 1, reach), "ember", lean, paint=core)
    return model


def fern(sway: float) -> Model:
    """`sway` runs from 0 to 1 over one nod of the fronds."""
    model, random = Model(), seeded("fern")
    for heading in range(0, 360, 45):
        nod = 5 * np.sin(2 * np.pi * sway + np.radians(heading))
        _frond(model, rotation(heading + random.uniform(-15, 15), nod), random.uniform(9, 15))
    return model


def _frond(model: Model, turn: Array, length: float) -> None:
    model.sheet(
        ORIGIN,
        turn,
        (6, 28),
        lambda u, v: ((u - 0.5) * 4 * np.sin(v * np.pi), v * length, np.sin(v * 2.3) * length * 0.7),
        "moss",
        [(1, lambda x, y, z: y > length * 0.55)],
    )


def banner(sway: float) -> Model:
    """It hangs down from the origin. `sway` runs from 0 to 1 over one ripple."""
    model, phase = Model(), 2 * np.pi * sway

    def cloth(u: Array, v: Array) -> tuple[Array, Array, Array]:
        length = 50 - 16 * abs(u - 0.5) + 2 * np.sin(u * 31)
        return u * 24 - 12, np.sin(u * 13 + v * 2 - phase) * 1.5 * v, -v * length

    def embroidery(x: Array, y: Array, z: Array) -> Array:
        lozenge = abs(x) + abs(z + 20) * 0.7
        stitched: Array = (abs(abs(x) - 9.5) < 0.6) | (abs(lozenge - 6) < 0.9) | (lozenge < 2)
        return stitched

    model.sheet(ORIGIN, IDENTITY, (28, 64), cloth, "cape", [("gold", embroidery)])
    model.limb([vec(-15, -1, 0), vec(15, -1, 0)], [1.5, 1.5], "gold")
    return model


def statue(material: str = "stone", eyes: str = "magic") -> Model:
    """A Guardian in stone, facing +y. Its plinth goes PLINTH_HEIGHT below the origin."""
    model = Model(STATUE_SCALE, {"*": material, "ember": eyes, "dark": "dark"})
    skeleton = Skeleton(GUARDIAN.body, SENTRY)
    GUARDIAN.build_body(model, skeleton)
    GUARDIAN.build_head(model, skeleton.head, SENTRY.jaw)
    GUARDIAN.build_weapon(model, skeleton.weapon, TO_VIEWER)
    for depth, radii in (2, (15, 10, 2)), (6.5, (13.5, 8.5, 4)), (PLINTH_HEIGHT - 2, (16, 11, 2)):
        model.blob(vec(0, 0, -depth), radii, "stone", box=2)
    cloud, random = model.cloud(), seeded("statue")
    cloud.tone_shifts[blotches(random, 0.25, 1.8)(*cloud.positions.T)] -= 1
    below_the_face = cloud.positions[:, 2] < 28
    if material == "stone":
        cloud.materials[blotches(random, 0.14, 2.4)(*cloud.positions.T) & below_the_face] = MATERIALS["moss"]
    return model

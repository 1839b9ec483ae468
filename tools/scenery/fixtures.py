"""The atlas of things whose look follows the simulation: doors, hazards, shrines, exits and pots."""

from collections.abc import Iterable

import numpy as np

from game.view.atlas import MAIN_PHASE
from game.view.scenery.dynamic_props import ATLAS
from tools.art.geometry import Array, polar, rotation, vec
from tools.art.model import Model, Paint
from tools.art.packing import Clip, Frame, write_atlas
from tools.art.render import HEIGHT_SQUASH, Sprite, render, shift
from tools.scenery import floors, models
from tools.scenery.flames import COLD_FIRE, flame
from tools.scenery.models import ORIGIN
from tools.scenery.painting import GLOW, SAND, STONE, WATER, Canvas, material, ramp, recoloured, shade, turns
from tools.scenery.sprites import combined, drawn, loop, raised, shining, swapped

BAR_HEIGHT, DOOR_FRAMES = 46, 8
SHORT_BAR_HEIGHT, SILL_SIZE = 30, (76, 9)
WARD_WIDTH = 12
SPIKE_PLACES = ((-8, -8), (8, -8), (0, 0), (-8, 8), (8, 8))
VENOM = ramp("0c1c1c 16402c 1c6434 308c38 78c840 e0ffa0")
FRAMES = 8
MOLTEN = [(WATER, ramp("6a1a20 92281c c8401c f07c20 ffb83c ffe890"))]
MUDDIED = [(VENOM, ramp("1a0e18 4c3430 5a4034 6c4e3a 8c6c48 b49468"))]
UNLIT = [(material("magic"), material("iron"))]


def bake_fixtures() -> None:
    shrine, (grate, hot_grate) = _shrine(), _grates()
    pool = [[_pool_rim()], _blot(1), _blot(2), _blot(3)]
    animations: dict[str, Iterable[Sprite]] = {
        "bar": (_bar(1 - sunk) for sunk in np.linspace(0, 1, DOOR_FRAMES)),
        "short_bar": (_short_bar(1 - sunk) for sunk in np.linspace(0, 1, DOOR_FRAMES)),
        "sill": [_flat(_sill())],
        "spike_plate": [_flat(_plate())],
        "spikes": drawn(*map(_spikes, (4, 6, 12, 17))),
        "vent": [_flat(grate)],
        "vent_hot": [_flat(hot_grate)],
        "vent_sputter": map(shining, flame(12, 16, FRAMES)),
        "vent_flame": map(shining, flame(28, 48, FRAMES)),
        **{f"poison_{depth}": map(_flat, frames) for depth, frames in enumerate(pool)},
        **{
            f"mire_{depth}": [swapped(_flat(rgba), MUDDIED) for rgba in frames]
            for depth, frames in enumerate(pool)
        },
        "lava": (_flat(recoloured(rgba, MOLTEN)) for rgba in floors.lava()),
        "bubble": map(_flat, _bubble()),
        "shrine": [swapped(shrine, UNLIT)],
        "shrine_lit": (combined([shrine, raised(shining(fire), 24)]) for fire in _spirit_flame()),
        "exit": [_flat(_sigil(None))],
        "exit_open": (_flat(_sigil(turn)) for turn in turns(FRAMES)),
        "exit_beam": (raised(shining(rgba), -12) for rgba in _beam()),
        "pot": [render(_pot())],
        "pot_broken": drawn(_pot(broken=True)),
        "shard": drawn(*map(_shard, loop(FRAMES))),
    }
    clips = {
        name: Clip({MAIN_PHASE: [[Frame(sprite.rgba, sprite.origin) for sprite in sprites]]})
        for name, sprites in animations.items()
    }
    write_atlas(ATLAS, clips)


def _flat(rgba: Array) -> Sprite:
    """Lying on the ground, with its origin in the middle."""
    return raised(shining(rgba), -(len(rgba) // 2))


def _bar(risen: float) -> Sprite:
    """One bar of a door, which sinks into its socket. Its ward joins its neighbours', from any side."""
    model, sunk = Model(), (1 - risen) * BAR_HEIGHT
    model.lathe(
        ORIGIN, [0, 1.2, 1.2], [4.6, 4.2, 0.1], "iron", paint=[("dark", lambda x, y, z: np.hypot(x, y) < 2.6)]
    )
    if not risen:
        return render(model)
    coats: Paint = [("gold", lambda x, y, z: z > BAR_HEIGHT - 2), (None, lambda x, y, z: z < sunk)]
    model.lathe(vec(0, 0, -sunk), [0, BAR_HEIGHT, BAR_HEIGHT], [1.5, 1.5, 0.1], "iron", paint=coats)
    return combined([shining(_ward(risen)), render(model)])


def _short_bar(risen: float) -> Sprite:
    """For a door seen end-on, where tall bars would hide each other. Sunk, it leaves only a stud."""
    model, height = Model(), risen * SHORT_BAR_HEIGHT
    if not risen:
        model.lathe(ORIGIN, [0, 0.6], [1.8, 0.1], "iron")
        return render(model)
    tip: Paint = [("gold", lambda x, y, z: z > height - 5)]
    model.lathe(ORIGIN, [0, max(height - 5, 0.5), height], [1.7, 1.7, 0.1], "iron", paint=tip)
    ward = np.repeat(_ward(risen * SHORT_BAR_HEIGHT / BAR_HEIGHT * 0.9), 3, axis=1)[:, ::2]
    return combined([shining(ward), render(model)])


def _sill() -> Array:
    """One course of pale, worn paving. It is see-through, so it takes on any floor's colour."""
    canvas = Canvas("sill", *SILL_SIZE)
    canvas.paint(SAND, 8)
    canvas.rgba[-1] = shade(255)
    from_end = np.minimum(canvas.x, canvas.width - 1 - canvas.x)
    canvas.rgba[..., 3] = np.array([22, 48, 80])[np.digitize(from_end, (8, 18))]
    return canvas.rgba


def _ward(risen: float) -> Array:
    """A sheet of red light, brightest at the ground."""
    canvas = Canvas("ward", WARD_WIDTH, round(BAR_HEIGHT * HEIGHT_SQUASH * risen))
    low, across = canvas.y / canvas.height, abs(canvas.x - (WARD_WIDTH - 1) / 2)
    canvas.paint(material("cape"), 3.2 + 1.6 * low + (across > WARD_WIDTH / 2 - 1))
    canvas.rgba[..., 3] = np.array([130, 170, 210])[np.digitize(low, (0.3, 0.7))]
    return canvas.rgba


def _slab(name: str) -> Canvas:
    canvas = Canvas.of_tiles(name, 1, 1)
    inside = (abs(canvas.x - 15.5) < 15) & (abs(canvas.y - 8.5) < 8)
    canvas.rgba[:] = shade(200)
    canvas.paint(material("iron"), 2 + ~shift(inside, 1, 1) - ~shift(inside, -1, -1), inside)
    return canvas


def _plate() -> Array:
    canvas = _slab("plate")
    for x, y in SPIKE_PLACES:
        hole = np.hypot(canvas.x - 15.5 - x, (canvas.y - 8.5) * 16 / 9 - y) < 3.2
        canvas.paint(material("iron"), 3, shift(hole, 0, 1))
        canvas.paint(material("iron"), 0, hole)
    return canvas.rgba


def _spikes(height: float) -> Model:
    model = Model()
    for x, y in SPIKE_PLACES:
        model.lathe(
            vec(x, y, 0), [0, height], [1.4 + height / 16, 0.2], "steel", paint=[(1, lambda x, y, z: z > 3)]
        )
    return model


def _grates() -> tuple[Array, Array]:
    canvas = _slab("grate")
    slots = (canvas.from_middle() < 0.78) & (canvas.x % 4 > 1)
    canvas.paint(material("ember"), canvas.from_middle() < 0.4, slots)
    cold = canvas.rgba
    canvas.paint(material("ember"), 4.9 - 3.5 * canvas.from_middle(), slots)
    return cold, canvas.rgba


def _pool_rim() -> Array:
    """A little larger than a blot, so that it shows only round the whole pool."""
    canvas = Canvas("pool rim", 48, 30)
    out = canvas.from_middle() + 0.16 * (canvas.noise(9, 6) - 0.5)
    canvas.rgba[out < 0.97] = shade(90)
    canvas.paint(VENOM, np.where(canvas.y < canvas.height * 0.7, 0, 3), out < 0.82)
    return canvas.rgba


def _blot(tone: int) -> list[Array]:
    """One of many that run together into a pool. Its edge laps."""
    canvas = Canvas(f"blot {tone}", 38, 22)
    phase, swirl = canvas.noise(11, 3) * 7, canvas.noise(24, 5) * 6
    frames = []
    for turn in turns(FRAMES):
        canvas.rgba = np.zeros_like(canvas.rgba)
        glint = (canvas.y == 6) & (abs(canvas.x - 19 - 2 * np.cos(turn)) < 5 * np.sin(turn))
        slick = np.sin(swirl + turn)
        tones = tone + 2 * glint + (slick > 0.85) - (slick < -0.9)
        canvas.paint(VENOM, tones, canvas.from_middle() + 0.12 * np.sin(phase + turn) < 0.88)
        frames.append(canvas.rgba)
    return frames


def _bubble() -> list[Array]:
    canvas = Canvas("bubble", 14, 14)
    frames = []
    for age in loop(FRAMES):
        radius, out = 1.5 + 4.5 * age, np.hypot(canvas.x - 6.5, canvas.y - 8)
        canvas.rgba = np.zeros_like(canvas.rgba)
        skin = (out < radius) & (canvas.y < 10)
        if age > 0.7:
            skin &= (out > radius - 1.2) & ((canvas.x + canvas.y) % 3 == 0)
        canvas.paint(VENOM, np.where(canvas.y == 9, 2, 4 + (canvas.x + canvas.y < 13)), skin)
        frames.append(canvas.rgba)
    return frames


def _shrine() -> Sprite:
    model = Model()
    model.lathe(ORIGIN, [0, 3, 3, 6, 6], [17, 17, 12, 12, 0.1], "stone", ribs=(8, 0.03))
    runes: Paint = [("magic", lambda x, y, z: abs(abs(x) + abs(z - 10) * 0.7 - 3) < 0.9)]
    model.lathe(vec(0, 0, 6), [0, 3, 18, 21], [8, 6, 5.5, 8], "stone", paint=runes)
    model.lathe(vec(0, 0, 26), [0, 4, 4], [6, 10, 7.5], "gold")
    model.blob(vec(0, 0, 29), (7.5, 7.5, 1.5), "magic")
    for side in -1, 1:
        horn = [vec(side * x, 0, z) for x, z in ((9, 28), (14, 35), (14, 44), (9, 52))]
        model.limb(horn, [2.4, 2.3, 1.6, 0.5], "bone")
    return render(model)


def _spirit_flame() -> list[Array]:
    return [recoloured(fire, COLD_FIRE) for fire in flame(18, 32, FRAMES)]


def _sigil(turn: float | None) -> Array:
    """The exit's ring of runes, which is dead stone until it turns."""
    canvas = Canvas("sigil", 80, 45)
    out = canvas.from_middle()
    angle = np.arctan2((canvas.y - 22) * 16 / 9, canvas.x - 40) * 8 - (turn or 0)
    lines = (abs(out - 0.9) < 0.04) | (abs(out - 0.58) < 0.035) | (abs(out - 0.74) < 0.1 * np.sin(angle))
    lines |= out < 0.3 + 0.1 * np.cos(angle / 2 + (turn or 0) / 2)
    canvas.rgba[out < 1] = shade(150)
    if turn is None:
        canvas.paint(STONE, 4, lines)
    else:
        canvas.paint(GLOW, np.where(lines, 4 + (out < 0.6), 2.6 - 2 * out), out < 0.96)
    return canvas.rgba


def _beam() -> list[Array]:
    canvas = Canvas("beam", 56, 96)
    threads, across = canvas.noise(2, 24), (canvas.x - 27.5) / 24
    floor = 84 + 11 * np.sqrt((1 - across**2).clip(0))
    frames = []
    for age in loop(FRAMES):
        strength = shift(threads, 0, -round(age * canvas.height)) * (canvas.y / floor) ** 1.5
        strength *= (abs(across) < 1) & (canvas.y < floor)
        canvas.paint(GLOW, 3 + 2.6 * strength)
        canvas.rgba[..., 3] = np.array([0, 40, 90, 170])[np.digitize(strength, (0.12, 0.3, 0.6))]
        frames.append(canvas.rgba)
    return frames


def _pot(*, broken: bool = False) -> Model:
    if not broken:
        return models.urn(1.25)
    model = Model(1.25)
    jagged: Paint = [(None, lambda x, y, z: z > 3.4 + 1.8 * np.sin(np.arctan2(y, x) * 5))]
    model.lathe(ORIGIN, [0, 0, 4, 7], [0.1, 3.5, 6, 6.6], "clay", paint=jagged)
    return model


def _shard(turn: float) -> Model:
    model = Model()
    model.blob(polar(0, 90, 1), (3.2, 2, 0.9), "clay", rotation(180 * turn, 360 * turn, 20), box=0.4)
    return model

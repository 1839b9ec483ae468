"""The title's picture, in layers: the game's own models, drawn large and seen from the floor."""

import math
from collections.abc import Callable

import numpy as np
from PIL import Image, ImageDraw

from game.view.display.window import HEIGHT, WIDTH
from tools.art.geometry import Array, rotation, vec
from tools.art.model import Cloud, Model
from tools.art.packing import Frame
from tools.art.render import TO_VIEWER, Sprite, render, shift
from tools.characters.character import Character
from tools.characters.colossus import COLOSSUS
from tools.characters.hero import HERO
from tools.characters.skeleton import Pose, Skeleton
from tools.interface.gradients import noise, paint
from tools.scenery.models import pillar

# From the dark of the hall to the heart of the furnace.
_TONES = "0e0a18 150d20 1f1028 2e1230 44152f 641a30 8c242c b8382a e0602a f89434 ffc850"
GLOOM = np.array([list(bytes.fromhex(tone)) for tone in _TONES.split()])
SUN, SUN_RADIUS = (484, 124), 98
COLOSSUS_FEET, HERO_FEET = (486, 380), (338, 322)
COLOSSUS_FRAMES, HERO_FRAMES, FIRE_FRAMES = 8, 10, 8
# Each pillar's place, height and scale, and how many tones darker it is than what is behind it.
PILLARS = (
    ((262, 350), 300, 1.3, 1),
    ((166, 350), 300, 1.3, 1),
    ((62, 360), 300, 1.5, 1),
    ((398, 340), 50, 1.0, 1),
    ((636, 370), 300, 1.6, 2),
)
LEDGE = (
    (0, 326),
    (150, 330),
    (250, 316),
    (300, 312),
    (392, 310),
    (412, 316),
    (404, 330),
    (380, 342),
    (372, 360),
)
FIRE_HEIGHT, RUBBLE_TOP = 84, 336
FIRELIGHT, DITHER = (255, 170, 70), 0.22

DOWN, RIGHT = np.mgrid[:HEIGHT, :WIDTH]
CHEQUER = ((DOWN + RIGHT) % 2 - 0.5) * DITHER


class _SeenFromBelow(Model):
    """The renderer looks down on things. Tipping them back by as much makes it look straight at them."""

    def __init__(self, model: Model, yaw: float, tip: float) -> None:
        super().__init__(model.scale)
        self.turn = rotation(0, -tip) @ rotation(yaw)
        self._upright = model.cloud()
        self.dots = [dot._replace(at=self.turn @ dot.at, normal=self.turn @ dot.normal) for dot in model.dots]

    def cloud(self) -> Cloud:
        cloud, turn = self._upright, self.turn.T.astype(np.float32)
        return cloud._replace(positions=cloud.positions @ turn, normals=cloud.normals @ turn)


def layers() -> dict[str, list[Frame]]:
    """Each frame's origin is the canvas's top left."""
    return {
        "hall": [_hall()],
        "colossus": _loop(_colossus, COLOSSUS_FRAMES),
        "fire": _loop(_fire, FIRE_FRAMES),
        "ledge": [_ledge()],
        "hero": _loop(_hero, HERO_FRAMES),
    }


def _loop(draw: Callable[[float], Frame], count: int) -> list[Frame]:
    return [draw(frame / count) for frame in range(count)]


def _toned(tones: Array, solid: Array | bool = True) -> Frame:
    colours = GLOOM[np.clip(tones + CHEQUER, 0, len(GLOOM) - 1).astype(int)]
    return Frame(np.dstack([colours, np.broadcast_to(solid, tones.shape) * 255]).astype(np.uint8), (0, 0))


def _hall() -> Frame:
    right, down = RIGHT - SUN[0], DOWN - SUN[1]
    distance, turn = np.hypot(right, down), np.arctan2(down, right)
    smoke = noise(RIGHT / 90, DOWN / 16, seed=3) * 0.55
    glow = 8.2 * np.exp(-(distance - SUN_RADIUS).clip(0) / 190) + smoke + 0.5 * (np.sin(turn * 14) > 0.2)
    glow += 4 * ((DOWN - 190) / 170).clip(0) * (RIGHT / WIDTH)
    rings = (abs(distance - SUN_RADIUS + 6) < 1) | (abs(distance - SUN_RADIUS + 20) < 1)
    runes = (abs(distance - SUN_RADIUS + 13) < 4) & (np.sin(turn * 36) + np.sin(turn * 23) > 0.5)
    tones = np.where(distance < SUN_RADIUS, 10.5 - rings - runes, glow)
    for foot, height, scale, darker in PILLARS:
        shape = _placed(render(_SeenFromBelow(pillar(height), 0, 28)), foot, scale)
        relief = shape[..., :3].mean(axis=2) / 255
        tones = np.where(shape[..., 3] > 0, glow * 0.8 - darker - 0.5 + relief * 2.4, tones)
    return _toned(tones)


def _colossus(phase: float) -> Frame:
    breath = math.sin(phase * math.tau)
    pose = Pose(
        hip=(0, 0, -1.5 + 0.4 * breath),
        spine=(0, 10, -5),
        head=(-14, -14),
        jaw=0.5 + 0.3 * breath,
        heat=0.7 + 0.3 * breath,
        hand=(-72, 52, 19),
        off=(52, -52, 21),
        left=(-8.5, 1.5, 0),
        right=(8.5, -1.5, 0),
    )
    sprite = _figure(COLOSSUS, pose, scale=5.3, yaw=166, tip=30)
    return _backlit(sprite, COLOSSUS_FEET, shade=(0.56, 0.56, 0.64))


def _hero(phase: float) -> Frame:
    pose = Pose(
        hip=(0, 0, -2),
        spine=(-6, 0, 0),
        head=(-6, 6),
        hand=(-70, -40, 14),
        weapon=(-62, -14, 0),
        off=(62, -40, 12),
        shield=(78, 6),
        left=(-8, 4, 0),
        right=(8.5, -3, 0),
        cape=(0.5 + 0.06 * math.sin(phase * math.tau), -0.7),
        ripple=phase,
    )
    return _backlit(_figure(HERO, pose, scale=2.1, yaw=-42, tip=22), HERO_FEET, shade=(0.85, 0.78, 0.9))


def _figure(character: Character, pose: Pose, scale: float, yaw: float, tip: float) -> Sprite:
    skeleton, model = Skeleton(character.body, pose), Model(scale)
    character.build_body(model, skeleton)
    character.build_head(model, skeleton.head, pose.jaw)
    character.build_shield(model, skeleton.shield)
    character.build_weapon(model, skeleton.weapon, TO_VIEWER @ rotation(0, -tip) @ rotation(yaw))
    return render(_SeenFromBelow(model, yaw, tip), rim=None)


def _backlit(sprite: Sprite, feet: tuple[int, int], shade: tuple[float, float, float]) -> Frame:
    """In shadow, but for its own fire and a bright edge on the side of the furnace."""
    rgba, solid = sprite.rgba.copy(), sprite.rgba[..., 3] > 0
    rgba[~sprite.glow, :3] = rgba[~sprite.glow, :3] * shade
    inner = solid & np.all([shift(solid, *step) for step in ((1, 0), (-1, 0), (0, 1), (0, -1))], axis=0)
    edge = inner & ~(shift(inner, -1, 0) & shift(inner, 0, 1))
    rgba[edge, :3] = rgba[edge, :3] * 0.35 + vec(*FIRELIGHT) * 0.65
    return Frame(rgba, (sprite.origin[0] - feet[0], sprite.origin[1] - feet[1]))


def _fire(phase: float) -> Frame:
    rise = (HEIGHT - DOWN) / FIRE_HEIGHT
    tongues = noise(DOWN / 24, RIGHT / 7 + np.sin(DOWN / 11) * 0.4, phase, seed=5)
    heat = 0.72 - rise * 0.85 + tongues * 0.34 * rise.clip(0.2, 1)
    return Frame(paint(heat * (LEDGE[-1][0] < RIGHT), "ember").rgba, (0, 0))


def _ledge() -> Frame:
    stencil = Image.new("1", (WIDTH, HEIGHT))
    ImageDraw.Draw(stencil).polygon([*LEDGE, (0, HEIGHT)], 1)
    solid = np.asarray(stencil)
    depth, warmth = solid.cumsum(axis=0), (RIGHT / LEDGE[5][0]) ** 3
    course = (DOWN - 300) // 9
    joints = ((DOWN - 300) % 9 == 0) | ((RIGHT + course * 23 + DOWN) % 44 == 0)
    top = (depth < 20) * (1.2 + warmth * (4.6 - depth / 7) - 1.6 * joints)
    lip = (depth == 1) | (solid & ~shift(solid, -1, 0))
    ledge = np.where(lip, 2 + 7 * warmth, top + warmth * ~joints)
    # Rubble along the near edge of the pit, which also gives the key hints something dark to stand on.
    below_rim = DOWN - RUBBLE_TOP - 5 * noise(RIGHT / 9, np.zeros_like(DOWN), seed=8).round(1)
    rubble = np.where(below_rim < 1.5, 6.0, 2.4 - below_rim / 4)
    return _toned(np.where(solid, ledge, rubble), solid | (below_rim > 0))


def _placed(sprite: Sprite, foot: tuple[int, int], scale: float) -> Array:
    picture, sheet = Image.fromarray(sprite.rgba), Image.new("RGBA", (WIDTH, HEIGHT))
    size = round(picture.width * scale), round(picture.height * scale)
    corner = foot[0] - round(sprite.origin[0] * scale), foot[1] - round(sprite.origin[1] * scale)
    sheet.paste(picture.resize(size, Image.Resampling.NEAREST), corner)
    return np.asarray(sheet)

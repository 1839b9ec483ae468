"""The icons of abilities, statuses, items and boons, most on a coloured tile, and the headings."""

import math
from collections.abc import Callable
from typing import NamedTuple

import numpy as np
from PIL import Image, ImageDraw

from tools.art.geometry import Array, Bone, rotation, vec
from tools.art.model import Model
from tools.art.packing import Frame
from tools.art.palette import MID, OUTLINE, SHADOW, colour
from tools.art.render import TO_VIEWER, render
from tools.characters.hero import build_axe, build_flask, build_shield
from tools.characters.skeleton import Pose, Skeleton
from tools.characters.spear import HERO_SPEAR
from tools.characters.turret import TURRET, build_turret
from tools.interface import (
    burn_and_chill_icons,
    door_icons,
    effects,
    elites,
    emblems,
    gear_icons,
    shock_and_poison_icons,
    skill_emblems,
    spells,
    starlight,
)
from tools.interface.emblems import relief
from tools.interface.gradients import outlined, paint, plane
from tools.interface.lettering import lettering, logo

ABILITY_SIZE, STATUS_SIZE, BOON_SIZE, CARD_SIZE = 26, 14, 40, 68
GEAR_SIZES = {"": ABILITY_SIZE, "small_": STATUS_SIZE, "large_": BOON_SIZE, "card_": CARD_SIZE}
GLOW_INSET = 0.16  # of a large tile, round its brighter middle


class Moved(NamedTuple):
    """A picture that is off the tile's middle, by shares of the tile."""

    rgba: Array
    right: float
    down: float


def frames() -> dict[str, list[Frame]]:
    icons = {
        **_abilities(ABILITY_SIZE),
        **_skills(ABILITY_SIZE),
        **{f"status_{name}": rgba for name, rgba in _statuses(STATUS_SIZE).items()},
        **{f"boon_{name}": rgba for name, rgba in _boons(BOON_SIZE).items()},
        **{f"card_{name}": rgba for name, rgba in _boons(CARD_SIZE).items()},
        **{f"small_{name}": rgba for name, rgba in _boons(STATUS_SIZE).items()},
        **{f"elite_{name}": rgba for name, rgba in elites.badges().items()},
        **{
            name: _tile(ABILITY_SIZE, material, *(Moved(*layer) for layer in layers))
            for name, (material, layers) in starlight.ability_icons().items()
        },
        **starlight.item_icons(),
        **{name: _tile(size, material, rgba) for name, size, material, rgba in gear_icons.tiles(GEAR_SIZES)},
        **gear_icons.on_the_ground(),
        "item_health_stone": relief(emblems.GEM, "cape", 13),
        "item_rage_stone": relief(emblems.GEM, "hair", 13),
        "item_spear": _spear(0.6, 52),
        **{
            f"door_{name}": _tile(ABILITY_SIZE, material, *layers)
            for name, (material, layers) in door_icons.layers().items()
        },
        "door_elite": door_icons.elite_mark(),
        "logo": logo(),
        "won": lettering("VICTORY", "gold", size=5),
        "lost": lettering("DEFEAT", "cape", size=5),
    }
    return {name: [Frame(rgba, (0, 0))] for name, rgba in icons.items()}


def _abilities(size: int) -> dict[str, Array]:
    spearhead = Moved(_spear(0.95, 52), -0.3, 0.34)
    quake = Moved(relief(emblems.burst(8, 0.5), "ember", 28), 0, 0.4)
    return {
        "light": _tile(size, "cape", _axe(0.8, 52)),
        "heavy": _tile(size, "plum", effects.star("ember", 15, 0, 0).rgba, _axe(1.05, 128)),
        "spear_light": _tile(size, "moss", spearhead),
        "spear_heavy": _tile(
            size, "teal", Moved(relief(emblems.SLASHES, "teal", 17), -0.1, 0.1), _spear(0.62, 48)
        ),
        "weapon_axe": _tile(size, "iron", _axe(0.8, 52)),
        "weapon_spear": _tile(size, "iron", spearhead),
        "roll": _tile(size, "moss", _curled_arrow(1)),
        "block": _tile(size, "blue", _shield(1.25)),
        "fireball": _tile(size, "red", effects.flame(6.5, 24, -0.8, 0.3).rgba),
        "slam": _tile(size, "hide", quake, Moved(relief(emblems.FALLING, "steel", 17), 0, -0.12)),
        "rage": _tile(size, "cape", relief(emblems.WAR_MASK, "ember", 22, [*emblems.GLARE, *emblems.SNARL])),
        "flask": _tile(size, "hide", Moved(_flask(1.5), -0.06, 0)),
        "use": _tile(size, "iron", relief(emblems.HAND, "skin", 20)),
        "lock": _tile(size, "iron", _sights(8)),
    }


def _skills(size: int) -> dict[str, Array]:
    def emblem(shape: emblems.Shape, material: str, pixels: int, right: float = 0, down: float = 0) -> Moved:
        return Moved(relief(shape, material, pixels), right, down)

    def fire(width: float, length: float, right: float, down: float) -> Moved:
        return Moved(effects.flame(width, length, effects.UP, right % 1).rgba, right, down)

    shapes, figure = skill_emblems, skill_emblems.FIGURE
    arrow, missile = shapes.turned(shapes.ARROW, 45), spells.comet(3.2, 0.2, -1.0).rgba
    skull = Moved(relief(emblems.SKULL, "bone", 15, emblems.SOCKETS), -0.12, 0.14)
    turret = _rendered(0.66, 215, lambda model: build_turret(model, Skeleton(TURRET.body, Pose(heat=0.6))))
    pictures: dict[str, tuple[str, list[Array | Moved]]] = {
        "charged_shot": ("blue", [emblem(shapes.BOW, "gold", 22, -0.03, 0.03), emblem(arrow, "magic", 26)]),
        "dash_strike": (
            "cape",
            [emblem(emblems.CHEVRONS, "gold", 14, -0.18, 0.16), Moved(_axe(0.7, 52), 0.1, 0)],
        ),
        "blink": ("plum", [emblem(figure, "plum", 16, -0.2, 0.08), emblem(figure, "magic", 20, 0.16)]),
        "hook": ("hide", [emblem(shapes.HOOK, "steel", 23)]),
        "chain_lightning": ("blue", [emblem(shapes.FORKS, "ember", 22)]),
        "burning_ground": (
            "hide",
            [
                emblem(shapes.HALO, "red", 22, 0, 0.2),
                *(fire(3.2, 13, side, 0.06) for side in (-0.25, 0.27)),
                fire(4.5, 20, 0, 0),
            ],
        ),
        "beam": (
            "plum",
            [
                Moved(spells.ray(20).rgba, 0.12, -0.12),
                Moved(effects.glint("ember", 11, 0.2, 0).rgba, -0.2, 0.2),
            ],
        ),
        "homing_missiles": (
            "plum",
            [Moved(missile, *place) for place in ((-0.17, -0.17), (0.12, -0.06), (0.1, 0.24))],
        ),
        "returning_axe": ("teal", [emblem(shapes.RETURN, "gold", 22), _axe(0.62, 52)]),
        "meteor": ("plum", [Moved(spells.meteor(0.1, 0).rgba[::2, ::2].copy(), -0.1, -0.3)]),
        "mine": ("moss", [_rendered(1, 0, spells.build_mine)]),
        "turret": ("teal", [turret]),
        "fan": ("red", [emblem(shapes.FAN, "ember", 23)]),
        "ricochet": (
            "blue",
            [
                emblem([emblems.box(-1, -0.15, 1, 0.15)], "stone", 20, 0, 0.34),
                emblem(shapes.RICOCHET, "gold", 19, 0, -0.06),
            ],
        ),
        "summon": (
            "plum",
            [
                emblem(shapes.HALO, "magic", 22, 0, 0.24),
                Moved(relief(emblems.WAR_MASK, "green", 17, emblems.GLARE), 0, -0.12),
            ],
        ),
        "aura": ("moss", [emblem(shapes.HALO, "gold", 23, 0, 0.2), emblem(figure, "bone", 17, 0, -0.08)]),
        "thorns": ("hide", [emblem(shapes.THORNS, "green", 23)]),
        "life_steal": (
            "plum",
            [emblem(emblems.HEART, "cape", 18, 0, 0.12), emblem(emblems.FANGS, "bone", 16, 0, -0.18)],
        ),
        "execute": ("cape", [skull, Moved(_axe(0.7, 128), 0.1, -0.1)]),
        "shout": ("red", [emblem(shapes.HORN, "bone", 21, -0.18), emblem(shapes.WAVES, "gold", 22, 0.28)]),
    }
    return {name: _tile(size, material, *layers) for name, (material, layers) in pictures.items()}


def _statuses(size: int) -> dict[str, Array]:
    return {
        "burn": _tile(size, "red", effects.flame(3.5, 11, effects.UP, 0.3).rgba),
        "poison": _tile(size, "moss", relief(emblems.DROP, "green", 12)),
        "slow": _tile(size, "blue", relief(emblems.HOURGLASS, "magic", 10)),
        "stun": _tile(size, "plum", relief(emblems.burst(5, 0.48), "gold", 13)),
        "rage": _tile(size, "cape", relief(emblems.WAR_MASK, "ember", 12, emblems.GLARE)),
        "buff": _tile(size, "plum", relief(emblems.RISING, "gold", 11)),
        "momentum": _tile(size, "teal", relief(emblems.CHEVRONS, "gold", 12)),
        "counter": _tile(size, "blue", effects.glint("magic", 10, 0.2, 0).rgba),
        "lock": _tile(size, "iron", _sights(3.6)),
    }


def _boons(size: int) -> dict[str, Array]:
    """Named as in the data. Those that have no picture of their own are shown with the star."""

    def emblem(shape: emblems.Shape, material: str, share: float = 0.76, holes: emblems.Shape = ()) -> Array:
        return relief(shape, material, size * share, holes)

    axe, shield = _axe(size / 32, 52), _shield(size / 21)
    healing = Moved(emblem(emblems.CROSS, "green", 0.36), 0.25, 0.25)
    fire = effects.flame(size * 0.26, size * 0.8, effects.UP, 0.3).rgba
    pictures: dict[str, tuple[str, list[Array | Moved]]] = {
        "keen_edge": ("blue", [axe, Moved(emblem(emblems.burst(4, 0.25), "gold", 0.5), -0.22, -0.22)]),
        "ox_heart": (
            "hide",
            [
                Moved(emblem(emblems.HORNS, "bone", 0.86), 0, -0.16),
                Moved(emblem(emblems.HEART, "cape", 0.66), 0, 0.1),
            ],
        ),
        "stone_skin": ("moss", [emblem(emblems.KITE_SHIELD, "stone", holes=emblems.MORTAR)]),
        "quick_hands": ("teal", [emblem(emblems.SLASHES, "steel")]),
        "reckless": ("cape", [Moved(np.fliplr(axe), -0.04, 0), Moved(axe, 0.04, 0)]),
        "wellspring": ("blue", [emblem(emblems.DROP, "magic")]),
        "blood_frenzy": (
            "red",
            [
                Moved(emblem(emblems.FANGS, "bone"), 0, -0.1),
                Moved(emblem(emblems.DROP, "cape", 0.44), 0, 0.18),
            ],
        ),
        "overkill": ("plum", [emblem(emblems.SKULL, "bone", 0.72, emblems.SOCKETS), healing]),
        "momentum": ("teal", [emblem(emblems.CHEVRONS, "gold")]),
        "second_wind": ("moss", [shield, healing]),
        "thunder_shield": ("plum", [shield, emblem(emblems.BOLT, "ember", 0.9)]),
        "cinder_roll": ("red", [fire, Moved(_curled_arrow(size / 30), 0, 0.08)]),
        "searing_blows": ("hide", [Moved(fire, 0.12, -0.06), axe]),
        "star": ("plum", [emblem(emblems.burst(8, 0.5), "gold")]),
    }
    moves = _shield(size / 28), _curled_arrow(size / 34)
    families = burn_and_chill_icons.pictures(size, *moves) | shock_and_poison_icons.pictures(size, *moves)
    for name, (material, layers) in families.items():
        pictures[name] = material, [Moved(*layer) for layer in layers]
    return {name: _tile(size, material, *layers) for name, (material, layers) in pictures.items()}


def _tile(size: int, material: str, *pictures: Array | Moved) -> Array:
    tile = Image.new("RGBA", (size, size), colour(material, OUTLINE))
    ImageDraw.Draw(tile).ellipse((0, 0, size - 1, size - 1), colour(material, SHADOW))
    if size >= BOON_SIZE:
        near, far = size * GLOW_INSET, size * (1 - GLOW_INSET) - 1
        ImageDraw.Draw(tile).ellipse((near, near, far, far), colour(material, MID))
    for each in pictures:
        rgba, right, down = each if isinstance(each, Moved) else Moved(each, 0, 0)
        picture = Image.fromarray(rgba)
        picture = picture.crop(picture.getbbox())
        corner = (
            (size - picture.width) // 2 + round(right * size),
            (size - picture.height) // 2 + round(down * size),
        )
        tile.paste(picture, corner, picture)
    return np.asarray(tile)


def _rendered(scale: float, yaw: float, build: Callable[[Model], None]) -> Array:
    model = Model(scale)
    build(model)
    return render(model, yaw, rim=None).rgba


def _slanted(slant: float) -> Bone:
    return Bone(vec(0, 0, 0), rotation(-90, slant))


def _axe(scale: float, slant: float) -> Array:
    return _rendered(scale, 0, lambda model: build_axe(model, _slanted(slant), TO_VIEWER))


def _spear(scale: float, slant: float) -> Array:
    return _rendered(scale, 0, lambda model: HERO_SPEAR.build_weapon(model, _slanted(slant), TO_VIEWER))


def _flask(scale: float) -> Array:
    return _rendered(scale, 0, lambda model: build_flask(model, _slanted(-105)))


def _shield(scale: float) -> Array:
    return _rendered(scale, 190, lambda model: build_shield(model, Bone(vec(0, 0, 0), rotation(0, 25))))


def _curled_arrow(scale: float) -> Array:
    model = Model(scale)
    curl = [vec(8 * math.cos(turn), 0, 9 * math.sin(turn)) for turn in np.linspace(4.6, 0.3, 9)]
    model.limb(curl, np.linspace(0.6, 2.2, 9).tolist(), "bone")
    model.lathe(vec(7.5, 0, 2), [-8, 0, 0], [0.1, 5, 0.1], "bone")
    return render(model, rim=None).rgba


def _sights(radius: float) -> Array:
    right, down = plane(16)
    distance = np.hypot(right, down)
    ticks = (np.minimum(abs(right), abs(down)) < 1) & (abs(distance - radius) < radius * 0.42)
    drawn = (abs(distance - radius) < radius / 8) | ticks | (distance < radius / 4)
    return outlined(paint(drawn * np.where(down < 0, 0.7, 0.45), "gold")).rgba

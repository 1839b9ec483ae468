"""Keeping the distance that suits a ranged weapon."""

from game.bots.navigation import WAYS, Navigator
from game.bots.perception import Foe, Scene
from game.content.fighters import Weapon
from game.sim.physics.geometry import Vec, add_scaled, dot
from game.sim.physics.grids import SLIMMING
from game.sim.state.fighter import Fighter
from gas import Granted

_TOO_NEAR = 0.4  # of the weapon's best range
_STEP_BACK, _AWAY = 48.0, -0.5
_NEARLY_FULL = 0.85


def best_range(hero: Fighter) -> float:
    """0 unless the hero holds a ranged weapon."""
    return hero.run.rules.get(Weapon, hero.weapon).best_range if hero.weapon else 0.0


def way_to_best_range(scene: Scene, navigator: Navigator, foe: Foe) -> Vec | None:
    """None if the hero should attack from here: the gap is right, or walking would not mend it."""
    hero = scene.hero
    if not (wanted := best_range(hero)):
        return None
    if foe.gap > wanted:
        return navigator.way_to(scene, foe.position)
    can_outrun = hero.system["move_speed"] > foe.fighter.system["move_speed"]
    is_threat = not (foe.is_caster or foe.helpless_for)
    if foe.gap < wanted * _TOO_NEAR and can_outrun and is_threat and hero.system.playback is None:
        ways = sorted(WAYS, key=lambda way: dot(way, foe.toward))
        return next((way for way in ways if _gives_room(scene, navigator, way, wanted)), None)
    return None


def has_plenty_for(hero: Fighter, skill: Granted) -> bool:
    """One who fights from afar has no approach to cast in, so it casts as its resources near their most."""
    if not best_range(hero):
        return False
    system = hero.system
    pools = (name for name in skill.cost if f"max_{name}" in system)
    return all(system[each] >= _NEARLY_FULL * system[f"max_{each}"] for each in pools)


def _gives_room(scene: Scene, navigator: Navigator, way: Vec, wanted: float) -> bool:
    end = add_scaled(scene.here, way, _STEP_BACK)
    return (
        all(dot(way, each.toward) < _AWAY for each in scene.foes if each.gap < wanted)
        and navigator.is_safe(end)
        and not any(each.covers(end) for each in scene.dangers)
        and scene.run.terrain.can_walk(scene.here, end, scene.hero.radius * SLIMMING)
    )

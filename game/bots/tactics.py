"""Whom to attack, from where and for how long, by what an enemy is doing and can do, never by its name."""

from functools import lru_cache

from game.bots.perception import Foe, Scene
from game.bots.skill_use import read_skill
from game.content.rules import Rules
from game.content.units import TICK_RATE
from game.sim import tags
from game.sim.physics.geometry import Vec, add_scaled, cross, dot, normalize
from game.sim.physics.grids import SLIMMING

# How many units farther it will go for an enemy of each kind.
_HEALER, _CASTER, _HELPLESS, _WOUNDED = 260.0, 70.0, 30.0, 25.0
_GUARDED, _UNTOUCHABLE = -60.0, -60.0
_WORTH_PUNISHING = 20
# A guard covers the front half; a bot wants to be clearly past its edge.
_PAST_THE_GUARD = -0.1
_FLANKING_GAP = 22.0
# No enemy lands a blow sooner than this many ticks after it has come this near.
_WIND_UP, _STRIKING_GAP = 30, 60.0


def choose_target(scene: Scene) -> Foe:
    if len(scene.foes) == 1:
        return scene.foes[0]
    return min(scene.foes, key=lambda foe: foe.gap - _appeal(scene, foe))


def time_to_spare(scene: Scene, time: float) -> float:
    """Ticks until a blow could land. `time` is the ticks until it must answer an attack that has begun."""
    for foe in scene.foes:
        walk = max(foe.gap - _STRIKING_GAP, 0) * TICK_RATE / max(foe.fighter.system["move_speed"], 1)
        time = min(time, foe.helpless_for + walk + _WIND_UP)
    return time


def is_guarded(foe: Foe) -> bool:
    """Whether its guard would stop a blow from where the hero stands."""
    fighter = foe.fighter
    return fighter.system.has_tag(tags.GUARDING) and -dot(fighter.facing, foe.toward) > _PAST_THE_GUARD


def flanking_step(scene: Scene, foe: Foe) -> Vec | None:
    """A place farther round an enemy, by the shorter way to its back. None if a wall is in the way."""
    x, y = foe.toward
    side = 1.0 if cross(foe.fighter.facing, (-x, -y)) >= 0 else -1.0
    bearing = normalize((side * y - x / 2, -side * x - y / 2))
    radius = scene.hero.radius
    place = add_scaled(foe.position, bearing, foe.fighter.radius + radius + _FLANKING_GAP)
    return place if scene.run.terrain.can_walk(scene.here, place, radius * SLIMMING) else None


@lru_cache(maxsize=256)
def _any_heals(rules: Rules, level: float, *abilities: str) -> bool:
    return any(read_skill(rules, name, level).heals for name in abilities)


def _appeal(scene: Scene, foe: Foe) -> float:
    fighter, system = foe.fighter, foe.fighter.system
    heals = _any_heals(scene.run.rules, fighter.level, *[each.name for each in system.abilities()])
    return (
        _HEALER * heals
        + _CASTER * foe.is_caster
        + _HELPLESS * (foe.helpless_for > _WORTH_PUNISHING)
        + _WOUNDED * (system["health"] < system["max_health"])
        + _GUARDED * is_guarded(foe)
        + _UNTOUCHABLE * (not fighter.can_be_hit)
    )

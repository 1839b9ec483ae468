"""When a bot uses an ability that its description says heals, such as a flask."""

from game.bots.abilities import AbilityInfo
from game.bots.perception import Scene
from game.bots.skill_use import SkillUse
from game.content.units import TICK_RATE
from game.sim.state.fighter import Fighter

# Shares of full health: below the first it heals when it can, and below the second it backs off to.
_HURT, _DESPERATE = 0.6, 0.4
# No enemy lands a blow sooner than this many ticks after it has come this near.
_WIND_UP, _STRIKING_GAP = 30, 60.0


def wanted_heal(scene: Scene, abilities: AbilityInfo) -> str | None:
    """The action to heal with, if the hero is hurt and one is ready."""
    hero = scene.hero
    for action in abilities.skills(hero) if _health_share(hero) < _HURT else ():
        use = abilities.use(hero, action)
        if use and use.heals and not (use.reach or use.fuel) and abilities.is_ready(hero, action):
            return action
    return None


def is_desperate(hero: Fighter) -> bool:
    return _health_share(hero) < _DESPERATE


def can_heal_safely(scene: Scene, use: SkillUse, time: float) -> bool:
    """`time` is the ticks until it must answer an attack that has begun."""
    for foe in scene.foes:
        walk = max(foe.gap - _STRIKING_GAP, 0) * TICK_RATE / max(foe.fighter.system["move_speed"], 1)
        time = min(time, foe.helpless_for + walk + _WIND_UP)
    return time > use.busy


def _health_share(hero: Fighter) -> float:
    return hero.system["health"] / max(hero.system["max_health"], 1.0)

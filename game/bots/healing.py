"""When a bot uses an ability that its description says heals, such as a flask."""

from game.bots.abilities import AbilityInfo
from game.bots.perception import Scene
from game.sim.state.fighter import Fighter

# Shares of full health: below the first it heals when it can, and below the second it backs off to.
_HURT, _DESPERATE = 0.6, 0.4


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


def _health_share(hero: Fighter) -> float:
    return hero.system["health"] / max(hero.system["max_health"], 1.0)

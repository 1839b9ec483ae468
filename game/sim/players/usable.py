"""What the `use` key would act on."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.sim import tags
from game.sim.entities.loot import lying
from game.sim.physics.geometry import distance
from game.sim.state.level import Loot

if TYPE_CHECKING:
    from game.sim.state.fighter import Fighter


def usable(hero: Fighter) -> Fighter | Loot | None:
    """A fallen hero comes first, then the nearest item, then a fighter that can be used."""
    run, here, reach = hero.run, hero.position, hero.run.rules.combat.use_range
    near = (run.fighters[number] for number in run.bodies.near(here, reach) if number != hero.id)
    fighters = sorted(filter(hero.can_see, near), key=hero.distance_to)
    items = [
        loot for loot in lying(run) if distance(here, loot.at) <= reach and run.terrain.can_see(here, loot.at)
    ]
    return (
        next((other for other in fighters if not other.alive and run.player_of(other)), None)
        or min(items, key=lambda loot: distance(here, loot.at), default=None)
        or next((other for other in fighters if other.alive and other.system.has_tag(tags.USABLE)), None)
    )

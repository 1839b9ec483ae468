"""What is worth walking to, other than an enemy."""

from collections.abc import Iterator

from msgspec import Struct

from game.bots.doors import way_on
from game.bots.outfitting import places_with_loot
from game.bots.perception import Scene
from game.content.items import Item
from game.sim.level.encounter import waves_of
from game.sim.level.objective import objective_of
from game.sim.physics.geometry import Vec, distance
from game.sim.players.items import item_for
from game.sim.players.usable import item_offers
from game.sim.state.entity import Entity
from gas import Effect

# Shares of full health: below the first it wants healing, and below the second it leaves a fight for it.
_HURT, _DESPERATE = 0.85, 0.45
_ROOM_TO_KNEEL = 100.0
_TICKS_A_SEARCH = 240


class Goal(Struct, frozen=True):
    """A place to walk to."""

    at: Vec
    needs_use: bool = False
    optional: bool = False
    """Whether to give it up if it proves hard to get to."""


def goals(scene: Scene, family: str | None = None) -> Iterator[Goal]:
    """The most pressing first. With an enemy in sight, only what cannot wait."""
    run, hero = scene.run, scene.hero
    health = hero.system["health"] / max(hero.system["max_health"], 1.0)
    if len(run.players) > 1 and not (scene.foes and scene.foes[0].gap < _ROOM_TO_KNEEL):
        yield from (Goal(friend.position, needs_use=True) for friend in run.heroes if not friend.alive)
    if scene.foes and health > _DESPERATE:
        return
    wanted = (entity for entity, offer in item_offers(run) if _is_wanted(scene, offer.item, health))
    finds = [Goal(entity.position, needs_use=True, optional=True) for entity in wanted]
    if not scene.foes and health < _HURT:
        breakables = (each for each in run.entities.implementing(Entity.can_break) if each.can_break())
        finds += [Goal(each.position, optional=True) for each in breakables]
    in_view = (find for find in finds if hero.has_on_screen(find.at))
    yield from sorted(in_view, key=lambda find: distance(scene.here, find.at))
    if not scene.foes and run.encounter.name is None and (player := run.player_of(hero)):
        loot = sorted(places_with_loot(hero, player), key=lambda each: distance(scene.here, each[0]))
        yield from (Goal(at, needs_use, optional=True) for at, needs_use in loot)
    if run.descent and not scene.foes and (place := way_on(hero, health, family)):
        yield Goal(place, needs_use=True)
    elif objective := None if scene.foes else objective_of(run):
        yield Goal(objective.at, needs_use=objective.kind == "pickup")


def search(scene: Scene, ticks_alone: int) -> Goal | None:
    """Once a fight has shown no enemy for a while: a round of the places where they come in."""
    places = [spawn.at for wave in waves_of(scene.run) for spawn in wave.spawns[:4]]
    rounds = ticks_alone // _TICKS_A_SEARCH
    return Goal(places[rounds % len(places)]) if places and rounds else None


def _is_wanted(scene: Scene, name: str, health: float) -> bool:
    rules, system = scene.run.rules, scene.hero.system
    player = scene.run.player_of(scene.hero)
    item = item_for(scene.run, player, name) if player else rules.get(Item, name)
    changed = {modifier.attribute for modifier in rules.library.get(Effect, item.effect).modifiers}
    if changed & {"health", "healing"}:
        return health < _HURT
    is_full = any(system[each] >= system[f"max_{each}"] for each in changed if f"max_{each}" in system)
    return not (scene.foes or is_full)

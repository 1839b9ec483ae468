"""Where to go next, for the HUD's pointer and for bots."""

from functools import lru_cache
from typing import Literal

from msgspec import Struct

from game.content.items import Item
from game.content.level import Area
from game.sim.entities.room_door import RoomDoor
from game.sim.level.progression import fights_left, open_exits
from game.sim.physics.geometry import Vec, distance
from game.sim.physics.terrain import Terrain
from game.sim.players.usable import item_offers
from game.sim.state.run_state import RunState

_ROOM_TO_STAND = 20
_SHARES = [step / 16 for step in range(1, 16)]


class Objective(Struct, frozen=True):
    """A place to go, and what is there."""

    kind: Literal["pickup", "trigger", "exit"]
    at: Vec


def objective_of(run: RunState) -> Objective | None:
    """The next place to go; None during a fight."""
    level_state = run.level_state
    if level_state.outcome or level_state.cleared_at is not None or run.encounter.name is not None:
        return None
    for entity, offer in item_offers(run):
        wanted = run.rules.get(Item, offer.item).kept and any(offer.item not in p.items for p in run.players)
        if wanted and offer.reachable:
            return Objective("pickup", entity.position)
    if doors := [door for door in run.entities.of(RoomDoor) if door.is_open]:
        return Objective("exit", doors[len(doors) // 2].position)
    if exits := open_exits(run):
        return Objective("exit", _standing_place(run.terrain, exits[0].area))
    fight = next(fights_left(run), None)
    if fight is None or not fight.triggers:
        return None
    return Objective("trigger", _standing_place(run.terrain, fight.triggers[0]))


@lru_cache(maxsize=16)
def _standing_place(terrain: Terrain, area: Area) -> Vec:
    """The spot nearest its centre that is not in a pond or a pillar."""
    (left, top, right, bottom), centre = area.bounds, area.centre
    spots = [(left + (right - left) * x, top + (bottom - top) * y) for x in _SHARES for y in _SHARES]
    spots.sort(key=lambda spot: distance(spot, centre))
    return next((at for at in spots if area.contains(at) and terrain.clearance(at) >= _ROOM_TO_STAND), centre)

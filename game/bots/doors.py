"""A bot's way out of a descent's room."""

from game.bots.caution import is_wary, tables_appeal
from game.bots.favouring import loot_appeal
from game.content.descents import DescentDoor
from game.sim.entities.rest_shrine import RestShrine
from game.sim.entities.room_door import RoomDoor
from game.sim.physics.geometry import Vec
from game.sim.state.fighter import Fighter

_NEEDS_REST = 0.6  # of full health


def way_on(hero: Fighter, health: float, family: str | None = None) -> Vec | None:
    """What to use next: a shrine, and then a door. Hurt, it looks for a rest and shuns elites."""
    run = hero.run
    if shrine := next((each for each in run.entities.of(RestShrine) if not each.used), None):
        return shrine.position
    is_hurt = health < _NEEDS_REST
    needs_rest = is_hurt or is_wary(hero)

    def appeal(each: RoomDoor) -> tuple[bool, int, int, bool]:
        door = run.rules.all(DescentDoor).get(each.door)
        loot, is_rest = (door.loot, door.room == "rest") if door else ((), False)
        safety, favour = tables_appeal(hero, loot), loot_appeal(run.rules, loot, family)
        return is_rest == needs_rest, safety, favour, each.elite != is_hurt

    doors = [each for each in run.entities.of(RoomDoor) if each.is_open]
    return max(doors, key=appeal).position if doors else None

"""A bot's way out of a descent's room."""

from game.bots.favouring import loot_appeal
from game.content.descents import DescentDoor
from game.sim.entities.rest_shrine import RestShrine
from game.sim.entities.room_door import RoomDoor
from game.sim.physics.geometry import Vec
from game.sim.run import Run

_NEEDS_REST = 0.6  # of full health


def way_on(run: Run, health: float, family: str | None = None) -> Vec | None:
    """What to use next: a shrine, and then a door. Hurt, it looks for a rest and shuns elites."""
    if shrine := next((each for each in run.entities.of(RestShrine) if not each.used), None):
        return shrine.position
    is_hurt = health < _NEEDS_REST

    def appeal(each: RoomDoor) -> tuple[bool, int, bool]:
        door = run.rules.all(DescentDoor).get(each.door)
        favour = loot_appeal(run.rules, door.loot, family) if door else 0
        return (door is not None and door.room == "rest") == is_hurt, favour, each.elite != is_hurt

    doors = [each for each in run.entities.of(RoomDoor) if each.is_open]
    return max(doors, key=appeal).position if doors else None

"""The doors between a descent's rooms."""

from game.content.descents import DescentDoor
from game.scene import entities as scene
from game.sim.state.descent import Doorway
from game.sim.state.entity import Entity
from game.sim.state.fighter import Fighter
from game.sim.state.run_state import RunState


class RoomDoor(Entity, kw_only=True):
    """Once open, it shows what lies behind it. Any hero who uses it takes everyone through."""

    kind = "room door"
    static = True
    persistent = True

    door: str
    elite: bool
    is_open: bool = False

    def appearance(self, run: RunState) -> scene.Entity:
        door, sign = run.rules.all(DescentDoor).get(self.door), None
        if door and self.is_open:
            sign = scene.Sign(door.icon, door.title, door.caption, door.colour, self.elite)
        return scene.Entity(self.position, prop="exit", state="open" if self.is_open else "shut", sign=sign)

    def prompt(self, run: RunState) -> str | None:
        return "Enter" if self.is_open else None

    def use(self, hero: Fighter) -> None:
        if descent := hero.run.descent:
            descent.leaving_by = descent.leaving_by or Doorway(self.door, self.elite)

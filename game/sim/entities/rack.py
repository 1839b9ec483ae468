"""The skill rack."""

from collections.abc import Iterable
from typing import Self

from game.content.level import Level
from game.sim.happenings import Milestone
from game.sim.state.entity import Entity
from game.sim.state.fighter import Fighter
from game.sim.state.run_state import RunState


class Rack(Entity, kw_only=True):
    """Where a player chooses skills. Using it opens their menu, and the choice comes back as a command."""

    kind = "rack"
    static = True
    persistent = True

    @classmethod
    def placed_in(cls, level: Level) -> Iterable[Self]:
        for x, y in level.racks:
            yield cls(id=f"{cls.kind} {float(x)},{float(y)}", position=(float(x), float(y)))

    def prompt(self, run: RunState) -> str | None:
        return "Skill rack"

    def use(self, hero: Fighter) -> None:
        hero.run.event_queue.add(Milestone, hero.id, "rack_used", hero.run.level.name)

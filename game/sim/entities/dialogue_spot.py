"""The places in a map where a dialogue starts."""

from collections.abc import Iterable
from math import inf
from typing import Self

from game.content.level import Area, Level
from game.sim.players.dialogue import is_being_said, say
from game.sim.state.entity import Entity
from game.sim.state.fighter import Fighter
from game.sim.state.run_state import RunState


class DialogueSpot(Entity, kw_only=True):
    """An area that starts its dialogue when a hero comes in, or with no area, a point to talk to."""

    kind = "dialogue"
    phase = "level"
    static = True
    persistent = True

    dialogue: str
    area: Area | None
    after: str | None
    label: str
    occupied: bool = False

    @classmethod
    def placed_in(cls, level: Level) -> Iterable[Self]:
        for each in level.dialogues:
            x, y = position = float(each.at[0]), float(each.at[1])
            yield cls(
                id=f"{cls.kind} {each.dialogue} {x},{y}",
                position=position,
                dialogue=each.dialogue,
                area=each.area,
                after=each.after,
                label=each.prompt,
            )

    def step(self, run: RunState) -> float | None:
        if self.area is None or not self._is_open(run):
            return inf
        was_occupied = self.occupied
        self.occupied = any(hero.alive and self.area.contains(hero.position) for hero in run.heroes)
        if self.occupied and not was_occupied:
            say(run, self.dialogue)
        return None

    def prompt(self, run: RunState) -> str | None:
        can_talk = self.area is None and self._is_open(run) and not is_being_said(run, self.dialogue)
        return self.label if can_talk else None

    def use(self, hero: Fighter) -> None:
        say(hero.run, self.dialogue, again=True)

    def _is_open(self, run: RunState) -> bool:
        return run.level_state.is_past(self.after)

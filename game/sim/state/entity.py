"""What every entity is, and the questions that the rest of the game may ask of one."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from math import inf
from typing import TYPE_CHECKING, ClassVar, Literal, Self, TypeAlias

from msgspec import Struct

from game.content.level import Area, Level
from game.content.rules import Rules
from game.scene import entities as scene
from game.sim.physics.geometry import Vec
from game.sim.state.dangers import Circle, GroundDanger, MovingDanger
from game.sim.state.threat import Threat

if TYPE_CHECKING:
    from game.sim.state.fighter import Fighter
    from game.sim.state.run_state import RunState

Phase: TypeAlias = Literal["combat", "level"]

LEVEL_PHASE_TICKS = 3
"""The "level" phase comes on every so many ticks."""


class ItemOffer(Struct, frozen=True):
    """An item that a hero could pick up."""

    item: str
    reachable: bool = True
    """False while it is behind an encounter that has not been beaten."""


class Entity(Struct, kw_only=True):
    """Anything in the world that is not a fighter. Every field is saved, replicated and checksummed.

    A kind overrides the methods that apply to it, and is asked only those. It is registered in
    `game.sim.entities.kinds`.
    """

    kind: ClassVar[str]
    """The start of its ids."""
    phase: ClassVar[Phase] = "combat"
    """When it steps: on every tick after the hitboxes, or with the level, where only the host steps it."""
    static: ClassVar[bool] = False
    """Whether its appearance is cached. If so, call `run.entities.wake()` after changing its fields."""
    persistent: ClassVar[bool] = False
    """Whether it stays when the level is cleared or retried. Nothing goes on to the next level."""
    use_margin: ClassVar[float] = 0.0
    """For something large, how much farther than `use_range` a hero may stand from its centre."""

    id: str = ""
    """The store gives it one, unless the map places it."""
    position: Vec

    @classmethod
    def placed_in(cls, level: Level) -> Iterable[Self]:
        """Those that a map places. One that keeps its id through an edit of the map keeps its state."""
        return ()

    def announce(self, run: RunState) -> None:
        """It has been added to a run whose event queue is `detailed`."""

    def step(self, run: RunState) -> float | None:
        """Plays its phase. It may return a tick before which stepping it again would do nothing."""
        return inf

    @classmethod
    def step_all(cls, run: RunState, entities: Sequence[Self]) -> None:
        """In place of `step`, for a kind that comes in hundreds. One may be removed before its turn."""

    def course(self) -> object:
        """For a kind that comes in hundreds, and that a guest can play on by itself.

        While it is far from the guest's hero, it is sent again only if this value has changed.
        """

    def follow_rules(self, run: RunState, rules: Rules) -> None:
        """The run is about to change to these rules."""

    def end(self, run: RunState) -> None:
        """What the `end` step does in one of its hooks."""
        run.entities.remove(self)

    def before_clearing(self, run: RunState) -> None:
        """The level is about to be cleared, retried or left. Undo what must not outlast it."""

    def casting_ability(self) -> str | None:
        """The ability whose scripts it runs. It is removed if those run away."""
        return None

    # How it looks

    def appearance(self, run: RunState) -> scene.Entity | None:
        """None while it is not to be seen."""
        return None

    def looks_same_until(self, run: RunState) -> float:
        """For a static entity, the tick at which time alone will change its appearance."""
        return inf

    def shape(self, run: RunState) -> Circle | Area | None:
        """Where it hits or can be hit."""
        return None

    # What it means to a fighter

    def moving_danger(self, run: RunState) -> MovingDanger | None:
        return None

    def ground_danger(self, run: RunState) -> GroundDanger | None:
        return None

    def threats(self, run: RunState) -> Iterable[Threat]:
        """The ground that it is about to strike."""
        return ()

    def can_break(self) -> bool:
        """Whether an attack, or a hero's body, that comes within `pot_radius` calls `shatter`."""
        return False

    def shatter(self, breaker: Fighter) -> None:
        """See `can_break`."""

    def item_offer(self, run: RunState) -> ItemOffer | None:
        """What a hero would get by using it."""
        return None

    def prompt(self, run: RunState) -> str | None:
        """What a hero who stands near is told, if the `use` action would call `use`."""
        return None

    def is_of_use_to(self, hero: Fighter) -> bool:
        """Whether this hero's touch would pick up its item."""
        return True

    def use(self, hero: Fighter) -> None:
        """See `prompt`."""

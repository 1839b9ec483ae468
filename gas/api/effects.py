"""The handle on an applied effect, and what a calculation is given."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Literal

from msgspec import Struct

from gas.core.reactions import Reactions, operation
from gas.definitions.base import INFINITE
from gas.effects.amounts import BaseCalculation
from gas.effects.definitions import Effect
from gas.effects.expiry import set_remaining
from gas.effects.lifecycle import set_effect_level, set_effect_values
from gas.effects.refusal import Refusal
from gas.effects.spec import Spec
from gas.effects.state import ActiveEffect
from gas.errors import GasError, require_finite

if TYPE_CHECKING:
    from gas.api.actor import AbilitySystem


class Applied(Struct, frozen=True):
    """True if the effect was applied. It goes by id and name, so it stays good across a restore."""

    target: AbilitySystem
    id: int = 0
    """0 for an instant effect and for a refused one."""
    refusal: Refusal | None = None
    name: str = ""
    """The effect's name. It is empty for an instant effect that was applied."""

    def __repr__(self) -> str:
        if self.refusal:
            return f"<Applied {self.name!r}: refused by {self.target} ({self.refusal})>"
        if not self.id:
            return f"<Applied: an instant effect on {self.target}>"
        return f"<Applied {self.name!r} on {self.target}{'' if self.active else ', ended'}>"

    def __bool__(self) -> bool:
        return self.refusal is None

    @property
    def active(self) -> bool:
        """Whether the effect is still on its target, inhibited or not."""
        found = self.target.effect_state.active.get(self.id)
        # A restore hands out again the ids of the time that it discarded.
        return found is not None and found.plan.name == self.name

    @property
    def stacks(self) -> int:
        return self._live().stacks if self.active else 0

    @property
    def effect(self) -> Effect:
        return self._live().plan.effect

    @property
    def spec(self) -> Spec:
        return self._live().spec

    @property
    def inhibited(self) -> bool:
        return self.active and self._live().inhibited

    @property
    def duration(self) -> float | None:
        """The seconds, or steps of its clock, that the timer starts from; None if there is no timer."""
        live = self._live()
        return None if live.duration is None else live.duration / live.timeline.tick_rate

    @property
    def period(self) -> float | None:
        """The seconds or steps between its ticks, at its level; None if it does not tick."""
        live = self._live()
        return live.plan.period_at(live.spec.level)

    @property
    def stack_limit(self) -> int | None:
        """At its level: 1 if it does not stack, and None if it has no limit."""
        live = self._live()
        stacking = live.plan.effect.stacking
        return (live.plan.count_at(stacking.limit, live.spec.level) or None) if stacking else 1

    @property
    def remaining(self) -> float | None:
        """Seconds or steps left on the timer: None if there is no timer, and 0 once the effect has gone."""
        if not self.active:
            return 0.0
        return self._live().remaining

    @operation
    def set_remaining(self, seconds: float | Literal["infinite"]) -> None:
        """Moves the timer, or gives an infinite effect one. At 0 it runs out at once; INFINITE removes it."""
        if self.target.authority:
            ticks = None if seconds == INFINITE else max(self._live().timeline.ticks(seconds), 0)
            set_remaining(self._live(), ticks)

    @operation
    def set_level(self, level: float) -> None:
        if self.target.authority:
            set_effect_level(self._live(), require_finite("level", level))

    @operation
    def set_values(self, values: Mapping[str, float]) -> None:
        """Changes some set-by-caller numbers. Modifiers and later ticks follow; the timer does not."""
        if self.target.authority:
            set_effect_values(self._live(), values)

    def remove(self, stacks: int | None = None) -> bool:
        return self.target.remove(self, stacks) > 0

    @property
    def _world_reactions(self) -> Reactions:
        return self.target.reactions

    def _live(self) -> ActiveEffect:
        if not self.active:
            why = (
                f"was refused ({self.refusal})" if self.refusal else "has ended" if self.id else "was instant"
            )
            raise GasError(f"this effect {why}; test `.active` first")
        return self.target.effect_state.active[self.id]


class Calculation(BaseCalculation):
    """What a custom magnitude or an execution works with. `calculation["name"]` reads a declared capture."""

    target: AbilitySystem

    if TYPE_CHECKING:

        @property
        def source(self) -> AbilitySystem | None: ...

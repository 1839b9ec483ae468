"""An actor's ability system: the one object that a game talks to about it."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any, TypeVar

from msgspec.structs import replace

from gas.abilities.starting import send_event
from gas.api.abilities import Event
from gas.api.actor_methods.abilities import AbilityMethods
from gas.api.actor_methods.attributes import AttributeMethods
from gas.api.actor_methods.effects import EffectMethods
from gas.api.actor_methods.inputs import InputMethods
from gas.api.actor_methods.tags import TagMethods
from gas.api.actor_methods.targeting import TargetingMethods
from gas.api.effects import Applied
from gas.core.reactions import operation
from gas.core.signals import Subscription
from gas.effects.clocks import advance_clocks
from gas.effects.context import Context
from gas.effects.cues import Cue
from gas.errors import require_whole

if TYPE_CHECKING:
    from gas.api.world import World


T = TypeVar("T")


class AbilitySystem(
    TagMethods, AttributeMethods, EffectMethods, AbilityMethods, TargetingMethods, InputMethods
):
    """Made by `World.spawn`. The same object stands for the actor before and after a restore."""

    __slots__ = ()

    def __init__(self, world: World, number: int) -> None:
        super().__init__(world, number)
        self._system, self._world_reactions = self, world.reactions
        self._applied_at_once = Applied(self)

    # The actor's clocks

    @property
    def paused_until(self) -> int:
        """The last world tick on which the actor's clock stands still."""
        return self.own_clock.paused_until

    def pause(self, ticks: int) -> None:
        """Stops the actor's own clock for the next `ticks` ticks. Pauses overlap; they do not add up."""
        ticks = require_whole("ticks", ticks)
        if self.authority and self.own_clock.pause(self.world.tick, ticks):
            self.input_state.reschedule()
            for running in self.ability_state.running.values():
                for task in running.tasks.values():
                    task.reschedule()

    @operation
    def advance_clock(self, clock: str, steps: int = 1) -> None:
        """Advances the actor's clock of this name, as at the end of its turn, and runs what falls due."""
        advance_clocks(self.world, [self], clock, steps)

    # Events and cues

    @operation
    def send(self, event: Event | str, **fields: Any) -> int:
        """Sends this actor an event, whole or as a tag and fields. Returns how many abilities started."""
        event = Event(event, **fields) if isinstance(event, str) else replace(event, **fields)
        self.world.require_tag(event.tag)
        return 0 if self.removed else send_event(self, event)

    def on_event(self, tag: str, callback: Callable[[Event], object], *, exact: bool = False) -> Subscription:
        topic = "event" if exact else "events under", self.world.require_tag(tag)
        return Subscription(self.signals, [topic], callback)

    @operation
    def execute_cue(self, tag: str, magnitude: float | None = None, context: Context | None = None) -> None:
        self.world.cues.require_tag(tag)
        context, tags = context or self.world.context(), self.tag_state.frozen()
        self.world.cues.send(Cue(tag, "executed", self.id, context, magnitude=magnitude, target_tags=tags))

    # Chance

    def choose(self, purpose: str, options: Sequence[T]) -> T:
        return options[int(self.random(purpose) * len(options))] if len(options) > 1 else options[0]

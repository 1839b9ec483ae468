"""The world, as users see it."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from gas.api.abilities import ActivationInfo, Event, Granted, GrantedSet, Payload, Task
from gas.api.actor import AbilitySystem
from gas.api.attributes import AttributeSet, Change
from gas.api.behaviour import Behaviour
from gas.api.effects import Applied, Calculation
from gas.api.targeting import TargetData
from gas.attributes.definitions import AttributeSetRef
from gas.core.interfaces import Factories
from gas.core.notices import NOTICE_KINDS, Notice, NoticeKind, Trace
from gas.core.reactions import operation
from gas.core.signals import Subscription
from gas.definitions.library import Library
from gas.effects.clocks import advance_clocks
from gas.effects.context import Context
from gas.errors import GasError, UnknownNameError, require_callable, require_whole, shown, unknown
from gas.saving.codec import Codec
from gas.saving.restoring import decode_value, restore_actor, restore_world
from gas.saving.saving import save_actor, save_world
from gas.world.library_change import LibraryChange
from gas.world.world import BaseWorld

_FACTORIES = Factories(AbilitySystem, Behaviour, Calculation, Change, Event)
_SAVED_TYPES = (
    *(ActivationInfo, Applied, AttributeSet, Behaviour, Change, Event, Granted, GrantedSet, Payload),
    *(TargetData, Task),
)


class World(BaseWorld):
    """Time moves only in `advance`.

    `context` makes the contexts of effects: give it your own subclass. `max_effects` limits the lasting
    effects on one actor.
    """

    def __init__(
        self,
        seed: int = 0,
        *,
        tick_rate: int = 60,
        library: Library | None = None,
        context: Callable[..., Context] = Context,
        max_effects: int | None = None,
    ) -> None:
        if not isinstance(tick_rate, int) or tick_rate < 1:
            raise GasError(f"tick_rate must be a whole number of ticks a second, not {tick_rate!r}")
        if max_effects is not None and require_whole("max_effects", max_effects) < 1:
            raise GasError(f"max_effects must be 1 or more, or None for no limit, not {max_effects}")
        self.host: Any = None
        """For the game's own use, so that its behaviours can reach its map or physics. It is not saved."""
        self.codec = Codec(self, _SAVED_TYPES)
        library = Library() if library is None else _require_library(library)
        super().__init__(require_whole("seed", seed), tick_rate, library, context, max_effects, _FACTORIES)

    # Actors

    if TYPE_CHECKING:

        @property
        def actors(self) -> list[AbilitySystem]: ...
        def find(self, actor: int | None) -> AbilitySystem | None: ...
        def handle(self, number: int) -> AbilitySystem: ...

    @operation
    def spawn(
        self, *sets: AttributeSetRef, owner: Any = None, avatar: Any = ..., **values: float
    ) -> AbilitySystem:
        """A new actor with these attribute sets, starting at `values`. Its avatar is by default its id."""
        self._require_authority("spawn")
        actor = AbilitySystem(self, self.last_actor + 1)
        actor.attribute_state.add_sets([self.library.attribute_set(kind) for kind in sets])
        if values:
            actor.attribute_state.start_at(values)
        actor.owner, actor.avatar = owner, actor.id if avatar is ... else avatar
        self.add_actor(actor)
        return actor

    def despawn(self, actor: AbilitySystem) -> None:
        """Ends the actor's abilities and effects. Effects that it put on others live on."""
        self._require_authority("despawn")
        self.remove_actor(self.require_actor("what is despawned", actor))

    # Time

    @operation
    def advance_clock(self, clock: str, steps: int = 1) -> None:
        """Advances every actor's clock of this name, as at the end of a round."""
        advance_clocks(self, self.actors, clock, steps)

    # Rules

    @operation
    def use_library(self, library: Library) -> None:
        """Changes the rules in mid-play.

        Lasting effects keep what they captured and follow their new definitions; granted abilities and sets
        follow theirs; running abilities finish as they began. Whatever the library no longer has, goes.
        """
        self.require_idle("change the library")
        LibraryChange(self, _require_library(library)).run()

    def set_library(self, library: Library) -> None:
        super().set_library(library)
        self.codec.learn(library)

    # Watching

    def observe(
        self, callback: Callable[[Notice], object], *kinds: NoticeKind, actor: AbilitySystem | None = None
    ) -> Subscription:
        """Calls back with notices of these kinds, or of all; about one actor, or about all."""
        for kind in kinds:
            if kind not in NOTICE_KINDS:
                raise UnknownNameError(unknown("kind of notice", kind, NOTICE_KINDS))
        require_callable(callback)
        about = actor and self.require_actor("what is observed", actor).id
        hear = callback if actor is None else lambda notice: notice.actor == about and callback(notice)
        return Subscription(self.signals, [("notice", kind) for kind in kinds or NOTICE_KINDS], hear)

    def trace(self, *kinds: NoticeKind, keep: int = 100_000) -> Trace:
        """Starts recording notices."""
        return Trace(self.observe, kinds, keep)

    # State

    def save(self) -> dict[str, Any]:
        """The whole state as plain data, fit for JSON: a header, and a record for each actor."""
        self.require_idle("save")
        return save_world(self.codec)

    @operation
    def restore(self, state: dict[str, Any], library: Library | None = None) -> None:
        """Becomes a saved world, under `library` if one is given. No hook runs; observers get one notice."""
        self.require_idle("restore")
        restore_world(self.codec, state, _require_library(library or self.library))
        self.notify(None, "restored", "world")

    def save_actor(self, actor: AbilitySystem) -> dict[str, Any]:
        self.require_idle("save")
        return save_actor(actor.world.codec, actor)

    @operation
    def restore_actor(self, record: dict[str, Any]) -> AbilitySystem:
        """Puts one actor back as it was saved. The others, and the time, stay as they are."""
        self.require_idle("restore")
        actor = self.handle(restore_actor(self.codec, record))
        self.notify(actor.id, "restored", "actor")
        return actor

    def encode(self, value: Any) -> Any:
        """A game's own state as plain data. It may hold actors, handles, specs and definitions."""
        return self.codec.sharing.saving(lambda: self.codec.encode_field("value", value))

    def decode(self, data: Any) -> Any:
        return decode_value(self.codec, data)

    def _require_authority(self, action: str) -> None:
        if not self.authority:
            raise GasError(f"only the server can {action} actors; test `world.authority` first")


def _require_library(library: object) -> Library:
    if not isinstance(library, Library):
        raise GasError(
            f"expected a Library, not {shown(library)}; make one with load(path) or Library([...])"
        )
    return library

"""The world: its actors, its time, and its rules."""

from __future__ import annotations

from collections.abc import Callable
from math import floor
from numbers import Real
from typing import Any
from weakref import WeakValueDictionary

from gas.abilities.plan import AbilityPlan
from gas.abilities.tasks import Task
from gas.actor import AbilitySystem
from gas.attributes.sets import add_sets, start_at
from gas.context import Context
from gas.cues import CueHandlers
from gas.definitions.abilities import Ability
from gas.definitions.attributes import AttributeSet, AttributeSetRef
from gas.definitions.effects import Effect, Modifier
from gas.effects.active import Active
from gas.effects.plan import Plan, Plans
from gas.errors import (
    GasError,
    UnknownNameError,
    require_callable,
    require_finite,
    require_whole,
    shown,
    unknown,
)
from gas.library import Library
from gas.notices import NOTICE_KINDS, Notice, NoticeKind, Trace
from gas.reactions import Board, Reactions, Subscription, Topic
from gas.revision import Revision
from gas.schedule import Schedule
from gas.state import restoring, saving
from gas.state.codec import Codec
from gas.tags import lineage

# Seconds round to the nearest tick, halves up, even where a half has no exact float.
_SLACK = 1e-9
_HALF = 0.5 + _SLACK


class World:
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
        self.max_effects = max_effects
        self.seed, self.tick_rate, self.context = require_whole("seed", seed), tick_rate, context
        self.tick = 0
        self._spare_ticks = 0.0
        """The part of a tick that `elapse` has not run yet."""
        self._rounding = 0.0
        """The ticks that `advance` was given in seconds, less those that it ran: within half a tick of 0."""
        self.authority = True
        """False on a client, where only the server can spawn and despawn."""
        self.host: Any = None
        """For the game's own use, so that its behaviours can reach its map or physics. It is not saved."""
        self._last_actor = 0
        self._actors: dict[int, AbilitySystem] = {}
        self._handles: WeakValueDictionary[int, AbilitySystem] = WeakValueDictionary()
        self._attributes: dict[str, bool] = {}
        """Those of every set that has been used here, each with whether it is meta."""
        self._reactions, self._schedule = Reactions(lambda: len(self._actors)), Schedule()
        self._board = Board(self._reactions)
        self._codec = Codec(self)
        self.cues = CueHandlers(self)
        self._use(Library() if library is None else _require_library(library))

    # Actors

    def spawn(
        self, *sets: AttributeSetRef, owner: Any = None, avatar: Any = ..., **values: float
    ) -> AbilitySystem:
        """A new actor with these attribute sets, starting at `values`. Its avatar is by default its id."""
        self._require_authority("spawn")
        actor = AbilitySystem(self, self._last_actor + 1)
        add_sets(actor, [self.library.attribute_set(kind) for kind in sets])
        if values:
            start_at(actor, values)
        actor.owner, actor.avatar = owner, actor.id if avatar is ... else avatar
        self._last_actor = actor.id
        self._actors[actor.id] = self._handles[actor.id] = actor
        self._reactions.settle()
        return actor

    def despawn(self, actor: AbilitySystem) -> None:
        """Ends the actor's abilities and effects. Effects that it put on others live on."""
        self._require_authority("despawn")
        self._dismiss(self._require_actor("what is despawned", actor))

    def _dismiss(self, actor: AbilitySystem) -> None:
        if self._actors.get(actor.id) is not actor:
            return
        del self._actors[actor.id]
        actor.removed = True
        for number in list(actor._abilities.grants):
            actor._abilities.take_back(number, "cancel")
        for active in list(actor._effects.active.values()):
            active.remove()
        actor._held_sets.clear()
        actor._inputs.rouse()
        _stop_following(actor)
        self._reactions.settle()

    @property
    def actors(self) -> list[AbilitySystem]:
        return list(self._actors.values())

    def find(self, actor: int | None) -> AbilitySystem | None:
        """The actor with this id, unless it has been removed."""
        return self._actors.get(actor)  # type: ignore[arg-type]

    # Time

    @property
    def time(self) -> float:
        return self.tick / self.tick_rate

    def ticks(self, seconds: float) -> int:
        return floor(require_finite("a time in seconds", seconds) * self.tick_rate + _HALF)

    def advance(self, ticks: int | None = None, seconds: float | None = None) -> None:
        """Runs all that falls due. If a reaction raises, time stops at the end of that tick."""
        if (
            ticks is None
            or seconds is not None
            or type(ticks) is not int
            or ticks < 0
            or self._reactions.depth
        ):
            ticks = self._checked_span(ticks, seconds)
        end, due = self.tick + ticks, self._schedule.ticks
        while due and due[0] <= end:
            self.tick = now = max(due[0], self.tick)
            for item in self._schedule.pop():
                if item._wake_at is not None and item._wake_at <= now:
                    item._wake_at = None
                    self._reactions.call(None, item._wake)
            self._schedule.waking = ()
            if not due or due[0] > now:
                self._reactions.settle()
        self.tick = end

    def elapse(self, seconds: float) -> int:
        """For a real-time loop: runs the whole ticks that fit, and carries the rest. Returns how many ran."""
        if require_finite("a time in seconds", seconds) < 0:
            raise GasError(f"time only goes forward, so {seconds!r} seconds cannot elapse")
        self._require_rest("advance")
        due = self._spare_ticks + float(seconds) * self.tick_rate
        ticks = floor(due + _SLACK)
        self._spare_ticks = due - ticks
        self.advance(ticks)
        return ticks

    def _checked_span(self, ticks: int | None, seconds: float | None) -> int:
        self._require_rest("advance")
        if ticks is None and seconds is not None and require_finite("a time in seconds", seconds) >= 0:
            exact = self._rounding + float(seconds) * self.tick_rate
            span = max(floor(exact + _HALF), 0)
            self._rounding = exact - span if abs(exact - span) > _SLACK else 0.0
            return span
        if seconds is not None or not isinstance(ticks, Real) or not ticks >= 0 or ticks % 1:
            raise GasError(
                "advance takes either seconds=, or ticks= as a whole number; time only goes forward"
            )
        return int(ticks)

    # Rules

    def use_library(self, library: Library) -> None:
        """Changes the rules in mid-play.

        Lasting effects keep what they captured and follow their new definitions; granted abilities and sets
        follow theirs; running abilities finish as they began. Whatever the library no longer has, goes.
        """
        self._require_rest("change the library")
        Revision(self, _require_library(library)).follow()
        self._reactions.settle()

    # Watching

    def observe(
        self, callback: Callable[[Notice], object], *kinds: NoticeKind, actor: AbilitySystem | None = None
    ) -> Subscription:
        """Calls back with notices of these kinds, or of all; about one actor, or about all."""
        for kind in kinds:
            if kind not in NOTICE_KINDS:
                raise UnknownNameError(unknown("kind of notice", kind, NOTICE_KINDS))
        require_callable(callback)
        about = actor and self._require_actor("what is observed", actor).id
        hear = callback if actor is None else lambda notice: notice.actor == about and callback(notice)
        return Subscription(self._board, [("notice", kind) for kind in kinds or NOTICE_KINDS], hear)

    def trace(self, *kinds: NoticeKind, keep: int = 100_000) -> Trace:
        """Starts recording notices."""
        return Trace(self, kinds, keep)

    # State

    def save(self) -> dict[str, Any]:
        """The whole state as plain data, fit for JSON: a header, and a record for each actor."""
        self._require_rest("save")
        return saving.save_world(self)

    def restore(self, state: dict[str, Any], library: Library | None = None) -> None:
        """Becomes a saved world, under `library` if one is given. No hook runs; observers get one notice."""
        self._require_rest("restore")
        restoring.restore_world(self, state, _require_library(library or self.library))
        self._notify(None, "restored", "world")
        self._reactions.settle()

    def save_actor(self, actor: AbilitySystem) -> dict[str, Any]:
        self._require_rest("save")
        return saving.save_actor(actor)

    def restore_actor(self, record: dict[str, Any]) -> AbilitySystem:
        """Puts one actor back as it was saved. The others, and the time, stay as they are."""
        self._require_rest("restore")
        actor = restoring.restore_actor(self, record)
        self._notify(actor.id, "restored", "actor")
        self._reactions.settle()
        return actor

    def encode(self, value: Any) -> Any:
        """A game's own state as plain data. It may hold actors, handles, specs and definitions."""
        return self._codec.sharing.saving(lambda: self._codec.encode_field("value", value))

    def decode(self, data: Any) -> Any:
        return restoring.decode_value(self, data)

    # For the rest of the package

    def _use(self, library: Library) -> None:
        self.library = library
        self._plans = Plans(self, Effect, Plan)
        self._ability_plans = Plans(self, Ability, AbilityPlan)
        self._codec.learn(library)

    def _notify(self, actor: int | None, kind: NoticeKind, subject: str, detail: Any = None) -> None:
        if ("notice", kind) in self._board.signals:
            self._board.deliver(self._post_notice(actor, kind, subject, detail))

    def _post_notice(self, actor: int | None, kind: NoticeKind, subject: str, detail: Any) -> Topic:
        self._board.post(("notice", kind), Notice(self.tick, actor, kind, subject, detail))
        return "notice", kind

    def _learn_set(self, kind: type[AttributeSet]) -> None:
        if not self._attributes.keys() >= kind.attributes.keys():
            known = self._attributes | {
                name: each.meta and self._attributes.get(name, True) for name, each in kind.attributes.items()
            }
            for name, attribute in kind.attributes.items():
                self.library.verify(attribute, known, f"{kind.__name__}.{name}")
            self._attributes = known

    def _require_declared(self, attribute: str) -> None:
        self.library.verify(Modifier(attribute, "add", 0), self._attributes)

    def _require_tag(self, tag: str) -> str:
        """The tag's key."""
        registry, key = self.library.tags, lineage(tag)[0]
        if registry is not None and key not in registry.implied:
            raise UnknownNameError(unknown("tag", tag, registry))
        return key

    def _require_actor(self, what: str, actor: object) -> AbilitySystem:
        if not isinstance(actor, AbilitySystem):
            raise GasError(f"{what} must be an actor, not {shown(actor)}; world.find(id) gives an id's actor")
        if actor.world is not self:
            raise GasError(f"{what} belongs to another world")
        return actor

    def _require_authority(self, action: str) -> None:
        if not self.authority:
            raise GasError(f"only the server can {action} actors; test `world.authority` first")

    def _require_rest(self, action: str) -> None:
        if self._reactions.depth:
            raise GasError(
                f"cannot {action} from inside a hook, listener or ability; do it once the call returns"
            )


def _require_library(library: object) -> Library:
    if not isinstance(library, Library):
        raise GasError(
            f"expected a Library, not {shown(library)}; make one with load(path) or Library([...])"
        )
    return library


def _stop_following(actor: AbilitySystem) -> None:
    """Other actors' effects and tasks let go of an actor that has left."""
    for topic, signal in list(actor._signals.items()):
        for listener in list(signal.listeners):
            if isinstance(listener, Active | Task):
                actor._board.leave(topic, listener)
                listener._forget(actor)

"""Cues: the rules say what happened, and handlers decide how it looks and sounds."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Iterable
from typing import Literal, Protocol, TypeAlias, get_args

from msgspec import Struct

from gas.core.interfaces import CoreWorld
from gas.core.signals import Subscription, Topic
from gas.effects.context import Context, Vector
from gas.errors import GasError, unknown
from gas.tags import NO_TAGS, TagSet, lineage

CueKind: TypeAlias = Literal["executed", "on_active", "while_active", "restacked", "removed", "undone"]
CUE_KINDS: tuple[CueKind, ...] = get_args(CueKind)


class Cue(Struct, frozen=True, repr_omit_defaults=True):
    """One event for the cue handlers."""

    tag: str
    kind: CueKind
    target: int
    context: Context
    key: int = 0
    """With target and tag, this tells one lasting cue from another. It is 0 for an executed cue."""
    level: float = 1
    stacks: int = 1
    magnitude: float | None = None
    source_tags: TagSet = NO_TAGS
    target_tags: TagSet = NO_TAGS
    stack_change: int = 0
    """For "restacked", how many stacks came, or as a negative number, went."""

    @property
    def instigator(self) -> int | None:
        return self.context.instigator

    @property
    def location(self) -> Vector | None:
        return self.context.location

    @property
    def normal(self) -> Vector | None:
        return self.context.normal

    def __str__(self) -> str:
        return self.kind


class CueWorld(CoreWorld, Protocol):
    """A world, as its cue handlers see it."""

    def lasting_cues(self) -> Iterable[Cue]:
        """Those that are on, for every actor."""


class CueHandlers:
    """A world's handlers. They are observers: no rule depends on them, and they are not saved."""

    def __init__(self, world: CueWorld) -> None:
        self._world = world
        self._overriding: dict[tuple[str, str], list[Subscription]] = {}
        self._waiting: deque[tuple[Topic, Cue | None]] = deque()
        """What handlers have yet to hear, in order. A notice is posted already, so it has no cue."""
        self._delivering: Topic = ("notice", "cue")
        self.filter: Callable[[Cue], bool] | None = None
        """A client's say in which of its own world's cues reach the handlers."""

    def on(
        self,
        tag: str,
        handler: Callable[[Cue], object],
        *,
        kinds: CueKind | Iterable[CueKind] = CUE_KINDS,
        override: bool = False,
    ) -> Subscription:
        """Handles cues at or under `tag`. With `override`, those that it handles go no further up."""
        topics = [(kind, self.require_tag(tag)) for kind in ([kinds] if isinstance(kinds, str) else kinds)]
        for kind, _ in topics:
            if kind not in CUE_KINDS:
                raise GasError(unknown("kind of cue event", kind, CUE_KINDS))
        subscription = Subscription(self._world.signals, list(topics), handler)
        for topic in topics if override else ():
            self._overriding.setdefault(topic, []).append(subscription)
        return subscription

    def lasting(
        self, tag: str, start: Callable[[Cue], Callable[[], object]], *, override: bool = False
    ) -> Subscription:
        """Handles a looping cue: `start` begins it, and returns the function that stops it.

        It is started for cues that are already on, and stopped and started afresh round a restore.
        """
        stops: dict[tuple[int, str, int], Callable[[], object]] = {}

        def handle(cue: Cue) -> None:
            if stop := stops.pop((cue.target, cue.tag, cue.key), None):
                stop()
            if cue.kind == "while_active":
                stops[cue.target, cue.tag, cue.key] = start(cue)

        def rebuild(_: object = None) -> None:
            while stops:
                stops.popitem()[1]()
            for cue in self._world.lasting_cues():
                if ("while_active", tag.lower()) in self._route(cue):
                    handle(cue)

        subscription = self.on(tag, handle, kinds=("while_active", "removed"), override=override)
        subscription.linked += (Subscription(self._world.signals, [("notice", "restored")], rebuild),)
        rebuild()
        return subscription

    def require_tag(self, tag: str) -> str:
        """The key of a cue's tag."""
        keys = lineage(tag)
        if keys[-1] != "gameplaycue":
            raise GasError(f"a cue's tag sits under GameplayCue; write 'GameplayCue.{tag}'")
        return self._world.require_tag(tag) if len(keys) > 1 else keys[0]

    def send(self, *cues: Cue) -> None:
        """A cue that a handler sets off waits for these, so no handler hears an end before its start."""
        self.deliver(list(filter(self.filter, cues)) if self.filter else cues)

    def deliver(self, cues: Iterable[Cue]) -> None:
        """Like `send`, past the `filter`."""
        world = self._world
        if not world.signals.topics:
            return
        for cue in cues:
            self._waiting.append((world.post_notice(cue.target, "cue", cue.tag, cue), None))
            self._waiting.extend([(topic, cue) for topic in self._route(cue)])
        # If a handler is the caller, the others on its topic hear the older cue first.
        world.signals.deliver(self._delivering)
        while self._waiting:
            self._delivering, waiting = self._waiting.popleft()
            if self._delivering in world.signals.topics:
                if waiting:
                    world.signals.post(self._delivering, waiting)
                world.signals.deliver(self._delivering)

    def _route(self, cue: Cue) -> list[tuple[str, str]]:
        topics: list[tuple[str, str]] = []
        for key in lineage(cue.tag):
            topics.append((cue.kind, key))
            if self._overriding and any(each.alive for each in self._overriding.get(topics[-1], ())):
                break
        return topics

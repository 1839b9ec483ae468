"""What every layer may assume of a world and of an actor. Each layer adds what it needs to these."""

from __future__ import annotations

from typing import Any, Protocol

from msgspec import Struct

from gas.core.clock import ActorClock
from gas.core.notices import NoticeKind
from gas.core.reactions import Reactions
from gas.core.schedule import Schedule
from gas.core.signals import Signal, Signals, Topic


class Factories(Struct, frozen=True):
    """The classes of `gas.api` that the layers below it make instances of, to hand to users' code."""

    actor: type[Any]
    behaviour: type[Any]
    calculation: type[Any]
    change: type[Any]
    event: type[Any]


class CoreWorld(Protocol):
    """Time, and the means to call out."""

    tick: int
    tick_rate: int
    reactions: Reactions
    schedule: Schedule
    signals: Signals
    factories: Factories

    def ticks(self, seconds: float) -> int: ...
    def notify(self, actor: int | None, kind: NoticeKind, subject: str, detail: Any = None) -> None: ...
    def post_notice(self, actor: int | None, kind: NoticeKind, subject: str, detail: Any) -> Topic: ...
    def require_tag(self, tag: str) -> str: ...


class CoreActor(Protocol):
    """An identity, a clock and listeners."""

    id: int
    last_id: int
    removed: bool
    authority: bool
    own_clock: ActorClock
    reactions: Reactions
    signals: Signals
    topics: dict[Topic, Signal]
    world_topics: dict[Topic, Signal]

    @property
    def world(self) -> CoreWorld: ...
    @property
    def clock(self) -> int: ...
    def new_id(self) -> int: ...
    def random(self, purpose: str) -> float: ...

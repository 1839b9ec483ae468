"""What the world tells observers about its own workings, and the trace that keeps it."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Iterator
from typing import Any, Literal, Self, TypeAlias, get_args

from msgspec import Struct

from gas.core.signals import Subscription

NoticeKind: TypeAlias = Literal[
    "activated",
    "refused",
    "ended",
    "applied",
    "dealt",
    "resisted",
    "immune",
    "restacked",
    "removed",
    "skipped",
    "executed",
    "absorbed",
    "changed",
    "tagged",
    "event",
    "cue",
    "restored",
]
NOTICE_KINDS: tuple[NoticeKind, ...] = get_args(NoticeKind)


class Notice(Struct, frozen=True):
    """Something that happened. `subject` names the ability, effect, attribute or tag concerned."""

    tick: int
    actor: int | None
    kind: NoticeKind
    subject: str
    detail: Any = None

    def __str__(self) -> str:
        who = "world" if self.actor is None else f"actor {self.actor}"
        detail = "" if self.detail is None else f" ({self.detail})"
        if self.kind in ("changed", "restacked"):
            detail = " ({:g} → {:g})".format(*self.detail)
        elif self.kind == "tagged":
            detail = " (gained)" if self.detail else " (lost)"
        return f"{self.tick:>6}  {who}: {self.kind} {self.subject}{detail}"


class Trace:
    """The latest notices, from its creation until `stop` or the end of its `with` block."""

    def __init__(
        self, observe: Callable[..., Subscription], kinds: tuple[NoticeKind, ...], keep: int
    ) -> None:
        self._notices: deque[Notice] = deque(maxlen=keep)
        self._subscription = observe(self._notices.append, *kinds)

    def of(self, *kinds: NoticeKind) -> list[Notice]:
        return [notice for notice in self._notices if notice.kind in kinds]

    def stop(self) -> None:
        self._subscription.cancel()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()

    def __iter__(self) -> Iterator[Notice]:
        return iter(self._notices)

    def __len__(self) -> int:
        return len(self._notices)

    def __str__(self) -> str:
        return "\n".join(map(str, self._notices))

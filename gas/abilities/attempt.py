"""The result of trying to activate or commit an ability, or to give it a target."""

from typing import Literal

from msgspec import Struct

ReasonKind = Literal[
    "not_granted",
    "no_avatar",
    "network",
    "event",
    "inhibited",
    "cooldown",
    "cost",
    "blocked_ability",
    "blocked_tag",
    "missing_tag",
    "condition",
    "group",
    "custom",
    "already_active",
    "target",
]


class Reason(Struct, frozen=True, repr_omit_defaults=True):
    """One thing in the way. The fields after `text` are filled where they apply."""

    kind: ReasonKind
    text: str
    tag: str | None = None
    attribute: str | None = None
    missing: float | None = None
    seconds: float | None = None
    clock: str | None = None
    steps: int | None = None
    """In place of `seconds`, for a cooldown on a clock that the game advances."""

    def __str__(self) -> str:
        return self.text


class Attempt(Struct, frozen=True):
    """True if it went through; otherwise `reasons` has everything in the way, in the order of the checks."""

    ability: str
    reasons: tuple[Reason, ...] = ()

    def __bool__(self) -> bool:
        return not self.reasons

    def __str__(self) -> str:
        return f"{self.ability}: {'; '.join(map(str, self.reasons)) or 'ok'}"


def not_granted(name: str, text: str) -> Attempt:
    return Attempt(name, (Reason("not_granted", text),))

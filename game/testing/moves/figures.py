"""The frame data of one move."""

from typing import NamedTuple

from msgspec import Struct


class Span(NamedTuple):
    """The ticks from `start` up to `end` in which a window of the move was open."""

    name: str
    kind: str
    start: int
    end: int
    grants: tuple[str, ...] = ()


class Contact(NamedTuple):
    """Damage that the move dealt."""

    tick: int
    damage: float


class MoveFigures(Struct, frozen=True, kw_only=True):
    """Times are in ticks from the start of the section, without hit-pause. None means "does not apply"."""

    ability: str
    section: str | None
    """None for an ability that plays no montage."""
    against: str
    """The character that it was played against."""
    startup: int | None = None
    """Before it first acts."""
    active: int | None = None
    """From then until it last acts. 0 for what happens in an instant, such as a launch."""
    recovery: int | None = None
    """From then until the performer can act again, or until the section named by `then` starts."""
    total: int | None = None
    """The three together. A move that never acts, such as a roll, has only this."""
    charge: int | None = None
    """How long the input is held before the section starts, for a charged move."""
    then: str | None = None
    """The attack that follows with no further input, in a string."""
    on_hit: int | None = None
    """How many ticks before its victim the performer can act. Negative if the victim acts first."""
    on_block: int | None = None
    """The same after an ordinary block."""
    blockable: bool | None = None
    damage: float | None = None
    """Of one use to one opponent, with all that it leaves burning."""
    damage_per_second: float | None = None
    """When it is used again as soon as it can be, whatever that costs."""
    hits_to_kill: int | None = None
    """How many uses take the opponent's full health."""
    gap: float | None = None
    """The distance between the bodies at which it hit."""
    hits: tuple[Contact, ...] = ()
    windows: tuple[Span, ...] = ()
    trouble: str | None = None
    """Why it could not be played."""

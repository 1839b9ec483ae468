"""What data says about an AI."""

from collections.abc import Sequence
from typing import Annotated

from msgspec import Meta

from game.content.units import Distance
from gas import Definition
from gas.schema import Fraction, Seconds, Tag, unit

Interval = Annotated[int, Meta(ge=1), unit("frames")]


class Attack(Definition, frozen=True):
    """Something that an enemy can choose to do."""

    input: Tag
    """The input that it presses."""
    range: Distance
    """It closes to this distance first."""
    token: str = "melee"
    """The kind of attack token that it must hold. A kind that the rules do not limit is always to be had."""
    within: Distance | None = None
    """It is chosen only while its target is this near."""
    allies_within: Distance | None = None
    """It is chosen only while an ally is this near."""
    weight: Annotated[int, Meta(ge=1, le=100)] = 1
    """How likely it is to be chosen, beside the others."""


class AISettings(Definition, frozen=True):
    """Notices the nearest hostile, walks round walls to it, circles, and attacks when it is its turn."""

    attacks: Sequence[Attack]
    """For each turn it picks one at random, of those whose ability could start."""
    notice_range: Distance
    """It notices a hostile that it can see within this distance, or anyone who hurts it."""
    circle_range: Distance
    """How far off it waits for its turn."""
    circle_pace: Fraction
    """The share of its speed at which it circles."""
    circle_time: tuple[Seconds, Seconds]
    """The least and most time before it may change direction."""
    rest: tuple[Seconds, Seconds]
    """The least and most time between its attacks."""
    ranged: bool = False
    """Whether a clear sight of its target is enough, where others need a clear way."""
    patience: Seconds = 3.0
    """It gives up its turn if it cannot get in range within this time."""
    interval: Interval = 20
    """How often it decides while waiting."""
    alert_interval: Interval = 4
    """How often it decides during its turn."""

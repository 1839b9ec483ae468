"""What data says about an AI."""

from collections.abc import Iterable, Sequence
from math import inf
from typing import Annotated

from msgspec import Meta

from game.content.units import Distance
from game.sim.scripts.fields import SUBJECTS
from gas import Definition, Problem
from gas.schema import AwaitedEvent, Fraction, Seconds, Tag, formula, problem, unit

Interval = Annotated[int, Meta(ge=1), unit("frames")]
MindFormula = Annotated[str, formula(subjects=SUBJECTS, variables=("distance", "magnitude"))]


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
    when: bool | MindFormula = True
    """It is chosen only while this is true, with the fighter as `caster` and its enemy as `target`."""
    allies_where: bool | MindFormula = True
    """An ally counts for `allies_within` only if this is true of it, as `target`."""
    hold: Seconds = 0
    """How long the input stays down."""
    off_screen: bool = False
    """Whether it may be made from anywhere in `range`, even off the screen. It should mark where it lands."""
    needs_sight: bool = True
    """Whether it must see its target to begin. A lob need not, nor a spell on an ally."""
    allies_in_sight: bool = False
    """Whether an ally counts for `allies_within` only if it can be seen."""

    def check(self) -> Iterable[Problem]:
        if self.allies_where is not True and self.allies_within is None:
            yield problem("allies_where", "needs `allies_within`, to say how near those allies must be")


class Response(Definition, frozen=True):
    """An input that a mind presses as soon as it gets an event, whether or not it is its turn."""

    event: AwaitedEvent
    """This or one under it. Shared.Event.IncomingAttack comes just before an attack would reach it."""
    input: Tag
    """The input that it presses, after turning to the event's other party."""
    when: bool | MindFormula = True
    """Only if this is true, with the other party as `target` and the event's `magnitude`."""
    hold: Seconds = 0
    """How long the input stays down."""


class AISettings(Definition, frozen=True):
    """Notices the nearest hostile, walks round walls to it, circles, and attacks when it is its turn."""

    attacks: Sequence[Attack] = ()
    """For each turn it picks one at random, of those whose ability could start."""
    notice_range: Distance = 420
    """It notices a hostile that it can see within this distance, or anyone who hurts it."""
    circle_range: Distance = 88
    """How far off it waits for its turn."""
    circle_pace: Fraction = 0.4
    """The share of its speed at which it circles."""
    circle_time: tuple[Seconds, Seconds] = (1.2, 3.0)
    """The least and most time before it may change direction."""
    rest: tuple[Seconds, Seconds] = (0.5, 1.6)
    """The least and most time between its attacks."""
    ranged: bool = False
    """Whether a clear sight of its target is enough, where others need a clear way."""
    hide_range: Distance | None = None
    """It waits this far off, behind an ally, for as long as it has one with another mind than its own."""
    patience: Seconds = 3.0
    """It gives up its turn if it cannot get in range within this time."""
    interval: Interval = 20
    """How often it decides while waiting."""
    alert_interval: Interval = 4
    """How often it decides during its turn."""
    responses: Sequence[Response] = ()
    """For each event it takes the first that fits, and whose ability could start."""
    foresight: Seconds = 0.25
    """How long before an attack lands that it gets Shared.Event.IncomingAttack, if it answers that."""
    stationary: bool = False
    """Whether it never walks, and so fights only what it can see, as a turret does."""
    wind_up: Seconds = 0.6
    """The least warning that an enemy gives before a `script` ability harms anyone."""

    @property
    def shortest_range(self) -> float:
        return min((each.range for each in self.attacks), default=inf)

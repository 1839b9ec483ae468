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
    """An attack or other move that an enemy's AI can choose."""

    input: Tag
    """The input tag that the AI presses to start the attack."""
    range: Distance
    """The enemy moves to within this distance of its target before it attacks."""
    token: str = "melee"
    """The kind of attack token that it needs. A kind that is not in `attack_tokens` is unlimited."""
    within: Distance | None = None
    """The attack is chosen only while the target is within this distance."""
    allies_within: Distance | None = None
    """The attack is chosen only while an ally is within this distance."""
    weight: Annotated[int, Meta(ge=1, le=100)] = 1
    """The relative chance that this attack is chosen."""
    when: bool | MindFormula = True
    """The attack is chosen only while this is true. The attacker is `caster`, and its enemy is `target`."""
    allies_where: bool | MindFormula = True
    """An ally counts for `allies_within` only if this condition is true. The ally is `target`."""
    hold: Seconds = 0
    """How long the AI holds the input down."""
    off_screen: bool = False
    """Whether it may start off screen, anywhere in `range`. It should mark where it will land."""
    needs_sight: bool = True
    """Whether the enemy must see its target to start. A lob or a spell on an ally may not need to."""
    allies_in_sight: bool = False
    """Whether an ally must be in sight to count for `allies_within`."""

    def check(self) -> Iterable[Problem]:
        if self.allies_where is not True and self.allies_within is None:
            yield problem("allies_where", "needs `allies_within`, to say how near those allies must be")


class Response(Definition, frozen=True):
    """An input that an AI presses as soon as it receives an event, even when it is not its turn to attack."""

    event: AwaitedEvent
    """The event to respond to, or a parent tag of it. Shared.Event.IncomingAttack precedes a hit."""
    input: Tag
    """The input tag to press, after turning to face the other fighter in the event."""
    when: bool | MindFormula = True
    """A condition for responding. The other fighter is `target`, and `magnitude` is the event's."""
    hold: Seconds = 0
    """How long the AI holds the input down."""


class AISettings(Definition, frozen=True):
    """An enemy's AI. It finds a path to the nearest hostile, circles it, and attacks when its turn comes."""

    attacks: Sequence[Attack] = ()
    """The attacks to choose from. On each turn, the AI picks at random among those that can start."""
    notice_range: Distance = 420
    """The enemy notices a hostile in sight within this distance. It always notices one who damages it."""
    circle_range: Distance = 88
    """The distance from its target at which the enemy waits for its turn to attack."""
    circle_pace: Fraction = 0.4
    """The fraction of its speed at which the enemy circles its target."""
    circle_time: tuple[Seconds, Seconds] = (1.2, 3.0)
    """The [shortest, longest] time before a circling enemy may change direction."""
    rest: tuple[Seconds, Seconds] = (0.5, 1.6)
    """The [shortest, longest] time between the enemy's attacks."""
    ranged: bool = False
    """Whether the enemy needs only a line of sight to its target, instead of a clear path."""
    hide_range: Distance | None = None
    """The enemy waits at this distance, behind an ally, while it has an ally with a different `mind`."""
    patience: Seconds = 3.0
    """The enemy gives up its turn to attack if it cannot get in range within this time."""
    interval: Interval = 20
    """The time between the AI's decisions while it waits for its turn."""
    alert_interval: Interval = 4
    """The time between the AI's decisions during its turn to attack."""
    responses: Sequence[Response] = ()
    """Reactions to events. For each event, the AI uses the first that matches and can start."""
    foresight: Seconds = 0.25
    """How early an AI that responds to Shared.Event.IncomingAttack receives it."""
    stationary: bool = False
    """Whether the enemy never walks, like a turret. It then fights only what it can see."""
    wind_up: Seconds = 0.6
    """The shortest warning that the enemy gives before a `script` ability does damage."""

    @property
    def shortest_range(self) -> float:
        return min((each.range for each in self.attacks), default=inf)

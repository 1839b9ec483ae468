"""What running scripts share within a tick. None of it outlasts the tick, so none of it is saved."""

from collections import deque
from collections.abc import Callable

from msgspec import Struct

from game.sim.limits import LimitError
from game.sim.physics.extent import Extent
from game.sim.physics.geometry import Vec
from gas import Context, Definition, Term

MAX_SEARCHES_KEPT = 100


class TracedStep(Struct):
    """One step that ran, or whose `when` skipped it."""

    tick: int
    depth: int
    """How many scripts it is nested in."""
    kind: str
    target: int | None
    """The fighter that it acts on."""
    ability: str = ""
    names: tuple[str, ...] = ()
    """Of what it launches, places, applies or sends."""
    formulas: list[tuple[str, Term]] = []
    """Each formula that it evaluated, under its key."""
    skipped: str | None = None
    """Why it did nothing."""
    definition: Definition | None = None
    """The step itself."""


class Trace(Struct):
    """The steps of one cast in order, with those of the triggered abilities that have run since."""

    ability: str
    activation: int
    triggered: bool = False
    steps: list[TracedStep] = []


class Searched(Struct, frozen=True):
    """Ground that a step has looked for fighters in."""

    tick: int
    origin: Vec
    direction: Vec
    extent: Extent


class Tally(Struct):
    """Adds up the damage that is dealt with one context."""

    context: Context
    damage: float = 0.0


class Chain(Struct):
    """A chain of cause and effect: a hit or an event, and all the reactions that follow from it."""

    started: dict[str, None] = {}
    """The abilities that it has set off, each after its owner's id."""
    id: int = 0
    """Its key in the run's `chains`, once a part of it has been put off until later."""


class ScriptState:
    """A run's `scripts`."""

    def __init__(self) -> None:
        self.steps = 0
        """How much of the tick's budget is spent."""
        self.stopped: dict[str, LimitError] = {}
        """The abilities whose scripts have run away in this tick."""
        self.chain: Chain | None = None
        self.reactions: deque[Callable[[], None]] = deque()
        """Scripts that the chain has set off, which run one after another once their cause is complete."""
        self.attacker: int | None = None
        """Who is dealing the damage that is landing."""
        self.tally: Tally | None = None
        self.searches: deque[Searched] = deque(maxlen=MAX_SEARCHES_KEPT)
        """The latest, while there are `traces`."""
        self.traces: dict[int, Trace] | None = None
        """Set it to `{}` to have each fighter's last cast kept here under its id, and to None to stop."""

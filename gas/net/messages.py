"""All that passes between a client and a server. Any message may be lost, repeated or overtaken."""

from typing import Annotated, Any, Generic, TypeAlias, TypeVar

from msgspec import Meta, Struct

from gas.abilities.attempt import Reason
from gas.abilities.definitions import MAX_COORDINATES, MAX_TARGETS
from gas.effects.context import PredictionKey
from gas.errors import GasError

T = TypeVar("T")

MAX_FRAMES = 120
"""How far a client may run ahead of the server."""
MAX_PER_FRAME = 32
"""Of requests, and of predictions."""
MAX_BUFFER = 120

WORLD = 0
"""The owner of the parts that belong to no actor."""

Number = Annotated[int, Meta(ge=0, le=2**53)]
Name = Annotated[str, Meta(max_length=200)]

Parts: TypeAlias = dict[int, dict[str, Any]]
"""State as plain data: by actor's id, or `WORLD`, and then by name. A part is sent whole when it changes."""


BAD_DATA = (
    GasError,
    ArithmeticError,
    AssertionError,
    AttributeError,
    LookupError,
    RecursionError,
    TypeError,
    ValueError,
)
"""What using a peer's data can raise, when it has the right shape and the wrong content."""


class ProtocolError(GasError):
    """A message that no honest peer sends. Drop that peer."""


class Item(Struct, frozen=True, array_like=True):
    """A part of a message."""


class Press(Item, frozen=True, tag="press"):
    """A request to press an input."""

    input: Name
    buffer: Annotated[int, Meta(ge=0, le=MAX_BUFFER)]


class Release(Item, frozen=True, tag="release"):
    """A request to release an input."""

    input: Name


class Activate(Item, frozen=True, tag="activate"):
    """A request to start an ability, with the id of its target."""

    ability: Name
    target: Number | None


class ConfirmTarget(Item, frozen=True, tag="confirm"):
    """A request to give a waiting ability its target: actors by id, and a location."""

    ability: Name
    actors: Annotated[list[Number], Meta(max_length=MAX_TARGETS)]
    location: Annotated[list[float], Meta(max_length=MAX_COORDINATES)]


class CancelTargeting(Item, frozen=True, tag="cancel"):
    """A request to cancel an ability's wait for a target."""

    ability: Name


TargetRequest: TypeAlias = ConfirmTarget | CancelTargeting
Request: TypeAlias = Press | Release | Activate | TargetRequest


class Frame(Struct, Generic[T], array_like=True):
    """One tick of a client."""

    payload: T
    """The game's own input."""
    requests: Annotated[list[Request], Meta(max_length=MAX_PER_FRAME)] = []
    predicted: Annotated[list[Name], Meta(max_length=MAX_PER_FRAME)] = []
    """The abilities that started on the client. Each, with the frame's number, is a prediction key."""


class Report(Struct, Generic[T], frozen=True, array_like=True, tag="report"):
    """From a client: every frame that the server may not have yet."""

    heard: Number
    """The newest update that has arrived."""
    first: Number
    """The number of the first of `frames`."""
    frames: Annotated[list[Frame[T]], Meta(max_length=MAX_FRAMES)]


class Verdict(Item, frozen=True, tag="verdict"):
    """The server's answer to a prediction key."""

    key: PredictionKey
    reasons: tuple[Reason, ...]
    """None at all if the key is accepted."""


class CueExecuted(Item, frozen=True, tag="cue"):
    """A one-shot cue, encoded."""

    cue: Any


class Announcement(Item, frozen=True, tag="news"):
    """Data of the game's own."""

    news: Any


News: TypeAlias = Verdict | CueExecuted | Announcement


class Delta(Item, frozen=True):
    """The parts that have changed, and the names of those that have gone."""

    changed: Parts
    gone: list[tuple[int, str]]


class Update(Struct, frozen=True, array_like=True, tag="update"):
    """From the server: all that has changed or happened since the last update known to have arrived."""

    number: Number
    actor: Number
    """The one that this client plays."""
    tick: Number
    played: Number
    """The client's last frame that is part of this state."""
    received: Number
    """The client's last frame that has arrived."""
    seed: int
    actors: Delta
    game: Delta
    first_news: Number
    """How much news came before `news`."""
    news: list[News]

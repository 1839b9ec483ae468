"""What the game needs of a transport. Nothing here waits: it is all polled once a tick."""

from abc import ABC, abstractmethod

from gas import GasError

LARGEST_DATAGRAM = 1140

# The reasons for closing a link that are no fault, and that the other end acts on.
GUEST_LEFT = "they left the game"
HOST_LEFT = "the host has left"
NEW_FIGHT = "the host has begun a new fight"


class NetError(GasError):
    """Why a game cannot be hosted or joined, or why a peer is being dropped."""


class Link(ABC):
    """One end of a connection."""

    closed: str | None = None
    """Why it has ended, in the words of whichever end closed it."""

    @abstractmethod
    def now(self) -> float:
        """Seconds, by the clock that this link's delays pass on."""

    @abstractmethod
    def send(self, message: bytes, *, reliably: bool) -> None:
        """Unless sent reliably, a message must fit a datagram, and may be lost, repeated or overtaken."""

    @abstractmethod
    def receive(self) -> list[bytes]:
        """What has come since the last call."""

    @abstractmethod
    def close(self, reason: str) -> None:
        """Tells the other end why, if it can."""


class Listener(ABC):
    @abstractmethod
    def accept(self) -> list[Link]:
        """The strangers who have connected since the last call."""

    @abstractmethod
    def close(self) -> None: ...

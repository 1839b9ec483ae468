"""What the game needs of a transport. Nothing here waits: it is all polled once a tick."""

from abc import ABC, abstractmethod
from collections import deque
from math import inf

from game.net.congestion import PACKET_HEADERS, Congestion
from gas import GasError

MAX_DATAGRAM = 1140
MALFORMED, TOO_LARGE = "a message was malformed", "a message was too large"
_LENGTH_BYTES = 4
_STALE_SECONDS = 0.35

# The reasons for closing a link that are no fault, and that the other end acts on.
GUEST_LEFT = "they left the game"
HOST_LEFT = "the host has left"
NEW_FIGHT = "the host has begun a new fight"


class NetError(GasError):
    """Why a game cannot be hosted or joined, or why a peer is being dropped."""


class Link(ABC):
    """One end of a connection. Real and simulated links share this, and so send at the same pace."""

    def __init__(self) -> None:
        self.closed: str | None = None
        """Why it has ended, in the words of whichever end closed it."""
        self.congestion = Congestion(self.now())
        """A transport tells it of each packet that is sent, acknowledged or lost."""
        self.max_message_bytes: float = inf
        """The longest message that the other end may send reliably."""
        self._unsent, self._unread, self._messages = bytearray(), bytearray(), list[bytes]()
        self._datagrams: deque[tuple[float, bytes]] = deque()
        """Queued datagrams, each with the time after which it is dropped unsent."""

    @property
    def room(self) -> float:
        """The bytes that can leave at once. While it is not above 0, send nothing that can wait."""
        return self.congestion.room(self.now()) - sum(len(datagram) for _, datagram in self._datagrams)

    @abstractmethod
    def now(self) -> float:
        """Seconds, by the clock that this link's delays pass on."""

    @abstractmethod
    def close(self, reason: str) -> None:
        """Tells the other end why, if it can."""

    def send(self, message: bytes, *, reliably: bool) -> None:
        """Unless sent reliably, a message must fit a datagram, and may be lost, repeated or overtaken.

        Packets leave no faster than `congestion` allows, or a router would drop the end of each burst.
        """
        if reliably:
            self._unsent += len(message).to_bytes(_LENGTH_BYTES) + message
        else:
            self._datagrams.append((self.now() + _STALE_SECONDS, message))
        self._send_what_fits()

    def receive(self) -> list[bytes]:
        """What has come since the last call."""
        self._send_what_fits()
        messages, self._messages = self._messages, []
        return messages

    @abstractmethod
    def _send_datagram(self, datagram: bytes) -> None: ...

    @abstractmethod
    def _send_chunk(self, chunk: bytes) -> None:
        """Sends the next bytes of the reliable stream."""

    def _send_what_fits(self) -> None:
        now = self.now()
        while self._datagrams and self._datagrams[0][0] < now:
            self._datagrams.popleft()
        room = self.congestion.room(now)
        while (self._datagrams or self._unsent) and room > 0 and not self.closed:
            if self._datagrams:
                self._send_datagram(packet := self._datagrams.popleft()[1])
            else:
                self._send_chunk(packet := bytes(self._unsent[:MAX_DATAGRAM]))
                del self._unsent[:MAX_DATAGRAM]
            room -= len(packet) + PACKET_HEADERS

    def _on_datagram(self, datagram: bytes) -> None:
        self._messages.append(datagram)

    def _on_chunk(self, chunk: bytes) -> None:
        self._unread += chunk
        while len(self._unread) >= _LENGTH_BYTES and not self.closed:
            length = int.from_bytes(self._unread[:_LENGTH_BYTES])
            if length > self.max_message_bytes:
                self.close(TOO_LARGE)
            elif len(self._unread) < (end := _LENGTH_BYTES + length):
                return
            else:
                self._messages.append(bytes(self._unread[_LENGTH_BYTES:end]))
                del self._unread[:end]


class Listener(ABC):
    """The host's end of a transport, which accepts connections."""

    @abstractmethod
    def accept(self) -> list[Link]:
        """The links that have connected since the last call. None has authenticated yet."""

    @abstractmethod
    def close(self) -> None: ...

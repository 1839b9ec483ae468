"""Messages as deflated JSON, with limits on all that a peer can send.

An update is deflated against the text of earlier ones that the guest is known to have, so what it repeats
costs next to nothing. Each message starts with the number of the last of those, or with 0.
"""

import zlib
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct

from game.net.allowance import Allowance
from game.net.link import LARGEST_DATAGRAM, Link, NetError
from game.replay.file_format import LONGEST_LINE
from game.sim.inputs import Input
from gas.net import Report, Update

TIMEOUT = 10.0
"""Seconds of silence after which a peer has gone."""


class Hello(Struct, frozen=True, array_like=True, tag="hello"):
    """A guest's first message. Every version must keep this shape, so that it can name another."""

    secret: Annotated[bytes, Meta(max_length=64)]
    version: Annotated[str, Meta(max_length=40, pattern=r"^[\w.+-]+\Z")]


class Limits(Struct, frozen=True):
    """On what one end takes from the other. Sizes are in bytes, unpacked."""

    decoder: msgspec.json.Decoder[Any]
    largest: int
    bytes_a_second: int
    messages_a_second: int = 240
    burst_seconds: int = 5
    """So much may come at once, as it does after this end has stalled."""


FROM_GUEST = Limits(msgspec.json.Decoder(Hello | Report[Input]), 2**14, 2**19)
FROM_HOST = Limits(msgspec.json.Decoder(Update), LONGEST_LINE, LONGEST_LINE)

_BARE = -zlib.MAX_WBITS
"""Deflate with no header or checksum: the transport has its own."""


_NUMBER_BYTES = 4
_HISTORY_BYTES = 2**zlib.MAX_WBITS
_MOST_HISTORIES = 128


def pack(text: bytes, base: int = 0, history: bytes = b"") -> bytes:
    packer = zlib.compressobj(wbits=_BARE, zdict=history)
    return base.to_bytes(_NUMBER_BYTES) + packer.compress(text) + packer.flush()


class Channel:
    def __init__(self, link: Link, limits: Limits) -> None:
        self.link, self._limits = link, limits
        self._heard_at = now = link.now()
        rates = limits.messages_a_second, limits.bytes_a_second
        self._messages, self._bytes = (Allowance(rate, rate * limits.burst_seconds, now) for rate in rates)
        self._histories: dict[int, bytes] = {}
        """By an update's number, its text after that of the history which it was packed against."""
        self._acknowledged = 0

    @property
    def silence(self) -> float:
        return self.link.now() - self._heard_at

    def send(self, message: Hello | Report[Input] | Update, *, reliably: bool = False) -> None:
        base = self._acknowledged if self._acknowledged in self._histories else 0
        text, history = msgspec.json.encode(message), self._histories.get(base, b"")
        packed = pack(text, base, history)
        self._remember(message, history + text)
        self.link.send(packed, reliably=reliably or len(packed) > LARGEST_DATAGRAM)

    def receive(self) -> list[Any]:
        """Raises NetError if the peer has gone, or must go."""
        messages = [self._unpack(packed) for packed in self.link.receive()]
        if self.link.closed:
            raise NetError(self.link.closed)
        if self.silence > TIMEOUT:
            raise NetError("the connection timed out")
        return [message for message in messages if message is not None]

    def _unpack(self, packed: bytes) -> Any:
        self._heard_at = now = self.link.now()
        base, largest = int.from_bytes(packed[:_NUMBER_BYTES]), self._limits.largest
        if base and self._limits is FROM_GUEST:
            raise NetError("a message was malformed")
        if base and base not in self._histories:
            return None  # It has been overtaken by a great many others.
        history = self._histories.get(base, b"")
        try:
            text = zlib.decompressobj(_BARE, history).decompress(packed[_NUMBER_BYTES:], largest + 1)
            if max(len(text), len(packed)) > largest:
                raise NetError("a message was too large")
            if not (self._messages.spend(1, now) and self._bytes.spend(len(text), now)):
                raise NetError("messages came too fast")
            message = self._limits.decoder.decode(text)
        except (zlib.error, ValueError, RecursionError):
            raise NetError("a message was malformed") from None
        self._remember(message, history + text)
        if isinstance(message, Report):
            self._acknowledged = max(self._acknowledged, message.heard)
        return message

    def _remember(self, message: object, history: bytes) -> None:
        if isinstance(message, Update):
            self._histories[message.number] = history[-_HISTORY_BYTES:]
            if len(self._histories) > _MOST_HISTORIES:
                del self._histories[min(self._histories)]

"""Messages as deflated JSON, with limits on all that a peer can send.

An update is deflated against the text of earlier ones that the guest is known to have, so what it repeats
costs next to nothing. Each message starts with the number of the last of those, or with 0.
"""

import zlib
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct

from game.content.units import Name
from game.net.fragments import FRAGMENT_PREFIX, MAX_FRAGMENTED, Reassembly, split
from game.net.link import MALFORMED, MAX_DATAGRAM, TOO_LARGE, Link, NetError
from game.net.motion import Motion
from game.net.rate_limit import TokenBucket
from game.replay.decoding import MAX_LINE_BYTES
from game.sim.commands import AnyRequest
from game.sim.inputs import Input
from gas.net import Report, Update

TIMEOUT = 10.0
"""Seconds of silence after which a peer has gone."""
JOIN_TIMEOUT = 30.0
"""The same during the first update, which holds the rules and the level. Neither end hears anything else."""


class Hello(Struct, frozen=True, array_like=True, tag="hello"):
    """A guest's first message. Every version must begin it so, to be able to name another."""

    secret: Annotated[bytes, Meta(max_length=64)]
    version: Annotated[str, Meta(max_length=40, pattern=r"^[\w.+-]+\Z")]
    hero: Name | None = None


class Requested(Struct, frozen=True, array_like=True, tag="requested"):
    """A guest's choice from a menu."""

    request: AnyRequest


class Limits(Struct, frozen=True):
    """What one end accepts from the other. Sizes are in bytes, after decompression."""

    decoder: msgspec.json.Decoder[Any]
    max_message_bytes: int
    bytes_per_second: int
    messages_per_second: int
    burst_seconds: int = 5
    """So much may come at once, as it does after this end has stalled."""


FROM_GUEST = Limits(msgspec.json.Decoder(Hello | Requested | Report[Input]), 2**14, 2**19, 240)
FROM_HOST = Limits(msgspec.json.Decoder(Update | Motion), MAX_LINE_BYTES, MAX_LINE_BYTES, 1200)

_RAW_DEFLATE = -zlib.MAX_WBITS
"""Deflate with no header or checksum: the transport has its own."""


_TOO_FAST = "messages came too fast"
_NUMBER_BYTES = 4
_HISTORY_BYTES = 2**zlib.MAX_WBITS
_MAX_HISTORIES = 128
# An update that takes longer than this to send goes reliably, since the next ones would only repeat it.
_MAX_DATAGRAM_SECONDS = 0.25
_LOSS_WORTH_PARITY = 0.005


def pack(text: bytes, base: int = 0, history: bytes = b"") -> bytes:
    packer = zlib.compressobj(wbits=_RAW_DEFLATE, zdict=history)
    return base.to_bytes(_NUMBER_BYTES) + packer.compress(text) + packer.flush()


class Channel:
    """Packs and unpacks one end's messages."""

    def __init__(self, link: Link, limits: Limits) -> None:
        self.link, self._limits = link, limits
        link.max_message_bytes = limits.max_message_bytes
        self._received_at = self._sent_at = now = link.now()
        rates = limits.messages_per_second, limits.bytes_per_second
        self._messages, self._bytes = (TokenBucket(rate, rate * limits.burst_seconds, now) for rate in rates)
        self._histories: dict[int, bytes] = {}
        """By an update's number, its text after that of the history which it was packed against."""
        self.acknowledged = 0
        """The newest update that the guest is known to have."""
        self._sent_reliably = self._serial = 0
        self._fragments = Reassembly()
        self.motions: list[Motion] = []
        """Those that came with the last `receive`."""

    @property
    def silence(self) -> float:
        return self.link.now() - self._received_at

    @property
    def idle_seconds(self) -> float:
        """The time since this end last sent a message."""
        return self.link.now() - self._sent_at

    @property
    def awaits_delivery(self) -> bool:
        """Whether an update that was sent reliably has yet to be acknowledged."""
        return self.acknowledged < self._sent_reliably

    @property
    def _is_joining(self) -> bool:
        if self._limits is FROM_HOST:
            return not self._histories
        return self.awaits_delivery and not self.acknowledged

    def send(
        self, message: Hello | Requested | Report[Input] | Update | Motion, *, reliably: bool = False
    ) -> int:
        """Returns its size, packed."""
        self._sent_at = self.link.now()
        is_update, congestion = isinstance(message, Update), self.link.congestion
        base = self.acknowledged if is_update and self.acknowledged in self._histories else 0
        text, history = msgspec.json.encode(message), self._histories.get(base, b"")
        packed = pack(text, base, history)
        self._remember(message, history + text)
        max_unreliable_bytes = max(
            min(congestion.rate * _MAX_DATAGRAM_SECONDS, MAX_FRAGMENTED), 2 * MAX_DATAGRAM
        )
        if reliably or len(packed) > max_unreliable_bytes:
            self.link.send(packed, reliably=True)
            if isinstance(message, Update):
                self._sent_reliably = message.number
        else:
            self._serial += 1
            for datagram in split(packed, self._serial, parity=congestion.loss > _LOSS_WORTH_PARITY):
                self.link.send(datagram, reliably=False)
        return len(packed)

    def receive(self) -> list[Any]:
        """All but motion, which goes to `motions`. Raises NetError if the peer has gone, or must go."""
        messages = [self._unpack(packed) for packed in self.link.receive()]
        if self.link.closed:
            raise NetError(self.link.closed)
        if self.silence > (JOIN_TIMEOUT if self._is_joining else TIMEOUT):
            raise NetError("the connection timed out")
        self.motions = [message for message in messages if isinstance(message, Motion)]
        return [message for message in messages if not isinstance(message, Motion | None)]

    def _unpack(self, packed: bytes) -> Any:
        self._received_at = now = self.link.now()
        if not self._messages.spend(1, now):
            raise NetError(_TOO_FAST)
        if packed.startswith(FRAGMENT_PREFIX):
            if (whole := self._fragments.add(packed)) is None:
                return None
            packed = whole
        base, max_message_bytes = int.from_bytes(packed[:_NUMBER_BYTES]), self._limits.max_message_bytes
        if base and self._limits is FROM_GUEST:
            raise NetError(MALFORMED)
        if base and base not in self._histories:
            return None  # It has been overtaken by a great many others.
        history = self._histories.get(base, b"")
        try:
            text = zlib.decompressobj(_RAW_DEFLATE, history).decompress(
                packed[_NUMBER_BYTES:], max_message_bytes + 1
            )
            if max(len(text), len(packed)) > max_message_bytes:
                raise NetError(TOO_LARGE)
            if not self._bytes.spend(len(text), now):
                raise NetError(_TOO_FAST)
            message = self._limits.decoder.decode(text)
        except (zlib.error, ValueError, RecursionError):
            raise NetError(MALFORMED) from None
        self._remember(message, history + text)
        if isinstance(message, Report):
            self.acknowledged = max(self.acknowledged, message.heard)
        return message

    def _remember(self, message: object, history: bytes) -> None:
        if isinstance(message, Update):
            self._histories[message.number] = history[-_HISTORY_BYTES:]
            if len(self._histories) > _MAX_HISTORIES:
                del self._histories[min(self._histories)]

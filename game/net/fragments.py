"""A message too long for one datagram goes as several, with a parity fragment that can replace any one."""

import struct
from functools import reduce
from operator import xor

from game.net.link import MALFORMED, MAX_DATAGRAM, NetError

FRAGMENT_PREFIX = b"\xff"
"""How a fragment starts, and no whole message does."""
_HEADER = struct.Struct("!cHHB")
"""The prefix, the message's serial number and length, and the fragment's index."""
_PAYLOAD = MAX_DATAGRAM - _HEADER.size
MAX_FRAGMENTED = 16 * _PAYLOAD
_MAX_UNFINISHED = 16


def split(message: bytes, serial: int, *, parity: bool) -> list[bytes]:
    if len(message) <= MAX_DATAGRAM:
        return [message]
    count, size = _layout(len(message))
    pieces = [message[index * size : (index + 1) * size].ljust(size, b"\0") for index in range(count)]
    if parity:
        pieces.append(_parity(pieces))
    return [
        _HEADER.pack(FRAGMENT_PREFIX, serial % 2**16, len(message), at) + piece
        for at, piece in enumerate(pieces)
    ]


class Reassembly:
    """Holds the fragments of the latest few messages."""

    def __init__(self) -> None:
        self._messages: dict[tuple[int, int], dict[int, bytes]] = {}

    def add(self, fragment: bytes) -> bytes | None:
        """Returns the message that this completes, if any."""
        if len(fragment) <= _HEADER.size:
            raise NetError(MALFORMED)
        (_, serial, length, index), piece = _HEADER.unpack_from(fragment), fragment[_HEADER.size :]
        if not MAX_DATAGRAM < length <= MAX_FRAGMENTED:
            raise NetError(MALFORMED)
        count, size = _layout(length)
        if index > count or len(piece) != size:
            raise NetError(MALFORMED)
        pieces = self._messages.setdefault((serial, length), {})
        if len(self._messages) > _MAX_UNFINISHED:
            del self._messages[next(iter(self._messages))]
        if len(pieces) == count:
            return None
        pieces[index] = piece
        if len(pieces) < count:
            return None
        return b"".join(pieces.get(at) or _parity(list(pieces.values())) for at in range(count))[:length]


def _layout(length: int) -> tuple[int, int]:
    """The number of fragments, and the size of each."""
    count = -(-length // _PAYLOAD)
    return count, -(-length // count)


def _parity(pieces: list[bytes]) -> bytes:
    return reduce(xor, map(int.from_bytes, pieces)).to_bytes(len(pieces[0]))

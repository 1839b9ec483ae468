"""A recording's tick records, kept compressed, since an hour of them would otherwise take 100 MB."""

import zlib
from collections.abc import Iterable, Sequence
from copy import copy
from typing import Self, overload

import msgspec

from game.replay.records import TickRecord

BLOCK = 64  # ticks; packing one must not be felt in a frame

_DECODER = msgspec.msgpack.Decoder(list[TickRecord])


class TickRecords(Sequence[TickRecord]):
    """Like a list, but of the older records only one block at a time is unpacked, so read them in order."""

    def __init__(self, records: Iterable[TickRecord] = ()) -> None:
        self._blocks: list[bytes] = []
        self._packed = 0
        """How many records the blocks hold."""
        self._latest: list[TickRecord] = []
        self._open_block = -1
        self._open: list[TickRecord] = []
        self._is_changed = False
        """Whether the open block must be packed again."""
        self.extend(records)

    def __len__(self) -> int:
        return self._packed + len(self._latest)

    @overload
    def __getitem__(self, tick: int) -> TickRecord: ...
    @overload
    def __getitem__(self, tick: slice) -> list[TickRecord]: ...
    def __getitem__(self, tick: int | slice) -> TickRecord | list[TickRecord]:
        if isinstance(tick, slice):
            ticks = range(len(self))[tick]
            if ticks.step == 1 and ticks.start >= self._packed:
                return self._latest[ticks.start - self._packed :][: len(ticks)]
            return [self[each] for each in ticks]
        if tick >= self._packed:
            return self._latest[tick - self._packed]
        if tick < 0:
            return self[range(len(self))[tick]]
        return self._unpacked(tick // BLOCK)[tick % BLOCK]

    def __setitem__(self, tick: int, record: TickRecord) -> None:
        if tick >= self._packed:
            self._latest[tick - self._packed] = record
        elif tick < 0:
            self[range(len(self))[tick]] = record
        elif self[tick] != record:
            self._open[tick % BLOCK], self._is_changed = record, True

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Sequence) and list(self) == list(other)

    def append(self, record: TickRecord) -> None:
        self._latest.append(record)
        if len(self._latest) == 2 * BLOCK:  # The last second is still to be written to the file.
            self._blocks.append(_pack(self._latest[:BLOCK]))
            self._packed += BLOCK
            del self._latest[:BLOCK]

    def extend(self, records: Iterable[TickRecord]) -> None:
        for record in records:
            self.append(record)

    def truncate(self, length: int) -> None:
        whole = min(length // BLOCK, len(self._blocks))
        self._latest, self._packed = self[whole * BLOCK : length], whole * BLOCK
        self._close()
        del self._blocks[whole:]

    def copy(self) -> Self:
        self._close()
        copied = copy(self)
        copied._blocks, copied._latest = list(self._blocks), list(self._latest)
        return copied

    def _unpacked(self, block: int) -> list[TickRecord]:
        if block != self._open_block:
            self._close()
            self._open_block, self._open = block, _DECODER.decode(zlib.decompress(self._blocks[block]))
        return self._open

    def _close(self) -> None:
        if self._is_changed:
            self._blocks[self._open_block] = _pack(self._open)
        self._open_block, self._open, self._is_changed = -1, [], False


def _pack(records: list[TickRecord]) -> bytes:
    return zlib.compress(msgspec.msgpack.encode(records), 1)

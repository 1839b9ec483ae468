"""Packs the frames of one chunk of a track: a keyframe, then each frame as its difference from the last.

A chunk's data is two bytes that count its frames, and then a zlib-compressed `_Packed` for each, in
MessagePack. It may hold more frames than the chunk's `count`, if the rest were rewound.
"""

import zlib
from collections.abc import Iterator
from typing import Any, Literal

import msgspec
import numpy as np
from msgspec import Struct

from game.replay.differences import apply_difference, difference_from
from game.replay.records import TrackChunk
from game.scene.fighters import COLUMNS, Table, X, Y
from game.scene.frame import MAX_THINGS

MAX_FRAMES = 240
_FULL_BYTES = 2**20
_MAX_BYTES = 32 * 2**20
_ARRAY_OF_16_BIT_LENGTH = b"\xdc"
_DTYPES = {width: np.dtype(f"<i{width or 4}") for width in (0, 1, 2, 4)}


class _Packed(Struct, array_like=True):
    scene: Any
    """The difference from the last frame's."""
    width: Literal[0, 1, 2, 4]
    """0 if `fighters` is their whole table, in 32 bits. Otherwise the bytes of each error of a prediction."""
    fighters: bytes


class _Predictor:
    """Expects each fighter to keep its speed, and all else to stay as it is."""

    def __init__(self) -> None:
        self.expected: Table = np.zeros((len(COLUMNS), 0), np.int32)
        self._positions = self.expected

    def see(self, table: Table, *, is_whole: bool) -> None:
        self.expected, positions = table.copy(), table[X : Y + 1]
        if not is_whole:
            self.expected[X : Y + 1] += positions - self._positions
        self._positions = positions


class ChunkPacker:
    """Compresses each frame as it comes, so that no one tick pays for them all."""

    def __init__(self, start: int) -> None:
        self._start, self._count, self._bytes = start, 0, 0
        self._compressor, self._parts = zlib.compressobj(4), list[bytes]()
        self._scene: dict[str, Any] | None = None
        self._predictor = _Predictor()

    @property
    def is_full(self) -> bool:
        return self._count >= MAX_FRAMES or self._bytes >= _FULL_BYTES

    def add(self, scene: dict[str, Any], table: Table) -> None:
        width: Literal[0, 1, 2, 4] = 0
        stored = table
        if self._count and table.shape == self._predictor.expected.shape:
            errors = table - self._predictor.expected
            largest = np.maximum.reduce(np.abs(errors), None, initial=0).item()
            width = 1 if largest < 2**7 else 2 if largest < 2**15 else 4
            stored = errors
        packed = _Packed(difference_from(self._scene, scene), width, stored.astype(_DTYPES[width]).tobytes())
        data = msgspec.msgpack.encode(packed)
        self._parts.append(self._compressor.compress(data))
        self._predictor.see(table, is_whole=not width)
        self._scene, self._count, self._bytes = scene, self._count + 1, self._bytes + len(data)

    def finish(self) -> TrackChunk:
        return TrackChunk(
            self._start,
            self._count,
            b"".join([self._count.to_bytes(2), *self._parts, self._compressor.flush()]),
        )


def unpack(chunk: TrackChunk) -> Iterator[tuple[Any, Table]]:
    """Each frame's scene, as plain data, and its fighters. Raises ValueError if the chunk is damaged."""
    if int.from_bytes(count := chunk.data[:2]) < chunk.count:
        raise ValueError("it has too few frames")
    try:
        data = zlib.decompressobj().decompress(chunk.data[2:], _MAX_BYTES)
    except zlib.error as error:
        raise ValueError(error) from None
    scene, predictor = None, _Predictor()
    for packed in msgspec.msgpack.decode(_ARRAY_OF_16_BIT_LENGTH + count + data, type=list[_Packed]):
        scene = apply_difference(scene, packed.scene)
        table = (
            np.frombuffer(packed.fighters, _DTYPES[packed.width]).reshape(len(COLUMNS), -1).astype(np.int32)
        )
        if table.shape[1] > MAX_THINGS:
            raise ValueError("a frame has too many fighters")
        if packed.width:
            table += predictor.expected
        predictor.see(table, is_whole=not packed.width)
        yield scene, table

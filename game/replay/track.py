"""A recording's scene frames, by tick. With them it can be watched whatever becomes of the rules and code."""

from bisect import bisect_right
from collections.abc import Callable, Iterator
from contextlib import suppress
from hashlib import blake2b
from operator import attrgetter
from typing import Any, TypeVar

import msgspec
import numpy as np
from msgspec.structs import asdict, replace

from game.content.camera import CameraSettings
from game.content.cue_table import CAMERAS_KEY, ELEMENTS_KEY, CueTable
from game.content.cues import Cue, Element
from game.content.migrations import migrated
from game.replay.packing import ChunkPacker, unpack
from game.replay.records import ReplayError, TrackChunk
from game.scene.fighters import CHARACTER, ID, Fighters, Table
from game.scene.frame import Frame, Map, Scene
from gas import GasError

T = TypeVar("T")

_MAX_MAPS = 100


class Track:
    """`track[n]` is the frame after tick n. Finding one unpacks at most a few seconds of others."""

    def __init__(self) -> None:
        self.chunks: list[TrackChunk] = []
        self.resources: dict[str, Any] = {}
        self._length = 0
        self._packer: ChunkPacker | None = None
        self._unpacked: list[Frame] = []
        """The frames that the packer has."""
        self._loaded: dict[str, Any] = {}
        self._latest: dict[str, tuple[object, str]] = {}
        self._reading: tuple[TrackChunk, Iterator[tuple[Any, Table]], list[tuple[Any, Table]]] | None = None

    def __len__(self) -> int:
        return self._length

    def __getitem__(self, tick: int) -> Frame:
        """Raises ReplayError if that part of the track is damaged."""
        if not 0 <= tick < self._length:
            raise IndexError(f"the track has no tick {tick}")
        if self._length - tick <= len(self._unpacked):
            return self._unpacked[tick - self._length]
        chunk = self.chunks[bisect_right(self.chunks, tick, key=attrgetter("start")) - 1]
        if self._reading is None or self._reading[0] is not chunk:
            self._reading = chunk, unpack(chunk), []
        _, unread, read = self._reading
        try:
            while len(read) <= tick - chunk.start:
                read.append(next(unread))
            return self._frame(tick, *read[tick - chunk.start])
        except (ValueError, LookupError, TypeError, RecursionError) as error:
            self._reading = None
            raise ReplayError(f"its track is damaged at tick {tick}: {error}") from None

    def append(self, frame: Frame) -> None:
        scene = asdict(frame)
        del scene["tick"], scene["fighters"]
        scene["map"] = self._key_of("map", frame.map, frame.map)
        scene["looks"] = self._key_of("looks", frame.looks, frame.looks.entries)
        self._packer = self._packer or ChunkPacker(self._length)
        self._packer.add(scene, frame.fighters.table)
        self._unpacked.append(frame)
        self._length += 1
        if self._packer.is_full:
            self.finish_chunk()

    def finish_chunk(self) -> None:
        """After this, `chunks` holds every frame."""
        if self._packer:
            self.chunks.append(self._packer.finish())
            self._packer, self._unpacked = None, []

    def add_chunk(self, chunk: TrackChunk) -> None:
        self.truncate(chunk.start)
        self.chunks.append(chunk)
        self._length += chunk.count

    def truncate(self, length: int) -> None:
        if length < self._length:
            self.finish_chunk()
            while self.chunks and self.chunks[-1].start >= length:
                self.chunks.pop()
            if self.chunks:
                self.chunks[-1] = replace(
                    self.chunks[-1], count=min(self.chunks[-1].count, length - self.chunks[-1].start)
                )
            self._length = length

    def chunks_from(self, tick: int) -> list[TrackChunk]:
        """The finished chunks that have that tick or a later one."""
        return self.chunks[bisect_right(self.chunks, tick, key=lambda chunk: chunk.start + chunk.count) :]

    def copy(self) -> "Track":
        self.finish_chunk()
        copied = Track()
        copied.chunks, copied._length = list(self.chunks), self._length
        copied.resources, copied._loaded, copied._latest = (
            dict(self.resources),
            self._loaded,
            dict(self._latest),
        )
        return copied

    def maps(self) -> list[Map]:
        """Every map that it shows, to load ahead. One that is damaged is reported when it is reached."""
        found = []
        for key in [key for key in self.resources if key.startswith("map")][:_MAX_MAPS]:
            with suppress(ValueError):
                found.append(self._resource(key, _read_map))
        return found

    def _key_of(self, kind: str, resource: object, value: object) -> str:
        if kind not in self._latest or self._latest[kind][0] is not resource:
            text = msgspec.json.encode(value, enc_hook=dict)
            key = f"{kind} {blake2b(text, digest_size=8).hexdigest()}"
            self.resources.setdefault(key, msgspec.Raw(text))
            self._loaded[key], self._latest[kind] = resource, (resource, key)
        return self._latest[kind][1]

    def _resource(self, key: str, read: Callable[[Any], T]) -> T:
        if key not in self._loaded:
            self._loaded[key] = read(self.resources[key])
        resource: T = self._loaded[key]
        return resource

    def _frame(self, tick: int, plain: Any, table: Table) -> Frame:
        scene = msgspec.convert(plain, Scene)
        if ((table[CHARACTER] < 0) | (table[CHARACTER] >= len(scene.characters))).any():
            raise ValueError("a fighter has no character")
        if (np.diff(table[ID]) <= 0).any():
            raise ValueError("its fighters are not in order")
        shown, looks = self._resource(plain["map"], _read_map), self._resource(plain["looks"], _read_looks)
        if not (isinstance(shown, Map) and isinstance(looks, CueTable)):
            raise ValueError("it mistakes one resource for another")
        return Frame(**asdict(scene), tick=tick, fighters=Fighters(table), map=shown, looks=looks)


def _read_map(plain: Any) -> Map:
    return msgspec.convert(plain, Map)


def _read_looks(plain: Any) -> CueTable:
    """A cue that this version cannot show is left out, and the rest of the fight is still seen."""
    cues = msgspec.convert(plain, dict[str, dict[str, Any]])
    elements = _readable(cues.pop(ELEMENTS_KEY, {}), Element)
    cameras = _readable(cues.pop(CAMERAS_KEY, {}), CameraSettings)
    return CueTable(_readable(migrated({"cues": cues})["cues"], Cue), elements, cameras)


def _readable(entries: dict[str, Any], kind: type[T]) -> dict[str, T]:
    found = {}
    for name, entry in entries.items():
        with suppress(ValueError, GasError):
            found[name] = msgspec.convert(entry, kind)
    return found

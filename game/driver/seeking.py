"""Snapshots along a recording, so that any tick is a short replay away. They are only a cache."""

import zlib
from bisect import bisect_right

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from game.content.level import Level
from game.sim.run import Run
from game.sim.snapshot import Snapshot, take_snapshot

# A tick costs about as much as this many fighters do, plus the fighters in it.
_FIXED_WORK = 25
_WORK_BETWEEN = 4000
_MIN_TICKS_BETWEEN = 15
# In a crowd a snapshot would drop a frame, so live play leaves them to the first rewind.
_MAX_FIGHTERS_LIVE = 24
_SLACK = 3
_LIVE_SPACING = 2  # within the slack; a rewind fills in those that it passes
_MAX_BYTES = 24 * 2**20
_NO_LEVEL = Level("none")


class _Keyframe(Struct, frozen=True):
    tick: int
    level: Level
    data: bytes


class SeekCache:
    """Each snapshot is from just after its tick was played, before that tick's commands."""

    def __init__(self) -> None:
        self._kept: list[_Keyframe] = []
        self._bytes = 0
        self._spacing = 1

    def store_if_due(self, run: Run, spacing: int = 1) -> None:
        place = self._place_after(run.tick)
        since = run.tick - (self._kept[place - 1].tick if place else 0)
        if self._is_due(run, since // spacing):
            snapshot = take_snapshot(run)
            data = zlib.compress(msgspec.json.encode(replace(snapshot, level=_NO_LEVEL)), 1)
            self._kept.insert(place, _Keyframe(run.tick, snapshot.level, data))
            self._bytes += len(data)
            if self._bytes > _MAX_BYTES:
                self._keep(self._kept[1::2])
                self._spacing *= 2

    def store_if_cheap(self, run: Run) -> None:
        if len(run.fighters) <= _MAX_FIGHTERS_LIVE:
            self.store_if_due(run, _LIVE_SPACING)

    def is_near(self, run: Run, tick: int) -> bool:
        """Whether a snapshot is about as close before a tick as they are when all have been taken."""
        place = self._place_after(tick)
        return not self._is_due(run, (tick - (self._kept[place - 1].tick if place else 0)) // _SLACK)

    def latest(self, tick: int) -> Snapshot | None:
        """The last snapshot at or before a tick."""
        place = self._place_after(tick)
        if not place:
            return None
        keyframe = self._kept[place - 1]
        return replace(
            msgspec.json.decode(zlib.decompress(keyframe.data), type=Snapshot), level=keyframe.level
        )

    def until(self, tick: int) -> "SeekCache":
        shorter = SeekCache()
        shorter._keep(self._kept[: self._place_after(tick)])
        shorter._spacing = self._spacing
        return shorter

    def _is_due(self, run: Run, ticks: int) -> bool:
        work = ticks * (_FIXED_WORK + len(run.fighters))
        return ticks >= _MIN_TICKS_BETWEEN * self._spacing and work >= _WORK_BETWEEN * self._spacing

    def _keep(self, kept: list[_Keyframe]) -> None:
        self._kept, self._bytes = kept, sum(len(keyframe.data) for keyframe in kept)

    def _place_after(self, tick: int) -> int:
        kept = self._kept
        if not kept or kept[-1].tick <= tick:
            return len(kept)
        return bisect_right(kept, tick, key=lambda keyframe: keyframe.tick)

"""A client's frames, waiting on the server for their ticks."""

from collections import deque
from typing import Any

from gas.net.messages import MAX_FRAMES, Frame, ProtocolError, Report

# Frames that have stayed queued for this many ticks are delay, not a guard against jitter.
_REVIEW_TICKS = 90
_SPARE_FRAMES = 1
# So many pile up only when the server has stalled.
_STALL_FRAMES = 10


class FrameQueue:
    """A jitter buffer. It grows by itself, since a tick that finds it empty leaves one more queued later."""

    def __init__(self) -> None:
        self.frames: deque[Frame[Any]] = deque()
        self.played = 0
        self._ticks, self._fewest, self._surplus = 0, MAX_FRAMES, 0

    @property
    def received(self) -> int:
        return self.played + len(self.frames)

    def unseen_in(self, report: Report[Any]) -> list[Frame[Any]]:
        if not 1 <= report.first <= self.received + 1:
            raise ProtocolError(f"frames from {report.first} on cannot follow frame {self.received}")
        unseen = report.frames[self.received + 1 - report.first :]
        if len(self.frames) + len(unseen) > MAX_FRAMES:
            raise ProtocolError(f"the client is more than {MAX_FRAMES} frames ahead")
        return unseen

    def take(self) -> list[tuple[int, Frame[Any]]]:
        """This tick's frames with their numbers: one, none if none has come, or two to catch up."""
        count = min(2 if self._surplus > 0 or len(self.frames) > _STALL_FRAMES else 1, len(self.frames))
        taken = [(self.played + 1 + place, self.frames.popleft()) for place in range(count)]
        self.played += count
        self._surplus -= 1
        self._ticks, self._fewest = self._ticks + 1, min(self._fewest, len(self.frames))
        if self._ticks == _REVIEW_TICKS:
            self._ticks, self._fewest, self._surplus = 0, MAX_FRAMES, self._fewest - _SPARE_FRAMES
        return taken

"""A recording that is being watched."""

import shutil
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Literal, NamedTuple, Self

from game.content.rules import Code
from game.driver.digest import Difference
from game.driver.loading import recording_in
from game.driver.session import Session
from game.driver.tick_records import TickRecords
from game.driver.verifying import followed
from game.replay.reader import ReplayFile, read_file
from game.replay.records import ReplayError, TickRecord
from game.replay.track import Track
from game.scene.frame import Frame
from gas import GasError


class TimelineMarker(NamedTuple):
    """Something to show on a timeline."""

    tick: int
    kind: Literal["damage", "blocked", "perfect", "death"]
    actor: int


def markers_in(
    records: Sequence[TickRecord], since: int = 0, until: int | None = None
) -> Iterator[TimelineMarker]:
    for tick, record in enumerate(records[since:until], start=since + 1):
        if record.hits or record.values:
            yield from (TimelineMarker(tick, hit.result, hit.victim) for hit in record.hits)
            yield from (TimelineMarker(tick, "death", actor) for actor in record.deaths)


class Replay:
    """Its pictures come from the track. `work` plays it again out of sight, a little at a time.

    That shows whether it still verifies, and fills in a track that is missing, as in format 1.
    """

    def __init__(self, session: Session | None, file: ReplayFile | None = None) -> None:
        self.file, self._session = file, session
        self.problem: str | None = None
        """Why it cannot be played again, and so has no what-if and no take-over."""
        self.desync: Difference | None = None
        self.is_done = session is None
        """Whether `work` has no more to do."""

    @classmethod
    def open(cls, path: Path, code: Code) -> Self:
        """Raises ReplayError only if there is nothing to show."""
        file = read_file(path)
        try:
            replay = cls(Session.of(recording_in(file, code)), file)
        except GasError as error:
            if not file.track:
                raise
            replay = cls(None, file)
            replay.problem = f"It {str(error).removeprefix(f'{path}: ')}"
        return replay

    @property
    def session(self) -> Session | None:
        """The fight itself, at whichever tick it was left. None once there is a `problem`."""
        return None if self.problem else self._session

    @property
    def records(self) -> Sequence[TickRecord]:
        """As the file has them, if there is one."""
        if self.file:
            return self.file.records
        assert self._session is not None
        return self._session.recording.records

    @property
    def track(self) -> Track:
        if self._session:
            return self._session.recording.track
        assert self.file is not None
        return self.file.track

    @property
    def last(self) -> int:
        """The last tick that can be shown, now or once `work` has got there."""
        return len(self.track) - 1 if self.is_done else len(self.records)

    @property
    def level_names(self) -> list[str]:
        """Of the levels that it shows, or that it may reach if its track is still to be made."""
        if self._session and len(self.track) <= len(self.records):
            first = self._session.recording.level
            return [level.name for level in (first, *first.following)]
        return list(dict.fromkeys(level.name for level in self.track.maps()))

    def frame(self, tick: int) -> Frame:
        """Waits for `work`, if the track does not reach that far yet."""
        while len(self.track) <= tick and not self.work(tick + 1 - len(self.track)):
            pass
        if tick >= len(self.track):
            raise ReplayError(f"the recording ends at tick {self.last}. {self.problem or ''}".strip())
        return self.track[tick]

    def work(self, ticks: int) -> bool:
        """Returns `is_done`."""
        if self.is_done or self._session is None:
            return True
        try:
            self.is_done = self._session.index(ticks)
        except Exception as error:  # The track outlives the code, whatever has become of that.
            self.is_done = True
            self.problem = self.problem or f"The fight stops with an error: {error}"
        if self.file and not self.problem and self._session.desync:
            self._stop_trusting(self.file, self._session)
        return self.is_done

    def save(self, path: Path) -> None:
        if self.file:
            shutil.copyfile(self.file.path, path)
        elif self._session:
            if len(self.track) <= len(self.records):  # A what-if, whose digest is still the original's.
                self.work(len(self.records))
            self._session.save(path)

    def _stop_trusting(self, file: ReplayFile, session: Session) -> None:
        desync = self.desync = session.desync
        assert desync is not None
        self.problem = f"This version plays the recording differently from {desync}"
        recording = followed(session.recording, desync)
        recording.records = TickRecords(file.records)
        recording.track.truncate(max(len(file.track), desync.tick))
        self._session = session.fork(recording, desync.tick - 1)
        self.is_done = len(recording.track) > recording.ticks

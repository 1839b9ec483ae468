"""Playing a recording through, to see whether it still goes as it went."""

from msgspec import Struct

from game.driver.playhead import Playhead
from game.replay.projection import Difference
from game.replay.recording import Recording
from game.sim.run import Run
from game.sim.snapshot import checksum, take_snapshot


class Result(Struct, frozen=True):
    outcome: str
    """Won, lost, or timeout if the fight was not decided."""
    ticks: int
    checksum: str

    @classmethod
    def of(cls, run: Run) -> "Result":
        return cls(run.outcome or "timeout", run.tick, checksum(take_snapshot(run)))

    def __str__(self) -> str:
        return f"{self.outcome} after {self.ticks} ticks; checksum {self.checksum}"


def verify(recording: Recording) -> tuple[Result, Difference | None]:
    """How the recording ends when played now, and where it first parts from what was recorded."""
    playhead = Playhead(recording.copy())
    playhead.obey_recorded()
    while playhead.run.tick < recording.ticks:
        playhead.replay()
    result = Result.of(playhead.run)
    if playhead.parting is None and recording.checksum not in (None, result.checksum):
        expected = recording.checksum or ""
        return result, Difference(result.ticks, "the final checksum", expected, result.checksum)
    return result, playhead.parting

"""Playing a recording through, to see whether it still goes as it went."""

from msgspec import Struct
from msgspec.structs import replace

from game import VERSION
from game.driver.digest import Difference
from game.driver.playhead import Playhead
from game.driver.recording import Recording
from game.sim.run import Run
from game.sim.snapshot import checksum, take_snapshot


class Result(Struct, frozen=True):
    """How a fight ends."""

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
    """How the recording ends, and where this version first plays it differently."""
    playhead = _play_through(recording.copy())
    result, desync = Result.of(playhead.run), playhead.desync
    # The whole state's layout belongs to one version; across versions the digest is what counts.
    if not desync and recording.version == VERSION and recording.checksum not in (None, result.checksum):
        desync = Difference(result.ticks, "the final checksum", recording.checksum or "", result.checksum)
    return (recorded_result(recording, desync) if desync else result), desync


def recorded_result(recording: Recording, desync: Difference) -> Result:
    """What the file says, of a recording that this version plays differently."""
    outcome = recording.outcome or _play_through(followed(recording, desync)).run.outcome
    return Result(outcome or "timeout", recording.ticks, recording.checksum or "")


def followed(recording: Recording, desync: Difference) -> Recording:
    """A copy that, from where it parts, goes on from the positions, health and hits that it stores."""
    return replace(recording.copy(), follow_from=desync.tick - 1)


def _play_through(recording: Recording) -> Playhead:
    playhead = Playhead(recording)
    playhead.run_recorded_commands()
    while playhead.run.tick < recording.ticks:
        playhead.replay()
    return playhead

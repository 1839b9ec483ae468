"""Playing a recording through, to see whether it still goes as it went."""

from msgspec import Struct
from msgspec.structs import replace

from game import VERSION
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
    """How the recording ends, and where this version first plays it differently."""
    playhead = _play_through(recording.copy())
    result, parting = Result.of(playhead.run), playhead.parting
    # The whole state's layout belongs to one version; across versions the frames are what counts.
    if not parting and recording.version == VERSION and recording.checksum not in (None, result.checksum):
        parting = Difference(result.ticks, "the final checksum", recording.checksum or "", result.checksum)
    return (recorded_result(recording, parting) if parting else result), parting


def recorded_result(recording: Recording, parting: Difference) -> Result:
    """What the file says, of a recording that this version plays differently."""
    outcome = recording.outcome or _play_through(followed(recording, parting)).run.outcome
    return Result(outcome or "timeout", recording.ticks, recording.checksum or "")


def followed(recording: Recording, parting: Difference) -> Recording:
    """A copy that, from where it parts, goes on from the positions, health and hits that it stores."""
    return replace(recording.copy(), follow_from=parting.tick - 1)


def _play_through(recording: Recording) -> Playhead:
    playhead = Playhead(recording)
    playhead.obey_recorded()
    while playhead.run.tick < recording.ticks:
        playhead.replay()
    return playhead

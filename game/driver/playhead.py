"""A run that moves along a recording."""

from contextlib import AbstractContextManager, nullcontext

from msgspec import Struct

from game.driver.following import follow
from game.driver.seeking import SeekCache
from game.garbage import uncollected
from game.replay.projection import Difference, Projector, difference, misplaced
from game.replay.recording import Recording
from game.replay.watchdog import watched
from game.sim.commands import SwapRules
from game.sim.happenings import Happening
from game.sim.run import Run
from game.sim.snapshot import Snapshot, restore, take_snapshot
from gas import ChainError, EffectLimitError, GasError


class Unreported(Struct, frozen=True):
    """What commands have done since the last tick. The next tick reports it."""

    values: dict[tuple[int, str], float] = {}
    happenings: list[Happening] = []


class Playhead:
    """Each tick that it plays replaces that tick's projection, so the recording says what happens now."""

    def __init__(self, recording: Recording) -> None:
        self.recording = recording
        with self._watched("setting the level"):
            self.run = _start_of(recording)
        self.projector = Projector(self.run)
        self.parting: Difference | None = None
        self._unreported: list[Happening] = []

    @classmethod
    def at(cls, recording: Recording, tick: int, cache: SeekCache) -> "Playhead":
        playhead = cls(recording)
        playhead.seek(tick, cache)
        return playhead

    def play(self) -> list[Happening]:
        run, frames = self.run, self.recording.frames
        was = frames[run.tick]
        follow_from = self.recording.follow_from
        if follow_from is not None and run.tick >= follow_from and was.positions is not None:
            return follow(run, was)
        try:
            happenings = run.step(was.inputs)
        except Exception as error:
            error.add_note(f"It happened at tick {run.tick}.")
            raise
        if self._unreported:
            happenings, self._unreported = [*self._unreported, *happenings], []
        now = frames[run.tick - 1] = self.projector.frame(was.inputs, happenings)
        if was.positions is not None and was != now:
            if self.parting is None or run.tick < self.parting.tick:
                self.parting = difference(run, was, now)
            elif self.parting.field == "positions" and (who := misplaced(run, was, now)):
                # The hash gave the tick; the next list of places gives the fighter.
                field = f"{who.field} (by tick {who.tick})"
                self.parting = Difference(self.parting.tick, field, who.was, who.now)
        return happenings

    def replay(self, cache: SeekCache | None = None) -> list[Happening]:
        with self._watched(f"tick {self.run.tick + 1}"):
            happenings = self.play()
        if cache:
            cache.offer(self.run)
        self.obey_recorded()
        return happenings

    def obey_recorded(self) -> None:
        tick = self.run.tick
        if due := self.recording.commands_between(tick, tick):
            with self._watched(f"obeying the commands at tick {tick}"):
                for _, command in due:
                    if isinstance(command, SwapRules):
                        self._load_rules(command.revision)
                    try:
                        self.run.obey(command)
                    except (ChainError, EffectLimitError):
                        raise
                    except GasError:
                        # Under other rules a command may have lost its subject. The projection shows that.
                        continue

    def seek(self, tick: int, cache: SeekCache) -> None:
        with uncollected():
            self.restore(cache.latest(tick) or take_snapshot(_start_of(self.recording)), Unreported())
        self.obey_recorded()
        while self.run.tick < tick:
            self.replay(cache)

    def unreported(self) -> Unreported:
        self._unreported += self.run.journal.take()
        return Unreported(dict(self.projector.values), list(self._unreported))

    def restore(self, snapshot: Snapshot, unreported: Unreported) -> None:
        self._load_rules(snapshot.revision)
        restore(self.run, snapshot)
        self.projector.values, self._unreported = dict(unreported.values), list(unreported.happenings)

    def _load_rules(self, revision: str) -> None:
        if rules := self.recording.revisions.get(revision):
            self.run.revisions[revision] = rules

    def _watched(self, work: str) -> AbstractContextManager[None]:
        return watched(work) if self.recording.from_file else nullcontext()


def _start_of(recording: Recording) -> Run:
    rules = recording.revisions[recording.revision]
    return Run(rules, recording.level, recording.seed, recording.difficulty, players=0)

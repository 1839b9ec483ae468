"""A run that moves along a recording."""

from contextlib import AbstractContextManager, nullcontext

from msgspec import Struct

from game.driver.digest import Difference, Digester, difference, position_difference
from game.driver.following import follow
from game.driver.recording import Recording, input_of
from game.driver.scenes import SceneBuilder
from game.driver.seeking import SeekCache
from game.gc_control import gc_paused
from game.replay.records import TickRecord
from game.replay.watchdog import cpu_limit
from game.scene.frame import Frame
from game.sim.commands import SwapRules
from game.sim.happenings import Happening
from game.sim.run import Run
from game.sim.snapshot import Snapshot, restore, take_snapshot
from gas import ChainError, EffectLimitError, GasError


class PendingEvents(Struct, frozen=True):
    """What commands have done since the last tick. The next tick reports it."""

    values: dict[tuple[int, str], float] = {}
    happenings: list[Happening] = []


class Playhead:
    """Each tick that it plays replaces that tick's digest, so the recording says what happens now."""

    def __init__(self, recording: Recording) -> None:
        self.recording = recording
        with self._timed("setting the level"):
            self.run = _start_of(recording)
        self.desync: Difference | None = None
        """The first way in which what it has played differs from what was recorded."""
        self.extends_track = False
        """Whether it adds a frame to the track whenever it plays the first tick that the track lacks."""
        self._digester = Digester(self.run)
        self._pending: list[Happening] = []
        self._scenes: SceneBuilder | None = None
        self._frame: Frame | None = None

    @classmethod
    def at(cls, recording: Recording, tick: int, cache: SeekCache) -> "Playhead":
        playhead = cls(recording)
        playhead.seek(tick, cache)
        return playhead

    @property
    def frame(self) -> Frame:
        """Of the tick that it is at."""
        return self._frame or self._build_frame([])

    def start_track(self) -> None:
        """Sets `extends_track`, and gives the track the present frame if that is the one that it lacks."""
        self.extends_track = True
        if len(self.recording.track) == self.run.tick:
            self.recording.track.append(self.frame)

    def play(self) -> list[Happening]:
        run, recording = self.run, self.recording
        was, follow_from = recording.records[run.tick], recording.follow_from
        if follow_from is not None and run.tick >= follow_from and was.position_hash is not None:
            happenings = follow(run, was)
        else:
            happenings = self._step(was)
        self._frame = None
        if self.extends_track and len(recording.track) == run.tick:
            recording.track.append(self._build_frame(happenings))
        elif self._scenes:
            self._scenes.jump()
        return happenings

    def replay(self, cache: SeekCache | None = None) -> list[Happening]:
        with self._timed(f"tick {self.run.tick + 1}"):
            happenings = self.play()
        if cache:
            cache.store_if_due(self.run)
        self.run_recorded_commands()
        return happenings

    def run_recorded_commands(self) -> None:
        tick = self.run.tick
        if due := self.recording.commands_between(tick, tick):
            with self._timed(f"obeying the commands at tick {tick}"):
                for _, command in due:
                    if isinstance(command, SwapRules):
                        self._load_rules(command.revision)
                    try:
                        self.run.execute(command)
                    except (ChainError, EffectLimitError):
                        raise
                    except GasError:
                        # Under other rules a command may have lost its subject, which the digest shows.
                        # A new fight has no digest to show it.
                        if not self.recording.records:
                            raise

    def seek(self, tick: int, cache: SeekCache) -> None:
        with gc_paused():
            self.restore(cache.latest(tick) or take_snapshot(_start_of(self.recording)), PendingEvents())
        self.run_recorded_commands()
        while self.run.tick < tick:
            self.replay(cache)

    def pending(self) -> PendingEvents:
        self._pending += self.run.event_queue.take()
        return PendingEvents(dict(self._digester.values), list(self._pending))

    def restore(self, snapshot: Snapshot, pending: PendingEvents) -> None:
        self._load_rules(snapshot.revision)
        restore(self.run, snapshot)
        self._digester.values, self._pending = dict(pending.values), list(pending.happenings)
        self._frame = None

    def _step(self, was: TickRecord) -> list[Happening]:
        run = self.run
        try:
            happenings = run.step(list(map(input_of, was.inputs)))
        except Exception as error:
            error.add_note(f"It happened at tick {run.tick}.")
            raise
        if self._pending:
            happenings, self._pending = [*self._pending, *happenings], []
        now = self.recording.records[run.tick - 1] = self._digester.record(was.inputs, happenings)
        if was.position_hash is not None and was != now:
            if self.desync is None or run.tick < self.desync.tick:
                self.desync = difference(run, was, now)
            elif self.desync.field == "positions" and (who := position_difference(run, was, now)):
                # The hash gave the tick; the next list of positions gives the fighter.
                self.desync = Difference(
                    self.desync.tick, f"{who.field} (by tick {who.tick})", who.was, who.now
                )
        return happenings

    def _build_frame(self, happenings: list[Happening]) -> Frame:
        self._scenes = self._scenes or SceneBuilder(self.run)
        self._frame = self._scenes.frame(happenings)
        return self._frame

    def _load_rules(self, revision: str) -> None:
        if rules := self.recording.revisions.get(revision):
            self.run.revisions[revision] = rules

    def _timed(self, work: str) -> AbstractContextManager[None]:
        return cpu_limit(work) if self.recording.from_file else nullcontext()


def _start_of(recording: Recording) -> Run:
    rules = recording.revisions[recording.revision]
    return Run(rules, recording.level, recording.seed, recording.difficulty, players=0)

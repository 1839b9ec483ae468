"""A run being played, recorded, replayed or rewound."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from types import TracebackType
from typing import Self

from msgspec import Struct
from msgspec.structs import replace

from game import VERSION
from game.bots import Bot
from game.content.boons import Family
from game.content.level import Level
from game.content.rules import Rules
from game.driver.digest import Difference
from game.driver.playhead import PendingEvents, Playhead
from game.driver.recording import Recording, Revisions, record_of
from game.driver.saving import FLUSH_TICKS, RecordingWriter
from game.driver.seeking import SeekCache
from game.gc_control import full_gc_deferred
from game.replay.records import TickRecord
from game.scene.frame import Frame
from game.sim.commands import AnyCommand, Join, SetDifficulty, SwapRules, require_in_bounds
from game.sim.happenings import Happening
from game.sim.inputs import NO_INPUT, Input
from game.sim.limits import LimitError
from game.sim.snapshot import Snapshot, checksum, take_snapshot
from game.sim.weapons import ability_to_draw, commands_to_wield
from gas import GasError, UnknownNameError


class SavePoint(Struct, frozen=True):
    """A moment to go back to, with the recording that led there."""

    snapshot: Snapshot
    recording: Recording
    pending: PendingEvents


class Session:
    """Before the end of its recording a session replays it; at the end it plays live and adds to it.

    Live, the first player's input comes from `bot` if there is one, and otherwise from the caller.
    """

    def __init__(
        self,
        rules: Rules,
        level: Level,
        seed: int = 0,
        difficulty: str = "normal",
        bot: Bot | None = None,
        players: int = 1,
        hero: str | None = None,
    ) -> None:
        rules.require_hero(hero)
        if bot and bot.family:
            rules.get(Family, bot.family)
        joins: list[tuple[int, AnyCommand]] = [(0, Join(hero=hero))] * players
        self._open(Recording(seed, difficulty, level, rules.revision, Revisions(rules), commands=joins))
        self.bot = bot

    @classmethod
    def of(cls, recording: Recording) -> Self:
        """A session at the start of a copy of `recording`."""
        session = cls.__new__(cls)
        session._open(recording.copy())
        return session

    def _open(self, recording: Recording) -> None:
        self.recording, self.bot = recording, None
        self.rewindable = False
        """Whether live play keeps snapshots as it goes, so that the first rewind is as quick as the rest."""
        self.unranked = False
        """Whether play has been taken back, or otherwise helped, so that its score should not count."""
        self.write_error: OSError | None = None
        """Why the file stopped being written, if it did. Play goes on."""
        self._playhead, self._cache = Playhead(recording), SeekCache()
        self.run = self._playhead.run
        self._indexer: Playhead | None = None
        self._index_from = 0
        self._writer: RecordingWriter | None = None
        self._playhead.run_recorded_commands()

    # Playing

    @property
    def replaying(self) -> bool:
        return self.run.tick < len(self.recording.records)

    def step(self, input: Input = NO_INPUT, others: Sequence[Input] = ()) -> list[Happening]:
        """Plays one tick. `others` are the inputs of the players after the first."""
        if self.replaying:
            return self._playhead.replay(self._cache)
        if self.bot and self.bot.weapon:
            self._give_weapon(self.bot.player, self.bot.weapon)
        recording = self.recording
        # The input is recorded before it is played, so that a tick that crashes is in the recording.
        first = self.bot.play(self.run) if self.bot else input
        for request in self.bot.requests if self.bot else ():
            self.command(request)
        recording.records.append(TickRecord((record_of(first), *map(record_of, others))))
        recording.checksum = None
        happenings = self._playhead.play()
        recording.outcome = self.run.outcome or "timeout"
        if self.rewindable:
            self._cache.store_if_cheap(self.run)
        if self._writer and recording.ticks - self._writer.written >= FLUSH_TICKS:
            self._flush(self._writer)
        return happenings

    def _give_weapon(self, player: int, weapon: str) -> None:
        """By commands, so that the recording has it. A bot draws a weapon that it already has by its key."""
        hero = self.run.fighters.get(self.run.players[player].hero)
        if hero and hero.alive and not hero.system.abilities(ability_to_draw(self.run.rules, weapon)):
            for command in commands_to_wield(hero, weapon):
                self.command(command)

    def play_out(self, ticks: int) -> None:
        """Steps until the fight is decided, or has lasted `ticks`."""
        with full_gc_deferred():
            while self.run.outcome is None and self.run.tick < ticks:
                self.step()

    def command(self, command: AnyCommand) -> object:
        """Carries out a command and records it. In the middle of a recording, this takes over.

        One that raises a GasError has changed nothing.
        """
        require_in_bounds(command)
        try:
            result = self.run.execute(command)
        except (UnknownNameError, LimitError):
            raise  # Commands look these up before they touch anything.
        except GasError:
            self.seek(self.run.tick)
            raise
        except Exception:
            self._note(command)  # so that the recording reproduces the crash
            raise
        self._note(command)
        return result

    def use_rules(self, rules: Rules) -> None:
        if rules.revision != self.run.rules.revision:
            self.run.revisions[rules.revision] = rules
            self.command(SwapRules(rules.revision))

    def set_difficulty(self, difficulty: str) -> None:
        self.command(SetDifficulty(difficulty))

    def take_over(self, bot: Bot | None = None) -> None:
        """Forgets what the recording has after this tick, so that play goes on live from here."""
        self._drop_future()
        self.bot = bot

    # Scene frames

    @property
    def frame(self) -> Frame:
        """Of the present tick. It has the tick's events only after `keep_track`."""
        return self._playhead.frame

    def keep_track(self) -> None:
        """From now on, each live tick makes its frame and adds it to the track. Headless play needs none."""
        if not self._playhead.extends_track:
            self._complete_track(self.run.tick)
            self._playhead.start_track()

    def _complete_track(self, tick: int) -> None:
        """Plays whatever the track lacks before a tick, out of sight."""
        recording = self.recording
        if not tick or len(recording.track) > tick:
            return
        # It shares the track, and leaves the digest alone.
        scratch = replace(recording, records=recording.records.copy())
        # The recording of a crash has no frames from the crash on, and must still be saved.
        with suppress(Exception):
            playhead = Playhead.at(scratch, max(len(recording.track) - 1, 0), self._cache)
            playhead.start_track()
            while playhead.run.tick < tick:
                playhead.replay()

    # Moving in time

    def seek(self, tick: int) -> None:
        """Goes to a tick of the recording. What happens on the way is not reported."""
        self._playhead.seek(max(0, min(tick, self.recording.ticks)), self._cache)

    def seeks_quickly(self, tick: int) -> bool:
        """If not, `index` will make it so."""
        return self._cache.is_near(self.run, tick)

    def index(self, ticks: int) -> bool:
        """Plays `ticks` more of the recording out of sight. True at its end.

        That checks the recording, makes seeking quick, and adds any frames that its track lacks.
        """
        if self._indexer is None:
            self._indexer = Playhead.at(self.recording, self._index_from, self._cache)
            self._indexer.start_track()
        indexer = self._indexer
        for _ in range(min(ticks, self.recording.ticks - indexer.run.tick)):
            indexer.replay(self._cache)
        if indexer.run.tick < self.recording.ticks:
            return False
        self.recording.outcome = indexer.run.outcome or "timeout"
        return True

    @property
    def indexed(self) -> int:
        """The tick that `index` has reached."""
        return self._indexer.run.tick if self._indexer else self._index_from

    @property
    def desync(self) -> Difference | None:
        """The first way in which what has been replayed so far differs from what was recorded."""
        found = [each.desync for each in (self._playhead, self._indexer) if each and each.desync]
        return min(found, key=lambda difference: difference.tick, default=None)

    def fork(self, recording: Recording, shared_ticks: int) -> "Session":
        """A session of a recording whose first `shared_ticks` ticks are this one's, at that tick."""
        fork = Session.of(recording)
        fork._cache = self._cache.until(shared_ticks)
        fork.seek(shared_ticks)
        fork._index_from = min(shared_ticks, max(len(recording.track) - 1, 0))
        return fork

    def save_point(self) -> SavePoint:
        return SavePoint(take_snapshot(self.run), self.recording.copy(), self._playhead.pending())

    def return_to(self, save_point: SavePoint) -> None:
        """Returns to a save point, even one on a line of play that has since been left."""
        self.recording = self._playhead.recording = save_point.recording.copy()
        self._playhead.restore(save_point.snapshot, save_point.pending)
        self._cache, self._indexer, self._index_from = SeekCache(), None, 0
        if self._writer:
            self._writer.written = 0
        if self._playhead.extends_track:
            self._complete_track(self.run.tick)
            self._playhead.start_track()

    def checksum(self) -> str:
        return checksum(take_snapshot(self.run))

    # Files

    @property
    def path(self) -> Path | None:
        return self._writer.path if self._writer else None

    def record_to(self, path: Path) -> None:
        """Writes the recording to a file from now until `close`, twice a second."""
        self.close()
        self.keep_track()
        self._writer = RecordingWriter(path, self.recording)

    def save(self, path: Path) -> None:
        """Writes the recording as it is now."""
        self._complete_track(self.recording.ticks)
        if not self.recording.ticks:
            self.keep_track()
        self._finalise()
        RecordingWriter(path, self.recording).close(self.recording)

    def close(self) -> None:
        writer, self._writer = self._writer, None
        if writer:
            try:
                self._finalise()
            finally:
                writer.close(self.recording)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, kind: type | None, error: BaseException | None, trace: TracebackType | None) -> None:
        self.close()

    def _note(self, command: AnyCommand) -> None:
        self._drop_future()
        self.recording.commands.append((self.run.tick, command))
        if isinstance(command, SwapRules):
            self.recording.revisions[command.revision] = self.run.revisions[command.revision]

    def _finalise(self) -> None:
        records = self.recording.records
        if not self.replaying and not (records and records[-1].position_hash is None):
            self.recording.checksum, self.recording.version = self.checksum(), VERSION

    def _flush(self, writer: RecordingWriter) -> None:
        try:
            writer.flush(self.recording)
        except OSError as error:
            self._writer, self.write_error = None, error

    def _drop_future(self) -> None:
        tick = self.run.tick
        self.recording.checksum, self.recording.outcome = None, self.run.outcome or "timeout"
        if self.replaying:
            self.unranked = True
            self.recording.truncate(tick)
            self._cache, self._indexer, self._index_from = self._cache.until(tick), None, 0
            if self._writer:
                self._writer.written = min(self._writer.written, tick)
        elif self._indexer and self._indexer.run.tick == tick:
            self._indexer = None

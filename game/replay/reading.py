"""Reads a replay, which may come from a stranger: it runs no code, and names no file."""

import io
import zlib
from collections.abc import Iterator
from functools import partial
from pathlib import Path

import msgspec

from game.content.combat import Difficulty
from game.content.errors import ContentError
from game.content.rules import Code, Rules
from game.replay import file_format as limits
from game.replay.differences import apply_difference
from game.replay.file_format import (
    FORMAT,
    GZIP,
    AnyLine,
    Change,
    End,
    Header,
    LineDecoder,
    Preamble,
    ReplayError,
    Revision,
    Stretch,
    at_most,
    count_values,
)
from game.replay.recording import Recording, Revisions
from game.replay.watchdog import OverdueError, watched
from game.sim.commands import Join, SwapRules
from gas.schema import Documents, unknown

_GZIP_MAGIC = b"\x1f\x8b"
_SECONDS_TO_READ = 60


def read_replay(path: Path, code: Code) -> Recording:
    """A file that was cut off is read as far as it goes, and the recording says so."""
    try:
        text, whole = _unpack(path)
        with watched("reading it", _SECONDS_TO_READ):
            return _assemble(_parse(text), whole, code)
    except (ReplayError, OverdueError) as error:
        raise ReplayError(f"{path}: {error}") from None


def _unpack(path: Path) -> tuple[bytes, bool]:
    with path.open("rb") as file:
        packed = file.read(limits.LARGEST_UNPACKED + 1)
    if not packed.startswith(_GZIP_MAGIC):
        raise ReplayError("is not an Axefall replay" if packed else "is empty")
    at_most(len(packed), limits.LARGEST_UNPACKED, "bytes")
    unpacker = zlib.decompressobj(GZIP)
    try:
        text = unpacker.decompress(packed, limits.LARGEST_UNPACKED + 1)
    except zlib.error as error:
        raise ReplayError(f"is damaged ({error})") from None
    at_most(len(text), limits.LARGEST_UNPACKED, "bytes once unpacked")
    at_most(count_values(text), limits.MOST_VALUES, "values")
    if unpacker.unused_data:
        raise ReplayError("is damaged: other data follows its end")
    return text, unpacker.eof


def _parse(text: bytes) -> Iterator[AnyLine]:
    stream, decoder = io.BytesIO(text), LineDecoder()
    while (line := stream.readline(limits.LONGEST_LINE + 1)).endswith(b"\n"):
        if stream.tell() == len(line):
            _check_format(line)
        yield decoder.decode(line)
    at_most(len(line), limits.LONGEST_LINE, "bytes on one line")


def _check_format(line: bytes) -> None:
    try:
        preamble = msgspec.json.decode(line, type=Preamble)
    except (ValueError, RecursionError):
        raise ReplayError("is not an Axefall replay") from None
    if not 1 <= preamble.format <= FORMAT:
        raise ReplayError(
            f"is in replay format {preamble.format}, and this version reads up to {FORMAT}; update Axefall"
        )


def _assemble(lines: Iterator[AnyLine], whole: bool, code: Code) -> Recording:
    header = next(lines, None)
    if not isinstance(header, Header):
        raise ReplayError(
            "is not an Axefall replay" if whole or header else "was cut off before its first tick"
        )
    recording = Recording(
        header.seed, header.difficulty, header.level, header.revision, Revisions(), from_file=True
    )
    revisions: dict[str, Revision | Change] = {}
    end = None
    for line in lines:
        if isinstance(line, Revision | Change):
            revisions[line.revision] = line
        elif isinstance(line, Stretch):
            _extend(recording, line)
        elif isinstance(line, End):
            end = line
        else:
            raise ReplayError("is damaged: it has a second header")
    if not recording.commands:
        raise ReplayError("is damaged: it holds no fight" if whole else "was cut off before its first tick")
    if recording.commands[0] != (0, Join()):
        raise ReplayError("is damaged: it does not begin with a player joining")
    swaps = [command.revision for _, command in recording.commands if isinstance(command, SwapRules)]
    if not isinstance(first := revisions.get(header.revision), Revision):
        raise ReplayError("is damaged: it lacks the rules that it starts under")
    for name in [header.revision, *swaps]:
        if name not in revisions:
            raise ReplayError(f"is damaged: it lacks the rules that it calls {name!r:.40}")
        recording.revisions.defer(name, partial(_build_rules, first, revisions[name], code))
    if header.difficulty not in (difficulties := recording.revisions[header.revision].all(Difficulty)):
        raise ReplayError(f"is damaged: {unknown('difficulty', header.difficulty, difficulties)}")
    recording.cut_off = end is None or not whole
    recording.checksum, recording.version = end.checksum if end else None, header.version
    return recording


def _build_rules(first: Revision, line: Revision | Change, code: Code) -> Rules:
    with watched("reading its rules"):
        if isinstance(line, Change):
            try:
                changed = apply_difference(msgspec.to_builtins(first), line.difference)
                line = msgspec.convert(changed, Revision)
            except (ValueError, RecursionError) as error:
                raise ReplayError(f"is damaged: {error}") from None
        return read_rules(line, code)


def _extend(recording: Recording, stretch: Stretch) -> None:
    ticks = [tick for tick, _ in stretch.commands]
    in_order = [stretch.start, *ticks, stretch.start + len(stretch.frames)]
    if stretch.start > recording.ticks or in_order != sorted(in_order):
        raise ReplayError(f"is damaged: its ticks are out of order at tick {recording.ticks}")
    recording.truncate(stretch.start)
    while recording.commands and recording.commands[-1][0] == stretch.start:
        recording.commands.pop()
    recording.frames += stretch.frames
    recording.commands += stretch.commands
    recording.outcome = stretch.outcome


def read_rules(revision: Revision, code: Code) -> Rules:
    try:
        return Rules(Documents(revision.tables | {"tags": revision.tags}), code, revision.revision)
    except ContentError as error:
        if missing := [name for name in revision.behaviours if name not in code]:
            advice = "pass --content with the folder that has them"
            raise ReplayError(
                f"needs the custom Python behaviours {', '.join(map(repr, missing))}; {advice}"
            ) from None
        raise ReplayError(f"holds rules that cannot be used:\n{error}") from None

"""Makes a recording that can be played from the plain data of a replay file."""

from functools import partial
from pathlib import Path
from typing import Any, TypeVar

import msgspec

from game.content.combat import Difficulty
from game.content.errors import ContentError
from game.content.level import Level
from game.content.rules import Code, Rules
from game.driver.recording import Recording, Revisions
from game.driver.tick_records import TickRecords
from game.replay.differences import apply_difference
from game.replay.reader import ReplayFile, read_file
from game.replay.records import ReplayError, RulesChange, RulesRecord
from game.replay.watchdog import cpu_limit
from game.sim.commands import AnyCommand, Join, SwapRules
from gas.schema import Documents, unknown

T = TypeVar("T")


class MissingCodeError(ReplayError):
    """Rules that name Python behaviours which have not been loaded."""


def read_replay(path: Path, code: Code) -> Recording:
    return recording_in(read_file(path), code)


def recording_in(file: ReplayFile, code: Code) -> Recording:
    """Raises ReplayError if this version cannot play it again. Its track can still be watched."""
    try:
        return _recording_in(file, code)
    except ReplayError as error:
        raise type(error)(f"{file.path}: {error}") from None


def read_rules(record: RulesRecord, code: Code) -> Rules:
    try:
        return Rules(Documents(record.tables | {"tags": record.tags}), code, record.revision)
    except ContentError as error:
        if missing := ", ".join(repr(name) for name in record.behaviours if name not in code):
            advice = "pass --content with the folder that has them"
            raise MissingCodeError(f"needs the custom Python behaviours {missing}; {advice}") from None
        raise ReplayError(f"holds rules that cannot be used:\n{error}") from None


def _recording_in(file: ReplayFile, code: Code) -> Recording:
    header, revisions = file.header, Revisions()
    commands = _converted(file.commands, list[tuple[int, AnyCommand]], "a command")
    tick, opening = commands[0]
    if tick or not isinstance(opening, Join) or opening.player is not None:
        raise ReplayError("is damaged: it does not begin with a player joining")
    if not isinstance(first := file.rules.get(header.revision), RulesRecord):
        raise ReplayError("is damaged: it lacks the rules that it starts under")
    for name in [header.revision, *(each.revision for _, each in commands if isinstance(each, SwapRules))]:
        if name not in file.rules:
            raise ReplayError(f"is damaged: it lacks the rules that it calls {name!r:.40}")
        revisions.defer(name, partial(_build_rules, first, file.rules[name], code))
    if header.difficulty not in (difficulties := revisions[header.revision].all(Difficulty)):
        raise ReplayError(f"is damaged: {unknown('difficulty', header.difficulty, difficulties)}")
    return Recording(
        header.seed,
        header.difficulty,
        _converted(header.level, Level, "a level"),
        header.revision,
        revisions,
        TickRecords(file.records),
        commands,
        file.track.copy(),
        checksum=file.checksum,
        outcome=file.outcome,
        version=header.version,
        cut_off=file.cut_off,
        from_file=True,
    )


def _build_rules(first: RulesRecord, record: RulesRecord | RulesChange, code: Code) -> Rules:
    with cpu_limit("reading its rules"):
        if isinstance(record, RulesChange):
            try:
                changed = apply_difference(msgspec.to_builtins(first), record.difference)
            except (ValueError, RecursionError) as error:
                raise ReplayError(f"is damaged: {error}") from None
            record = _converted(changed, RulesRecord, "rules")
        return read_rules(record, code)


def _converted(plain: Any, kind: type[T], what: str) -> T:
    try:
        return msgspec.convert(plain, kind)
    except (ValueError, RecursionError) as error:
        raise ReplayError(f"holds {what} that cannot be used: {error}") from None

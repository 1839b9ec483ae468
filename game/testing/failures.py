"""What a failed test says about its fights."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from tempfile import mkdtemp
from zlib import crc32

from game.content.folders import Folders, content_arguments
from game.replay.records import SUFFIX
from game.shell import command_line
from game.testing.fight import Fight

_MAX_NAME = 60


def sections(
    fights: Sequence[Fight], test: str, error: str, folder: Path | None
) -> Iterator[tuple[str, str]]:
    """For each fight a heading, and under it the timeline, how to watch the replay, and a picture's path."""
    folder = folder or Path(mkdtemp(prefix="axefall-"))
    # The hash keeps apart tests whose names come out alike.
    words = re.sub(r"\W+", "_", test.rpartition("::")[2])[:_MAX_NAME]
    name = f"{words}-{crc32(test.encode()):08x}"
    for number, fight in enumerate(fights, start=1):
        timeline = fight.timeline()
        told_already = f"{fight.tick:>6}  now:" in error
        path = folder / f"{name}-{number}{SUFFIX}"
        ending = f"{_save(fight, path)}\n{_draw(fight, path.with_suffix('.png'))}"
        yield repr(fight).strip("<>"), ending if told_already else f"{timeline}\n{ending}"


def replay_command(path: Path, content: Folders, *options: str) -> str:
    return command_line("axefall", "replay", path, *content_arguments(content), *options)


def _save(fight: Fight, path: Path) -> str:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        fight.save_replay(path)
    except Exception as error:  # A broken mod may raise anything.
        return f"The replay could not be saved: {error}"
    return f"Watch it: {replay_command(path, fight.content)}"


def _draw(fight: Fight, path: Path) -> str:
    try:
        fight.screenshot(path)
    except Exception as error:  # Whatever it is, the test's own failure matters more.
        return f"The picture could not be drawn: {type(error).__name__}: {error}"
    return f"Picture: {path}"

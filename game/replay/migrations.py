"""Brings a line of an older replay format up to the present one. The file itself is never changed.

The rules inside a replay are brought up to date by `game.content.migrations`, as a content folder's are.
"""

import re
from collections.abc import Callable
from typing import Any

from game.replay.records import FORMAT


def _from_format_1(line: dict[str, Any]) -> None:
    """Format 1 named each command by its Python class, and has no track: one is made by playing it."""
    if line["line"] == "ticks":
        line["records"] = line.pop("frames")
        for _, command in line.get("commands", ()):
            command["type"] = re.sub(r"(?<=.)(?=[A-Z])", " ", command["type"]).lower()


_MIGRATIONS: dict[int, Callable[[dict[str, Any]], None]] = {1: _from_format_1}


def migrate(line: Any, written_in: int) -> Any:
    """Changes a line, as plain data, in place. Raises ValueError if it is not a line of that format."""
    try:
        for version in range(written_in, FORMAT):
            _MIGRATIONS[version](line)
    except (LookupError, TypeError) as error:
        raise ValueError(f"it is not a line of format {written_in} ({error!r})") from None
    return line

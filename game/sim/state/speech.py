"""The lines of dialogue that are showing, or waiting their turn."""

from msgspec import Struct

TITLE_CARD = -1


class QueuedLine(Struct, frozen=True, array_like=True):
    """It names its words, so that it follows a reload."""

    dialogue: str
    line: int
    """Its place in the dialogue, or `TITLE_CARD`."""
    start: int
    end: int

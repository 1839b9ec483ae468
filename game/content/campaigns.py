"""The order of the levels."""

from collections.abc import Sequence
from typing import Annotated

from msgspec import Meta

from game.content.units import SafeFileName
from gas import Entry


class Campaign(Entry, frozen=True):
    """Levels that are played in a row. Its name works wherever a level's does."""

    table = "campaigns"

    levels: Annotated[Sequence[SafeFileName], Meta(min_length=1, max_length=100)]
    """The names of maps in levels/."""

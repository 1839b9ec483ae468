"""The order of the levels, and how their enemies grow."""

from collections.abc import Mapping, Sequence
from typing import Annotated

from msgspec import Meta

from game.content.units import SafeFileName
from gas import Entry
from gas.schema import EffectRef


class Campaign(Entry, frozen=True):
    """A series of levels that are played in order. Its name can be used wherever a level's can."""

    table = "campaigns"

    levels: Annotated[Sequence[SafeFileName], Meta(min_length=1, max_length=100)]
    """The names of the maps in levels/, in the order in which they are played."""
    enemy_effects: Mapping[SafeFileName, Annotated[Sequence[EffectRef], Meta(max_length=20)]] = {}
    """Effects on every enemy of a level, by level name. They do not apply if the level is played alone."""
    epilogue: SafeFileName | None = None
    """A map to walk through after the last level is won. It does not count as a level."""

    @property
    def maps(self) -> tuple[str, ...]:
        return (*self.levels, self.epilogue) if self.epilogue else tuple(self.levels)

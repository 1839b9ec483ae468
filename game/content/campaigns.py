"""The order of the levels, and how their enemies grow."""

from collections.abc import Mapping, Sequence
from typing import Annotated

from msgspec import Meta

from game.content.units import SafeFileName
from gas import Entry
from gas.schema import EffectRef


class Campaign(Entry, frozen=True):
    """Levels that are played in a row. Its name works wherever a level's does."""

    table = "campaigns"

    levels: Annotated[Sequence[SafeFileName], Meta(min_length=1, max_length=100)]
    """The names of maps in levels/."""
    enemy_effects: Mapping[SafeFileName, Annotated[Sequence[EffectRef], Meta(max_length=20)]] = {}
    """By level, the effects that every enemy there has. A level that is played alone has none."""
    epilogue: SafeFileName | None = None
    """A map to walk through once the last level is won. It is not counted as a level."""

    @property
    def maps(self) -> tuple[str, ...]:
        return (*self.levels, self.epilogue) if self.epilogue else tuple(self.levels)

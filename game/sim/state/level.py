"""How far the heroes have come in the present level.

It names things by their names and places, not by their order in the level, so it survives an edit of the map.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from msgspec import Struct

from game.sim.happenings import LEVEL, CueFired, Outcome
from game.sim.physics.geometry import Vec

if TYPE_CHECKING:
    from game.sim.run import Run


class Loot(Struct, frozen=True):
    """An item on the ground."""

    item: str
    at: Vec
    until: int | None = None
    """The tick at which a drop vanishes. What the map places stays."""


class LevelState(Struct):
    number: int = 1
    """The level's place in the campaign."""
    began_at: int = 0
    triggered: list[str] = []
    """Encounters that wait for the present one to end."""
    beaten: list[str] = []
    sealed: bool = False
    """Whether the present encounter's doors have shut."""
    checkpoint: Vec | None = None
    taken: list[Vec] = []
    broken: list[Vec] = []
    drops: list[Loot] = []
    score: int = 0
    cleared_at: int | None = None
    """Set while the players choose their boons."""
    outcome: Outcome | None = None


def play_level_cue(run: Run, cue: str | None, at: Vec | None = None, magnitude: float | None = None) -> None:
    """Executes a cue that belongs to no fighter."""
    if cue:
        run.event_queue.add(CueFired, LEVEL, cue, location=at, magnitude=magnitude)

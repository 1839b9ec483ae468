"""How far the heroes have come in the present level.

It names things by their names and places, not by their order in the level, so it survives an edit of the map.
"""

from msgspec import Struct

from game.sim.happenings import Outcome
from game.sim.physics.geometry import Vec


class LevelState(Struct):
    """What has been done in the present level, apart from what its entities hold."""

    number: int = 1
    """The level's place in the campaign."""
    began_at: int = 0
    triggered: list[str] = []
    """Encounters that wait for the present one to end."""
    beaten: list[str] = []
    sealed: bool = False
    """Whether the present encounter's doors have shut."""
    checkpoint: Vec | None = None
    lit: list[Vec] = []
    """The checkpoints that have given their refill."""
    score: int = 0
    cleared_at: int | None = None
    """Set while the players choose their boons."""
    outcome: Outcome | None = None

    def is_past(self, encounter: str | None) -> bool:
        """Whether what waits for this encounter to be beaten is due. With None, it waits for nothing."""
        return encounter is None or encounter in self.beaten


class EncounterState(Struct):
    """The encounter that is being fought, or was last."""

    name: str | None = None
    """None between fights."""
    began_at: int = 0
    wave: int = 0
    """The wave being fought or last beaten, counted from 1."""
    wave_began_at: int = 0
    next_wave_at: int | None = None
    waiting: list[int] = []
    """The spawns of this wave that are still to come, by their place in it."""
    enemies: list[int] = []

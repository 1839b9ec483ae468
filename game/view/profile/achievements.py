"""The saved game and the best scores, as progress.json holds them."""

from typing import Annotated, Self, TypeAlias

from msgspec import Meta, Struct

from game.sim.journey import Progress
from game.sim.run import Run

FORMAT = 1

Amount: TypeAlias = Annotated[int, Meta(ge=0, le=10**12)]


class Statistics(Struct, frozen=True):
    ticks: Amount = 0
    kills: Amount = 0
    damage_dealt: Amount = 0
    damage_taken: Amount = 0
    best_streak: Amount = 0
    blocks: Amount = 0
    perfect_blocks: Amount = 0
    retries: Amount = 0

    def plus(self, run: Run, player: int) -> Self:
        """These, which are of earlier sittings, with the run's so far."""
        tally = run.players[player].tally
        return type(self)(
            self.ticks + run.tick,
            self.kills + tally.kills,
            self.damage_dealt + round(tally.damage_dealt),
            self.damage_taken + round(tally.damage_taken),
            max(self.best_streak, tally.best_streak),
            self.blocks + tally.blocks,
            self.perfect_blocks + tally.perfect_blocks,
            self.retries + tally.retries,
        )


class SavedGame(Struct, frozen=True):
    progress: Progress
    difficulty: str
    title: str = ""
    """Of the level, so that the title screen need not read its map."""
    statistics: Statistics = Statistics()


class Achievements(Struct):
    saved: SavedGame | None = None
    best_scores: dict[str, dict[str, Amount]] = {}
    """By level, then by difficulty."""

    def best(self, level: str, difficulty: str) -> int:
        return self.best_scores.get(level, {}).get(difficulty, 0)

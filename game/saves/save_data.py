"""The saved game and the best scores, as progress.json holds them."""

from typing import Annotated, ClassVar, Self, TypeAlias

from msgspec import Meta, Struct, field

from game.sim.level.progression import Progress
from game.sim.run import Run
from game.store import Stored

Amount: TypeAlias = Annotated[int, Meta(ge=0, le=10**12)]


class Statistics(Struct, frozen=True):
    """A player's totals for the ending screen."""

    ticks: Amount = 0
    kills: Amount = 0
    damage_dealt: Amount = 0
    damage_taken: Amount = 0
    best_streak: Amount = 0
    blocks: Amount = 0
    perfect_blocks: Amount = 0
    retries: Amount = 0

    def plus(self, run: Run, player: int) -> Self:
        """These, which are from before the game was continued, plus the run's so far."""
        stats = run.players[player].stats
        return type(self)(
            self.ticks + run.tick,
            self.kills + stats.kills,
            self.damage_dealt + round(stats.damage_dealt),
            self.damage_taken + round(stats.damage_taken),
            max(self.best_streak, stats.best_streak),
            self.blocks + stats.blocks,
            self.perfect_blocks + stats.perfect_blocks,
            self.retries + stats.retries,
        )


class SavedGame(Struct, frozen=True):
    """What Continue needs to resume the campaign."""

    progress: Progress
    difficulty: str
    title: str = ""
    """Of the level, so that the title screen need not read its map."""
    statistics: Statistics = Statistics()
    hero: str | None = None
    """None is the usual one."""


class SaveData(Stored):
    """The saved game and the best scores."""

    FORMAT: ClassVar[int] = 1

    saved: SavedGame | None = None
    best_scores: dict[str, dict[str, Amount]] = field(default_factory=dict)
    """By level, then by difficulty."""

    def best(self, level: str, difficulty: str) -> int:
        return self.best_scores.get(level, {}).get(difficulty, 0)

    def merged(self, before: Self, theirs: Self) -> Self:
        """The higher of two scores stands. A victory clears only the saved game that led to it."""
        scores = {level: dict(bests) for level, bests in theirs.best_scores.items()}
        for level, bests in self.best_scores.items():
            for difficulty, score in bests.items():
                if score > max(before.best(level, difficulty), theirs.best(level, difficulty)):
                    scores.setdefault(level, {})[difficulty] = score
        is_mine = self.saved != before.saved and (self.saved is not None or theirs.saved == before.saved)
        return type(self)(self.saved if is_mine else theirs.saved, scores)

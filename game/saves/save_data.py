"""The saved games, the best scores and the best times, as progress.json holds them."""

from typing import Annotated, Any, ClassVar, Self, TypeAlias, TypeVar

from msgspec import Meta, Struct, field

from game.content.units import MAX_SEED, Name
from game.saves.migrations import migrated
from game.sim.level.descent.saving import DescentProgress
from game.sim.level.progression import Progress
from game.sim.run import Run
from game.store import Stored

Amount: TypeAlias = Annotated[int, Meta(ge=0, le=10**12)]
Seed: TypeAlias = Annotated[int, Meta(ge=0, le=MAX_SEED)]

T = TypeVar("T")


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


class SavedDescent(Struct, frozen=True):
    """A descent at the start of a room."""

    progress: DescentProgress
    seed: Seed
    difficulty: str
    place: str = ""
    """Its floor and room, in words."""
    statistics: Statistics = Statistics()
    hero: str | None = None
    ranked: bool = True
    """Whether its time may still count."""


class BestTime(Struct, frozen=True):
    """The quickest win of its category."""

    descent: Name
    hero: Name
    difficulty: Name
    challenges: Amount
    """How many were on."""
    ticks: Amount
    seed: Seed

    @property
    def category(self) -> tuple[str, str, str, int]:
        return self.descent, self.hero, self.difficulty, self.challenges


class SaveData(Stored):
    """The saved campaign, the saved descent, the best scores and the best times."""

    FORMAT: ClassVar[int] = 2

    saved: SavedGame | None = None
    best_scores: dict[str, dict[str, Amount]] = field(default_factory=dict)
    """By level, then by difficulty."""
    descent: SavedDescent | None = None
    best_times: list[BestTime] = field(default_factory=list)
    has_won_descent: bool = False

    @classmethod
    def from_json(cls, tree: dict[str, Any]) -> Self:
        return super().from_json(migrated(tree))

    def best_time(self, category: tuple[str, str, str, int]) -> BestTime | None:
        return next((each for each in self.best_times if each.category == category), None)

    def add_time(self, time: BestTime) -> None:
        """If it is the best of its category."""
        best = self.best_time(time.category)
        if best is None or time.ticks < best.ticks:
            self.best_times = [*(each for each in self.best_times if each != best), time]

    def best(self, level: str, difficulty: str) -> int:
        return self.best_scores.get(level, {}).get(difficulty, 0)

    def merged(self, before: Self, theirs: Self) -> Self:
        """The better of two scores or times stands. An ending clears only the saved game that led to it."""
        scores = {level: dict(bests) for level, bests in theirs.best_scores.items()}
        for level, bests in self.best_scores.items():
            for difficulty, score in bests.items():
                if score > max(before.best(level, difficulty), theirs.best(level, difficulty)):
                    scores.setdefault(level, {})[difficulty] = score
        merged = type(self)(
            _latest(before.saved, self.saved, theirs.saved),
            scores,
            _latest(before.descent, self.descent, theirs.descent),
            list(theirs.best_times),
            theirs.has_won_descent or (self.has_won_descent and not before.has_won_descent),
        )
        for time in self.best_times:
            if time not in before.best_times:
                merged.add_time(time)
        return merged


def _latest(before: T | None, mine: T | None, theirs: T | None) -> T | None:
    return mine if mine != before and (mine is not None or theirs == before) else theirs

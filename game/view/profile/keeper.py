"""Follows one fight, and writes down what should outlast it."""

from collections.abc import Iterable

from game.driver import Session
from game.sim.happenings import Ended, Happening, Milestone
from game.view.profile.achievements import Achievements, SavedGame, Statistics
from game.view.profile.store import Store

CAMPAIGN = "campaign"
SAVING_MILESTONES = ("checkpoint", "encounter_beaten", "level_began")


class Keeper:
    """`level` is the name that the session was made from. A bot's play leaves no trace."""

    def __init__(self, store: Store[Achievements], session: Session, level: str, earlier: Statistics) -> None:
        self.session, self.level, self.earlier, self._store = session, level, earlier, store
        self.best_before = store.value.best(level, session.run.difficulty)
        self._by_a_bot = False

    def see(self, happenings: Iterable[Happening]) -> None:
        self._by_a_bot |= self.session.bot is not None
        for happening in () if self._by_a_bot else happenings:
            if isinstance(happening, Ended):
                self.keep_score()
                if happening.outcome == "won":
                    self._keep_game(None)
            elif isinstance(happening, Milestone) and happening.kind in SAVING_MILESTONES:
                self._keep_place()

    @property
    def scores(self) -> bool:
        """A score counts if a person made it unaided, under rules that did not change on the way."""
        return not (self._by_a_bot or self.session.assisted) and len(self.session.recording.revisions) == 1

    @property
    def saves_the_game(self) -> bool:
        unfinished = self.level == CAMPAIGN and self.session.run.outcome != "won"
        return unfinished and self._store.writable and not self._by_a_bot

    def keep_score(self) -> None:
        run, achievements = self.session.run, self._store.value
        is_best = run.stage.score > achievements.best(self.level, run.difficulty)
        if run.level.mode == "survival" and self.scores and is_best:
            achievements.best_scores.setdefault(self.level, {})[run.difficulty] = run.stage.score
            self._store.save()

    def _keep_place(self) -> None:
        run = self.session.run
        # Until a new campaign has got somewhere, the old one can still be continued.
        if run.stage.number > 1 or run.stage.beaten:
            self._keep_game(
                SavedGame(run.progress(), run.difficulty, run.level.title, self.earlier.plus(run, 0))
            )

    def _keep_game(self, saved: SavedGame | None) -> None:
        if self.level == CAMPAIGN:
            self._store.value.saved = saved
            self._store.save()

"""Follows one descent: saves it as each room begins, and keeps the time of a win."""

from collections.abc import Iterable

from msgspec.structs import replace

from game.saves.autosave import Autosave
from game.saves.save_data import BestTime, SavedDescent
from game.sim.happenings import Ended, Happening, Milestone
from game.sim.level.descent.route import challenges_of, place_of
from game.sim.level.descent.saving import descent_progress

DESCENT = "descent"
DESCENT_NOT_SAVED, NOT_TIMED = "This descent is not being saved", "This descent's time will not count"


class DescentAutosave(Autosave):
    """Another run's save stays until this one has left its first room."""

    time: BestTime | None = None
    """That of a win which counts."""
    time_before: BestTime | None = None
    """The best that it had to beat."""
    is_first_win = False
    _written: SavedDescent | None = None

    def set_difficulty(self, difficulty: str) -> None:
        self.session.set_difficulty(difficulty)
        if self._written:
            self._replace_own(replace(self._written, difficulty=difficulty, ranked=False))

    def on_events(self, happenings: Iterable[Happening]) -> None:
        happened = list(happenings)
        super().on_events(happened)
        if self._is_played_by_another:
            return
        if self.session.run.tick == 1 or any(
            isinstance(each, Milestone) and each.kind == "level_began" for each in happened
        ):
            self._save_room()
        elif self._written and self._written.ranked and not self.scores:
            self._replace_own(replace(self._written, ranked=False))
        if any(isinstance(each, Ended) for each in happened):
            self._finish()

    @property
    def warning(self) -> tuple[str, str] | None:
        if reason := self._not_saved_because:
            return DESCENT_NOT_SAVED, reason
        return (NOT_TIMED, self._assistance) if self._assistance else None

    @property
    def saving_hint(self) -> str:
        is_saved = self._written and not (self._not_saved_because or self._store.error)
        return "The descent is saved at the start of this room." if is_saved else ""

    def _save_room(self) -> None:
        run, store, progress = self.session.run, self._store, descent_progress(self.session.run)
        store.refresh()
        if progress.route.depth or not ((other := store.value.descent) and other.progress.route.depth):
            self._written = store.value.descent = SavedDescent(
                progress,
                run.world.seed,
                run.difficulty,
                place_of(run.rules, progress.route),
                self.earlier.plus(run, 0),
                run.players[0].character,
                self.scores,
            )
            store.save()

    def _replace_own(self, saved: SavedDescent | None) -> None:
        """Unless another window has saved a run since."""
        store = self._store
        store.refresh()
        is_own = self._written is not None and store.value.descent == self._written
        self._written = saved if is_own else None
        if is_own:
            store.value.descent = saved
            store.save()

    def _finish(self) -> None:
        self._replace_own(None)
        run, save_data = self.session.run, self._store.value
        if run.outcome != "won" or run.descent is None or self._bot_has_played:
            return
        self.is_first_win, save_data.has_won_descent = not save_data.has_won_descent, True
        if self.scores:
            route = run.descent.route
            self.time = BestTime(
                route.descent,
                run.rules.hero(run.players[0].character).name,
                run.difficulty,
                len(challenges_of(run.rules, route)),
                self.earlier.plus(run, 0).ticks,
                run.world.seed,
            )
            self.time_before = save_data.best_time(self.time.category)
            save_data.add_time(self.time)
        self._store.save()

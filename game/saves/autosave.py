"""Follows one fight, and writes down what should outlast it."""

from collections.abc import Iterable

from msgspec.structs import replace

from game.driver import Session
from game.saves.save_data import SaveData, SavedGame, Statistics
from game.sim.happenings import Ended, Happening, Milestone
from game.sim.level.progression import progress_of
from game.store import Store

CAMPAIGN = "campaign"
SAVING_MILESTONES = (
    "checkpoint",
    "encounter_beaten",
    "level_cleared",
    "boon_chosen",
    "level_began",
    "chest_opened",
    "shop_opened",
    "traded",
    "equipped",
)
NOT_SAVED, NOT_SCORED = "The campaign is not being saved", "This score will not count"


def level_name(session: Session) -> str:
    """The name that would start this session's fight again."""
    first = session.recording.level
    return CAMPAIGN if first.following else first.name


class Autosave:
    """`level` is the name that the session was made from. Nothing is saved while a bot plays."""

    def __init__(
        self,
        store: Store[SaveData],
        session: Session,
        level: str,
        earlier: Statistics,
        *,
        from_a_file: bool = False,
    ) -> None:
        self.session, self.level, self.earlier, self._store = session, level, earlier, store
        store.refresh()
        self.best_before = store.value.best(level, session.run.difficulty)
        self._from_a_file, self._bot_has_played = from_a_file, False
        self._difficulty, self._difficulty_has_changed = session.run.difficulty, False

    def follow(self, what_if: Session) -> None:
        """Goes on with a session that has branched off from this one."""
        self.save_score()
        self.session, what_if.unranked = what_if, True

    def set_difficulty(self, difficulty: str) -> None:
        """Changes the fight's, and its saved game's. The score so far counts for the old one."""
        self.save_score()
        self.session.set_difficulty(difficulty)
        self._store.refresh()
        if (saved := self._store.value.saved) and self._has_progressed and not self._is_played_by_another:
            self._save_game(replace(saved, difficulty=difficulty))

    def on_events(self, happenings: Iterable[Happening]) -> None:
        self._bot_has_played |= self.session.bot is not None
        self._difficulty_has_changed |= self.session.run.difficulty != self._difficulty
        for happening in () if self._is_played_by_another else happenings:
            if isinstance(happening, Ended):
                self.save_score()
                if happening.outcome == "won":
                    self._save_game(None)
            elif isinstance(happening, Milestone) and happening.kind in SAVING_MILESTONES:
                self._save_position()

    @property
    def scores(self) -> bool:
        """A score counts if a person made it unaided, under rules that did not change on the way."""
        return not (self._is_played_by_another or self._assistance)

    @property
    def warning(self) -> tuple[str, str] | None:
        """What the player would expect to be saved but is not, and why."""
        is_campaign = self.level == CAMPAIGN
        if not (is_campaign or self.session.run.level.mode == "survival"):
            return None
        reason = self._not_saved_because or ("" if is_campaign else self._assistance)
        return (NOT_SAVED if is_campaign else NOT_SCORED, reason) if reason else None

    @property
    def saves_the_game(self) -> bool:
        unfinished = self.level == CAMPAIGN and self.session.run.outcome != "won"
        return unfinished and not (self.warning or self._store.error)

    @property
    def saving_hint(self) -> str:
        """What a player who leaves now will keep."""
        return "The campaign is saved after every fight." if self.saves_the_game else ""

    def save_score(self) -> None:
        run, save_data = self.session.run, self._store.value
        is_best = run.level_state.score > save_data.best(self.level, run.difficulty)
        if run.level.mode == "survival" and self.scores and is_best:
            save_data.best_scores.setdefault(self.level, {})[run.difficulty] = run.level_state.score
            self._store.save()

    @property
    def _not_saved_because(self) -> str:
        if self._from_a_file:
            return "This fight comes from a replay file."
        if not self._store.writable:
            return "The rules are changed by --set or --build."
        return "A bot is playing." if self.session.bot else ""

    @property
    def _is_played_by_another(self) -> bool:
        return self._from_a_file or self.session.bot is not None

    @property
    def _assistance(self) -> str:
        """The help that the player has had, if any."""
        if self._bot_has_played:
            return "A bot has played part of the fight."
        if self._difficulty_has_changed or self.session.run.difficulty != self._difficulty:
            return "The difficulty has changed during the fight."
        if len(self.session.recording.revisions) > 1:
            return "The rules have changed during the fight."
        return "The fight is rewound, slowed or has your changes." if self.session.unranked else ""

    @property
    def _has_progressed(self) -> bool:
        """Until a new campaign has got somewhere, the old one can still be continued."""
        level_state = self.session.run.level_state
        return level_state.number > 1 or bool(level_state.beaten)

    def _save_position(self) -> None:
        run = self.session.run
        if self._has_progressed:
            self._save_game(
                SavedGame(
                    progress_of(run),
                    run.difficulty,
                    run.level.title,
                    self.earlier.plus(run, 0),
                    run.players[0].character,
                )
            )

    def _save_game(self, saved: SavedGame | None) -> None:
        if self.level == CAMPAIGN:
            self._store.value.saved = saved
            self._store.save()

"""The way from title to fight to ending, and round again."""

from collections.abc import Callable
from functools import partial

from game.content.combat import Difficulty
from game.content.rules import Rules
from game.driver import Session
from game.garbage import uncollected
from game.sim.commands import Resume, Retry
from game.sim.happenings import Ended, Happening
from game.view.app import App
from game.view.attachments import Attachments
from game.view.music import EXPLORATION
from game.view.profile.achievements import SavedGame, Statistics
from game.view.profile.keeper import CAMPAIGN, Keeper
from game.view.profile.settings import USUAL_DIFFICULTY
from game.view.sceneries import Sceneries
from game.view.screens.ending import EndingScreen, account_of
from game.view.screens.fight import FightScreen
from game.view.screens.menu_screen import MenuScreen
from game.view.screens.options import OptionsScreen
from game.view.screens.pause import PauseScreen
from game.view.screens.title import Backdrop, FadeOut, TitleScreen
from game.view.screens.title_menu import title_choices
from game.view.ui.menu import Choice
from gas import GasError


class Game:
    """Start with `show_title` or `start`.

    `new_session(level, difficulty)` makes every fight. `rules` gives the present ones.
    """

    def __init__(
        self,
        app: App,
        new_session: Callable[[str, str], Session],
        sceneries: Sceneries,
        rules: Callable[[], Rules],
    ) -> None:
        self.app, self.sceneries, self.rules, self.attachments = app, sceneries, rules, Attachments()
        self.forced_difficulty: str | None = None
        """Stands in for the player's setting until they change that."""
        self.new_session = new_session
        self._fight: FightScreen | None = None
        self._keeper: Keeper | None = None

    @property
    def difficulty(self) -> str:
        """The setting may name one that only a content folder has."""
        wanted = self.forced_difficulty or self.app.settings.difficulty
        return wanted if wanted in self.rules().all(Difficulty) else USUAL_DIFFICULTY

    @property
    def has_fought(self) -> bool:
        return self._fight is not None

    @property
    def fight(self) -> FightScreen:
        """The present or latest one. There is none until `has_fought`."""
        assert self._fight is not None
        return self._fight

    def show_title(self) -> None:
        self.keep_score()
        self.app.show(Backdrop(), TitleScreen(self.app, title_choices(self)))
        self.app.audio.music(EXPLORATION)

    @uncollected()
    def start(self, level: str, difficulty: str | None = None) -> None:
        self._begin(self.new_session(level, difficulty or self.difficulty), level, Statistics())

    @uncollected()
    def go_on(self, saved: SavedGame) -> None:
        session = self.new_session(CAMPAIGN, saved.difficulty)
        session.command(Resume(saved.progress))
        self._begin(session, CAMPAIGN, saved.statistics)

    def play_again(self) -> None:
        session, keeper = self.fight.session, self._own_keeper()
        first = session.recording.level
        name = keeper.level if keeper else CAMPAIGN if first.following else first.name
        self.start(name, session.run.difficulty)

    def retry(self) -> None:
        self.fight.session.command(Retry())
        self.fight.stage.invalidate()
        self.fight.curtain.open()
        self.app.show(self.fight)

    def resume(self, session: Session) -> None:
        """Plays on from wherever a session is."""
        fight = FightScreen(self.app, session, self.sceneries, self.attachments, self._pause, self._on_step)
        if self._fight:
            self._fight.close()
        self._fight = fight
        fight.preload()
        self.app.show(fight)
        self.fight.follow_with_music()
        if session.run.outcome:
            self._end()

    def keep_score(self) -> None:
        """A fight that is left unfinished still has its score."""
        if self._keeper:
            self._keeper.keep_score()

    def after_fade(self, load: Callable[[], None]) -> None:
        """For a menu. If the fight cannot be loaded, the menu stays, and the player is told why."""

        def attempt() -> None:
            try:
                load()
            except GasError as error:
                self.app.notices.show(f"That cannot be played. {error}")

        self.app.push(FadeOut(self.app, attempt))

    def options_choice(self) -> Choice:
        screen = partial(OptionsScreen, self.app, self.attachments.overlays)
        return Choice("Options", lambda: self.app.push(screen()), "Keys, sound, comfort and speed.")

    def _begin(self, session: Session, level: str, earlier: Statistics) -> None:
        self.keep_score()
        self._keeper = Keeper(self.app.profile.achievements, session, level, earlier)
        self.resume(session)
        self.fight.name_the_level(from_the_dark=True)

    def _own_keeper(self) -> Keeper | None:
        """None in a fight that was taken over from a replay or a what-if."""
        return self._keeper if self._keeper and self._keeper.session is self.fight.session else None

    def _on_step(self, happenings: list[Happening]) -> None:
        if keeper := self._own_keeper():
            keeper.see(happenings)
        if any(isinstance(happening, Ended) for happening in happenings):
            self._end()

    def _pause(self) -> None:
        choices = [self.options_choice(), *self._restarts(), *self.attachments.choices, *self._ways_out()]
        self._open(PauseScreen(self.app, choices, self.fight.boons))

    def _end(self) -> None:
        run, player, keeper = self.fight.session.run, self.fight.stage.player, self._own_keeper()
        totals = (keeper.earlier if keeper else Statistics()).plus(run, player)
        account = account_of(run, player, totals, keeper.best_before if keeper and keeper.scores else None)
        choices = [*self._restarts(), *self.attachments.choices, *self._ways_out()]
        self._open(EndingScreen(self.app, account, choices))
        self.fight.follow_with_music()

    def _open(self, menu: MenuScreen) -> None:
        menu.shortcuts = self.attachments.shortcuts
        self.app.push(menu)

    def _restarts(self) -> list[Choice]:
        run = self.fight.session.run
        if run.stage.cleared_at is not None:
            return []
        if run.outcome != "won" and (run.level.checkpoints or self.fight.session.recording.level.following):
            return [Choice("Retry from the checkpoint", self.retry, "With full health, and your boons.")]
        label = {"won": "Play again", "lost": "Try again", None: "Start again"}[run.outcome]
        return [Choice(label, lambda: self.after_fade(self.play_again), "From the beginning.")]

    def _ways_out(self) -> list[Choice]:
        keeper = self._own_keeper()
        hint = "The campaign is saved after every fight." if keeper and keeper.saves_the_game else ""
        return [
            Choice("Title screen", self.show_title, hint or "Choose another mode."),
            Choice("Quit", self.app.quit, hint or "Close the game."),
        ]

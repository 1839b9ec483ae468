"""The way from title to fight to ending, and round again."""

from collections.abc import Callable, Sequence
from functools import partial

from game.app.difficulty import difficulty_choice
from game.app.hooks import GameHooks
from game.app.kits import hero_cards, kit_cards, sample_hero
from game.app.results import descent_caption, results_of
from game.app.rules_summary import RulesSummary
from game.app.solo import SoloScreen
from game.content.descents import Challenge, Descent
from game.content.naming import title_from
from game.content.rules import Rules
from game.driver import Session
from game.driver.starting_build import give_build
from game.gc_control import gc_paused
from game.saves.autosave import CAMPAIGN, Autosave, level_name
from game.saves.descent_autosave import DESCENT, DescentAutosave
from game.saves.save_data import SaveData, Statistics
from game.sim.commands import AddChallenges, Resume, ResumeDescent, Retry
from game.sim.happenings import Ended, Happening
from game.spelling import respelled
from game.store import Store
from game.view.app import App
from game.view.scenery.map_cache import MapCache
from game.view.screens.ending import EndingScreen
from game.view.screens.hero_picker import HeroPicker
from game.view.screens.menu_screen import MenuScreen
from game.view.screens.options import OptionsScreen
from game.view.screens.pause import PauseScreen
from game.view.screens.title import Backdrop, FadeOut, TitleScreen
from game.view.settings import DEFAULT_DIFFICULTY
from game.view.sound.music import EXPLORATION
from game.view.ui.menu import MenuItem, Stepper, cycled
from gas import GasError
from gas.schema import unknown


class GameFlow:
    """Start with `show_title` or `start`.

    `new_session(level, difficulty, hero)` makes every fight. `rules` gives the current ones, and
    `title_menu` the title screen's rows. With no `save_data`, nothing is saved. While the rules are
    still loading, `early_summary` stands in for them on the title screen, until `on_rules_loaded`.
    """

    def __init__(
        self,
        app: App,
        new_session: Callable[[str, str, str | None], Session],
        map_cache: MapCache,
        rules: Callable[[], Rules],
        title_menu: Callable[["GameFlow"], list[MenuItem]],
        save_data: Store[SaveData] | None = None,
        early_summary: RulesSummary | None = None,
    ) -> None:
        self._early_summary = early_summary
        self.save_data = save_data or Store(SaveData, None, app.toasts.show)
        self.app, self.map_cache, self.rules, self.hooks = app, map_cache, rules, GameHooks()
        self.starting_build = ""
        """Given to the hero of each fight that is started, as `--build` writes it."""
        self.forced_difficulty: str | None = None
        """Stands in for the player's setting until they change that."""
        self.chosen_hero: str | None = app.settings.hero
        self.challenges: set[str] = set()
        """Those that are chosen for the next descent."""
        self.new_session, self._title_menu = new_session, title_menu
        self._fight: SoloScreen | None = None
        self._autosave: Autosave | None = None
        self._warning: tuple[str, str] | None = None
        self._ending_is_due = False
        names = self.summary.difficulties
        if (typed := app.settings.difficulty) != DEFAULT_DIFFICULTY and respelled(typed, names) not in names:
            mistake = f"settings.json: {unknown('difficulty', typed, names)}"
            app.toasts.show(f"The difficulty is {self.difficulty}", [mistake], "ember")

    @property
    def summary(self) -> RulesSummary:
        return self._early_summary or RulesSummary.of(self.rules())

    def on_rules_loaded(self) -> None:
        self._early_summary = None
        self.app.use_actions(self.rules().actions)
        for screen in self.app.screens:
            if isinstance(screen, TitleScreen):
                screen.refresh()

    @property
    def difficulty(self) -> str:
        """The setting may name one that only a content folder has, and the rules may lack the usual one."""
        names = self.summary.difficulties
        wanted = respelled(self.forced_difficulty or self.app.settings.difficulty, names)
        return next((name for name in (wanted, DEFAULT_DIFFICULTY, *names) if name in names), wanted)

    @property
    def hero(self) -> str | None:
        """For the next fight. None is the usual one, which stands in for one that the rules have lost."""
        return self.chosen_hero if self.chosen_hero in dict(self.summary.heroes[1:]) else None

    @property
    def has_fought(self) -> bool:
        return self._fight is not None

    @property
    def fight(self) -> SoloScreen:
        """The present or latest one. There is none until `has_fought`."""
        assert self._fight is not None
        return self._fight

    @property
    def autosave(self) -> Autosave:
        """That of `fight`."""
        assert self._autosave is not None
        return self._autosave

    def show_title(self) -> None:
        self.save_score()
        if not self._early_summary:
            self.app.use_actions(self.rules().actions)
        self.app.kit = lambda: kit_cards(sample_hero(self.rules(), self.hero, self.difficulty))
        self.app.show(Backdrop(), TitleScreen(self.app, partial(self._title_menu, self)))
        self.app.audio.music(EXPLORATION)

    @gc_paused()
    def start(
        self,
        level: str,
        difficulty: str | None = None,
        *,
        seed: int | None = None,
        challenges: Sequence[str] = (),
    ) -> None:
        session = self._seeded(self.new_session(level, difficulty or self.difficulty, self.hero), seed)
        if known := tuple(name for name in challenges if name in session.run.rules.all(Challenge)):
            session.command(AddChallenges(known))
        give_build(session, self.starting_build)
        self._begin(session, level, Statistics())

    @gc_paused()
    def continue_descent(self) -> None:
        """From the start of the room that was last saved, perhaps by another window."""
        self.save_data.refresh()
        if not (saved := self.save_data.value.descent):
            self.app.toasts.show("There is no saved descent any more.")
            self.show_title()
            return
        level = saved.progress.route.descent
        session = self._seeded(self.new_session(level, saved.difficulty, saved.hero), saved.seed)
        session.command(ResumeDescent(saved.progress))
        self.chosen_hero, session.unranked = saved.hero, not saved.ranked
        self._begin(session, level, saved.statistics)

    @gc_paused()
    def continue_saved(self) -> None:
        """Continues the campaign from its latest save, which another window may have made."""
        store = self.save_data
        store.refresh()
        if not (saved := store.value.saved):
            self.app.toasts.show("There is no saved game any more.")
            self.show_title()
            return
        session = self.new_session(CAMPAIGN, saved.difficulty, saved.hero)
        self.chosen_hero = saved.hero
        session.command(Resume(saved.progress))
        self._begin(session, CAMPAIGN, saved.statistics)

    def play_again(self, seed: int | None = None) -> None:
        run = self.fight.session.run
        self.chosen_hero = run.players[0].character
        challenges = run.descent.route.challenges if run.descent else ()
        self.start(self.autosave.level, run.difficulty, seed=seed, challenges=challenges)

    def retry(self) -> None:
        self.fight.session.command(Retry())
        self.fight.transition.open()
        self.app.show(self.fight)

    def resume(self, session: Session, origin: Session | None = None) -> None:
        """Plays on from wherever a session is. A what-if's `origin` is the session that it came from."""
        fight = self._screen_for(session)
        if not (self._autosave and self._autosave.session is (origin or session)):
            self._keep(session, level_name(session), Statistics(), from_a_file=True)
        elif self._autosave.session is not session:
            self._autosave.follow(session)
        self._show(fight)

    def save_progress(self, happenings: list[Happening]) -> None:
        """Call it after each tick of `fight`'s session. It tells the player of what is not being saved."""
        self.autosave.on_events(happenings)
        if (warning := self.autosave.warning) and warning != self._warning:
            self.app.toasts.show(warning[0], warning[1:], "ember")
        self._warning = warning

    def save_score(self) -> None:
        """A fight that is left unfinished still has its score."""
        if self._autosave:
            self._autosave.save_score()

    def after_fade(self, load: Callable[[], None]) -> None:
        """For a menu. If the fight cannot be loaded, the menu stays, and the player is told why."""

        def attempt() -> None:
            try:
                load()
            except (GasError, OSError) as error:
                self.app.toasts.show(f"That cannot be played. {error}")

        self.app.push(FadeOut(self.app, attempt))

    def hero_choices(self) -> list[MenuItem]:
        """A row that opens the picker, if there is more than one hero."""

        def choose(hero: str) -> None:
            self.chosen_hero = hero
            self.app.change_settings(hero=hero)

        def pick() -> None:
            rules = self.rules()
            cards = hero_cards(rules, self.difficulty)
            self.app.push(HeroPicker(self.app, cards, rules.hero(self.hero).name, choose))

        def title() -> str:
            heroes = self.summary.heroes
            return dict(heroes)[self.hero or heroes[0][0]]

        row = MenuItem("Hero", pick, "Choose who you are in the next fight.", reading=title)
        return [row] if self.summary.heroes[1:] else []

    def difficulty_choice(self) -> MenuItem:
        def turn(step: int) -> None:
            names = list(self.summary.difficulties)
            self.app.change_settings(difficulty=cycled(self.difficulty, names, step))
            self.forced_difficulty = None

        hint = "Sets your strength, and theirs, for the next fight that you start."
        return MenuItem("Difficulty", hint=hint, stepper=Stepper(lambda: title_from(self.difficulty), turn))

    def options_choice(self, *of_the_fight: MenuItem) -> MenuItem:
        def show() -> None:
            self.rules()  # The page of keys lists their actions, so they must have loaded.
            self.app.push(OptionsScreen(self.app, self.hooks.overlays, of_the_fight))

        return MenuItem("Options", show, "Keys, sound, comfort and speed.")

    @staticmethod
    def _seeded(fresh: Session, seed: int | None) -> Session:
        run = fresh.run
        if seed is None or seed == run.world.seed:
            return fresh
        level, hero = fresh.recording.level, run.players[0].character
        return Session(run.rules, level, seed, run.difficulty, fresh.bot, hero=hero)

    def _begin(self, session: Session, level: str, earlier: Statistics) -> None:
        fight = self._screen_for(session)  # If the map cannot be drawn, the present fight stays as it is.
        self._keep(session, level, earlier)
        if session.bot:
            self._warning = self.autosave.warning  # Someone who asked to watch a bot expects no save.
        self._show(fight)
        fight.show_level_title(fade_in=True)

    def _screen_for(self, session: Session) -> SoloScreen:
        return SoloScreen(self.app, session, self.map_cache, self.hooks, self._pause, self._on_step)

    def _keep(self, session: Session, level: str, earlier: Statistics, *, from_a_file: bool = False) -> None:
        self.save_score()
        kind = DescentAutosave if session.run.level.descent else Autosave
        self._autosave = kind(self.save_data, session, level, earlier, from_a_file=from_a_file)
        self._warning = None

    def _show(self, fight: SoloScreen) -> None:
        if self._fight:
            self._fight.close()
        self._fight, self._ending_is_due = fight, False
        fight.preload()
        self.app.show(fight)
        fight.update_music()
        if fight.session.run.outcome:
            self._end()

    def _on_step(self, happenings: list[Happening]) -> None:
        self.save_progress(happenings)
        self._ending_is_due |= any(isinstance(happening, Ended) for happening in happenings)
        if self._ending_is_due and self.fight.session.run.outcome and not self.fight.is_concluding:
            self._end()

    def _pause(self) -> None:
        options = self.options_choice(difficulty_choice(self.fight.run, self.autosave.set_difficulty))
        choices = [*self.fight.character_choices(), options, *self._restarts(), *self.hooks.choices]
        self._open(PauseScreen(self.app, [*choices, *self._exit_choices()], self.fight.build))

    def _end(self) -> None:
        self._ending_is_due = False
        run, player, autosave = self.fight.session.run, self.fight.world.player, self.autosave
        totals = autosave.earlier.plus(run, player)
        results = results_of(run, player, totals, autosave.best_before if autosave.scores else None)
        if isinstance(autosave, DescentAutosave):
            results = results._replace(caption=descent_caption(results.caption, autosave))
        choices = [*self._after_campaign(), *self._restarts(), *self.hooks.choices, *self._exit_choices()]
        self._open(EndingScreen(self.app, results, choices))
        self.fight.update_music()

    def _open(self, menu: MenuScreen) -> None:
        menu.shortcuts = self.hooks.shortcuts
        self.app.push(menu)

    def _after_campaign(self) -> list[MenuItem]:
        if self.autosave.level != CAMPAIGN or self.fight.run.outcome != "won":
            return []
        if DESCENT not in self.rules().all(Descent):
            return []
        self.hooks.preload_level(DESCENT)
        begin = self.continue_descent if self.save_data.value.descent else partial(self.start, DESCENT)
        hint = "One life, and new rooms each time."
        return [MenuItem("On to the descent", partial(self.after_fade, begin), hint)]

    def _restarts(self) -> list[MenuItem]:
        run = self.fight.session.run
        if run.level_state.cleared_at is not None:
            return []
        if run.level.descent:
            return self._descent_restarts(run.world.seed) if run.outcome else []
        if run.outcome != "won" and (run.level.checkpoints or self.fight.session.recording.level.following):
            return [
                MenuItem("Retry from the checkpoint", self.retry, "With your boons, and the health you had.")
            ]
        label = {"won": "Play again", "lost": "Try again", None: "Start again"}[run.outcome]
        return [MenuItem(label, lambda: self.after_fade(self.play_again), "From the beginning.")]

    def _descent_restarts(self, seed: int) -> list[MenuItem]:
        again, same = partial(self.after_fade, self.play_again), partial(self.play_again, seed)
        return [
            MenuItem("Descend again", again, "A new run, with the same hero and challenges."),
            MenuItem("The same seed", partial(self.after_fade, same), "These rooms and doors again."),
        ]

    def _exit_choices(self) -> list[MenuItem]:
        hint = self.autosave.saving_hint
        if warning := self.autosave.warning:
            hint = f"{warning[0]}."
        return [
            MenuItem("Title screen", self.show_title, hint or "Choose another mode."),
            MenuItem("Quit", self.app.quit, hint or "Close the game."),
        ]

"""Setting up a descent."""

from functools import partial

from game.app.flow import GameFlow
from game.content.descents import Challenge
from game.content.descriptions import describe
from game.content.fighters import Character
from game.content.naming import title_from, title_of
from game.content.units import TICK_RATE, format_time
from game.saves.descent_autosave import DESCENT
from game.saves.save_data import BestTime
from game.view.screens.descent_setup import DescentSetupScreen, SeedScreen, TimeRow
from game.view.ui.menu import MenuItem, Stepper, submenu


class DescentMenu:
    """Holds the seed and the challenges until the run begins."""

    def __init__(self, game: GameFlow) -> None:
        self._game = game
        self._seed: int | None = None

    def open(self) -> None:
        game = self._game
        game.hooks.preload_level(DESCENT)
        game.save_data.refresh()
        choices, hint = [], "Room after room, down to the spring. Death ends the run."
        if saved := game.save_data.value.descent:
            place = f"{saved.place} · {title_from(saved.difficulty)}"
            choices.append(MenuItem("Continue", partial(game.after_fade, game.continue_descent), place))
            hint = "Your saved run goes once you leave the first room."
        choices += [
            MenuItem("New run", partial(game.after_fade, self._begin), hint),
            *game.hero_choices(),
            game.difficulty_choice(),
            MenuItem("Seed", self._type_seed, "Type one in to play a run again.", reading=self._seed_text),
            self._challenges_choice(),
            MenuItem("Back", game.app.pop),
        ]
        game.app.push(DescentSetupScreen(game.app, choices, self._times))

    def _begin(self) -> None:
        self._game.start(DESCENT, seed=self._seed, challenges=self._chosen)

    def _seed_text(self) -> str:
        return "Random" if self._seed is None else str(self._seed)

    def _type_seed(self) -> None:
        def choose(seed: int | None) -> None:
            self._seed = seed

        self._game.app.push(SeedScreen(self._game.app, self._seed, choose))

    @property
    def _chosen(self) -> tuple[str, ...]:
        return tuple(name for name in self._game.rules().all(Challenge) if name in self._game.challenges)

    def _challenges_choice(self) -> MenuItem:
        if not self._game.save_data.value.has_won_descent:
            return MenuItem("Challenges", hint="Win a descent to open these.", reading=lambda: "Locked")
        row = submenu(
            "Challenges", self._challenge_rows, "Make the run harder. Each number has its best time."
        )
        return row._replace(reading=lambda: str(len(self._chosen) or "None"))

    def _challenge_rows(self) -> list[MenuItem]:
        rules, chosen = self._game.rules(), self._game.challenges

        def row(challenge: Challenge) -> MenuItem:
            name = challenge.name
            switch = Stepper(
                lambda: "On" if name in chosen else "Off",
                lambda _: chosen.symmetric_difference_update([name]),
            )
            return MenuItem(challenge.title, hint=describe(rules, challenge, 1), stepper=switch)

        return [row(each) for each in rules.all(Challenge).values()]

    def _times(self) -> list[TimeRow]:
        """Those of the chosen hero and difficulty come first, and then the hardest."""
        game, rules = self._game, self._game.rules()
        present = rules.hero(game.hero).name, game.difficulty

        def row(time: BestTime) -> TimeRow:
            hero = rules.all(Character).get(time.hero)
            who = title_of(hero) if hero else title_from(time.hero)
            challenges = f"{time.challenges} challenge{'s' * (time.challenges > 1)} · " * bool(
                time.challenges
            )
            category = f"{who} · {title_from(time.difficulty)}"
            return TimeRow(category, format_time(time.ticks // TICK_RATE), f"{challenges}Seed {time.seed}")

        times = [each for each in game.save_data.value.best_times if each.descent == DESCENT]
        times.sort(key=lambda each: ((each.hero, each.difficulty) != present, -each.challenges, each.ticks))
        return list(map(row, times))

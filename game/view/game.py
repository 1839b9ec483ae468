"""The way from title to fight to ending, and round again."""

from collections.abc import Callable

from game.content.units import TICK_RATE
from game.driver import Session
from game.sim.run import Run
from game.view.app import App
from game.view.attachments import Attachments
from game.view.sceneries import Sceneries
from game.view.screens.fight import FightScreen
from game.view.screens.help import HelpScreen
from game.view.screens.menus import EndingScreen, PauseScreen, TitleScreen
from game.view.ui.menu import Choice


class Game:
    """Start with `show_title` or `begin`."""

    def __init__(self, app: App, new_session: Callable[[], Session], sceneries: Sceneries) -> None:
        self.app, self.sceneries, self.attachments = app, sceneries, Attachments()
        self._new_session = new_session
        self.fight = self._new_fight(new_session())

    def show_title(self) -> None:
        choices = [Choice("Fight", self.begin), *self.attachments.title_choices, self._keys(), self._quit()]
        self.app.show(self.fight, TitleScreen(self.app, self.fight.session.run.level.title, choices))
        self.app.audio.music("exploration")

    def begin(self) -> None:
        self.fight.stage.preload()
        self.fight.begun = True
        self.app.show(self.fight)
        self.app.audio.music("combat")

    def play_again(self) -> None:
        self.resume(self._new_session())

    def resume(self, session: Session) -> None:
        """Plays on from wherever a session is."""
        self.fight.close()
        self.fight = self._new_fight(session)
        self.begin()
        if session.run.outcome:
            self._end()

    def _new_fight(self, session: Session) -> FightScreen:
        return FightScreen(self.app, session, self.sceneries, self.attachments, self._pause, self._end)

    def _pause(self) -> None:
        choices = [
            Choice("Start again", self.play_again),
            *self.attachments.choices,
            self._keys(),
            self._quit(),
        ]
        self.app.push(PauseScreen(self.app, choices))

    def _end(self) -> None:
        run, player = self.fight.session.run, self.fight.stage.player
        choices = [Choice("Play again", self.play_again), *self.attachments.choices, self._quit()]
        self.app.push(EndingScreen(self.app, str(run.outcome), _statistics(run, player), choices))
        self.app.audio.music(None)

    def _keys(self) -> Choice:
        return Choice("Keys", lambda: self.app.push(HelpScreen(self.app)))

    def _quit(self) -> Choice:
        return Choice("Quit", self.app.quit)


def _statistics(run: Run, player: int) -> dict[str, str]:
    tally, (minutes, seconds) = run.players[player].tally, divmod(run.tick // TICK_RATE, 60)
    return {
        "Time": f"{minutes}:{seconds:02}",
        "Wave": f"{run.encounter.wave} of {len(run.level.waves)}",
        "Enemies slain": str(tally.kills),
        "Damage dealt": f"{tally.damage_dealt:.0f}",
        "Damage taken": f"{tally.damage_taken:.0f}",
        "Longest combo": str(tally.best_streak),
        "Perfect blocks": f"{tally.perfect_blocks} of {tally.blocks}",
    }

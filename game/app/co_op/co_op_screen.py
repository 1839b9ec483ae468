"""What a fight is like when someone else is in it: it never pauses, and it can end at any moment."""

from collections.abc import Callable, Sequence

import pygame

from game.app.difficulty import difficulty_choice
from game.app.flow import GameFlow
from game.app.gameplay import GameplayScreen
from game.app.results import results_of
from game.saves.save_data import Statistics
from game.scene.frame import Frame
from game.sim.happenings import Happening, Outcome
from game.sim.inputs import NO_INPUT, Input
from game.sim.run import Run
from game.view.app import Screen
from game.view.display.window import HEIGHT
from game.view.screens.ending import EndingScreen
from game.view.screens.pause import PauseScreen
from game.view.ui import text
from game.view.ui.menu import MenuItem

STATUS_CORNER = 7, HEIGHT - 46


class CoOpScreen(GameplayScreen):
    """With `ticks`, the game quits after so many, and an error ends it."""

    never_pauses = True
    set_difficulty: Callable[[str], None] | None = None
    """Only the host has one."""

    def __init__(
        self,
        game: GameFlow,
        run: Run,
        frame: Frame,
        player: int,
        ticks: int | None = None,
        overlays: Sequence[Screen] = (),
    ) -> None:
        super().__init__(game.app, run, frame, player, game.map_cache, overlays)
        self._game, self._ticks_left = game, ticks
        self._outcome: Outcome | None = None
        game.app.interactive &= ticks is None
        game.app.on_exit.append(self.disconnect)

    # What each end supplies

    def play_tick(self, input: Input) -> list[Happening]:
        """Plays a tick."""
        raise NotImplementedError

    def disconnect(self) -> None:
        raise NotImplementedError

    def choices(self) -> list[MenuItem]:
        """For the pause menu and the ending's."""
        return []

    def status(self) -> tuple[str, str]:
        """A few words on the connection, and their colour."""
        raise NotImplementedError

    @property
    def is_waiting(self) -> bool:
        """Whether the fight stands still until the other end is ready."""
        return False

    # The rest

    def begin(self) -> None:
        self.preload()
        self._app.show(self)
        self.show_level_title(fade_in=True)
        self.update_music()

    def close(self) -> None:
        self._app.on_exit.remove(self.disconnect)
        self.disconnect()
        super().close()

    def play(self, input: Input) -> list[Happening]:
        return self.play_tick(input if self._app.screens[-1:] == [self] else NO_INPUT)

    def pause(self) -> None:
        self.show_menu("The fight goes on")

    def show_menu(self, heading: str) -> None:
        options = self._game.options_choice(difficulty_choice(self.run, self.set_difficulty))
        choices = [*self.character_choices(), options, *self.choices(), *self.exit_choices()]
        self._app.push(PauseScreen(self._app, choices, self.build, heading))

    def exit_choices(self) -> list[MenuItem]:
        return [MenuItem("Leave", self.leave, "Back to the title screen."), MenuItem("Quit", self._app.quit)]

    def leave(self) -> None:
        self.close()
        self._game.show_title()

    def after_step(self) -> None:
        run = self.run
        if self._ticks_left is not None and not self.is_waiting:
            self._ticks_left -= 1
            if not self._ticks_left:
                self._app.quit()
                return
        if run.outcome == self._outcome or self.is_concluding:
            return
        self._outcome = run.outcome
        if run.outcome:
            self.show_ending()
        else:
            self._app.show(self)
            self.transition.open()

    def show_ending(self) -> None:
        run, player = self.run, self.world.player
        results = results_of(run, player, Statistics().plus(run, player), None)
        self._app.show(self, EndingScreen(self._app, results, [*self.choices(), *self.exit_choices()]))

    def draw(self, canvas: pygame.Surface, blend: float) -> None:
        super().draw(canvas, blend)
        if self._app.screens[-1:] == [self]:
            text.write(canvas, *self.status(), bottomleft=STATUS_CORNER)

"""The main loop: events go to the top of a stack of screens, which step 60 times a second and are drawn."""

import time
from collections.abc import Sequence

import pygame

from game.content.units import TICK_RATE
from game.view.audio import Audio
from game.view.controls import Controls, MappingContext
from game.view.controls.defaults import EVERYWHERE, KEY_GUIDE
from game.view.window import Window

CLOSING = (pygame.QUIT, pygame.WINDOWCLOSE)
LONGEST_FRAME = 5  # ticks; after a longer stall the game does not race to catch up
CLOCK_NOISE = 0.06  # ticks; a frame this close to a whole tick counts as exactly one


class Screen:
    """A layer of the picture. Only the top one gets input."""

    pauses_below = True
    """Whether the screens under this one stop stepping. They are drawn either way."""

    def contexts(self) -> Sequence[MappingContext]:
        return ()

    def on_event(self, event: pygame.Event) -> None:
        """Called with every raw event, before it becomes an action."""

    def on_action(self, action: str) -> None:
        """Called as soon as a key of `contexts` goes down."""

    def on_focus_lost(self) -> None:
        """Called when the player turns to another window."""

    def tick(self) -> None:
        """One sixtieth of a second."""

    def draw(self, canvas: pygame.Surface, blend: float) -> None:
        """`blend`, 0 to 1, is how far the moment to draw is from the tick before last to the last."""


class App:
    """Use it in a `with`, which closes the window. Raises NoDisplayError."""

    def __init__(self, *, vsync: bool = True) -> None:
        self.window = Window(vsync=vsync)
        self.audio = Audio()
        self.controls = Controls()
        self.screens: list[Screen] = []
        self.above: list[Screen] = []
        """Layers that always tick, are drawn last, and get no input."""
        self.key_guide = list(KEY_GUIDE)

    def __enter__(self) -> "App":
        return self

    def __exit__(self, *_: object) -> None:
        pygame.quit()

    def push(self, screen: Screen) -> None:
        self.show(*self.screens, screen)

    def pop(self) -> None:
        self.show(*self.screens[:-1])

    def show(self, *screens: Screen) -> None:
        """Replaces the whole stack, bottom first. With none, the game ends."""
        self.screens = list(screens)
        self.controls.restart(self._contexts())

    def quit(self) -> None:
        self.show()

    def rush(self, ticks: int) -> list[float]:
        """Draws every tick as fast as it can, deaf to keys. Returns the seconds each took, showing aside."""
        costs: list[float] = []
        while len(costs) < ticks and not any(event.type in CLOSING for event in pygame.event.get()):
            began = time.perf_counter()
            self.tick()
            self.draw()
            costs.append(time.perf_counter() - began)
            self.window.present()
        return costs

    def run(self) -> None:
        """Plays in real time until no screen is left."""
        clock, last, owed = pygame.Clock(), time.perf_counter(), 0.0
        while self.screens:
            self.handle_events()
            now = time.perf_counter()
            elapsed, last = min((now - last) * TICK_RATE, LONGEST_FRAME), now
            owed += 1 if abs(elapsed - 1) < CLOCK_NOISE else elapsed
            while owed >= 1:
                owed -= 1
                self.tick()
            self.draw(owed)
            self.window.present()
            clock.tick(max(TICK_RATE, self.window.refresh_rate))  # in case vsync is ignored

    def handle_events(self) -> None:
        for event in pygame.event.get():
            if event.type in CLOSING:
                self.quit()
            if self.screens:
                self.screens[-1].on_event(event)
            for action in self.controls.handle(event, self._contexts()):
                if action == "fullscreen":
                    self.window.toggle_fullscreen()
                elif self.screens:
                    self.screens[-1].on_action(action)
            if event.type == pygame.WINDOWFOCUSLOST and self.screens:
                self.screens[-1].on_focus_lost()

    def tick(self) -> None:
        for screen in (*self._running(), *self.above):
            screen.tick()

    def draw(self, blend: float = 1.0) -> None:
        running = self._running()
        for screen in self.screens:
            screen.draw(self.window.canvas, blend if screen in running else 1.0)
        for screen in self.above:
            screen.draw(self.window.canvas, blend)

    def _running(self) -> list[Screen]:
        lowest = max((index for index, screen in enumerate(self.screens) if screen.pauses_below), default=0)
        return self.screens[lowest:]

    def _contexts(self) -> list[MappingContext]:
        return [EVERYWHERE, *(self.screens[-1].contexts() if self.screens else ())]

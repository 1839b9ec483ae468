"""What the reader of docs/tweaking.md does, by keys and mouse alone."""

import math
import time
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from unittest.mock import patch

from pygame import Vector2

from game.cli.options import Content
from game.cli.window import open_window
from game.content.loader import ContentLoader
from game.content.units import TICK_RATE
from game.lab.editor.screen import EditorScreen
from game.lab.editor.script.pane import ScriptPane
from game.lab.lab import Lab
from game.lab.viewer.what_if_screen import WhatIfViewer
from game.sim.happenings import Happening, Hit
from game.sim.physics.geometry import distance
from game.sim.state.fighter import Fighter

TITLE, SPELL, JUMPS, JUMP_RADIUS, ADDED_FRAMES = "Storm Lash", "storm_lash", 3, 240, 8
LEVEL, DIFFICULTY, SEED = "arena", "easy", 1
MELEE_RANGE, CROWD_RANGE = 70, 170  # units
MAX_CASTS, CAST_TICKS = 3, 30
MAX_TICKS = 60 * TICK_RATE  # that a fight is waited for
TIMEOUT = 120  # seconds that other work is waited for


@contextmanager
def start_game() -> Iterator[Lab]:
    """It runs as an installed game does, so that saving never changes the checkout."""
    with (
        patch.object(ContentLoader, "is_installed", True),
        open_window(Content(None, {}), LEVEL, seed=SEED) as lab,
    ):
        lab.game.start(LEVEL, DIFFICULTY)
        yield lab


class Tour(ABC):
    """It looks at the game to see where to click and when, and changes it only through the four inputs."""

    def __init__(self, lab: Lab) -> None:
        self.lab, self.app = lab, lab.app

    @abstractmethod
    def send_keys(self, chord: str) -> None:
        """Presses and releases a key, or a chord such as LCTRL+S."""

    @abstractmethod
    def send_text(self, text: str) -> None:
        """Types it."""

    @abstractmethod
    def send_motion(self, pixel: Vector2) -> None:
        """Moves the mouse to a pixel of the canvas that is shown."""

    @abstractmethod
    def send_button(self, *, down: bool) -> None:
        """Presses or releases the left button."""

    def look(self, picture: str = "", seconds: float = 0.5) -> None:
        """The reader stops to look at the screen. The manual may have a `picture` of it."""
        self.app.draw()
        self.tick()

    def tick(self) -> None:
        self.app.tick()

    # The steps

    def open_the_editor(self) -> None:
        self.play_until(lambda: self.enemies_within(math.inf))
        self.press("F2")

    def swing_at_an_enemy(self) -> None:
        self.play_until(lambda: self.enemies_within(MELEE_RANGE) and self.hero_is_free)
        self.press("J")
        self.play_until(lambda: self.hero_is_free)

    def make_the_spell(self) -> None:
        self.click_button("new")
        self.enter(TITLE, picture="new")
        self.enter("chain")
        self.enter(str(JUMPS))
        self.click_step_value("radius")
        self.enter(str(JUMP_RADIUS))
        self.press("A")
        self.enter("damage")
        self.enter("26 - 4 * index", picture="formula")
        self.press("A")
        self.enter("cue")
        self.enter("lightning")

    def back_to_the_fight(self) -> None:
        self.press("F2")
        self.press("P")

    def open_move(self, words: str) -> None:
        self.click_button("pick")
        self.enter(words)
        self.look()

    def lengthen_the_wind_up(self) -> None:
        timeline = self.editor.panes.timeline
        start, frame = timeline.pixel_of("wind-up"), Vector2(timeline.axis.cell, 0)
        self.send_motion(start)
        self.send_button(down=True)
        for count in range(1, ADDED_FRAMES + 1):
            self.send_motion(start + frame * count)
            self.tick()
        self.send_button(down=False)

    def cast_at_a_crowd(self) -> list[Hit]:
        """Returns the spell's hits. If an enemy interrupts it or steps out of its reach, it is cast again."""
        for _ in range(MAX_CASTS):
            self.play_until(lambda: self.enemies_within(CROWD_RANGE) > JUMPS and self._can_cast())
            self.press("T")
            happened = self.play(CAST_TICKS)
            hits = [each for each in happened if isinstance(each, Hit) and each.ability == SPELL]
            if len(hits) > JUMPS:
                break
        return hits

    def ask_what_if(self) -> WhatIfViewer:
        """Returns when the viewer has stopped at the first hit that differs."""
        self.press("F5")
        self.wait_until(lambda: self.lab.replays.viewer)
        viewer = self.lab.replays.viewer
        assert isinstance(viewer, WhatIfViewer)
        self.wait_until(lambda: viewer.what_if.done and not viewer.playback.playing)
        return viewer

    def save(self) -> None:
        self.click_button("save")

    # What they are made of

    @property
    def editor(self) -> EditorScreen:
        screen = self.app.screens[-1]
        assert isinstance(screen, EditorScreen)
        return screen

    @property
    def hero(self) -> Fighter:
        return self.lab.game.fight.run.heroes[0]

    @property
    def hero_is_free(self) -> bool:
        return self.hero.system.playback is None

    def enemies_within(self, radius: float) -> int:
        hero, fighters = self.hero, self.lab.game.fight.run.fighters.values()
        return sum(
            each.team != hero.team and distance(each.position, hero.position) < radius for each in fighters
        )

    def press(self, chord: str) -> None:
        self.send_keys(chord)
        self.tick()

    def enter(self, text: str, picture: str = "") -> None:
        self.look(seconds=0.2)
        self.send_text(text)
        self.look(picture)
        self.press("RETURN")

    def click(self, pixel: tuple[int, int]) -> None:
        self.send_motion(Vector2(pixel))
        self.send_button(down=True)
        self.send_button(down=False)
        self.tick()

    def click_button(self, action: str) -> None:
        self.look()
        self.click(self.editor.header.places[action].center)

    def click_step_value(self, key: str) -> None:
        self.look(seconds=0.2)
        pane = self.editor.active
        assert isinstance(pane, ScriptPane)
        spans = (each for row in pane.tree.items() for each in pane.tree.spans(row))
        self.click(next(place.center for piece, place in spans if piece.key == key))

    def play(self, ticks: int) -> list[Happening]:
        """Returns all that happened in the fight."""
        happened: list[Happening] = []
        for _ in range(ticks):
            self.tick()
            happened += self.lab.game.fight.happened
        return happened

    def play_until(self, condition: Callable[[], object]) -> None:
        for _ in range(MAX_TICKS):
            if condition():
                return
            self.tick()
        raise TimeoutError("the fight never came to what the tour waits for")

    def wait_until(self, condition: Callable[[], object]) -> None:
        """For what the game works out in the background."""
        deadline = time.monotonic() + TIMEOUT
        while not condition():
            if time.monotonic() > deadline:
                raise TimeoutError("the game never came to what the tour waits for")
            self.tick()

    def _can_cast(self) -> bool:
        return self.hero_is_free and not self.hero.system.abilities(SPELL)[0].cooldown_remaining

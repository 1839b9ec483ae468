"""Fixtures that play the game by posted key, pad and mouse events.

`person` is on a campaign of two bare rooms, so that no map is read.
"""

from contextlib import ExitStack

import pygame
import pytest
from msgspec.structs import replace

from game.app.flow import GameFlow
from game.app.profile import Profile
from game.app.title_menu import title_choices
from game.bots import make_bot
from game.cli.options import Content
from game.content.errors import ContentError, Problem
from game.content.level import Area, Encounter, Exit, Level, Room, Spawn, Wave
from game.driver import Session
from game.sim.commands import Place, SetAttribute
from game.view.app import App
from game.view.controls.keys import PAD_BUTTONS, SCANCODES
from game.view.scenery.map_cache import MapCache
from game.view.screens.title import FADE_TICKS

CONTENT = Content(None, {"combat.default.first_wave_delay": 0.1, "combat.default.levels.boon_delay": 0.1})
WAVE = Wave((Spawn("guardian", (900, 300)),))
AMBUSH, CHECKPOINT, EXIT = (Area.box(left, -50, left + 100, 50) for left in (200, 400, 600))
ROOM = Level(
    "first",
    "The First Room",
    encounters=(Encounter("ambush", (WAVE,), triggers=(AMBUSH,)),),
    checkpoints=(CHECKPOINT,),
    exits=(Exit(EXIT),),
)
LEVELS = {
    "campaign": replace(ROOM, following=(replace(ROOM, name="second", title="The Second Room"),)),
    "arena": Level("arena", "The Pit", waves=(WAVE,)),
    "survival": Level("survival", "The Crucible", waves=(WAVE,), mode="survival"),
    "descent": Level(
        "descent", descent="descent", rooms=(Level("hall", exits=(Exit(EXIT),), room=Room("merchant")),)
    ),
}
BUTTON_NUMBERS = {name: number for number, name in PAD_BUTTONS.items()}


class User:
    """The keyboard, pad and mouse of an app."""

    def __init__(self, app):
        self.app = app

    @property
    def screen(self):
        return self.app.screens[-1]

    def post(self, kind, **fields):
        pygame.event.post(pygame.Event(kind, fields))
        self.app.handle_events()

    def down(self, *keys):
        for key in keys:
            self._move(key, pygame.KEYDOWN, pygame.CONTROLLERBUTTONDOWN)

    def up(self, *keys):
        for key in keys:
            self._move(key, pygame.KEYUP, pygame.CONTROLLERBUTTONUP)

    def press(self, *chords):
        for chord in chords:
            self.down(*chord.split("+"))
            self.up(*chord.split("+"))
            self.app.tick()

    def hover(self, pixel):
        self.post(pygame.MOUSEMOTION, pos=self._in_window(pixel))

    def click(self, pixel):
        self.drag(pixel, pixel)

    def drag(self, start, end):
        self.post(pygame.MOUSEBUTTONDOWN, button=pygame.BUTTON_LEFT, pos=self._in_window(start))
        if end != start:
            self.hover(end)
        self.post(pygame.MOUSEBUTTONUP, button=pygame.BUTTON_LEFT, pos=self._in_window(end))

    def scroll(self, steps):
        """Positive is toward the end of a list."""
        self.post(pygame.MOUSEWHEEL, y=-steps)

    def resize(self, size):
        self.app.window._window.size = size
        self.app.handle_events()
        self.app.draw()

    def type(self, text):
        self.post(pygame.TEXTINPUT, text=text)

    def wait(self, ticks):
        for _ in range(ticks):
            self.app.tick()
        self.app.draw()

    def _in_window(self, pixel):
        positions = ((pixel[0] * scale, pixel[1] * scale) for scale in range(1, 9))
        return next(position for position in positions if self.app.window.to_shown(position) == pixel)

    def _move(self, key, on_keyboard, on_pad):
        if key in BUTTON_NUMBERS:
            self.post(on_pad, instance_id=7, button=BUTTON_NUMBERS[key])
        else:
            self.post(on_keyboard, scancode=SCANCODES[key], mod=0)


class Person(User):
    """A user of the whole game."""

    ambush, checkpoint = AMBUSH, CHECKPOINT

    def __init__(self, app, profile, map_cache, bot):
        def new_session(level, difficulty, hero=None):
            if level not in LEVELS:
                raise ContentError([Problem(f"{level}.tmx", None, "", "has no hero start")])
            return Session(CONTENT.rules, LEVELS[level], 0, difficulty, bot and make_bot(bot, 0))

        super().__init__(app)
        self.game = GameFlow(
            app, new_session, map_cache, lambda: CONTENT.rules, title_choices, profile.save_data
        )
        self.game.show_title()

    @property
    def labels(self):
        return [choice.label for choice in self.screen.menu.items()]

    @property
    def session(self):
        return self.game.fight.session

    @property
    def run(self):
        return self.session.run

    @property
    def hero(self):
        return self.run.fighters.get(self.game.fight.world.hero)

    def select(self, label):
        self.press(
            *["DOWN"]
            * (
                (self.labels.index(label) - self.labels.index(self.screen.menu.selected.label))
                % len(self.labels)
            )
        )

    def choose(self, *labels):
        for label in labels:
            self.select(label)
            self.press("RETURN")
            self.wait(FADE_TICKS)

    def walk_to(self, area):
        self.session.command(Place(self.hero.id, area.centre))
        self.wait(2)

    def kill(self, fighter):
        self.session.command(SetAttribute(fighter.id, "health", 0))

    def beat_the_wave(self):
        for _ in range(300):
            if self.run.encounter.enemies:
                break
            self.app.tick()
        self.kill(self.run.fighters[self.run.encounter.enemies[-1]])
        self.wait(3)

    def reach_the_checkpoint(self):
        self.walk_to(AMBUSH)
        self.beat_the_wave()
        self.walk_to(CHECKPOINT)

    def clear_the_level(self):
        self.reach_the_checkpoint()
        self.walk_to(EXIT)
        self.wait(8)


@pytest.fixture
def user_of():
    """Call it with an app."""
    return User


@pytest.fixture(scope="session")
def open_floor():
    return MapCache({})


@pytest.fixture
def launch(no_devices, private_home, open_floor):
    """Each call quits the game and starts it again."""

    def launch(bot=None, **options):
        stack.close()
        profile = Profile(private_home, **options)
        return Person(stack.enter_context(App(profile.settings, profile.errors)), profile, open_floor, bot)

    with ExitStack() as stack:
        yield launch


@pytest.fixture
def person(launch):
    """At the title screen."""
    return launch()


@pytest.fixture
def player(person):
    """At the start of the campaign."""
    person.choose("Campaign")
    return person

"""From the title to the ending and round again, by keyboard."""

import pygame
import pytest

from game.cli.options import Content
from game.sim.commands import SetAttribute
from game.view.app import App, Screen
from game.view.controls import MappingContext, bind
from game.view.controls.keys import SCANCODES
from game.view.game import Game
from game.view.sceneries import Sceneries
from game.view.screens.menus import EndingScreen, PauseScreen
from game.view.ui.menu import Choice

CONTENT = Content(None, {})


@pytest.fixture
def game(monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_AUDIODRIVER", "none")
    with App() as app:
        game = Game(app, lambda: CONTENT.session("arena", 0, "normal", None), Sceneries({}))
        pygame.event.clear()
        game.show_title()
        press(game, "RETURN")
        yield game


def press(game, *keys):
    for key in keys:
        for kind in pygame.KEYDOWN, pygame.KEYUP:
            pygame.event.post(pygame.Event(kind, scancode=SCANCODES[key], mod=0))
        game.app.handle_events()
        game.app.draw()


def ticks_played(game, ticks):
    before = game.fight.session.run.tick
    for _ in range(ticks):
        game.app.tick()
    game.app.draw()
    return game.fight.session.run.tick - before


@pytest.mark.parametrize("key", ["ESCAPE", "F1"])
def test_the_fight_stands_still_under_the_pause_menu_and_the_keys(game, key):
    press(game, key)
    assert ticks_played(game, 5) == 0
    press(game, key)
    assert ticks_played(game, 5) == 5


def test_losing_focus_pauses(game):
    pygame.event.post(pygame.Event(pygame.WINDOWFOCUSLOST))
    game.app.handle_events()
    assert isinstance(game.app.screens[-1], PauseScreen)


def test_death_offers_another_fight_within_two_seconds_but_not_to_a_hammered_key(game):
    lost = game.fight.session
    lost.command(SetAttribute(game.fight.stage.hero.id, "health", 0))
    ticks_played(game, 5)
    press(game, "RETURN")
    assert isinstance(game.app.screens[-1], EndingScreen)
    ticks_played(game, 110)
    press(game, "RETURN")
    assert game.fight.session is not lost
    assert game.fight.stage.hero.alive
    assert ticks_played(game, 5) == 5


def test_quitting_from_the_pause_menu_ends_the_loop(game):
    press(game, "ESCAPE", "UP")
    pygame.event.post(pygame.Event(pygame.KEYDOWN, scancode=SCANCODES["RETURN"], mod=0))
    game.app.run()
    assert game.app.screens == []


def test_a_higher_layer_can_add_keys_and_menu_entries(game):
    heard = []

    class Inspector(Screen):
        def contexts(self):
            return [MappingContext(50, bind("inspect", "F12"))]

        def on_action(self, action):
            heard.append(action)

    game.attachments.overlays.append(Inspector())
    game.attachments.choices.append(Choice("Tune", lambda: heard.append("tune")))
    press(game, "F12", "ESCAPE")
    menu = game.app.screens[-1].menu
    press(game, *["DOWN"] * [choice.label for choice in menu.choices].index("Tune"), "RETURN")
    assert (heard[0], heard[-1]) == ("inspect", "tune")

import random
import sys

import pygame
import pytest

from game.lab.tuning.keys import BROWSING, without_fight_keys
from game.view.controls import Controls, MappingContext, bind
from game.view.controls.defaults import EVERYWHERE, MENU
from game.view.controls.keymap import Keymap
from game.view.controls.keys import SCANCODES

FIGHTING, LOCKED_ON = Keymap().fighting, Keymap().locked_on


class Keyboard:
    def __init__(self, *contexts):
        self.controls, self.contexts = Controls(), list(contexts)

    def send(self, kind, **fields):
        return self.controls.handle(pygame.Event(kind, fields), self.contexts)

    def down(self, key, mod=0):
        return self.send(pygame.KEYDOWN, scancode=SCANCODES[key], mod=mod)

    def up(self, key):
        self.send(pygame.KEYUP, scancode=SCANCODES[key])

    def tick(self):
        return self.controls.sample()


@pytest.fixture
def display(no_devices):
    pygame.display.init()
    yield
    pygame.quit()


@pytest.fixture
def keyboard():
    return Keyboard(EVERYWHERE, FIGHTING)


def test_a_key_is_pressed_once_held_and_released_once(keyboard):
    keyboard.down("L")
    first, second = keyboard.tick(), keyboard.tick()
    keyboard.up("L")
    third, fourth = keyboard.tick(), keyboard.tick()
    seen = [
        ("block" in t.pressed, "block" in t.held, "block" in t.released)
        for t in (first, second, third, fourth)
    ]
    assert seen == [(True, True, False), (False, True, False), (False, False, True), (False, False, False)]


def test_a_tap_between_two_ticks_still_counts(keyboard):
    keyboard.down("J")
    keyboard.up("J")
    state = keyboard.tick()
    assert (state.pressed, state.held, state.released) == ({"light"}, set(), {"light"})


def test_diagonals_are_no_faster_and_opposites_cancel(keyboard):
    keyboard.down("W")
    keyboard.down("RIGHT")
    assert keyboard.tick().move == pytest.approx((0.5**0.5, -(0.5**0.5)))
    keyboard.down("S")
    assert keyboard.tick().move == (1, 0)


def test_an_action_is_held_until_the_last_of_its_keys_comes_up(keyboard):
    keyboard.down("D")
    keyboard.down("RIGHT")
    keyboard.tick()
    keyboard.up("D")
    assert keyboard.tick().move == (1, 0)


def test_a_higher_context_takes_the_key(keyboard):
    assert keyboard.down("U") == ["look_left"]
    keyboard.contexts.append(LOCKED_ON)
    assert keyboard.down("O") == ["next"]
    keyboard.up("U")
    assert keyboard.tick().held == {"next"}


def test_a_chord_beats_its_single_key_and_may_let_it_through(keyboard):
    keyboard.contexts.append(
        MappingContext(0, bind("roll", "LSHIFT+W", consumes=False) + bind("use", "LSHIFT+J"))
    )
    keyboard.down("LSHIFT")
    assert keyboard.down("W") == ["roll", "move_up"]
    assert keyboard.down("J") == ["use"]
    keyboard.up("LSHIFT")
    assert keyboard.tick().held == {"move_up"}


def test_alt_tab_is_not_tab_but_alt_enter_is_a_chord(keyboard):
    keyboard.contexts.append(MENU)
    keyboard.down("LALT", pygame.KMOD_LALT)
    assert keyboard.down("TAB", pygame.KMOD_LALT) == []
    assert keyboard.down("RETURN", pygame.KMOD_LALT) == ["fullscreen"]


@pytest.mark.parametrize("context", [BROWSING, without_fight_keys(FIGHTING)])
@pytest.mark.parametrize("modifier", ["LCTRL", "RCTRL", "LGUI", "RGUI"])
def test_shortcuts_take_ctrl_or_cmd(display, context, modifier):
    keyboard, mod = Keyboard(FIGHTING, context), getattr(pygame, f"KMOD_{modifier}")
    keyboard.down(modifier, mod)
    assert [keyboard.down(letter, mod) for letter in "SZF"] == [["save"], ["undo"], ["search"]]


@pytest.mark.parametrize(
    ("platform", "labels"), [("darwin", ["Cmd+S", "Option+Enter"]), ("win32", ["Ctrl+S", "Alt+Enter"])]
)
def test_modifiers_are_named_as_the_system_names_them(monkeypatch, platform, labels):
    monkeypatch.setattr(sys, "platform", platform)
    assert [*BROWSING.labels("save"), EVERYWHERE.labels("fullscreen")[1]] == labels


def test_losing_focus_releases_everything(keyboard):
    keyboard.down("L")
    keyboard.down("W")
    keyboard.tick()
    keyboard.send(pygame.WINDOWFOCUSLOST)
    state = keyboard.tick()
    assert (state.move, state.held) == ((0, 0), set())
    assert "block" in state.released


def test_leaving_a_menu_keeps_walking_but_swings_no_axe(keyboard):
    keyboard.contexts = [MENU]
    keyboard.down("W")
    keyboard.down("J")
    keyboard.controls.restart([FIGHTING])
    assert keyboard.tick().held == {"move_up"}


def test_the_cursor_aims_from_a_click_until_a_key_does_a_mouse_buttons_work(keyboard):
    keyboard.send(pygame.MOUSEBUTTONDOWN, button=pygame.BUTTON_RIGHT, pos=(30, 40))
    state = keyboard.tick()
    assert (state.pressed, state.cursor) == ({"heavy"}, (30, 40))
    keyboard.send(pygame.MOUSEMOTION, pos=(50, 60))
    keyboard.down("W")
    assert keyboard.tick().cursor == (50, 60)
    keyboard.down("Q")
    assert keyboard.tick().cursor == (50, 60), "skills aim at it"
    keyboard.down("J")
    keyboard.send(pygame.MOUSEMOTION, pos=(70, 80))
    assert keyboard.tick().cursor is None


def test_a_misnamed_key_is_refused():
    with pytest.raises(ValueError, match="roll is bound to 'SPCE'"):
        bind("roll", "SPCE")


@pytest.mark.parametrize("seed", range(5))
def test_nothing_stays_held_after_random_typing_across_contexts(seed):
    rng, keyboard, keys, held = random.Random(seed), Keyboard(), ["W", "UP", "U", "O", "L", "J"], set()
    for _ in range(500):
        keyboard.contexts = rng.sample([FIGHTING, LOCKED_ON, MENU], 2)
        rng.choice([keyboard.down, keyboard.up])(rng.choice(keys))
        if rng.random() < 0.4:
            state = keyboard.tick()
            held = (held | state.pressed) - state.released
            assert held == state.held
    for key in keys:
        keyboard.up(key)
    assert not keyboard.tick().held

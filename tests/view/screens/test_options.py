"""Options, rebinding and the gamepad."""

import random
from types import SimpleNamespace

import pygame
import pytest
from pygame._sdl2 import controller

from game.sim.inputs import actions_in
from game.view.controls.keymap import PRESETS, BindingError, Keymap
from game.view.screens.pause import PauseScreen

NAMES = Keymap().names


def last_input(person):
    return person.session.recording.records[-1].inputs[0]


def pressed_by(person, chord):
    person.press(chord)
    return actions_in(last_input(person).pressed)


def rebind(person, action, chord, slot=0):
    """From a fight, and back to it. Returns what the screen said."""
    person.press("ESCAPE")
    person.choose("Options", "Keys and buttons")
    person.press(*["DOWN"] * list(NAMES).index(action), *["RIGHT"] * slot, "RETURN", chord)
    person.app.draw()
    said = person.screen.message
    person.press("ESCAPE", "ESCAPE", "ESCAPE")
    return said


def test_the_new_actions_have_their_keys(player):
    pressed = [action for key in "ERF12" for action in pressed_by(player, key)]
    assert pressed == ["slam", "rage", "use", "slot_1", "slot_2"]


def test_a_key_that_is_taken_is_swapped_shown_and_remembered(launch):
    person = launch()
    person.choose("Campaign")
    assert rebind(person, "light", "K") == "Heavy attack had K, and has J instead."
    person = launch()
    person.choose("Campaign")
    assert (pressed_by(person, "K"), pressed_by(person, "J")) == (["light"], ["heavy"])
    assert person.app.label("light") == "K"


def test_shift_with_one_direction_rolls_in_any(player):
    rebind(player, "roll", "LSHIFT+W", slot=1)
    assert pressed_by(player, "LSHIFT+LEFT") == ["roll"]
    assert last_input(player).move[0] < 0
    assert pressed_by(player, "LEFT") == []


@pytest.mark.parametrize(
    ("chord", "slot", "said"),
    [
        ("ESCAPE", 0, "Nothing"),
        ("F1", 0, "kept for"),
        ("L", 1, "Block would have no key"),
        ("PAD_Y", 0, "a key"),
    ],
)
def test_a_key_that_cannot_be_had_changes_nothing(player, chord, slot, said):
    assert said in rebind(player, "roll", chord, slot)
    assert player.app.settings.bindings == {}
    assert player.screen is player.game.fight


def test_the_keys_can_be_reset(player):
    rebind(player, "roll", "PAD_Y", slot=2)
    assert pressed_by(player, "PAD_Y") == ["roll"]
    player.press("ESCAPE")
    player.choose("Options", "Keys and buttons")
    player.press("UP", "RETURN", "ESCAPE", "ESCAPE", "ESCAPE")
    assert pressed_by(player, "PAD_Y") == ["heavy"]


@pytest.mark.parametrize("preset", PRESETS)
def test_no_rebinding_leaves_an_action_without_a_key_or_a_key_with_two_actions(preset):
    rng, keymap = random.Random(1), Keymap(preset)
    for _ in range(300):
        chord = rng.choice([*"WASDJKZX", "", "UP", "LEFT_CLICK", "PAD_A", "PAD_X", "LSHIFT+MOVE", "LCTRL+J"])
        try:
            keymap = keymap.rebound(rng.choice(list(NAMES)), rng.randrange(3), chord)
        except BindingError:
            continue
        chords = [chord for slots in keymap.slots.values() for chord in slots if chord]
        assert len(chords) == len(set(chords))
        assert all(set(slots[:2]) - {"", "LEFT_CLICK", "RIGHT_CLICK"} for slots in keymap.slots.values())


def test_the_second_layout_puts_the_actions_under_the_left_hand(person):
    person.choose("Options", "Key layout", "Back", "Campaign")
    assert [action for key in "ASDF" for action in pressed_by(person, key)] == [
        "block",
        "roll",
        "heavy",
        "light",
    ]
    assert person.app.label("move") == "↑ ← ↓ →"


def test_a_look_at_the_other_layout_does_not_cost_the_player_their_keys(player):
    rebind(player, "light", "H")
    player.press("ESCAPE")
    player.choose("Options", *["Key layout"] * len(PRESETS))
    assert player.app.label("light") == "H"


def test_a_toggled_block_stays_up_until_it_is_pressed_again_or_the_hero_acts(person):
    person.choose("Options", "Block", "Back", "Campaign")
    raised = []
    for key in "LWLLJ":
        person.press(key)
        person.wait(2)
        raised.append("block" in actions_in(last_input(person).held))
    assert raised == [True, True, False, True, False]


def test_volumes_multiply_and_stop_at_their_ends(person):
    person.choose("Options")
    for label, keys in {"Volume": ["LEFT"] * 5, "Music": ["LEFT"] * 12, "Sounds": ["RIGHT"]}.items():
        person.select(label)
        person.press(*keys)
    assert (person.app.audio.music_volume, person.app.audio.effect_volume) == (0, 0.5)


def test_a_click_steps_a_value_either_way(person):
    person.choose("Options")
    menu, volumes = person.screen.menu, []
    row = menu.place_of(person.labels.index("Volume"))
    for x in row.right - 95, row.right - 95, row.right - 45:
        person.click((x, row.centery))
        volumes.append(person.app.settings.master_volume)
    assert volumes == [0.9, 0.8, 0.9]


def test_a_clicked_cell_takes_a_mouse_button_as_its_key(person):
    person.choose("Options", "Keys and buttons")
    roll = person.screen.table.place_of(list(NAMES).index("roll"))
    second_key = roll.x + 240, roll.centery
    person.click(second_key)
    person.click(second_key)
    person.wait(1)
    assert person.app.keymap.slots["roll"] == ("SPACE", "LEFT_CLICK", "PAD_A")


def test_game_speed_slows_the_fight(player):
    player.app.change_settings(speed=0.5)
    before = player.run.tick
    player.wait(20)
    assert player.run.tick - before == 10


def tilt(person, axis, fraction):
    person.post(pygame.CONTROLLERAXISMOTION, instance_id=7, axis=axis, value=round(fraction * 32767))
    person.wait(1)


def test_a_pad_alone_works_the_menus_and_its_buttons_are_shown(person):
    for _ in range(person.labels.index("Arena")):
        tilt(person, pygame.CONTROLLER_AXIS_LEFTY, 0.9)
        tilt(person, pygame.CONTROLLER_AXIS_LEFTY, 0)
    person.press("PAD_A")
    person.wait(15)
    assert (person.run.level.name, person.app.label("light")) == ("arena", "X")
    person.press("W")
    assert person.app.label("light") == "J"


def test_the_stick_is_analogue_with_a_dead_zone(player):
    speeds = []
    for fraction in 0.15, 0.5, 1:
        tilt(player, pygame.CONTROLLER_AXIS_LEFTX, fraction)
        speeds.append(last_input(player).move[0] / 127)
    assert speeds == pytest.approx([0, 0.4, 1], abs=0.03)


def test_a_trembling_trigger_presses_once(player):
    presses = []
    for fraction in 0.6, 0.5, 0.6, 0.1, 0.6:
        tilt(player, pygame.CONTROLLER_AXIS_TRIGGERRIGHT, fraction)
        presses.append(actions_in(last_input(player).pressed))
    assert presses == [["slam"], [], [], [], ["slam"]]


def test_unplugging_the_pad_in_use_lets_go_and_pauses_once(player):
    player.down("PAD_LB")
    tilt(player, pygame.CONTROLLER_AXIS_LEFTX, 1)
    player.post(pygame.CONTROLLERDEVICEREMOVED, instance_id=8)
    assert player.screen is player.game.fight
    player.post(pygame.CONTROLLERDEVICEREMOVED, instance_id=7)
    assert isinstance(player.screen, PauseScreen)
    player.press("ESCAPE")
    player.post(pygame.CONTROLLERDEVICEREMOVED, instance_id=7)
    player.wait(1)
    assert (player.screen, last_input(player).held, last_input(player).move) == (
        player.game.fight,
        0,
        (0, 0),
    )


def test_only_the_pad_in_use_rumbles_as_hard_as_the_option_says(player, monkeypatch):
    shaken = []

    def device(index):
        joystick = SimpleNamespace(get_instance_id=lambda: 7 + index)
        return SimpleNamespace(
            as_joystick=lambda: joystick, rumble=lambda low, *_: shaken.append((index, low))
        )

    monkeypatch.setattr(controller, "Controller", device)
    for index in 0, 1, 0:
        player.post(pygame.CONTROLLERDEVICEADDED, device_index=index)
    player.app.change_settings(rumble=0.5)
    for key in "PAD_UP", "W":
        player.press(key)
        player.app.gamepads.rumble(0.8, 0.1)
    assert shaken == [(0, 0.4)]

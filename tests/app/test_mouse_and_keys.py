"""The mouse layout, the options that reach the fight, and the HUD's pips and strain."""

import pytest

from game.sim.inputs import actions_in
from game.testing import Fight
from game.view.controls.keymap import PRESETS, Keymap

BELOW = 320, 330


def last_input(person):
    return person.session.recording.records[-1].inputs[0]


def button(person, action):
    return next(each for each in person.game.fight.world.own.panel.buttons if each.action == action)


@pytest.mark.parametrize("preset", PRESETS)
def test_a_mouse_that_lies_on_the_window_aims_only_in_the_mouse_layout(player, preset):
    player.app.change_settings(preset=preset)
    player.hover(BELOW)
    player.press("Q")
    assert (last_input(player).aim != (0, 0)) == (preset == "mouse")
    assert (player.hero.facing[1] > 0.7) == (preset == "mouse")


def test_the_mouse_layout_and_aim_assist_are_options(player):
    player.press("ESCAPE")
    player.choose("Options")
    for label in "Key layout", "Aim assist":
        player.select(label)
        player.press("LEFT")
    player.press("ESCAPE", "ESCAPE", "LSHIFT")
    assert (actions_in(last_input(player).pressed), last_input(player).assist) == (["block"], "off")
    assert [player.app.label(each) for each in ("light", "block", "lock")] == ["LMB", "Shift", "Tab"]


@pytest.mark.parametrize("preset", PRESETS)
def test_the_flask_gives_up_its_keys_to_a_player_and_to_a_mod(preset):
    first, second, pad = Keymap(preset).slots["flask"]
    stored = Keymap(preset, {"roll": (first, "", pad)}).slots
    assert (stored["roll"], stored["flask"]) == ((first, "", pad), ("", second, ""))


def test_a_mods_action_keeps_a_key_that_the_flask_would_have():
    first, second, pad = Keymap().slots["flask"]
    shout = {"input": "InputTag.Use", "keys": [first], "pad": pad}
    slots = Keymap(actions=Fight(overrides={"actions.shout": shout}).rules.actions).slots
    assert (slots["shout"], slots["flask"]) == ((first, "", pad), ("", second, ""))


def test_the_roll_icon_counts_rolls_and_then_the_rest(player):
    shown = []
    for _ in range(3):
        player.press("SPACE")
        player.wait(26)
        shown.append((button(player, "roll").strain, button(player, "roll").cooldown is not None))
    assert shown == [(1, False), (2, False), (3, True)]


def test_the_flask_has_pips_and_no_bar(player):
    most = player.hero.system["max_flask"]
    player.hero.system.set_base("health", 10)
    player.press("C")
    for ticks in 8, 70:
        player.wait(ticks)
        assert (button(player, "flask").charges, button(player, "flask").max_charges) == (most - 1, most)
    assert "flask" not in [each.name for each in player.game.fight.world.own.resources]

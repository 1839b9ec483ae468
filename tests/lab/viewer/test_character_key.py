"""The character screen shares P with the lab, which gets it."""

from tests.lab.viewer.helpers import key


def test_the_key_that_freezes_time_is_not_named_as_the_character_screens(lab):
    fight = lab.app.screens[-1]
    key(lab, "P", held_for=1)
    assert lab.app.screens[-1] is fight
    assert lab.app.labels("character") == ["G"]

    lab.app.change_settings(bindings={"standard": {"roll": ["G", "", ""]}})
    assert lab.app.labels("character") == []

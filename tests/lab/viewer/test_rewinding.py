"""Rewinding, watching and taking over a live fight, by their keys."""

import pygame
import pytest

from game.driver.loading import read_replay
from game.driver.verifying import verify
from game.replay import storage
from game.sim.commands import SetAttribute
from game.sim.registry import CODE
from game.view.screens.ending import EndingScreen
from game.view.screens.pause import PauseScreen
from tests.lab.viewer.helpers import frames, key, notice, toasts, until


def test_rewinding_and_closing_leaves_the_fight_where_it_was(lab):
    session = lab.game.fight.session
    before = session.checksum()
    key(lab, "BACKSPACE", held_for=10)
    assert lab.replays.viewer.world.frame.tick < 290
    key(lab, "ESCAPE")
    assert (session.checksum(), lab.replays.viewer) == (before, None)


def test_taking_over_after_a_rewind_is_in_the_automatic_recording(lab):
    key(lab, "BACKSPACE", held_for=10)
    rewound = lab.replays.viewer.playback.tick
    key(lab, "RETURN")
    key(lab, "D", held_for=15)
    lab.recorder.close()

    [path] = storage.recordings()
    result, desync = verify(read_replay(path, CODE))
    assert (result.ticks, desync, lab.game.fight.session.bot) == (rewound + 15, None, None)


def test_time_freezes_steps_either_way_and_slows(lab):
    run = lab.game.fight.session.run
    key(lab, "P", held_for=5)
    assert run.tick == 300
    key(lab, "PERIOD", held_for=5)
    assert run.tick == 301
    key(lab, "LEFTBRACKET", held_for=10)
    assert run.tick == 306
    key(lab, "COMMA", held_for=5)
    assert lab.replays.viewer.world.frame.tick == 305


def test_an_action_that_is_given_one_of_the_labs_keys_has_it(lab):
    lab.app.change_settings(bindings={"standard": {"roll": ["P", "", ""]}})
    run = lab.game.fight.session.run
    key(lab, "P", held_for=5)
    assert run.tick > 300


def test_the_viewer_jumps_between_hits_and_changes_speed(lab):
    key(lab, "F6")
    playback = lab.replays.viewer.playback
    key(lab, "W", held_for=10)
    assert playback.tick == 20
    key(lab, "E")
    assert 0 < playback.marks[0].tick - playback.tick < 60
    key(lab, "END")
    assert "take over" in notice(lab)
    key(lab, "B", held_for=5)
    assert (lab.game.fight.session.run.tick, lab.replays.viewer) == (305, None)


def test_the_inspector_follows_a_seek(lab):
    key(lab, "F6")
    key(lab, "F3")
    key(lab, "SPACE")
    lab.replays.viewer.seek(200)
    until(lab, lambda: lab.inspector.inspection.run.tick == 200)


@pytest.mark.parametrize("help", [None, "rewind", "slow motion", "unsaved edit"])
def test_a_score_counts_only_if_the_lab_did_not_help(open_lab, help):
    lab = open_lab()
    if help == "unsaved edit":
        lab.live_content.edit({("weapons", "axe", "base_damage"): 900})
        lab.game.start("arena")
    frames(lab, 5)
    for name in {"rewind": ["COMMA", "RETURN"], "slow motion": ["LEFTBRACKET"]}.get(help, []):
        key(lab, name, held_for=3)
    assert lab.game.fight.session.unranked == bool(help)


@pytest.mark.parametrize("menu", [PauseScreen, EndingScreen])
def test_the_keys_work_on_coming_back_from_an_editor_and_after_a_death(open_lab, menu):
    lab = open_lab()
    session = lab.game.fight.session
    if menu is PauseScreen:
        pygame.event.post(pygame.Event(pygame.WINDOWFOCUSLOST))
        lab.app.handle_events()
    else:
        session.command(SetAttribute(session.run.heroes[0].id, "health", 0))
    frames(lab, 180)
    assert isinstance(lab.app.screens[-1], menu)
    key(lab, "F5")
    until(lab, lambda: lab.replays.viewer)
    key(lab, "ESCAPE")
    assert isinstance(lab.app.screens[-1], menu)


def test_a_rule_that_fails_in_play_is_shown_and_the_tick_undone(open_lab):
    lab = open_lab({"abilities.roll.settings.effects": ["damage"]})
    frames(lab, 5)
    key(lab, "SPACE", held_for=5)
    assert lab.game.fight.session.run.tick == 5
    assert "SetByCaller.BaseDamage" in toasts(lab)


@pytest.mark.parametrize(("name", "title"), [("F5", "WHAT IF"), ("F6", "REPLAY")])
def test_the_replay_keys_work_from_the_tuning_panel(lab, name, title):
    key(lab, "F2", held_for=1)
    key(lab, name)
    until(lab, lambda: lab.replays.viewer)
    assert [screen.title for screen in lab.app.screens] == [title]

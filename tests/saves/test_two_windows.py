"""Several windows share settings.json and progress.json, and people edit them."""

import errno
import json
import os
import random
from concurrent.futures import ThreadPoolExecutor

import pygame
import pytest
from filelock import FileLock

from game import store
from game.app.profile import Profile
from game.saves.save_data import SavedGame
from game.sim.level.progression import Progress

FIRST, SECOND = (SavedGame(Progress(level), "normal", level.title()) for level in ("first", "second"))


def change(file, **values):
    for name, value in values.items():
        setattr(file.value, name, value)
    file.save()


@pytest.fixture
def windows(private_home):
    return Profile(private_home), Profile(private_home)


@pytest.fixture
def impatient(monkeypatch):
    monkeypatch.setattr(store, "LOCK_TIMEOUT", 0.02)
    monkeypatch.setattr(store, "BUSY_TIMEOUT", 0.02)


def test_a_best_score_leaves_the_saved_game_of_another_window(person, private_home):
    person.choose("More modes", "Survival")
    other = Profile(private_home)
    change(other.save_data, saved=SECOND)
    change(other.settings, music_volume=0.2)
    person.beat_the_wave()
    person.game.show_title()
    person.app.change_settings(shake=0.5)

    stored = Profile(private_home)
    assert stored.save_data.value.saved == SECOND
    assert stored.save_data.value.best("survival", "normal") > 0
    assert (stored.settings.value.music_volume, stored.settings.value.shake) == (0.2, 0.5)


def test_each_option_has_the_value_that_it_was_last_changed_to(windows, private_home):
    rng, last = random.Random(1), {}
    for _ in range(40):
        name = rng.choice(["shake", "flash", "rumble", "music_volume"])
        last[name] = rng.random()
        change(rng.choice(windows).settings, **{name: last[name]})
        stored = Profile(private_home).settings.value
        assert {name: getattr(stored, name) for name in last} == last


def test_the_higher_score_stands(windows, private_home):
    change(windows[0].save_data, best_scores={"survival": {"normal": 500, "easy": 1}})
    change(windows[1].save_data, best_scores={"survival": {"normal": 200, "easy": 2}})
    assert Profile(private_home).save_data.value.best_scores == {"survival": {"normal": 500, "easy": 2}}


def test_a_victory_does_not_clear_the_campaign_of_another_window(windows, private_home):
    change(windows[0].save_data, saved=FIRST)
    change(windows[1].save_data, saved=SECOND)
    change(windows[0].save_data, saved=None)
    assert Profile(private_home).save_data.value.saved == SECOND


@pytest.mark.parametrize(("key", "roll"), [("V", "C"), ("C", "SPACE")])
def test_rebound_keys_are_joined_unless_two_actions_would_share_one(windows, private_home, key, roll):
    change(windows[0].settings, bindings={"standard": {"roll": ("C", "", "PAD_A")}})
    change(windows[1].settings, bindings={"standard": {"slam": (key, "", "PAD_RT")}})
    slots = Profile(private_home).settings.value.keymap().slots
    assert (slots["roll"][0], slots["slam"][0]) == (roll, key)


def test_keys_that_are_reset_stay_reset(private_home):
    change(Profile(private_home).settings, bindings={"standard": {"roll": ("C", "", "PAD_A")}})
    resetting, other = Profile(private_home), Profile(private_home)
    change(resetting.settings, bindings={"standard": {}})
    change(other.settings, shake=0)
    assert Profile(private_home).settings.value.keymap().changes == {}


def test_windows_that_write_at_once_lose_nothing(private_home):
    def score(window):
        profile = Profile(private_home)
        for level in range(10):
            profile.save_data.value.best_scores[f"{window}-{level}"] = {"normal": 1}
            profile.save_data.save()
        return profile.errors

    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(score, range(4))) == [[]] * 4
    assert len(Profile(private_home).save_data.value.best_scores) == 40


def test_continue_takes_the_latest_save_and_not_the_one_that_the_title_was_drawn_from(launch, private_home):
    change(Profile(private_home).save_data, saved=FIRST)
    person = launch()
    pygame.event.clear()  # A new window gains the focus, which would bring the title up to date.
    change(Profile(private_home).save_data, saved=SECOND)
    person.choose("Continue")
    assert person.run.level.name == "second"


def test_continue_says_so_when_the_campaign_has_been_won_elsewhere(launch, private_home):
    change(Profile(private_home).save_data, saved=FIRST)
    person = launch()
    pygame.event.clear()  # A new window gains the focus, which would bring the title up to date.
    change(Profile(private_home).save_data, saved=None)
    person.choose("Continue")
    assert "no saved game" in person.app.toasts.showing[-1].message
    assert "Continue" not in person.labels


def test_the_title_offers_a_save_that_was_made_while_it_was_in_the_background(person, private_home):
    change(Profile(private_home).save_data, saved=SECOND)
    person.post(pygame.WINDOWFOCUSGAINED)
    assert person.screen.menu.selected.label == "Continue"


def test_a_later_format_that_appears_during_play_is_left_alone(private_home):
    profile, later = Profile(private_home), '{"format": 3, "slots": []}'
    (private_home / "progress.json").write_text(later)
    change(profile.save_data, saved=FIRST)
    assert (private_home / "progress.json").read_text() == later
    assert "later version" in profile.errors[0]


def test_a_file_that_is_damaged_during_play_is_kept_aside_and_written_whole(private_home):
    profile = Profile(private_home)
    change(profile.settings, shake=0.5)
    (private_home / "settings.json").write_text("{")
    change(profile.settings, flash=0.5)
    assert (private_home / "settings.damaged-1.json").read_text() == "{"
    assert Profile(private_home).settings.value == profile.settings.value


def test_a_key_that_this_version_does_not_know_is_kept(private_home):
    (private_home / "settings.json").write_text('{"format": 1, "subtitles": true}')
    change(Profile(private_home).settings, shake=0)
    assert json.loads((private_home / "settings.json").read_text())["subtitles"] is True


def refuse_replacing(monkeypatch, refusals):
    """As Windows does while another program has the file open."""
    replace = os.replace

    def busy(*paths):
        if next(refusals, False):
            raise PermissionError(errno.EACCES, "Access is denied")
        replace(*paths)

    monkeypatch.setattr(os, "replace", busy)


def test_a_file_that_is_open_for_a_moment_is_waited_for(private_home, monkeypatch):
    refuse_replacing(monkeypatch, iter([True, True]))
    profile = Profile(private_home)
    change(profile.save_data, saved=FIRST)
    assert (Profile(private_home).save_data.value.saved, profile.errors) == (FIRST, [])


def test_a_file_that_stays_open_is_named_with_the_cause_and_saved_later(private_home, monkeypatch, impatient):
    profile = Profile(private_home)
    with monkeypatch.context() as patch:
        refuse_replacing(patch, iter(lambda: True, False))
        change(profile.save_data, saved=FIRST)
    [error] = profile.errors
    assert "progress.json cannot be written (Access is denied" in error
    assert "another program has it open" in error
    profile.save_changes()
    assert Profile(private_home).save_data.value.saved == FIRST


def test_a_window_that_hangs_with_the_lock_does_not_hang_another(private_home, impatient):
    profile = Profile(private_home)
    with FileLock(private_home / ".settings.json.lock"):
        change(profile.settings, shake=0)
    assert "another window has it locked" in profile.errors[0]


def write_settings(folder, **values):
    (folder / "settings.json").write_text(json.dumps({"format": 1, **values}))


@pytest.mark.parametrize(
    ("typed", "meant"),
    [("Hard", "hard"), (" EASY ", "easy"), ("Very hard", "very-hard"), ("very_hard", "very-hard")],
)
def test_a_difficulty_is_read_as_people_type_it(launch, private_home, typed, meant):
    write_settings(private_home, difficulty=typed)
    person = launch()
    person.choose("Arena")
    assert (person.run.difficulty, person.app.toasts.showing) == (meant, [])


def test_a_difficulty_that_does_not_exist_is_named(launch, private_home):
    write_settings(private_home, difficulty="harrd")
    [toast] = launch().app.toasts.showing
    assert toast.message == "The difficulty is normal"
    assert "'harrd'" in toast.details[0]
    assert "'hard'" in toast.details[0]


@pytest.mark.parametrize("layout", ["Left-Handed", "left_handed", "Left hand"])
def test_layouts_actions_and_keys_are_read_as_people_type_them(private_home, layout):
    keys = {"Look left": ["lshift + v", "Mouse 4", "pad-l3"]}
    write_settings(private_home, preset=layout, bindings={layout: keys})
    settings = Profile(private_home).settings.value
    assert settings.preset == "left-handed"
    assert settings.keymap().slots["look_left"] == ("LSHIFT+V", "MOUSE_4", "PAD_L3")

"""What is remembered from one launch to the next."""

import json
import os

import pytest

from game.cli.options import Content
from game.cli.window import open_window
from game.driver.verifying import verify
from game.view.profile.profile import Profile


def test_continue_goes_on_from_the_checkpoint_with_boons_and_replays(launch):
    person = launch()
    person.choose("Difficulty", "Campaign")
    person.clear_the_level()
    person.press("RETURN")
    person.reach_the_shrine()
    progress = person.run.progress()
    assert (progress.level, len(progress.boons)) == ("second", 1)

    person = launch()
    person.choose("Difficulty")
    assert person.labels[0] == "Continue"
    person.choose("Continue")
    person.wait(20)
    assert (person.run.progress(), person.run.difficulty) == (progress, "hard")
    result, parting = verify(person.session.recording)
    assert (result.checksum, parting) == (person.session.checksum(), None)


def test_victory_counts_every_sitting_and_ends_the_saved_game(launch):
    person = launch()
    person.choose("Campaign")
    person.wait(120)
    person.clear_the_level()
    person.press("RETURN")
    person.wait(2)
    earlier = person.run.tick
    person = launch()
    person.choose("Continue")
    person.clear_the_level()
    person.wait(130)
    assert person.screen.account.outcome == "won"
    assert int(person.screen.account.figures["Time"].removeprefix("0:")) >= earlier // 60 + 1
    assert "Continue" not in launch().labels


def test_a_new_campaign_keeps_the_old_save_until_it_gets_somewhere(launch):
    person = launch()
    person.choose("Campaign")
    person.reach_the_shrine()
    saved = person.app.profile.achievements.value.saved
    person = launch()
    person.choose("Campaign", "Begin again")
    person.walk_to(person.run.level.checkpoints[0])
    assert launch().app.profile.achievements.value.saved == saved


def test_a_rewound_survival_run_sets_no_best_score(launch):
    person = launch()
    person.choose("More modes", "Survival")
    person.beat_the_wave()
    person.wait(2)
    person.session.seek(person.run.tick - 1)
    person.session.take_over()
    assert person.run.stage.score > 0
    person.game.show_title()
    assert person.app.profile.achievements.value.best_scores == {}


@pytest.mark.parametrize("ending", ["death", "leaving"])
def test_survival_keeps_the_best_score(launch, ending):
    person = launch()
    person.choose("More modes", "Survival")
    person.beat_the_wave()
    score = person.run.stage.score
    if ending == "death":
        person.kill(person.hero)
        person.wait(100)
        assert person.screen.account.caption == "A new best score"
    else:
        person.game.show_title()
    person = launch()
    person.choose("More modes")
    assert score > 0
    assert f"is {score:,}." in person.screen.menu.selected.hint


@pytest.mark.parametrize("options", [{"bot": "idle"}, {"keeps_progress": False}])
def test_a_bot_or_a_changed_game_saves_no_progress(launch, private_home, options):
    person = launch(**options)
    person.game.start("campaign")
    person.reach_the_shrine()
    person.game.start("survival")
    person.beat_the_wave()
    person.game.show_title()
    assert not (private_home / "progress.json").exists()


@pytest.mark.parametrize(("overrides", "saves"), [({}, True), ({"weapons.axe.base_damage": 999}, False)])
def test_set_counts_as_a_changed_game(no_devices, private_home, overrides, saves):
    with open_window(Content(None, overrides)) as lab:
        lab.app.profile.achievements.save()
    assert (private_home / "progress.json").exists() == saves


DAMAGE = [
    b"",
    b"\xff\xfe\x00",
    b"[]",
    b'{"format": 1, "shake": 0.',
    b'{"shake": 0.5}',
    b'{"format": 1, "speed": 0}',
    b'{"format": 1, "difficulty": "\xff"}',
    b'{"format": 1, "bindings": {"left-handed": {"roll": ["SPCE", "", ""]}}}',
    b'{"format": 1, "bindings": {"standard": {"move_up": ["", "", ""]}}}',
    b'{"format": 1, "x": ' + b"[" * 100_000,
]


@pytest.mark.parametrize("damaged", DAMAGE, ids=range(len(DAMAGE)))
def test_a_damaged_file_is_kept_aside_reported_and_replaced(private_home, damaged):
    for number in 1, 2:
        (private_home / "settings.json").write_bytes(damaged)
        profile = Profile(private_home)
        assert profile.settings.value == Profile().settings.value
        assert (private_home / f"settings.damaged-{number}.json").read_bytes() == damaged
        assert f"settings.damaged-{number}.json" in profile.troubles[0]
    profile.settings.save()
    assert Profile(private_home).troubles == []


def test_trouble_is_shown_on_the_screen(launch, private_home):
    (private_home / "progress.json").write_text("{")
    person = launch()
    person.wait(20)
    assert "progress.json is damaged" in person.app.notices.showing[0].message


def test_a_file_of_a_later_format_is_never_overwritten(private_home):
    later = '{"format": 2, "shake": "gentle"}'
    (private_home / "settings.json").write_text(later)
    profile = Profile(private_home)
    profile.settings.save()
    assert (private_home / "settings.json").read_text() == later
    assert "later version" in profile.troubles[0]


def test_a_byte_order_mark_windows_line_ends_and_unknown_keys_are_fine(private_home):
    text = json.dumps(
        {"format": 1, "shake": 0.3, "colour": "red", "bindings": {"standard": {"fly": ["?", "", ""]}}},
        indent=2,
    )
    (private_home / "settings.json").write_text(text, encoding="utf-8-sig", newline="\r\n")
    profile = Profile(private_home)
    assert (profile.settings.value.shake, profile.troubles) == (0.3, [])


def test_a_folder_that_cannot_be_written_is_reported_once(private_home):
    (private_home / "file").touch()
    profile = Profile(private_home / "file" / "folder")
    profile.settings.save()
    profile.settings.save()
    assert ["cannot be written" in trouble for trouble in profile.troubles] == [True]


def test_a_write_that_fails_half_way_leaves_the_old_file_whole(private_home, monkeypatch):
    def full_disk(descriptor):
        raise OSError(28, "No space left on device")

    profile = Profile(private_home)
    profile.settings.save()
    profile.settings.value.shake = 0
    monkeypatch.setattr(os, "fsync", full_disk)
    profile.settings.save()
    assert Profile(private_home).settings.value.shake == 1
    assert "No space left" in profile.troubles[0]

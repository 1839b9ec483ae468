"""What is remembered from one launch to the next."""

import json
import os

import pytest

from game.app.gameplay import AFTERMATH
from game.app.profile import Profile
from game.bots import make_bot
from game.cli.options import Content
from game.cli.window import open_window
from game.driver import Session
from game.driver.verifying import verify
from game.sim.commands import GiveReward, PutOnKey, Resume, SetAttribute, TakeOff, Wear
from game.sim.level.progression import Progress, progress_of
from game.sim.state.inventory import Piece, Reward


def test_continue_goes_on_from_the_checkpoint_with_boons_and_replays(launch):
    person = launch()
    person.choose("Difficulty", "Campaign")
    person.clear_the_level()
    person.press("RETURN")
    person.reach_the_checkpoint()
    progress = progress_of(person.run)
    assert (progress.level, len(progress.boons)) == ("second", 1)

    person = launch()
    person.choose("Difficulty")
    assert person.labels[0] == "Continue"
    person.choose("Continue")
    person.wait(20)
    assert (progress_of(person.run), person.run.difficulty) == (progress, "hard")
    result, desync = verify(person.session.recording)
    assert (result.checksum, desync) == (person.session.checksum(), None)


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
    assert person.screen.results.outcome == "won"
    assert int(person.screen.results.figures["Time"].removeprefix("0:")) >= earlier // 60 + 1
    assert "Continue" not in launch().labels


def test_a_new_campaign_keeps_the_old_save_until_it_gets_somewhere(launch):
    person = launch()
    person.choose("Campaign")
    person.reach_the_checkpoint()
    saved = person.game.save_data.value.saved
    person = launch()
    person.choose("Campaign", "Begin again")
    person.walk_to(person.run.level.checkpoints[0])
    assert launch().game.save_data.value.saved == saved


def test_a_rewound_survival_run_sets_no_best_score(launch):
    person = launch()
    person.choose("More modes", "Survival")
    person.beat_the_wave()
    person.wait(2)
    person.session.seek(person.run.tick - 1)
    person.session.take_over()
    assert person.run.level_state.score > 0
    person.game.show_title()
    assert person.game.save_data.value.best_scores == {}


@pytest.mark.parametrize("ending", ["death", "leaving"])
def test_survival_keeps_the_best_score(launch, ending):
    person = launch()
    person.choose("More modes", "Survival")
    person.beat_the_wave()
    score = person.run.level_state.score
    if ending == "death":
        person.kill(person.hero)
        person.wait(100)
        assert person.screen.results.caption == "A new best score"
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
    person.reach_the_checkpoint()
    person.game.start("survival")
    person.beat_the_wave()
    person.game.show_title()
    assert not (private_home / "progress.json").exists()


@pytest.mark.parametrize(("overrides", "saves"), [({}, True), ({"weapons.axe.base_damage": 999}, False)])
def test_set_counts_as_a_changed_game(no_devices, private_home, overrides, saves):
    with open_window(Content(None, overrides)) as lab:
        lab.game.save_data.save()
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
        assert f"settings.damaged-{number}.json" in profile.errors[0]
    profile.settings.save()
    assert Profile(private_home).errors == []


def test_trouble_is_shown_on_the_screen(launch, private_home):
    (private_home / "progress.json").write_text("{")
    person = launch()
    person.wait(20)
    assert "progress.json is damaged" in person.app.toasts.showing[0].message


def test_a_file_of_a_later_format_is_never_overwritten(private_home):
    later = '{"format": 2, "shake": "gentle"}'
    (private_home / "settings.json").write_text(later)
    profile = Profile(private_home)
    profile.settings.save()
    assert (private_home / "settings.json").read_text() == later
    assert "later version" in profile.errors[0]


def test_a_byte_order_mark_windows_line_ends_and_unknown_keys_are_fine(private_home):
    text = json.dumps(
        {"format": 1, "shake": 0.3, "colour": "red", "bindings": {"standard": {"fly": ["?", "", ""]}}},
        indent=2,
    )
    (private_home / "settings.json").write_text(text, encoding="utf-8-sig", newline="\r\n")
    profile = Profile(private_home)
    assert (profile.settings.value.shake, profile.errors) == (0.3, [])


def test_a_folder_that_cannot_be_written_is_reported_once(private_home):
    (private_home / "file").touch()
    profile = Profile(private_home / "file" / "folder")
    profile.settings.save()
    profile.settings.save()
    assert ["cannot be written" in error for error in profile.errors] == [True]


def test_a_write_that_fails_half_way_leaves_the_old_file_whole(private_home, monkeypatch):
    def full_disk(descriptor):
        raise OSError(28, "No space left on device")

    profile = Profile(private_home)
    profile.settings.save()
    profile.settings.value.shake = 0
    monkeypatch.setattr(os, "fsync", full_disk)
    profile.settings.save()
    assert Profile(private_home).settings.value.shake == 1
    assert "No space left" in profile.errors[0]


def warnings(person):
    return [(toast.message, *toast.details) for toast in person.app.toasts.showing]


def saved_game(home):
    return Profile(home).save_data.value.saved


def test_the_campaign_is_saved_again_once_it_is_taken_back_from_a_bot(player, private_home):
    player.session.take_over(make_bot("idle", 0))
    player.game.resume(player.session)
    player.walk_to(player.ambush)
    player.beat_the_wave()
    assert saved_game(private_home) is None
    assert warnings(player) == [("The campaign is not being saved", "A bot is playing.")]

    player.session.take_over()
    player.game.resume(player.session)
    player.walk_to(player.checkpoint)
    assert saved_game(private_home).progress.beaten == ("ambush",)


def test_a_changed_game_says_that_it_saves_nothing(launch):
    person = launch(keeps_progress=False)
    person.choose("Campaign")
    person.wait(1)
    person.press("ESCAPE")
    person.select("Quit")
    assert person.screen.menu.selected.hint == "The campaign is not being saved."
    person.game.start("survival")
    person.wait(1)
    reason = "The rules are changed by --set or --build."
    assert warnings(person) == [
        ("The campaign is not being saved", reason),
        ("This score will not count", reason),
    ]


def test_a_campaign_from_a_replay_file_says_that_it_is_not_saved(person, private_home):
    person.game.resume(person.game.new_session("campaign", "normal"))
    person.reach_the_checkpoint()
    assert saved_game(private_home) is None
    assert warnings(person) == [("The campaign is not being saved", "This fight comes from a replay file.")]


def test_a_score_made_before_a_what_if_is_kept_and_none_after_it(person, private_home):
    person.choose("More modes", "Survival")
    person.beat_the_wave()
    score, live = person.run.level_state.score, person.session
    person.game.resume(live.fork(live.recording, live.run.tick), live)
    person.wait(1)
    assert warnings(person)[0][0] == "This score will not count"
    person.run.level_state.score += 1000
    person.game.show_title()
    assert Profile(private_home).save_data.value.best("survival", "normal") == score


@pytest.mark.parametrize("outcome", ["won", "lost"])
def test_a_decided_fight_stops_being_recorded(person, outcome):
    person.choose("Arena")
    person.beat_the_wave() if outcome == "won" else person.kill(person.hero)
    person.wait(AFTERMATH + 5)
    ticks, seconds = person.session.recording.ticks, person.game.fight.world.now()
    person.wait(60)
    assert (person.run.outcome, person.session.recording.ticks) == (outcome, ticks)
    assert person.game.fight.world.now() == pytest.approx(seconds + 1), "fires and sparks must go on"


def test_a_retry_after_a_long_wait_plays_on(player):
    player.kill(player.hero)
    player.wait(AFTERMATH + 5)
    ticks = player.run.tick
    player.choose("Retry from the checkpoint")
    assert player.hero.alive
    assert player.run.tick > ticks


def test_continue_at_the_boon_cards_shows_the_same_offer(player):
    player.clear_the_level()
    offer = [boon.name for boon in player.game.fight.cards.offer]
    new_session = player.game.new_session
    player.game.new_session = lambda *how: Session(player.run.rules, new_session(*how).run.level, seed=99)
    for _ in range(2):
        player.press("ESCAPE")
        player.choose("Title screen", "Continue")
        player.wait(10)
        assert [boon.name for boon in player.game.fight.cards.offer] == offer != []
    player.press("RETURN")
    player.wait(2)
    assert (player.run.level.name, player.run.players[0].boons) == ("second", offer[:1])


@pytest.mark.parametrize(("saved", "restored"), [(0.75, 0.75), (0.1, 0.5)])
@pytest.mark.parametrize("way_back", [["Retry from the checkpoint"], ["Title screen", "Continue"]], ids=str)
def test_going_back_to_a_checkpoint_is_no_free_heal(player, way_back, saved, restored):
    full = player.hero.system["max_health"]
    player.session.command(SetAttribute(player.hero.id, "health", full * saved))
    player.reach_the_checkpoint()
    player.press("ESCAPE")
    player.choose(*way_back)
    assert player.hero.system["health"] == pytest.approx(full * restored)


def test_continue_from_the_boon_cards_shows_the_same_cards(launch):
    person = launch()
    person.choose("Campaign")
    person.clear_the_level()
    offer, screen = [each.name for each in person.run.players[0].offer], type(person.screen)
    assert len(offer) == 3

    person = launch()
    person.choose("Continue")
    person.wait(120)
    assert ([each.name for each in person.run.players[0].offer], type(person.screen)) == (offer, screen)
    person.press("RETURN")
    person.wait(2)
    assert (person.run.level.name, person.run.players[0].boons) == ("second", offer[:1])


def test_a_difficulty_chosen_in_mid_campaign_is_saved_at_once(launch):
    person = launch()
    person.choose("Campaign")
    person.reach_the_checkpoint()
    person.press("ESCAPE")
    person.choose("Options", "Difficulty")
    assert person.run.difficulty == "hard"
    assert launch().game.save_data.value.saved.difficulty == "hard"


def test_a_score_stops_counting_once_another_difficulty_is_played(launch):
    person = launch()
    person.choose("More modes", "Survival")
    autosave = person.game.autosave
    for difficulty in "easy", "normal":
        autosave.set_difficulty(difficulty)
    assert autosave.scores
    for difficulty in "easy", "normal":
        autosave.set_difficulty(difficulty)
        person.wait(1)
    assert not autosave.scores


def test_a_change_of_gear_or_keys_is_saved(person, private_home):
    person.choose("Campaign")
    coat = Reward("gear", "padded_coat", piece=Piece("padded_coat", "common"))
    for command in Resume(Progress("second")), GiveReward(coat):
        person.session.command(command)
    person.wait(2)

    def saved_after(command):
        person.session.command(command)
        person.wait(2)
        return Profile(private_home).save_data.value.saved.progress.inventory

    assert not saved_after(TakeOff("1")).gear["1"].worn
    assert saved_after(Wear("1")).gear["1"].worn
    assert saved_after(PutOnKey("slam", "fireball")).keys["fireball"] == "slam"

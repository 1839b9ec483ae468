"""Watching, keeping and listing the files of replays."""

import re

from msgspec.structs import replace

from game.content.level import Level
from game.content.paths import ROOT
from game.driver import Session
from game.driver.watching import Replay
from game.lab.viewer.replay_list import ReplayListScreen
from game.lab.viewer.seek_bar import BAR, clock
from game.replay import storage
from game.sim.combat import damage
from game.sim.commands import SetAttribute
from game.view.scenery.floor_plan import FloorPlan
from tests.lab.viewer.helpers import frames, key, notice, toasts, until


def test_a_far_seek_in_a_file_of_format_1_winds_on_without_holding_up_the_frame(open_lab):
    lab = open_lab()
    lab.replays.open_file(ROOT / "tests" / "stored" / "first" / "arena.axr")
    key(lab, "END")
    playback = lab.replays.viewer.playback
    assert playback.tick == 0
    until(lab, lambda: playback.tick)
    assert lab.replays.viewer.world.frame.tick == 1200


def test_a_far_seek_in_a_fresh_file_plays_nothing_and_a_take_over_waits_for_the_check(open_lab, tmp_path):
    lab = open_lab()
    played = Session(lab.live_content.rules, Level("elsewhere"))
    played.play_out(600)
    played.save(tmp_path / "fight.axr")
    lab.replays.open_file(tmp_path / "fight.axr")
    assert "elsewhere is not on this computer" in toasts(lab)
    viewer = lab.replays.viewer
    key(lab, "END")
    assert (viewer.world.frame.tick, viewer.replay.session.indexed) == (600, 0)
    key(lab, "RETURN")
    until(lab, lambda: lab.replays.viewer is None)
    assert lab.game.fight.session.checksum() == played.checksum()


def test_a_file_that_no_longer_verifies_is_watched_says_why_and_offers_nothing_more(
    lab, tmp_path, monkeypatch
):
    session = lab.game.fight.session
    session.save(tmp_path / "fight.axr")
    deal = damage._deal
    monkeypatch.setattr(damage, "_deal", lambda hit, base: deal(hit, base * 9))
    lab.replays.open_file(tmp_path / "fight.axr")
    viewer = lab.replays.viewer
    assert {"take over", "what if"} <= set(viewer.hints().values())
    key(lab, "END")
    until(lab, lambda: viewer.replay.is_done)

    assert re.search(
        "plays the recording differently from tick .* hit on guardian.*as it was recorded", notice(lab)
    )
    assert not {"take over", "what if"} & set(viewer.hints().values())
    assert viewer.world.frame.fighters == session.frame.fighters
    for name in "RETURN", "B", "F5", "F3":
        key(lab, name, held_for=1)
        assert lab.app.screens == [viewer]
        assert "This replay can only be watched" in toasts(lab)


def test_a_missing_map_keeps_its_walls_after_a_take_over(open_lab):
    lab = open_lab()
    lab.game.map_cache.maps.clear()
    played = Session(lab.live_content.rules, replace(lab.live_content.level, name="elsewhere"))
    lab.replays.watch(played, 0)
    key(lab, "RETURN", held_for=1)
    assert isinstance(lab.game.fight.world.scenery, FloorPlan)


def test_a_kept_replay_opens_from_the_list_and_a_bad_file_is_explained(lab):
    key(lab, "F6")
    key(lab, "K")
    key(lab, "ESCAPE")
    [kept] = [path for path in storage.recordings() if not storage.is_automatic(path)]
    lab.replays.open_file(kept)
    assert lab.replays.viewer.playback.last == 300

    kept.write_text("not a replay")
    lab.replays.open_file(kept)
    assert "not an Axefall replay" in toasts(lab)


def test_a_replay_is_clicked_in_the_list_dragged_through_and_worked_by_a_pad(lab, user_of):
    user = user_of(lab.app)
    lab.replays.keep(Replay(lab.game.fight.session))
    lab.app.push(listing := ReplayListScreen(lab.app, lab.replays.open_file))
    user.wait(0)
    kept = next(index for index, row in enumerate(listing.list.items()) if "kept" in row.value)
    user.click(listing.list.place_of(kept).center)
    playback = lab.replays.viewer.playback
    user.press("PAD_A")
    user.wait(0)
    user.drag(BAR.midleft, BAR.move(0, -100).center)
    assert (playback.tick, playback.playing) == (150, False)
    user.press("PAD_B")
    assert user.screen is listing


def test_a_folder_that_cannot_be_written_does_not_stop_play(open_lab, private_home):
    (private_home / "replays").write_text("a file in the way")
    lab = open_lab()
    frames(lab, 5)
    assert lab.game.fight.session.run.tick == 5
    assert "not being saved" in toasts(lab)


def test_single_levels_are_listed_when_the_rules_have_no_campaign(open_lab):
    lab = open_lab()
    lab.live_content.edit({("campaigns", "campaign"): None})
    lab.game.show_title()
    for name in "DOWN", "DOWN", "DOWN", "RETURN", "UP", "UP", "RETURN":
        key(lab, name)
    assert "The Fallen Gate" in [choice.label for choice in lab.app.screens[-1].menu.items()]


def test_a_replay_that_vanishes_from_the_list_is_explained(open_lab, private_home, monkeypatch):
    lab = open_lab()
    monkeypatch.setattr(storage, "recordings", lambda: [private_home / "gone.axr"])
    lab.app.push(ReplayListScreen(lab.app, lab.replays.open_file))
    key(lab, "RETURN", held_for=1)
    assert "That replay cannot be opened" in toasts(lab)
    assert "gone.axr" in toasts(lab)


def test_the_list_of_replays_fills_in_outcomes_and_lengths_once_it_is_open(lab):
    session = lab.game.fight.session
    session.command(SetAttribute(session.run.players[0].hero, "health", 0))
    session.play_out(600)
    lab.replays.keep(Replay(session))
    storage.named_path("broken").write_text("not a replay")
    lab.app.push(listing := ReplayListScreen(lab.app, lab.replays.open_file))

    def shown():
        return " ".join(row.value for row in listing.list.items())

    assert "lost" not in shown()
    result = f"lost {clock(session.recording.ticks)} · kept"
    until(lab, lambda: result in shown() and "cannot be read" in shown())

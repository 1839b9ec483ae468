import gzip
import os
from contextlib import suppress
from pathlib import Path

import pytest
from msgspec.structs import replace

from game.content.overrides import with_overrides
from game.driver import Session
from game.driver.loading import read_replay
from game.driver.verifying import verify
from game.replay import decoding, storage
from game.replay.records import InputRecord
from game.sim.commands import ApplyEffect, Spawn
from game.sim.inputs import Input
from game.sim.limits import LimitError
from game.sim.registry import CODE


def test_a_file_plays_as_it_was_recorded_with_its_commands_and_rule_changes(play, rules, tmp_path):
    with play(200, record_to=tmp_path / "fight.axr") as session:
        session.command(Spawn("guardian", (400, 300)))
        session.use_rules(with_overrides(rules, {"weapons.axe.base_damage": 99}))
        session.play_out(500)
        session.command(Spawn("guardian", (300, 300)))

    result, parting = verify(read_replay(tmp_path / "fight.axr", CODE))

    assert parting is None
    assert (result.ticks, result.checksum) == (500, session.checksum())


def test_a_kill_loses_less_than_a_second_and_the_file_says_it_was_cut_off(play, tmp_path):
    session = play(329, record_to=tmp_path / "fight.axr")

    recording = read_replay(tmp_path / "fight.axr", CODE)

    assert recording.cut_off
    assert 329 - 60 <= recording.ticks <= 329
    assert verify(recording)[1] is None
    session.close()


def test_a_crash_leaves_the_tick_that_crashed_in_the_file(play, tmp_path, monkeypatch):
    session = play(100, record_to=tmp_path / "fight.axr")
    with monkeypatch.context() as patch:
        patch.setattr(session.run, "step", lambda inputs: 1 / 0)
        with pytest.raises(ZeroDivisionError), session:
            session.step()

    assert read_replay(tmp_path / "fight.axr", CODE).ticks == 101


def test_a_take_over_replaces_the_rest_of_the_file(play, tmp_path):
    with play(400, record_to=tmp_path / "fight.axr") as session:
        session.seek(130)
        session.take_over()
        for _ in range(70):
            session.step(Input.of((0, 1)))

    result, parting = verify(read_replay(tmp_path / "fight.axr", CODE))

    assert (parting, result.ticks, result.checksum) == (None, 200, session.checksum())


def test_the_track_keeps_its_frames_up_to_a_take_over_and_grows_from_there(play):
    session = play(0)
    session.keep_track()
    session.play_out(12)
    session.seek(5)
    session.take_over()
    track = session.recording.track
    assert len(track) == 6
    session.step(Input.of((0, 1)))
    assert (len(track), track[6].tick) == (7, 6)


def test_an_index_that_has_caught_up_with_live_play_does_not_miss_the_next_command(play):
    session = play(3)
    assert session.index(10)
    session.command(Spawn("guardian", (90, 0)))
    session.step()
    assert session.index(10)
    assert session.desync is None


def test_going_back_to_a_bookmark_on_an_abandoned_line_keeps_the_recording_true(play):
    session = play(200)
    early = session.save_point()
    session.play_out(300)
    late = session.save_point()
    session.return_to(early)
    session.command(Spawn("guardian", (400, 300)))
    session.return_to(late)
    session.play_out(400)

    result, parting = verify(session.recording)

    assert (parting, result.checksum) == (None, session.checksum())


def test_a_fight_that_plays_differently_names_the_first_tick_and_field(recorded):
    recording = read_replay(recorded, CODE)
    rules = recording.revisions[recording.revision]
    recording.revisions[recording.revision] = with_overrides(
        rules, {"effects.hero_stats.modifiers.3.magnitude": 7}
    )

    _, parting = verify(recording)

    assert (parting.tick, parting.field, parting.now) == (1, "attack_power of hero 1", "7")


def test_a_drift_in_position_alone_is_found_on_its_tick(recorded):
    recording = read_replay(recorded, CODE)
    start = next(tick for tick, frame in enumerate(recording.records) if frame.inputs[0] == InputRecord())
    recording.records[start] = replace(recording.records[start], inputs=(InputRecord((127, 0)),))

    _, parting = verify(recording)

    assert parting.tick == start + 1
    assert parting.field.startswith("position of hero 1")


def test_seeking_anywhere_gives_the_state_that_playing_gave(play, rules):
    session = play(0)
    checksums = {}
    for tick in range(1, 701):
        session.step()
        if tick == 350:
            session.use_rules(with_overrides(rules, {"weapons.axe.base_damage": 3}))
        if tick % 50 == 0:
            checksums[tick] = session.checksum()
    viewer = Session.of(session.recording)
    while not viewer.index(100):
        pass

    for tick in (700, 50, 350, 300, 650, 400, 100):
        viewer.seek(tick)
        assert viewer.checksum() == checksums[tick]
    assert viewer.desync is None


def test_automatic_recordings_are_pruned_and_named_ones_never(monkeypatch, tmp_path):
    monkeypatch.setenv("AXEFALL_HOME", str(tmp_path))
    named = [storage.named_path("best/run"), storage.named_path("best/run")]
    renamed = storage.automatic_path("arena").rename(tmp_path / "replays" / "automatic" / "keep me.axr")
    made = []
    for age in range(storage.AUTOMATIC_KEPT + 3):
        made.append(storage.automatic_path(f"level {age}"))
        os.utime(made[-1], (age, age))

    assert set(storage.recordings()) == {*named, renamed, *made[3:]}
    assert named[0] != named[1]


def test_a_bookmark_keeps_what_a_command_has_just_done(play):
    session = play(10)
    session.command(ApplyEffect(1, "damage", values={"SetByCaller.BaseDamage": 5}))
    session.return_to(session.save_point())
    session.step()

    assert session.recording.records[-1].hits
    assert verify(session.recording)[1] is None


def test_a_take_over_keeps_the_commands_of_its_own_tick_and_drops_later_ones(play):
    session = play(50)
    session.command(Spawn("guardian", (400, 300)))
    session.play_out(60)
    session.command(Spawn("brute", (300, 300)))
    session.seek(50)
    session.take_over()
    session.play_out(100)

    assert session.recording.commands[1:] == [(50, Spawn("guardian", (400, 300)))]
    assert verify(session.recording)[1] is None


def test_a_revision_is_stored_as_a_difference_and_read_back_whole(play, rules, tmp_path):
    edits = [
        {"weapons.axe.base_damage": 16.0},
        {"weapons.axe.base_damage": [1, 2], "effects.added": {"duration": 2}},
        {"montages.axe.sections": dict(reversed(rules.data["montages"]["axe"]["sections"].items()))},
    ]
    with play(10, record_to=tmp_path / "fight.axr") as session:
        for edit in edits:
            session.use_rules(with_overrides(rules, edit))

    revisions = read_replay(tmp_path / "fight.axr", CODE).revisions
    assert {
        name: str(each.data["weapons"]) + str(each.data["montages"]) for name, each in revisions.items()
    } == {
        name: str(each.data["weapons"]) + str(each.data["montages"])
        for name, each in session.recording.revisions.items()
    }
    assert [each.data == session.recording.revisions[name].data for name, each in revisions.items()] == [
        True
    ] * 4
    lines = gzip.decompress((tmp_path / "fight.axr").read_bytes()).splitlines()
    changes = [line for line in lines if line.startswith(b'{"line":"changed rules"')]
    assert len(changes) == 3
    assert max(map(len, changes)) < len(lines[1]) / 20


@pytest.mark.parametrize(
    ("limit", "most"),
    [("MAX_TICKS", 100), ("MAX_LINES", 8), ("MAX_COMMANDS", 50), ("MAX_VALUES", 5000)],
)
def test_a_recording_that_reaches_a_limit_says_so_and_can_be_read(play, tmp_path, monkeypatch, limit, most):
    if limit == "MAX_VALUES":  # Beyond those of the rules and the level, which come first.
        play(0).save(tmp_path / "empty.axr")
        most += sum(map(gzip.decompress((tmp_path / "empty.axr").read_bytes()).count, (b",", b"[", b"{")))
    monkeypatch.setattr(decoding, limit, most)
    with play(0, record_to=tmp_path / "fight.axr") as session:
        while not session.write_error and session.run.tick < 3000:
            session.command(ApplyEffect(1, "health_stone"))
            session.step()

    assert f"more than {most:,}" in session.write_error.strerror
    recording = read_replay(tmp_path / "fight.axr", CODE)
    assert 0 < recording.ticks < session.run.tick
    assert verify(recording)[1] is None


def test_an_input_that_no_file_can_hold_ends_the_file_and_does_not_spoil_it(play, tmp_path):
    with play(60, record_to=tmp_path / "fight.axr") as session:
        session.bot = None
        for _ in range(40):
            session.step(Input(move=(500, 0)))

    assert "<= 127" in session.write_error.strerror
    assert read_replay(tmp_path / "fight.axr", CODE).ticks == 60


def test_the_list_of_recordings_has_any_letter_case_and_no_folders_or_dead_links():
    kept = storage.named_path("fight")
    shouted = kept.with_name("OLD.AXR")
    shouted.touch()
    kept.with_name("folder.axr").mkdir()
    with suppress(OSError):  # Windows lets few users make links.
        kept.with_name("link.axr").symlink_to("gone.axr")

    assert set(storage.recordings()) == {kept, shouted}


def test_an_old_recording_that_cannot_be_deleted_does_not_stop_a_new_one(monkeypatch):
    for _ in range(storage.AUTOMATIC_KEPT):
        storage.automatic_path("arena")

    def locked(path):
        raise PermissionError(13, "in use", str(path))

    monkeypatch.setattr(Path, "unlink", locked)
    assert storage.automatic_path("arena").exists()


def test_a_new_session_whose_players_cannot_all_join_says_why(play):
    run = play(0).run
    with pytest.raises(LimitError, match="players"):
        Session(run.rules, run.level, players=9)

"""A replay's track holds the very frames that were shown, whatever becomes of its rules."""

import gzip
import json
import random
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import asdict

from game.driver.watching import Replay
from game.replay.differences import apply_difference, difference_from
from game.replay.reader import read_file
from game.replay.records import ReplayError
from game.sim.commands import Spawn
from game.sim.inputs import Input
from game.sim.registry import CODE
from game.testing import Fight

STORED = Path(__file__).parents[1] / "stored"

TREES = st.recursive(
    st.integers(0, 2) | st.text("ab", max_size=1),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from("abcd"), inner),
    max_leaves=8,
)


def seen(frame):
    return asdict(frame) | {"looks": dict(frame.looks.entries)}


def play(session, ticks, input=None):
    frames = []
    for _ in range(ticks):
        session.step(input or Input())
        frames.append(session.frame)
    return frames


def rewrite(path, change):
    lines = [json.loads(line) for line in gzip.decompress(path.read_bytes()).splitlines()]
    change(lines)
    path.write_bytes(gzip.compress("".join(json.dumps(line) + "\n" for line in lines).encode(), 1))


@settings(derandomize=True, max_examples=200, deadline=None)
@given(TREES, TREES)
def test_a_difference_gives_the_new_tree_with_its_order(old, new):
    stored = json.loads(json.dumps(difference_from(old, new, lambda a, b: str(a) == str(b))))
    assert str(apply_difference(old, stored)) == str(new)


@pytest.mark.parametrize(("level", "ticks"), [("cistern", 900), ("throne", 600), ("horde", 260)])
def test_the_frames_in_a_file_are_those_of_the_live_fight_in_any_order(tmp_path, level, ticks):
    with Fight(3, level=level, bot="novice").session as session:
        session.record_to(tmp_path / "fight.axr")
        live = [session.frame, *play(session, ticks)]

    track = read_file(tmp_path / "fight.axr").track

    assert len(track) == len(live)
    for tick in random.Random(1).sample(range(ticks + 1), 30):
        assert seen(track[tick]) == seen(live[tick])


def test_a_fight_that_no_one_watched_is_saved_with_the_same_track(tmp_path):
    watched, unwatched = (Fight(1, level="arena", bot="expert").session for _ in range(2))
    watched.keep_track()
    for name, session in {"watched": watched, "unwatched": unwatched}.items():
        session.play_out(300)
        session.save(tmp_path / name)

    assert read_file(tmp_path / "watched").track.chunks == read_file(tmp_path / "unwatched").track.chunks


@pytest.mark.parametrize("rewound_to", [0, 100, 239, 240, 500])
def test_a_take_over_replaces_the_rest_of_the_track(tmp_path, rewound_to):
    with Fight().session as session:
        session.record_to(tmp_path / "fight.axr")
        live = [session.frame, *play(session, 520, Input.of((1, 0)))]
        session.seek(rewound_to)
        session.take_over()
        live[rewound_to + 1 :] = play(session, 300, Input.of((0, 1)))

    track = read_file(tmp_path / "fight.axr").track

    assert [track[tick].fighters for tick in range(len(track))] == [frame.fighters for frame in live]


def test_a_horde_is_cut_to_what_a_camera_could_show_and_one_for_each_direction():
    session = Fight().session
    for number in range(60):
        session.command(Spawn("weakling", (3000.0 if number else 100.0, 30.0 * number), ai=False))
    session.step()

    assert session.frame.status.enemies == 60
    assert 3 <= len(session.frame.fighters) <= 5


def test_a_file_whose_rules_cannot_be_loaded_is_still_watched_and_says_why(recorded, tmp_path):
    path = tmp_path / "fight.axr"
    path.write_bytes(recorded.read_bytes())
    rewrite(path, lambda lines: lines[1]["tables"]["abilities"]["roll"].update(behaviour="retired"))

    replay = Replay.open(path, CODE)

    assert (replay.session, replay.last) == (None, 600)
    assert "holds rules that cannot be used" in replay.problem
    assert seen(replay.frame(432)) == seen(Replay.open(recorded, CODE).frame(432))


def test_the_end_of_a_track_that_was_cut_off_is_made_again(tmp_path):
    session = Fight(1, level="arena", bot="expert").session
    session.record_to(tmp_path / "fight.axr")
    live = play(session, 330)

    replay = Replay.open(tmp_path / "fight.axr", CODE)

    assert len(replay.track) == 240
    assert replay.frame(330).fighters == live[-1].fighters
    session.close()


def test_a_damaged_part_of_a_track_is_named_and_the_rest_is_watched(recorded, tmp_path):
    path = tmp_path / "fight.axr"
    path.write_bytes(recorded.read_bytes())
    rewrite(
        path, lambda lines: next(each for each in lines if each["line"] == "track").update(data="//8AAAAA")
    )
    replay = Replay.open(path, CODE)

    with pytest.raises(ReplayError, match="its track is damaged at tick 5"):
        replay.frame(5)
    assert replay.frame(400).tick == 400


def test_a_file_of_format_1_gets_its_track_by_being_played_and_is_left_alone():
    path = STORED / "0.1.0" / "replays" / "quick" / "hazards-and-commands.axr"
    before = path.read_bytes()
    replay = Replay.open(path, CODE)
    assert not replay.track

    last = replay.frame(replay.last)

    assert (last.map.name, last.status.outcome, replay.problem) == ("second", "won", None)
    assert {each.prop for each in replay.frame(10).entities.values()} == {
        "hazard",
        "pot",
        "checkpoint",
        "exit",
    }
    assert path.read_bytes() == before


def test_a_replay_that_is_taken_over_has_one_track_from_its_start(recorded, tmp_path):
    session = Replay.open(recorded, CODE).session
    session.seek(300)
    session.take_over()
    session.keep_track()
    session.play_out(350)
    session.save(tmp_path / "more.axr")

    track = read_file(tmp_path / "more.axr").track
    assert (len(track), seen(track[299])) == (351, seen(read_file(recorded).track[299]))

import gzip
import json
import random

import pytest

from game.driver.loading import read_replay
from game.driver.verifying import verify
from game.replay import decoding
from game.replay.records import ReplayError
from game.sim.registry import CODE


@pytest.fixture
def lines(recorded):
    return [json.loads(line) for line in gzip.decompress(recorded.read_bytes()).splitlines()]


@pytest.fixture
def read(tmp_path):
    def read(content):
        if isinstance(content, list):
            content = gzip.compress("".join(json.dumps(line) + "\n" for line in content).encode(), 1)
        (tmp_path / "odd.axr").write_bytes(content)
        return read_replay(tmp_path / "odd.axr", CODE)

    return read


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "is empty"),
        (b"\x89PNG\r\n", "not an Axefall replay"),
        (gzip.compress(b"hello\n"), "not an Axefall replay"),
        (gzip.compress(b"[" * 100_000 + b"\n"), "not an Axefall replay"),
        (gzip.compress(b'{"line": "axefall replay", "format": 99}\n'), "format 99"),
        (gzip.compress(b" " * (decoding.MAX_LINE_BYTES + 2)), "too large"),
    ],
    ids=["empty", "a picture", "other gzip", "deep", "later format", "one long line"],
)
def test_what_is_no_replay_is_refused_with_the_file_and_the_cause(read, content, cause):
    with pytest.raises(ReplayError, match=f"odd.axr: .*{cause}"):
        read(content)


def test_a_file_that_unpacks_past_the_limit_is_refused(read, recorded, monkeypatch):
    monkeypatch.setattr(decoding, "MAX_BYTES", 1000)
    with pytest.raises(ReplayError, match="more than 1,000 bytes once unpacked"):
        read(recorded.read_bytes())


def test_deeply_nested_rules_are_refused(read, lines):
    nested = {}
    for _ in range(200):
        nested = {"deeper": nested}
    lines[1]["tables"]["effects"]["odd"] = nested
    with pytest.raises(ReplayError, match="nest more than"):
        read(lines)


def test_missing_custom_behaviours_are_named(read, lines):
    lines[1]["tables"]["abilities"]["blink"] = {"behaviour": "blink"}
    lines[1]["behaviours"] = ["blink"]
    with pytest.raises(ReplayError, match="custom Python behaviours 'blink'; pass --content"):
        read(lines)


def test_a_changed_checksum_fails_verification_unless_another_version_made_it(read, lines):
    lines[-1]["checksum"] = "0" * 16
    assert verify(read(lines))[1].field == "the final checksum"
    lines[0]["version"] = "0.0.1"
    assert verify(read(lines))[1] is None


def test_a_file_cut_anywhere_plays_as_far_as_it_goes_or_says_why_not(read, recorded):
    whole = recorded.read_bytes()
    with pytest.raises(ReplayError, match="cut off before its first tick"):
        read(whole[:200])
    recordings = [read(whole[:-cut]) for cut in (1, 100, len(whole) // 8)]
    assert all(recording.cut_off for recording in recordings)
    assert 0 < recordings[-1].ticks < recordings[0].ticks == 600
    assert verify(recordings[-1])[1] is None


def test_a_flipped_byte_is_never_read_as_a_whole_recording(read, recorded):
    whole, chance = recorded.read_bytes(), random.Random(1)
    for _ in range(40):
        damaged = bytearray(whole)
        damaged[chance.randrange(20, len(whole))] ^= 0xFF
        try:
            recording = read(bytes(damaged))
        except ReplayError:
            continue
        assert recording.cut_off

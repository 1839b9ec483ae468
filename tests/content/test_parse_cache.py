"""The cache of parsed files never changes what is read."""

import sys
import tomllib

import pytest

from game.content.parse_cache import ParseCache

TEXTS = ["a = 1\nb = 1.0\nc = { z = true, y = [-0.0] }", "a = inf", "a = 2001-01-01"]


@pytest.fixture
def file(tmp_path, monkeypatch):
    monkeypatch.setattr(sys, "dont_write_bytecode", False)
    cache = ParseCache(file := tmp_path / "cache" / "data")
    for text in TEXTS:
        cache.parse(text)
    cache.save()
    return file


def test_a_known_text_is_not_parsed_again(file, monkeypatch):
    expected = repr(tomllib.loads(TEXTS[0]))
    monkeypatch.delattr(tomllib, "loads")
    assert repr(ParseCache(file).parse(TEXTS[0])) == expected


@pytest.mark.parametrize("damage", [bytes, lambda old: old[:50], lambda old: old.replace(b"1.0", b"2.0")])
def test_it_reads_the_same_when_it_is_whole_damaged_or_stale(file, damage):
    file.write_bytes(damage(file.read_bytes()))
    cache = ParseCache(file)
    for text in [*TEXTS, TEXTS[0] + "\nd = 2"]:
        assert repr(cache.parse(text)) == repr(tomllib.loads(text))


def test_a_place_that_cannot_be_written_does_no_harm(file):
    cache = ParseCache(file / "inside a file")
    assert cache.parse("a = 1") == {"a": 1}
    cache.save()
    assert file.is_file()

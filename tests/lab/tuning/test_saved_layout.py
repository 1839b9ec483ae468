"""What a save adds to a file looks like what a person would have written there."""

import tomllib

import pytest

from game.content.key_paths import with_value
from game.lab.tuning.layout import WIDTH
from game.lab.tuning.rewriting import rewritten

TWO = "[effects.a]\nduration = 1\n\n# above b\n[effects.b]\nduration = 2\n"


def changed(text, key, value):
    return rewritten(text, with_value(tomllib.loads(text), tuple(key.split(".")), value))


def test_a_new_key_goes_above_the_comment_that_introduces_the_next_entry():
    assert changed(TWO, "effects.a.period", 3) == TWO.replace("= 1\n", "= 1\nperiod = 3\n")


@pytest.mark.parametrize("too_wide", [0, 1])
def test_an_item_of_a_list_stays_on_one_line_only_if_it_fits(too_wide):
    word = "x" * (WIDTH - len('    ["", "y"],') + too_wide)
    lines = changed("", "effects.a", {"lists": [[word, "y"], ["z"]]}).splitlines()
    assert (f'    ["{word}", "y"],' in lines) != too_wide
    assert max(map(len, lines)) <= WIDTH


@pytest.mark.parametrize("too_wide", [0, 1])
@pytest.mark.parametrize("before", ["", "[effects.a]\nduration = 1\n", '[effects.a]\ngrants = ["z"]\n'])
def test_a_list_stays_beside_its_key_only_if_it_fits(before, too_wide):
    word = "x" * (WIDTH - len('grants = ["", "y"]') + too_wide)
    lines = changed(before, "effects.a.grants", [word, "y"]).splitlines()
    assert (f'grants = ["{word}", "y"]' in lines) != too_wide
    assert max(map(len, lines)) <= WIDTH

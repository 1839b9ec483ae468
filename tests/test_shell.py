from pathlib import Path

import pytest

from game.shell import command_line


@pytest.mark.parametrize(
    "word",
    [
        "",
        "my mod",
        "my$HOME",
        "it's",
        "a&b (1)",
        "a^b",
        "100%",
        "%PATH%",
        "C:\\my mod\\",
        'tags=["a b", "c"]',
        "é*",
    ],
)
def test_the_shell_hands_a_word_on_unchanged(words_of, word):
    assert words_of(command_line("before", word, "after")) == ["before", word, "after"]


def test_plain_words_and_paths_are_not_quoted():
    assert command_line("axefall", "replay", Path("fight.axr"), "--set", "a.b=3") == (
        "axefall replay fight.axr --set a.b=3"
    )

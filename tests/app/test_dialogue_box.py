"""Reading, advancing and skipping lines with real keys."""

import pytest

from game.content.level import Area, DialogueSpot, Level
from game.driver import Session
from game.testing.loading import load_rules

WORDS = {"dialogues.halt": {"lines": [{"text": text, "seconds": 0.5} for text in ("Halt.", "No.")]}}
HALT = DialogueSpot("halt", (0, 0), Area.box(-30, -30, 30, 30))


@pytest.fixture
def reader(person):
    rules = load_rules(None, WORDS)
    person.game.new_session = lambda *_: Session(rules, Level("arena", dialogues=(HALT,)))
    person.game.start("arena")
    person.wait(6)
    return person


def showing(reader):
    line = reader.game.fight.hud.dialogue.line
    return line and line.text


@pytest.mark.parametrize(("key", "then"), [("RETURN", "No."), ("PAD_B", "No."), ("N", None)])
def test_a_key_goes_on_or_skips(reader, key, then):
    assert showing(reader) == "Halt."
    reader.press(key)
    assert showing(reader) == then
    reader.wait(31)  # A line that came early does not stay any longer.
    assert showing(reader) is None


def test_a_click_on_the_last_hint_skips(reader):
    box = reader.game.fight.hud.dialogue.area
    reader.click((box.right - 24, box.top - 8))
    assert showing(reader) is None

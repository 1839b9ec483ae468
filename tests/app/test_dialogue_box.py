"""Reading, advancing and skipping lines with real keys."""

import pytest
from msgspec.structs import replace
from pygame import Vector2

from game.content.level import Area, DialogueSpot, Encounter, Level, Spawn, Wave
from game.driver import Session
from game.sim.commands import Spawn as SpawnCommand
from game.testing.loading import load_rules
from game.view.screens.ending import EndingScreen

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
    reader.click((box.right - 24, box.bottom + 3))
    assert showing(reader) is None


def test_the_victory_screen_waits_for_the_boss_to_fall_and_for_the_last_line(person):
    rules = load_rules(None, WORDS)
    last = Encounter("last", (Wave((Spawn("colossus", (900, 0)),)),))
    level = Level("arena", encounters=(last,), dialogues=(replace(HALT, after="last"),))
    person.game.new_session = lambda *_: Session(rules, level)
    person.game.start("arena")
    person.beat_the_wave()
    assert person.run.outcome == "won"
    assert showing(person)
    person.press("N")
    while person.game.fight.world.frame.boss:
        assert person.screen is person.game.fight
        person.press("N")
    assert isinstance(person.screen, EndingScreen)


def test_the_box_moves_off_a_boss_in_the_middle_of_a_line(reader):
    fight = reader.game.fight
    box = fight.hud.dialogue.area
    reader.session.command(SpawnCommand("warden", tuple(fight.world.ground_at(Vector2(box.midbottom)))))
    reader.wait(3)
    assert (showing(reader), bool(fight.world.frame.boss)) == ("Halt.", True)
    assert fight.hud.dialogue.area.collidelist([box, *fight.world.bodies]) == -1

"""Starting dialogues from scripts and maps, and who gets to see them."""

import pytest

from game.content.errors import ContentError
from game.content.level import Area, DialogueSpot, Encounter, Level, Spawn, Wave
from game.content.tiled import load_level
from game.driver import Session
from game.driver.scenes.dialogue import spoken_lines
from game.driver.watching import Replay
from game.sim.commands import Retry
from game.testing import Fight
from game.testing.linked import LinkedFight

WORDS = {
    "speakers.guard": {"title": "Guard", "portrait": "guardian"},
    "dialogues.halt": {
        "lines": [
            {"speaker": "guard", "text": "Halt.", "seconds": 0.5},
            {"speaker": "hero", "text": "No.", "seconds": 0.5},
        ]
    },
    "dialogues.sign": {"lines": [{"text": "Keep out.", "seconds": 0.5}]},
    "dialogues.alarm": {"title": "Alarm", "interrupts": True},
    "abilities.shout": {"behaviour": "script", "starts": "on_grant"}
    | {"settings": {"do": [{"kind": "say", "dialogue": "alarm"}]}},
    "ability_sets.crier": {"abilities": [{"ability": "shout"}], "effects": ["guardian_stats"]},
    "characters.crier": {"extends": "guardian", "ability_sets": ["crier"]},
}
HERE = Area.box(-30, -30, 30, 30)
HALT, SIGN = DialogueSpot("halt", (0, 0), HERE), DialogueSpot("sign", (10, 0))


def fight_among(*spots, kind=Fight, **parts):
    return kind(overrides=WORDS, level=Level("yard", dialogues=spots, **parts))


def texts(fight):
    return [line.text or line.heading for line in spoken_lines(fight.session.run)]


def test_lines_follow_one_another_and_are_not_said_again_after_a_retry():
    fight = fight_among(HALT)
    fight.run_until(lambda: texts(fight) == ["Halt.", "No."], within=5)
    saved = fight.snapshot()
    fight.run(ticks=30)
    assert texts(fight) == ["No."]
    fight.restore(saved)
    assert texts(fight) == ["Halt.", "No."]
    fight.command(Retry())
    for way in 1, -1:
        fight.move(way, 0)
        fight.run(ticks=25)
    assert HERE.contains(fight.hero.position)
    assert not texts(fight)


def test_a_point_is_talked_to_as_often_as_wanted_and_waits_its_turn():
    fight = fight_among(HALT, SIGN)
    fight.run(ticks=5)
    for said in ["Halt.", "No.", "Keep out."], ["Keep out."]:
        fight.tap("use")
        fight.run(ticks=2)
        assert texts(fight) == said
        fight.run_until(lambda: not texts(fight), within=90)


def test_a_script_can_interrupt():
    fight = fight_among(HALT)
    fight.run(ticks=5)
    fight.spawn("crier", at=(200, 0), ai=False)
    fight.run()
    assert texts(fight) == ["Alarm"]


def test_an_ending_is_said_after_the_fight_that_wins_the_level():
    last = Encounter("last", (Wave((Spawn("guardian", (300, 0)),)),))
    fight = fight_among(DialogueSpot("sign", (0, 0), HERE, after="last"), encounters=(last,))
    fight.run_until(lambda: fight.enemies)
    assert not texts(fight)
    fight.enemies[0]["health"] = 0
    fight.run_until(lambda: texts(fight), within=10)
    assert fight.outcome == "won"


def test_a_guest_and_a_replay_show_the_lines():
    fight = fight_among(HALT, kind=LinkedFight)
    fight.run(ticks=20)
    for frame in fight.guest.frame, Replay(Session.of(fight.session.recording)).frame(10):
        assert [(line.heading, line.by_hero) for line in frame.lines] == [("Guard", False), ("You", True)]


def test_a_map_places_areas_and_points_and_names_a_missing_dialogue(tmp_path, tmx):
    def spot(name, shape):
        properties = f'<properties><property name="dialogue" value="{name}"/></properties>'
        return f'<object type="dialogue" x="64" y="36" {shape}>{properties}</object>'

    rules, path = fight_among().rules, tmp_path / "yard.tmx"
    way_out = '<object type="exit" x="100" y="80" width="40" height="40"/>'
    objects = way_out + spot("halt", 'width="32" height="18"') + spot("sign", "")
    path.write_text(tmx(f"<objectgroup>{objects}</objectgroup>"))
    area, point = load_level(path, rules).dialogues
    assert (area.area.bounds, point.area, point.at) == ((64, 64, 96, 96), None, (64, 64))
    path.write_text(path.read_text().replace("sign", "sing"))
    with pytest.raises(ContentError, match="did you mean 'sign'"):
        load_level(path, rules)

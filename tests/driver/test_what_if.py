import pytest

from game.content.overrides import with_overrides
from game.driver import Session
from game.driver.loading import read_replay
from game.driver.verifying import verify
from game.driver.what_if import WhatIf
from game.sim.happenings import CueFired
from game.sim.registry import CODE


@pytest.fixture
def original(recorded):
    return Session.of(read_replay(recorded, CODE))


def what_if(original, overrides, since=0):
    comparison = WhatIf(original, lambda rules: with_overrides(rules, overrides), since)
    assert comparison.compare(10_000)
    return comparison


def axe_hits(session):
    frames = enumerate(session.recording.records, start=1)
    return [tick for tick, frame in frames if any(blow.ability == "axe_light" for blow in frame.hits)]


def test_a_change_that_the_fight_never_meets_changes_nothing(original):
    comparison = what_if(original, {"difficulties.easy.hero_level": 2})

    assert comparison.first_change is comparison.first_outcome_change is None
    assert comparison.after.checksum() == comparison.before.checksum()
    assert comparison.summaries[0] == comparison.summaries[1]


def test_more_damage_shows_first_as_a_number_and_later_as_an_earlier_death(original):
    comparison = what_if(original, {"weapons.axe.base_damage": 48})

    assert comparison.first_change.tick == axe_hits(original)[0]
    assert "damage from axe_light" in comparison.first_change.what
    assert comparison.first_outcome_change.tick > comparison.first_change.tick
    assert comparison.first_outcome_change.what.endswith("now dies")


def test_a_shorter_blade_shows_as_a_hit_that_now_misses(original):
    stubs = {
        f"swings.{name}.path": [[0, 0, 0], [0, 0, 1]]
        for name in original.run.rules.data["swings"]
        if "axe" in name
    }
    comparison = what_if(original, stubs)

    assert "no longer hits" in comparison.first_outcome_change.what


def test_a_changed_cue_matters_from_its_first_use(original):
    comparison = what_if(original, {'cues."GameplayCue.Wave.Start".shake': 0.77})

    viewer = Session.of(original.recording)
    while not any(
        isinstance(each, CueFired) and each.tag == "GameplayCue.Wave.Start" for each in viewer.step()
    ):
        pass
    assert comparison.first_change.tick == viewer.run.tick
    assert comparison.first_outcome_change is None


def test_a_what_if_from_the_middle_leaves_what_came_before_and_can_be_taken_over(original):
    since = axe_hits(original)[1]
    comparison = what_if(original, {"weapons.axe.base_damage": 1}, since)
    assert comparison.first_change.tick == axe_hits(original)[2]

    changed = comparison.watch()
    changed.seek(since + 100)
    changed.take_over()
    changed.play_out(since + 150)

    assert verify(changed.recording)[1] is None

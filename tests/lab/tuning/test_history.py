"""Several keys in one change, gestures, undo and redo, and what a refusal says."""

import pytest

from game.driver import Session
from game.lab.tuning.tuner import RefusedError

FIRST = "montages", "slap", "sections", "first"
BLADE_END, FRAMES = (*FIRST, "windows", "blade", "end"), (*FIRST, "frames")
RADIUS = "characters", "ogre", "radius"


def test_keys_that_only_fit_together_are_one_change_and_one_undo(tuner):
    with pytest.raises(RefusedError, match=r"^Window blade, end: is after the section's end") as refused:
        tuner.apply({RADIUS: 13, BLADE_END: 25})
    assert (refused.value.path, refused.value.part) == (BLADE_END, "window blade")
    assert not tuner.differences()

    tuner.apply({BLADE_END: 25, FRAMES: 30})
    assert tuner.undo() == FIRST
    assert not tuner.live_content.edits
    tuner.redo()
    assert (tuner.value(BLADE_END), tuner.value(FRAMES)) == (25, 30)
    tuner.undo()
    tuner.apply({FRAMES: 21})
    with pytest.raises(RefusedError, match="nothing to redo"):
        tuner.redo()


def test_a_gesture_is_one_undo_and_the_fight_gets_only_its_last_value(tuner, live_content):
    session = Session(live_content.rules, live_content.level)
    tuner.begin_gesture()
    for frames in (21, 22, 23):
        tuner.apply({FRAMES: frames})
        live_content.apply_to(session)
    tuner.end_gesture()
    live_content.apply_to(session)
    assert set(session.run.revisions) == {live_content.disk.rules.revision, live_content.rules.revision}

    with pytest.raises(RefusedError), tuner.gesture():  # noqa: PT012
        tuner.apply({FRAMES: 40})
        tuner.apply({FRAMES: 0})
    assert tuner.value(FRAMES) == 23
    tuner.undo()
    assert not tuner.history.can_undo
    assert not live_content.edits


def test_a_new_entry_outlasts_a_reload_and_its_tag_is_offered(tuner, live_content, ogre_file, rewrite):
    entry = "effects", "itchy"
    with pytest.raises(RefusedError) as refused:
        tuner.apply({entry: {"duration": 1, "grants": ["Shared.Status.Itchy"]}})
    tuner.apply(refused.value.fix.changes)
    tuner.apply({(*entry, "grants", "1"): "Shared.Status.Sore"})
    rewrite(ogre_file, 'tags = ["', 'tags = ["Shared.Status.Hungry", "')
    assert not live_content.adopt(live_content.read_disk()).dropped
    assert tuner.value((*entry, "grants")) == ["Shared.Status.Itchy", "Shared.Status.Sore"]


def test_a_section_that_is_put_back_is_first_again(tuner):
    tuner.apply({FRAMES: 21})
    tuner.apply({FIRST: None})
    tuner.undo()
    assert list(tuner.value(FIRST[:3])) == ["first", "second"]
    assert tuner.value(FRAMES) == 21


def test_a_refusal_names_the_step(tuner):
    script = [{"kind": "apply", "effects": ["sore"]}, {"kind": "apply", "effects": ["soar"]}]
    with pytest.raises(RefusedError, match=r"^Step 2 \(apply\), effects.*'sore'"):
        tuner.apply({(*FIRST, "notifies", "ouch"): {"at": 1, "do": script}})


def test_an_inherited_key_can_be_taken_out_by_the_fix(tuner):
    radius = "characters", "big_ogre", "radius"
    with pytest.raises(RefusedError, match="inherited from ogre") as refused:
        tuner.apply({radius: None})
    tuner.apply(refused.value.fix.changes)
    assert tuner.present.find(radius).is_default
    assert tuner.value(("characters", "big_ogre", "team")) == "ogres"


@pytest.mark.parametrize(
    ("path", "expected"),
    [(("effects", "ogre_stats", "modifiers", "1", "magnitude"), 3), (("abilities", "slap", "cooldown"), 3.1)],
)
def test_whole_numbers_step_by_whole_numbers(tuner, path, expected):
    tuner.nudge(tuner.present.find(path), 1)
    assert repr(tuner.value(path)) == repr(expected)

import random
from itertools import combinations

import pytest

from game.lab.editor.preview.demo import Demo
from game.lab.editor.timeline import adding, edits
from game.lab.editor.timeline.chart import chart_of
from game.lab.editor.timeline.retiming import Retiming, lengths_of, marks_of, retiming_for
from game.lab.editor.timeline.sections import SectionKey
from game.lab.tuning.tuner import RefusedError
from game.sim.montages import Montage
from game.sim.windows.kinds import WINDOW_KINDS
from game.testing.moves import move_of

SLAP = SectionKey("slap", "first")


def lengths(rules, key):
    return lengths_of(key.read(rules), rules.library)


def frames(rules, key):
    return {
        ".".join(mark.key[1:]) or "frames": mark.frame for mark in marks_of(key.read(rules), rules.library)
    }


def retime(tuner, key, phase, length):
    rules = tuner.live_content.rules
    retiming = retiming_for(rules, key, tuner.live_content.disk.rules)
    tuner.apply(retiming.changes(rules, {phase: length}))
    return tuner.live_content.rules


@pytest.mark.parametrize("inheriting", [False, True])
def test_every_shipped_section_is_retimed_in_order_and_comes_back(live_content, inheriting):
    """Sections that do not inherit from each other are retimed together, since each load takes time."""
    before, chance = live_content.rules, random.Random(18)
    keys = [
        SectionKey(name, each) for name, montage in before.all(Montage).items() for each in montage.sections
    ]
    keys = [key for key in keys if bool(key.ancestors(before)) == inheriting]
    keys = [key for key in keys if len(key.ancestors(before)) < 2]
    retimings, wanted, changes = {key: Retiming(before, key) for key in keys}, {}, {}
    for key, retiming in retimings.items():
        wanted[key] = {
            phase: chance.randint(retiming.shortest(phase), 2 * length + 5 * (phase != "active"))
            for phase, length in lengths(before, key).items()
        }
        changes |= retiming.changes(before, wanted[key])
    live_content.edit(changes)

    after, back = live_content.rules, {}
    assert len(keys) > 30
    for key in keys:
        assert lengths(after, key) == wanted[key], key
        for relative in key, *key.descendants(before):
            old, new = frames(before, relative), frames(after, relative)
            for first, second in combinations(sorted(old, key=old.get), 2):
                assert old[first] == old[second] or new[first] <= new[second], (relative, first, second)
        back |= retiming_for(after, key, before).changes(after, lengths(before, key))
    live_content.edit(changes | back)
    assert live_content.rules.documents.resolved() == before.documents.resolved()


def test_wind_up_moves_all_that_follows_and_stretches_what_began_with_the_move(tuner):
    key = SectionKey("axe", "light_1")
    before = frames(rules := tuner.live_content.rules, key)
    after = frames(retime(tuner, key, "wind-up", lengths(rules, key)["wind-up"] + 7), key)
    assert after == {name: frame and frame + 7 for name, frame in before.items()}
    retime(tuner, key, "wind-up", 1)
    retime(tuner, key, "wind-up", lengths(rules, key)["wind-up"])
    assert not tuner.live_content.edits


def test_recovery_leaves_the_combo_opening_and_a_phase_keeps_room_for_its_windows(tuner):
    after = frames(rules := retime(tuner, SLAP, "recovery", 20), SLAP)
    assert (after["again.start"], after["again.end"], after["frames"]) == (10, 27, 27)
    refusal = edits.phase_resized(rules, Retiming(rules, SLAP), "wind-up", 0).refusal
    assert str(refusal) == "Wind-up needs at least 1 frame, to hold safe."
    tuner.apply(refusal.fix.changes)
    assert lengths(tuner.live_content.rules, SLAP) == {"wind-up": 1, "active": 3, "recovery": 20}


def test_a_parent_takes_its_child_along_and_a_child_leaves_its_parent_alone(tuner):
    child = SectionKey("big_slap", "first")
    own = {"frames": 30, "notifies": {"thud": {"at": 7}}}
    tuner.apply({child.path[:2]: {"extends": "slap", "sections": {"first": own}}})
    rules = retime(tuner, SLAP, "wind-up", 9)
    assert frames(rules, child) == frames(rules, SLAP) | {"frames": 35, "thud.at": 12}
    assert frames(retime(tuner, child, "wind-up", 6), SLAP) == frames(rules, SLAP)

    lane = chart_of(rules, "slap", child).lane((*child.path, "windows", "safe"))
    with pytest.raises(RefusedError, match="Window safe comes from slap") as refused:
        adding.deletion(tuner.live_content.rules, child, lane)
    tuner.apply(refused.value.fix.changes)
    assert "safe" not in child.read(tuner.live_content.rules).windows


def test_a_part_of_a_clip_keeps_its_blow_on_the_active_frames(live_content):
    def progress_at_the_blow(changes):
        live_content.edit(changes)
        rules = live_content.rules
        demo = Demo(rules, move_of(rules, "ogre", "slap", "first"), "normal")
        return demo.at(lengths(rules, SLAP)["wind-up"]).scene.poses[demo.stage.performer.id].progress

    before = progress_at_the_blow(part := {(*SLAP.path, "animation_span"): [0.2, 0.9]})
    longer = Retiming(live_content.rules, SLAP).changes(live_content.rules, {"wind-up": 30})
    assert progress_at_the_blow(part | longer) == pytest.approx(before, abs=0.002)


def test_every_kind_of_window_is_added_with_values_that_load(tuner):
    rules = tuner.live_content.rules
    added = dict(adding.new_window(rules, SectionKey("flask", "drink"), kind, 500) for kind in WINDOW_KINDS)
    tuner.apply(added | dict([adding.new_notify(rules, SLAP, 500)]))
    windows = SectionKey("flask", "drink").read(tuner.live_content.rules).windows
    assert {type(window) for window in windows.values()} == set(WINDOW_KINDS)


def test_a_script_has_lanes_for_its_timed_steps(tuner):
    chain = {"kind": "chain", "jumps": 3, "radius": 90, "delay": 0.1, "do": [{"kind": "hit", "damage": 1}]}
    do = [{"kind": "wait", "seconds": 0.5}, "zap", {"kind": "wait", "seconds": "level"}]
    ability = {"behaviour": "script", "settings": {"do": do}}
    tuner.apply({("abilities", "zap"): ability, ("scripts", "zap"): {"do": [chain]}})
    chart = chart_of(tuner.live_content.rules, "zap", None)
    spans = [(lane.label, lane.start, lane.end) for lane in chart.lanes]
    assert spans == [("wait", 0, 30), ("chain", 30, 48), ("hit", 30, 30), ("wait", 30, 90)]
    assert "formula" in str(edits.lane_moved(chart, chart.lanes[3], "end", 1).refusal)

    wait, jumps = (edits.lane_moved(chart, lane, "end", 6).changes for lane in chart.lanes[:2])
    tuner.apply({**wait, **jumps})
    assert chart_of(tuner.live_content.rules, "zap", None).lanes[1][5:7] == (36, 60)

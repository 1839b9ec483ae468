"""What `check` finds in scripts."""

import pytest

from game.checking.report import find_problems

FAULTY = """tags = ["GameplayCue.Spare"]

[abilities.bomb]
behaviour = "script"
settings.do = [
    { kind = "zone", zone = "bomb" },
    { kind = "hit", damage = "index" },
    { kind = "search", radius = 50, do = ["sound"] },
]

[zones.bomb]
radius = 30
duration = 1.0
on_enter = ["sound"]
on_end = ["sound", { kind = "hit", damage = 5 }]

[scripts.sound]
do = [{ kind = "hit", damage = "1 + index" }]

[scripts.spare]
do = [{ kind = "wait", seconds = 1 }, "spare"]

[zones.spare]
radius = 10

[cues."GameplayCue.Spare"]
"""


def test_it_finds_each_fault_on_its_line_and_no_other(mod):
    found = {each.key: each for each in find_problems(mod(FAULTY), {})}
    expected = {
        "abilities.bomb.settings.do.1.damage": (7, "nothing sets the variable 'index'"),
        "zones.bomb.on_end.1": (15, "can never have a target"),
        "scripts.spare": (20, "nothing uses it"),
        "zones.spare": (23, "nothing uses it"),
        'cues."GameplayCue.Spare"': (26, "nothing uses it"),
    }
    assert found.keys() == expected.keys()
    for key, (line, message) in expected.items():
        assert found[key].line == line
        assert message in found[key].message


@pytest.mark.parametrize(
    "step",
    ['"absent"', '{ kind = "zone", zone = "absent" }', '{ kind = "hit", damage = "absent" }'],
)
def test_it_finds_what_is_missing(mod, step):
    (found,) = find_problems(mod(f'[abilities.x]\nbehaviour = "script"\nsettings.do = [{step}]'), {})
    assert found.line == 3
    assert "absent" in found.message

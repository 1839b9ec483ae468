"""Whether a second press ends a skill goes by the skill, whatever key it is on."""

import pytest

from game.testing import Fight


@pytest.mark.parametrize("action", ["rage", "fireball"])
@pytest.mark.parametrize(("skill", "goes_on"), [("rage", False), ("slam", True), ("skill_meteor", True)])
def test_a_second_press_ends_only_a_toggle(action, skill, goes_on):
    fight = Fight()
    fight.hero["rage"] = 100
    fight.hero.grant(skill, action)
    granted = fight.hero.fighter.system.abilities(skill)[-1]
    for is_active in (True, goes_on):
        fight.tap(action)
        fight.run(2)
        assert granted.active == is_active

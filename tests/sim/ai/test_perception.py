"""Whom a fighter sees."""

import pytest

from game.sim.ai.perception import nearest_in_sight


@pytest.mark.parametrize(
    ("reach", "seen"), [(200, [(50, -50), (90, 0), (10, 120)]), (100, [(50, -50), (90, 0)])]
)
def test_the_nearest_living_hostile_within_reach_and_in_sight_is_found(fight, reach, seen):
    for at in (10, 120), (90, 0), (-60, 0), (50, -50):
        fight.spawn("guardian", at=at, ai=False)
    fight.wall((-40, -30), (-30, 30))
    found = []
    while enemy := nearest_in_sight(fight.hero.fighter, reach):
        found.append(enemy.position)
        fight.actor(enemy.id)["health"] = 0
    assert found == seen

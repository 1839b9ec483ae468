"""The bomber's question: keep moving, change direction, and close in."""

from math import dist

import pytest

from game.testing import Fight


@pytest.fixture
def bomber(fight):
    return fight.spawn("bomber", at=(200, 0))


def throw(fight):
    fight.run_until(lambda: fight.projectiles)
    return fight.projectiles[0]


def land(fight):
    fight.run_until(lambda: not fight.projectiles)
    fight.run(2)


def test_it_lobs_over_a_wall_and_a_shield(fight, bomber):
    bomber["health"] -= 1  # so that it knows of the hero
    fight.wall((40, -2000), (60, 2000))
    fight.hold("block")
    throw(fight)
    land(fight)
    assert fight.damage(ability="bomber_lob") > 0
    assert not fight.hits.where(result="blocked")


@pytest.mark.parametrize(("then", "is_hit"), [((0, 1), True), ((0, -1), False), ((1, 0), False)])
def test_it_hits_a_hero_who_runs_straight_on_and_misses_one_who_turns(fight, bomber, then, is_hit):
    fight.run_until(lambda: fight.activations.where(ability="bomber_lob"))
    fight.move(0, 1)
    throw(fight)
    fight.run(15)
    fight.move(*then)
    land(fight)
    assert bool(fight.hits) == is_hit


def test_it_does_not_throw_past_a_wall_that_the_hero_is_running_at(fight, bomber):
    fight.wall((-60, 140), (60, 160))
    fight.run_until(lambda: fight.activations.where(ability="bomber_lob"))
    fight.move(0, 1)
    assert fight.hero.position[1] < throw(fight).landing[1] < 140


def test_its_fire_burns_a_hero_who_stays_in_it_and_spares_its_allies(fight, bomber):
    throw(fight)
    bomber["health"] = 0
    land(fight)
    ally = fight.spawn("guardian", at=fight.zones[0].position, ai=False)
    before = fight.hero["health"]
    fight.run(60)
    assert fight.hero["health"] < before
    fight.move(-1, 0)
    fight.run(60)
    outside = fight.hero["health"]
    fight.run(60)
    assert fight.zones
    assert (fight.hero["health"], ally["health"]) == (outside, ally["max_health"])


def test_it_cannot_throw_at_a_hero_who_keeps_close():
    fight = Fight(invulnerable=True)
    bomber = fight.spawn("bomber", at=(50, 0))
    for _ in range(30):
        (x, y), (to_x, to_y) = fight.hero.position, bomber.position
        gap = dist((x, y), (to_x, to_y))
        fight.move(*(((to_x - x) / gap, (to_y - y) / gap) if gap > 45 else (0, 0)))
        fight.run(10)
    assert fight.activations.where(ability="bomber_shove")
    assert not fight.activations.where(ability="bomber_lob")

"""The archer's question: step out of the locked line, or parry the arrow back."""

from math import cos, dist, sin

import pytest

from game.driver.scenes.builder import SceneBuilder

LOCK = "GameplayCue.Cast.Longbow.Lock"


@pytest.fixture
def archer(fight):
    return fight.spawn("archer", at=(210, 0))


def run_until_drawing(fight):
    fight.run_until(lambda: fight.activations.where(ability="archer_shot"))


def is_locked(fight):
    return bool(fight.cues.where(tag=LOCK))


def run_until_arrow_ends(fight):
    fight.run_until(lambda: fight.projectiles)
    fight.run_until(lambda: not fight.projectiles)


def test_it_follows_a_hero_who_steps_aside_too_soon(fight, archer):
    run_until_drawing(fight)
    fight.move(0, 1)
    fight.run(20)
    fight.move(0, 0)
    run_until_arrow_ends(fight)
    assert fight.damage(ability="archer_shot") > 0


def test_it_misses_a_hero_who_steps_aside_a_quarter_of_a_second_after_the_lock(fight, archer):
    fight.run_until(lambda: is_locked(fight))
    fight.run(15)
    fight.move(0, 1)
    run_until_arrow_ends(fight)
    assert not fight.hits


@pytest.mark.parametrize(("stops", "is_hit"), [(False, True), (True, False)])
def test_it_leads_a_hero_who_runs_laps_and_misses_one_who_stops_at_the_lock(fight, archer, stops, is_hit):
    run_until_drawing(fight)
    turn = fight.hero["move_speed"] / 60 / dist(fight.hero.position, archer.position)
    for tick in range(100):
        fight.move(*((0, 0) if stops and is_locked(fight) else (sin(turn * tick), cos(turn * tick))))
        fight.run()
    assert bool(fight.hits) == is_hit


def test_its_line_stays_empty_until_it_locks(fight, archer):
    run_until_drawing(fight)
    fight.run(30)
    (tracking,) = SceneBuilder(fight.session.run).frame().warnings
    fight.run_until(lambda: is_locked(fight))
    fight.run(5)
    (locked,) = SceneBuilder(fight.session.run).frame().warnings
    assert tracking.progress == 0 < locked.progress


def test_a_parry_sends_the_arrow_back(fight, archer):
    run_until_drawing(fight)
    fight.aim(archer.position)
    fight.run_until(lambda: fight.projectiles and dist(fight.projectiles[0].position, (0, 0)) < 100)
    fight.hold("block")
    fight.run_until(lambda: archer["health"] < archer["max_health"], within=60)
    assert fight.hero["health"] == fight.hero["max_health"]


def test_it_gives_ground_when_pressed_but_can_be_caught(fight):
    fight.hero.apply("unharmed")
    archer = fight.spawn("archer", at=(40, 0))
    fight.run(20)
    assert dist(fight.hero.position, archer.position) > 45
    fight.move(0.5, 0)
    fight.run_until(lambda: fight.activations.where(ability="archer_leap"))
    fight.run(30)
    assert dist(fight.hero.position, archer.position) > 100

    def is_caught():
        (x, y), (to_x, to_y) = fight.hero.position, archer.position
        gap = dist((x, y), (to_x, to_y))
        fight.move((to_x - x) / gap, (to_y - y) / gap)
        if gap < 60:
            fight.tap("light")
        return archer["health"] < archer["max_health"]

    fight.run_until(is_caught, within=180)


def test_a_fight_restored_in_mid_draw_goes_on_the_same(fight, archer, assert_restores):
    run_until_drawing(fight)
    fight.move(0, 1)
    fight.run(10)
    assert_restores(fight, ticks=80)

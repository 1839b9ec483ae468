"""The warnings tell the truth about every shipped attack."""

import math
import random

import pytest

from game.content.level import Wall
from game.driver.scenes.warnings import warnings_of
from game.sim.commands import AddWall
from game.testing import Fight
from game.testing.loading import load_rules
from tools.attacks import Attack, attacks_of, enemies_in, stage

RULES = load_rules(None, None)
ATTACKS = [attack for enemy in enemies_in(RULES) for attack in attacks_of(RULES, enemy)]
LEAD = 4
"""Ticks before a blow at which the hero is put in place."""
TOLERANCE = 3
"""Units. A body counts as well inside once its centre is."""


def shown(fight, enemy):
    return warnings_of(fight.session.run, [enemy.id])


def depth(warning, place):
    """How far inside a place is; negative outside."""
    if not (corners := warning.corners()):
        return warning.radius - math.dist(warning.centre, place)
    (x, y), nearest, is_inside = place, math.inf, False
    for (ax, ay), (bx, by) in zip(corners, (*corners[1:], corners[0]), strict=True):
        share = ((x - ax) * (bx - ax) + (y - ay) * (by - ay)) / (math.dist((ax, ay), (bx, by)) ** 2 or 1)
        share = min(max(share, 0), 1)
        nearest = min(nearest, math.dist(place, (ax + (bx - ax) * share, ay + (by - ay) * share)))
        is_inside ^= (ay > y) != (by > y) and x < ax + (bx - ax) * (y - ay) / (by - ay)
    return nearest if is_inside else -nearest


def place_near(warning, enemy, dice, least, most):
    """A place whose depth is between these, that is free, and that a projectile would soon reach."""
    (x, y), reach = warning.centre, min(warning.radius + 30, 150)
    places = ((x + dice.uniform(-reach, reach), y + dice.uniform(-reach, reach)) for _ in range(2000))
    free = (each for each in places if enemy.distance_to(each) > enemy.fighter.radius + 14)
    return next(each for each in free if least <= depth(warning, each) <= most)


def moments_before_blows(fight, enemy):
    """Each is a snapshot, with the warnings that are about to land."""
    moments, ticks = [], 1
    fight.hero.apply("unharmed")
    for _ in range(100):
        fight.run(ticks)
        coming = [each for each in shown(fight, enemy) if not each.in_flight]
        if not (coming or enemy.section):
            return moments
        if (due := [each for each in coming if each.ticks_left == LEAD]) and not enemy.paused:
            moments.append((fight.snapshot(), due))
        ticks = min([12, *(each.ticks_left - LEAD for each in coming if each.ticks_left > LEAD)])
    raise AssertionError("it never ends")


def probe(fight, enemy, place):
    """Stands the hero there until a blow is over. Returns whether it hit, and the hero's depth in it."""
    enemy.fighter.set_target(None)  # Or it might turn, and the shape with it.
    fight.hero.remove("unharmed")
    fight.hero.place(place)
    health = fight.hero["health"]
    deepest = max(depth(each, place) for each in shown(fight, enemy) if each.ticks_left <= LEAD)
    fight.run(LEAD)
    for _ in range(60):
        landing = [each for each in shown(fight, enemy) if each.ticks_left <= 1]
        if fight.hero["health"] < health or not landing:
            break
        if any(each.definition.homing for each in fight.projectiles):  # Its line turns in flight.
            deepest = max(deepest, *(depth(each, place) for each in landing))
        fight.run(2)
    return fight.hero["health"] < health, deepest


@pytest.mark.parametrize("attack", ATTACKS, ids=str)
def test_whoever_is_hit_stood_in_the_shape_and_whoever_stands_well_inside_is_hit(attack):
    fight, dice = Fight(seed=3), random.Random(str(attack))
    angle = dice.uniform(0, math.tau)
    enemy = stage(fight, attack, (math.cos(angle), math.sin(angle)))
    body, moments = fight.hero.fighter.radius, moments_before_blows(fight, enemy)
    assert moments, "it was never announced"
    for saved, due in moments:
        for band in (0, body), (-body - 2 * TOLERANCE, -body - TOLERANCE):
            fight.restore(saved)
            place = place_near(dice.choice(due), enemy, dice, *band)
            is_hit, deepest = probe(fight, enemy, place)
            assert deepest > -body - TOLERANCE if is_hit else deepest < 0, place


def started(character, ability, direction=(1.0, 0.0), **options):
    fight = Fight(**options)
    return fight, stage(fight, Attack(character, ability, None), direction)


def test_a_warning_follows_its_attacker_fills_and_goes_when_the_attack_is_interrupted():
    fight, guardian = started("guardian", "club_swipe")
    fight.run(2)
    (early,) = shown(fight, guardian)
    fight.hero.place((guardian.position[0], 50))
    fight.run(16)
    (later,) = shown(fight, guardian)
    assert depth(early, fight.hero.position) < 0 < depth(later, fight.hero.position)
    assert early.progress < later.progress < 1
    guardian["health"] = 0
    fight.run()
    assert not shown(fight, guardian)


@pytest.mark.parametrize(("character", "ability"), [("shaman", "bolt"), ("charger", "charger_charge")])
def test_a_line_or_a_lane_ends_at_a_wall(character, ability):
    fight, enemy = started(character, ability)
    assert min(x for x, _ in shown(fight, enemy)[0].corners()) < -100
    fight.wall((-90, -200), (-60, 200))
    assert -75 < min(x for x, _ in shown(fight, enemy)[0].corners()) < -50


def test_a_lane_ends_where_the_charge_will_crash_into_a_low_and_slanting_wall():
    fight, charger = started("charger", "charger_charge")
    fight.hero.apply("unharmed")
    fight.command(AddWall(Wall(((-160, -200), (140, 200), (110, 200), (-190, -200)), low=True)))
    (lane,) = shown(fight, charger)
    fight.run_until("Shared.Event.Crash")
    assert depth(lane, charger.position) > 0
    assert max(math.dist(corner, charger.position) for corner in lane.corners() if corner[0] < 0) < 60


def test_each_blow_of_a_combo_is_marked_from_the_moment_that_the_last_one_lands():
    fight, colossus = started("colossus", "colossus_combo", invulnerable=True)
    while not (colossus.section == "slam" and colossus.swinging):
        assert 1 <= len(shown(fight, colossus)) <= 2
        fight.run(3)


def test_looking_ahead_changes_nothing_and_shows_no_guess_at_a_blink():
    fight, assassin = started("assassin", "assassin_ambush")
    before = fight.checksum()
    assert not shown(fight, assassin)
    assert fight.checksum() == before


def test_the_warning_after_a_blink_starts_empty():
    fight, assassin = started("assassin", "assassin_ambush")
    fight.run_until(lambda: shown(fight, assassin))
    assert shown(fight, assassin)[0].progress < 0.1


@pytest.mark.parametrize(("character", "ability"), [("guardian", "club_swipe"), ("shaman", "bolt")])
def test_a_block_that_answers_the_signal_is_perfect(character, ability):
    fight, enemy = started(character, ability)
    fight.run_until(lambda: any(each.imminent for each in shown(fight, enemy)))
    signalled = fight.snapshot()
    for reaction in 5, 11:
        fight.restore(signalled)
        fight.run(reaction)
        fight.hold("block")
        fight.run_until("Player.Event.PerfectBlock", within=12)

"""Fighters keep apart on the screen, and their blows still land."""

from math import asin, degrees, dist

import pytest

from game.content.level import Area, Level, Start, Wall
from game.content.units import Y_SCALE
from game.sim.physics.geometry import add_scaled, from_angle

SPACING = "combat.default.spacing"
MELEE = ("guardian", "brute", "weakling")
NEVER_ATTACK = {"combat.default.attack_tokens.melee": 0}


def bearing(degrees, distance):
    return add_scaled((0, 0), from_angle(degrees), distance)


def until_it_attacks(fight, enemy):
    """Returns its degrees from due east or west."""
    fight.run_until(lambda: enemy.has_tag("Shared.Status.Attacking"), within=400)
    return abs(degrees(asin(enemy.fighter.direction_to(fight.hero.fighter)[1])))


def gap(one, other):
    return dist(one.position, other.position) - one.fighter.radius - other.fighter.radius


@pytest.mark.parametrize("at", [(5, -150), (-5, 150), (0, 65)])
def test_an_attacker_goes_round_to_the_heros_side(fight, at):
    assert until_it_attacks(fight, fight.spawn("guardian", at)) < 46


def test_an_attacker_steps_out_from_behind_another_before_it_winds_up(new_fight):
    def distance_of_attack(*others):
        fight = new_fight(overrides={f"{SPACING}.personal_space": [0, 0]})
        attacker = fight.spawn("guardian", (100, 0))
        for at in others:
            fight.spawn("guardian", at, ai=False)
        until_it_attacks(fight, attacker)
        return attacker.position[0]

    assert distance_of_attack((82, 30)) < distance_of_attack() - 3


def test_in_a_corridor_it_attacks_from_where_it_is(new_fight):
    walls = tuple(Wall(Area.box(x, -300, x + 20, 300).corners) for x in (-60, 40))
    fight = new_fight(level=Level("corridor", starts=(Start((0, 0)),), walls=walls))
    assert until_it_attacks(fight, fight.spawn("guardian", (0, -150))) > 60


def test_those_who_wait_stand_on_a_ring_that_looks_round(new_fight):
    still = NEVER_ATTACK | {"abilities.guardian_mind.settings.circle_pace": 0}
    fight = new_fight(overrides=still)
    east, north = fight.spawn("guardian", (90, 0)), fight.spawn("guardian", (0, -140))
    fight.run(ticks=150)
    assert -north.position[1] * Y_SCALE == pytest.approx(east.position[0], rel=0.15)


@pytest.mark.parametrize(("angle", "axis"), [(0, 0), (90, 1)])
def test_personal_space_is_deeper_than_it_is_wide(new_fight, angle, axis):
    fight = new_fight(overrides=NEVER_ATTACK | {"effects.guardian_stats.modifiers.3.magnitude": 0})
    guardian = fight.spawn("guardian", bearing(angle, 30))
    fight.run(ticks=60)
    assert gap(fight.hero, guardian) == pytest.approx(fight.rules.combat.spacing.personal_space[axis], abs=1)


def test_an_enemy_whose_attack_has_a_short_range_still_gets_to_make_it(new_fight):
    attacks = [{"input": "InputTag.Attack.Light", "range": 34}]
    overrides = {"abilities.guardian_mind.settings.attacks": attacks, f"{SPACING}.flank_time": 0}
    fight = new_fight(overrides=overrides)
    assert until_it_attacks(fight, fight.spawn("guardian", (0, -80))) > 45


@pytest.mark.parametrize("name", MELEE)
@pytest.mark.parametrize("angle", [0, 45, 90, 270])
def test_blows_land_both_ways_from_the_stand_off_on_any_side(new_fight, name, angle):
    fight = new_fight(overrides={f"{SPACING}.flank_time": 0})
    enemy = fight.spawn(name, bearing(angle, 110))
    until_it_attacks(fight, enemy)
    winding_up = fight.snapshot()
    fight.run_until(lambda: fight.hero["health"] < fight.hero["max_health"], within=70)

    fight.restore(winding_up)
    fight.move(*enemy.position)
    fight.tap("light")
    fight.run()
    fight.move(0, 0)
    fight.run_until(lambda: enemy["health"] < enemy["max_health"], within=12)


@pytest.mark.parametrize(("angle", "axis"), [(0, 0), (90, 1)])
def test_a_lunge_stops_farther_off_to_the_north_and_south(new_fight, angle, axis):
    lunge = "montages.axe.sections.light_1.windows"
    fight = new_fight(
        overrides={f"{lunge}.step.distance": 80, f"{lunge}.blade.start": 20, f"{lunge}.blade.end": 22}
    )
    guardian = fight.spawn("guardian", bearing(angle, 90), ai=False)
    fight.move(*guardian.position)
    fight.tap("light")
    fight.run()
    fight.move(0, 0)
    fight.run(ticks=12)
    assert gap(fight.hero, guardian) == pytest.approx(fight.rules.combat.spacing.striking_gap[axis], abs=3)

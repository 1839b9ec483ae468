"""The healer's question: reach it first."""

from math import dist

import pytest

from game.testing import Fight

TENDED = "Shared.Status.Tended"


@pytest.fixture
def fight():
    return Fight(invulnerable=True)


def wounded(fight, at, share=0.3, character="brute"):
    ally = fight.spawn(character, at=at, ai=False)
    ally["health"] = share * ally["max_health"]
    return ally


def test_it_turns_to_the_most_hurt_ally_and_heals_that_one_alone(fight):
    scratched, worst = wounded(fight, (150, -90), 0.45), wounded(fight, (150, 90), 0.4)
    healer = fight.spawn("healer", at=(190, 0))
    before = scratched["health"]
    fight.run_until(lambda: worst.has_tag(TENDED))
    fight.run(60)
    assert healer.facing[1] > 0.5
    fight.run_until(lambda: not worst.has_tag(TENDED))
    assert worst["health"] > 0.6 * worst["max_health"]
    assert scratched["health"] == before


@pytest.mark.parametrize("is_armoured", [False, True])
def test_a_hit_breaks_the_stream(fight, is_armoured):
    ally, healer = wounded(fight, (190, 80)), fight.spawn("healer", at=(190, 0))
    if is_armoured:
        healer.apply("braced")
    fight.run_until(lambda: ally.has_tag(TENDED))
    healer.place((40, 0))
    fight.tap("light")
    fight.run_until(lambda: healer["health"] < healer["max_health"], within=40)
    fight.run(1)
    left = ally["health"]
    fight.run(60)
    assert not ally.has_tag(TENDED)
    assert ally["health"] == left


@pytest.mark.parametrize("falls", ["ally", "healer"])
def test_the_stream_ends_when_either_falls_and_never_passes_to_the_hero(fight, falls):
    ally, healer = wounded(fight, (120, 40)), fight.spawn("healer", at=(190, 0))
    fight.hero["health"] = 50
    fight.run_until(lambda: ally.has_tag(TENDED))
    {"ally": ally, "healer": healer}[falls]["health"] = 0
    fight.run(35)
    assert not ally.has_tag(TENDED)
    assert not healer.has_tag("Shared.Status.Pouring")
    assert fight.hero["health"] == 50


def test_it_wastes_no_water_on_an_ally_behind_a_wall(fight):
    wounded(fight, (190, 100))
    fight.wall((-500, 50), (500, 60))
    fight.spawn("healer", at=(190, 0))
    fight.run(150)
    assert not fight.activations.where(ability="healer_pour")


def test_it_keeps_an_ally_between_itself_and_the_hero(fight):
    fight.spawn("guardian", at=(0, 90), ai=False)
    healer = fight.spawn("healer", at=(160, 60))
    fight.run(360)
    x, y = healer.position
    assert y > 160
    assert abs(x) < 40


def test_with_no_one_to_hide_behind_two_healers_come_to_fight_feebly_and_do_not_heal_each_other():
    fight = Fight()
    healers = [fight.spawn("healer", at=(200, y)) for y in (-40, 40)]
    for each in healers:
        each["health"] = 10
    fight.run_until(lambda: fight.hits)
    assert fight.damage() < 0.05 * fight.hero["max_health"]
    assert all(dist(each.position, fight.hero.position) < 150 for each in healers)
    assert [each["health"] for each in healers] == [10, 10]


def test_two_healers_do_not_double_up_and_run_dry(fight):
    ally = wounded(fight, (120, 0), 0.1)
    healers = [fight.spawn("healer", at=(190, y)) for y in (-30, 30)]
    for each in healers:
        each["mana"] = 1
    fight.run_until(lambda: ally.has_tag(TENDED))
    fight.run(60)
    assert ally.system.tag_count(TENDED) == 1
    fight.run_until(
        lambda: not any(each["mana"] or each.has_tag("Shared.Status.Pouring") for each in healers)
    )
    ally["health"] = 10
    fight.run(330)
    assert ally["health"] == 10

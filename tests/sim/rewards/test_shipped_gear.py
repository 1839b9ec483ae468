"""Each unique piece changes the rule that its card names."""

import pytest

from game.content.gear import Affix, Gear
from game.testing import Fight
from game.view.assets.library import has_icon


def wearing(name, *affixes, health=1000):
    fight = Fight()
    fight.give_gear(name, rarity="unique", level=3, affixes=affixes)
    enemy = fight.spawn("guardian", at=(40, 0), ai=False)
    enemy["max_health"] = health
    enemy["health"] = health
    return fight, enemy


def strike(fight, action):
    fight.tap(action)
    fight.run_until("Player.Event.Hit", within=90)
    fight.run(8)


def hurt(fight, enemy, amount):
    fight.hero.apply("damage", source=enemy, values={"SetByCaller.BaseDamage": amount})
    fight.run(1)


def parry(fight, enemy):
    fight.hero.system.send("Player.Event.PerfectBlock", target=enemy.system)
    fight.run(1)


def test_all_gear_has_icons(person):
    rules = Fight().rules
    assert len(rules.all(Affix)) >= 15
    assert sum(each.rarity == "unique" for each in rules.all(Gear).values()) >= 8
    assert all(has_icon(f"gear_{name}") and has_icon(f"item_gear_{name}") for name in rules.all(Gear))


def test_the_oath_makes_hits_critical_after_a_parry():
    fight, enemy = wearing("duellists_oath")
    parry(fight, enemy)
    strike(fight, "light")
    assert [hit.critical for hit in fight.hits] == [True]


@pytest.mark.parametrize(("action", "survives"), [("light", True), ("heavy", False)])
def test_the_mark_finishes_with_a_heavy_attack(action, survives):
    fight, enemy = wearing("headsmans_mark", health=42)
    strike(fight, action)
    assert enemy.alive == survives
    assert fight.hits[0].damage < 42


def test_the_tide_favours_the_other_attack():
    fight, _ = wearing("turning_tide")
    strike(fight, "light")
    assert fight.hero["heavy_damage_scale"] > fight.hero["light_damage_scale"] == 1
    strike(fight, "heavy")
    assert fight.hero["light_damage_scale"] > fight.hero["heavy_damage_scale"] == 1


def test_stillwater_needs_an_unbroken_run_of_hits():
    fight, enemy = wearing("stillwater_mail")
    strike(fight, "light")
    assert fight.hero.stacks("calm") == 1
    hurt(fight, enemy, 5)
    assert fight.hero.stacks("calm") == 0
    for _ in range(11):
        fight.hero.apply("calm")
    strike(fight, "light")
    assert fight.hero["absorbable_damage"] > 0


def test_the_shroud_wins_back_a_part_of_one_blow():
    fight, enemy = wearing("martyrs_shroud")
    hurt(fight, enemy, 30)
    low = fight.hero["health"]
    strike(fight, "heavy")
    assert low + 10 < fight.hero["health"] < fight.hero["max_health"]
    assert fight.hero.stacks("open_wound") == 0


def test_the_coin_cheats_death_once():
    fight, enemy = wearing("ferrymans_coin")
    hurt(fight, enemy, 9999)
    assert fight.hero["health"] > 1
    fight.run(60)
    hurt(fight, enemy, 9999)
    assert not fight.hero.alive


def test_the_powder_flask_stuns():
    fight, enemy = wearing("powder_flask")
    fight.hero["health"] = 10
    fight.tap("flask")
    fight.run(5)
    assert enemy.has_tag("Shared.Status.Stunned")


def test_the_bell_ends_the_cooldowns_of_skills():
    fight, enemy = wearing("echoing_bell")
    fight.tap("fireball")
    fight.run(40)
    assert fight.hero.cooldown("fireball") > 0
    parry(fight, enemy)
    assert fight.hero.cooldown("fireball") == 0


def test_an_affix_pays_off_a_status():
    fight, enemy = wearing("amber_heart", "ashen", "wintry")
    enemy.apply("burn")
    strike(fight, "light")
    assert [hit.ability for hit in fight.hits if str(hit.ability).endswith("_gear")] == ["ashen_gear"]

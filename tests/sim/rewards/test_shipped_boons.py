import re
from functools import cache

import pytest

from game.content.boons import Boon
from game.content.cue_table import CueTable
from game.content.cues import Cue, Element
from game.content.descriptions import PLACEHOLDER
from game.sim.happenings import Swept
from game.sim.rewards.dice import Dice
from game.sim.rewards.loot import roll
from game.testing import Fight, assert_replays
from game.testing.loading import load_rules

BOONS = load_rules(None, None).all(Boon)
PARTS = "block", "skill", "light", "heavy", "roll"
# These need a longer fight than the rest.
SLOW_TO_PAY = "conduction", "overcharge", "overload", "relapse", "short_circuit", "storm_step"


def fight_with(*boons):
    fight = Fight(seed=1)
    for name in boons:
        fight.give_boon(name)
    return fight


def press(fight, action, ticks):
    fight.tap(action)
    fight.run(ticks)


def parry(fight, attacker):
    attacker.use("club_swipe")
    fight.run(30)
    fight.tap("block")
    fight.run_until("Player.Event.PerfectBlock", within=12)


@cache
def worth(boons, parts):
    """All that the hero has gained, and the enemies have lost, after a few moves."""
    fight = fight_with(*boons)
    hero = fight.hero
    hero["health"], hero["mana"] = hero["max_health"] - 50, 30
    dummy = fight.spawn("dummy", at=(44, 0), ai=False)
    dummy["health"] = dummy["max_health"] / 2
    guardian = fight.spawn("guardian", at=(38, 24), ai=False)
    guardian["health"] = 80
    if "block" in parts:
        parry(fight, guardian)
        fight.run(24)
        hero.remove("counter_ready")
    if "skill" in parts:
        press(fight, "fireball", 30)
    for ticks in (17, 17, 18, 38) if "light" in parts else ():
        press(fight, "light", ticks)
    weakened = -dummy["attack_power"]
    if "heavy" in parts:
        press(fight, "heavy", 30)
    if "roll" in parts:
        press(fight, "roll", 50)
    if "duel" in parts:
        hero.place((0, 300), facing=(1, 0))
        brute = fight.spawn("brute", at=(46, 300), ai=False)
        brute["max_health"] = brute["health"] = 2000
        brute.apply("fury")
        for ticks in (17, 17, 18, 38) * 3:
            brute.place((hero.position[0] + 46, hero.position[1]), facing=(0, 1))
            if not brute.has_tag("Shared.Status.Attacking"):
                brute.use("brute_swipe")
            press(fight, "light", ticks)
        return -brute["health"]
    stats = "health", "mana", "rage", "absorbable_damage", "defense_power", "attack_speed", "crit_chance"
    return sum(hero[stat] for stat in stats) - dummy["health"] - guardian["health"] + weakened


@pytest.mark.parametrize("boon", BOONS.values(), ids=BOONS)
def test_a_boon_helps_at_its_first_rank_and_more_at_its_last(boon):
    needed = tuple(
        each.name for each in BOONS.values() if each.move == "light" and set(each.families) & set(boon.needs)
    )
    parts = (boon.move,) if boon.move else PARTS
    if boon.name in SLOW_TO_PAY:
        parts = boon.move, "duel"
    without, first, last = (worth(needed + (boon.name,) * rank, parts) for rank in (0, 1, boon.ranks))
    assert without < first < last


def test_every_number_on_a_card_is_a_placeholder():
    assert not [
        name for name, boon in BOONS.items() if re.search(r"\d", PLACEHOLDER.sub("", boon.description))
    ]


def chill_fully(fight, enemy):
    for _ in range(fight.rules.library.table("effects")["frost"].stacking.limit):
        enemy.apply("frost", fight.hero)


def test_full_chill_stops_an_attack_and_a_heavy_hit_shatters_it_once(fight):
    brute = fight.spawn("guardian", at=(44, 0), ai=False)
    brute.use("club_smash")
    chill_fully(fight, brute)
    press(fight, "light", 50)
    assert brute.has_tag("Shared.Status.Frozen")
    assert not fight.damage(victim=fight.hero)

    press(fight, "heavy", 20)
    chill_fully(fight, brute)
    assert fight.damage(victim=brute, ability="shatter")
    assert not brute.has_tag("Shared.Status.Chilled")
    assert not brute.has_tag("Shared.Status.Rooted")


def test_a_frozen_enemy_shatters_as_it_dies_even_to_a_partner(fight):
    partner = fight.spawn("hero", at=(0, 60), ai=False)
    frozen, beside = (fight.spawn("guardian", at=(x, 60), ai=False) for x in (44, 90))
    chill_fully(fight, frozen)
    frozen["health"] = 1
    partner.use("axe_light")
    fight.run(10)
    assert fight.damage(victim=beside, ability="shatter")


def test_a_frozen_boss_fights_on(fight):
    warden = fight.spawn("warden", at=(60, 0), ai=False)
    chill_fully(fight, warden)
    warden.use("warden_short_string")
    assert warden.has_tag("Shared.Status.Frozen")


def test_each_death_in_a_burning_crowd_sets_off_the_next_and_replays(tmp_path):
    fight = fight_with("ember_edge", "funeral_pyre")
    row = [fight.spawn("weakling", at=(44 + 60 * place, 0), ai=False) for place in range(4)]
    row[0].apply("burn", fight.hero)
    for each in row:
        each["health"] = 1
    press(fight, "light", 70)
    assert not any(each.alive for each in row)
    fight.save_replay(tmp_path / "pyre.axr")
    assert_replays(tmp_path / "pyre.axr")


def test_a_boon_for_light_attacks_recolours_only_their_trails():
    fight = fight_with("ember_edge")
    press(fight, "light", 30)
    press(fight, "heavy", 22)
    looks = CueTable(fight.rules.all(Cue), fight.rules.all(Element))
    light, heavy = dict.fromkeys(each.trail for each in fight.log(Swept))
    assert set(looks.trail(light).colours) < set(fight.rules.get(Element, "fire").colours)
    assert looks.trail(heavy) == looks.of(heavy).trail


def test_offers_favour_moves_early_and_then_the_family_that_is_begun():
    def offered(*held):
        run = fight_with(*held).session.run
        rolls = (roll(run, run.players[0], "boon", Dice(seed, "test")) for seed in range(30))
        return [BOONS[reward.name] for rewards in rolls for reward in rewards]

    first, later = offered(), offered("rime_edge")
    assert sum(bool(boon.move) for boon in first) > len(first) / 2
    assert sum("chill" in boon.families for boon in later) > 2 * sum(
        "burn" in boon.families for boon in later
    )


def heard(fight):
    moves = ("Player.Event.Hit", "Player.Event.Attack", "Player.Event.Dodge", "Player.Event.Cast")
    return [each.tag.removeprefix("Player.Event.") for each in fight.events if each.tag.startswith(moves)]


def test_a_thrown_spear_is_a_heavy_hit_and_a_boons_own_hit_is_none():
    fight = fight_with("flame_wave")
    fight.hero.apply("carry_spear")
    fight.spawn("dummy", at=(90, 0), ai=False)
    press(fight, "heavy", 40)
    press(fight, "roll", 26)
    assert fight.damage(ability="flame_wave")
    assert heard(fight) == ["Attack.Heavy", "Hit.Heavy", "Dodge.Start", "Dodge.End"]


def test_boons_hear_of_a_beam_only_now_and_then(fight):
    fight.hero.grant("skill_beam", "fireball")
    fight.spawn("dummy", at=(90, 0), ai=False)
    fight.hold("fireball")
    fight.run(round(90 * fight.rules.combat.skill_hit_interval))
    assert len(fight.hits) > 5
    assert heard(fight) == ["Cast", "Hit.Skill", "Hit.Skill"]

"""Each one-trick bot does its trick, and the expert has an answer to each kind of enemy."""

import pytest

from game.bots import Temper
from game.bots.reactive import Expert
from game.testing import Fight
from game.testing.regression import assert_replays
from gas import UnknownNameError


class Steady(Expert):
    """No slips, skills or charges."""

    temper = Temper(jitter=0, lapses=0, flair=0)


def used(fight):
    return [each.ability for each in fight.activations if each.actor == fight.hero.id]


def against_a_dummy(bot, at, ticks):
    fight = Fight(bot=bot)
    dummy = fight.spawn("dummy", at=at)
    fight.hero["rage"] = fight.hero["max_rage"]
    fight.run(ticks)
    assert fight.damage(victim=dummy) > 0
    return fight, dummy


def test_the_canceller_blocks_after_each_light_attack():
    fight, _ = against_a_dummy("canceller", (50, 0), 90)
    assert [each for each in used(fight) if each in ("axe_light", "block")][:4] == ["axe_light", "block"] * 2


def test_the_berserker_slams_and_rages():
    fight, _ = against_a_dummy("berserker", (50, 0), 110)
    assert {"slam", "rage", "axe_light"} <= set(used(fight))


def test_the_lap_runner_throws_the_spear_that_it_is_given_and_that_replays(tmp_path):
    fight, dummy = against_a_dummy("lap-runner+spear", (160, 0), 150)

    assert fight.damage(victim=dummy, ability="spear_throw") > 0
    assert fight.hero.fighter.distance_to(dummy.fighter) > 100
    assert abs(fight.hero.position[1]) > 20
    fight.save_replay(tmp_path / "laps.axr")
    assert_replays(tmp_path / "laps.axr")


def test_an_unknown_weapon_is_named():
    with pytest.raises(UnknownNameError, match="did you mean 'spear'"):
        Fight(bot="expert+spaer").run()


def test_the_expert_goes_round_a_guard():
    fight = Fight(bot=Steady)
    bearer = fight.spawn("shield_bearer", at=(70, 0), ai=False)
    fight.run_until(lambda: fight.hits, within=150)
    assert [hit.result for hit in fight.hits.where(victim=bearer)] == ["damage"]


def test_the_expert_breaks_a_guard_with_a_charged_attack():
    fight = Fight(
        bot="expert", overrides={"abilities.slam.cost.mana": 999, "abilities.fireball.cost.mana": 999}
    )
    bearer = fight.spawn("shield_bearer", at=(70, 0), ai=False)
    fight.run_until("Shared.Status.GuardBroken", within=120, on=bearer)
    assert used(fight).count("axe_heavy") == 1


@pytest.mark.parametrize(("enemy", "attack"), [("charger", "charger_charge"), ("archer", "archer_shot")])
def test_the_expert_is_not_hit_in_a_lane(enemy, attack):
    def damage(bot):
        fight = Fight(bot=bot)
        if enemy == "archer":  # Or the bot would simply get there first.
            fight.wall((30, -400), (40, 400), low=True)
        fight.spawn(enemy, at=(220, 0), ai=False).use(attack)
        fight.run(105)
        return fight.damage(victim=fight.hero)

    assert damage(Steady) == 0 < damage("idle")


def test_the_expert_passes_a_nearer_enemy_to_reach_a_healer():
    fight = Fight(bot=Steady)
    fight.spawn("guardian", at=(-60, 0), ai=False)
    healer = fight.spawn("healer", at=(160, 0), ai=False)
    fight.run_until(lambda: fight.hits, within=150)
    assert fight.hits[0].victim == healer.id


def test_a_bot_that_would_block_anything_still_leaves_burning_ground():
    class Muddled(Expert):
        temper = Temper(mix_ups=1)

    fight = Fight()
    bomber = fight.spawn("bomber", at=(200, 0))
    fight.run_until(lambda: fight.zones, within=900)
    bomber["health"] = 0
    fight.session.bot = Muddled()
    fight.run(ticks=90)
    health = fight.hero["health"]
    fight.run(ticks=60)
    assert fight.zones
    assert fight.hero["health"] >= health


@pytest.mark.parametrize("bot", ["turtle", "lap-runner"])
def test_a_bot_with_one_trick_does_not_stall_at_a_guard(bot):
    fight = Fight(bot=bot, invulnerable=True)
    bearer = fight.spawn("shield_bearer", at=(90, 0))
    fight.run_until(lambda: bearer.has_tag("Shared.Status.Staggered"), within=1800)

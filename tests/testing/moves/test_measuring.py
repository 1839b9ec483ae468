"""Each figure is what an ordinary fight shows."""

from math import ceil

import pytest

from game.content.fighters import Character
from game.sim.montages import Montage
from game.sim.physics.geometry import add_scaled
from game.testing import Fight
from game.testing.moves import Stage, measure, move_of
from game.testing.moves.stage import MELEE_GAP
from gas import UnknownNameError

LIGHT = "InputTag.Attack.Light"


def face_off(figures, enemy="guardian"):
    fight = Fight()
    distance = fight.hero.fighter.radius + figures.gap + fight.rules.get(Character, enemy).radius
    return fight, fight.spawn(enemy, at=(distance, 0), ai=False)


def ticks_until_it_attacks(fight, actor):
    """It presses on every tick. The fight is then put back."""
    saved, before = fight.snapshot(), len(fight.activations)
    for ticks in range(1, 200):
        actor.system.press(LIGHT)
        fight.run()
        started = (each.ability for each in list(fight.activations)[before:] if each.actor == actor.id)
        if any(actor.system.abilities(name)[0].input == LIGHT for name in started):
            fight.restore(saved)
            return ticks
    raise AssertionError(fight.timeline())


@pytest.mark.parametrize("blocks", [False, True])
def test_an_enemy_s_advantage_is_how_much_sooner_it_can_attack(fight, blocks):
    figures = measure(fight.rules, "guardian", "club_smash")
    fight, guardian = face_off(figures)
    if blocks:
        fight.hold("block")
    guardian.use("club_smash")
    fight.run_until(lambda: fight.hits)
    assert [hit.result for hit in fight.hits] == ["blocked" if blocks else "damage"]
    advantage = ticks_until_it_attacks(fight, fight.hero) - ticks_until_it_attacks(fight, guardian)
    assert advantage == (figures.on_block if blocks else figures.on_hit)


def test_a_projectile_has_its_advantage_and_its_burn_counted(fight):
    figures = measure(fight.rules, "hero", "fireball")
    fight, guardian = face_off(figures)
    fight.hero.use("fireball")
    cooldown = fight.hero.cooldown("fireball")
    fight.run_until(lambda: fight.hits)
    assert figures.on_hit == ticks_until_it_attacks(fight, guardian) - ticks_until_it_attacks(
        fight, fight.hero
    )
    fight.run(400)
    assert len(figures.hits) == len(fight.hits) > 1
    assert figures.damage == pytest.approx(fight.damage(), abs=0.01)
    assert figures.damage_per_second == pytest.approx(fight.damage() / cooldown, abs=0.01)


def test_the_phases_are_those_of_a_swing_that_misses_so_hit_pause_is_left_out(fight):
    figures = measure(fight.rules, "hero", "axe_light", "light_1")
    fight.hero.use("axe_light")
    assert fight.run_until(lambda: fight.hero.swinging) == figures.startup
    assert fight.run_until(lambda: not fight.hero.swinging) == figures.active
    assert fight.run_until(lambda: not fight.hero.is_using("axe_light")) == figures.recovery


def test_hits_to_kill_is_how_many_it_takes(fight):
    figures = measure(fight.rules, "hero", "axe_light", "light_1")
    fight, guardian = face_off(figures)
    place = guardian.position
    while guardian.alive and len(fight.hits) < 50:
        fight.hero.place((0, 0))
        guardian.place(place)
        fight.hero.use("axe_light")
        fight.run_until(lambda: not fight.hero.is_using("axe_light"))
    assert len(fight.hits) == figures.hits_to_kill


def test_a_charged_move_is_played_at_full_charge(fight):
    figures = measure(fight.rules, "hero", "skill_charged_shot")
    fight, guardian = face_off(figures)
    fight.hero.grant("skill_charged_shot", "fireball")
    fight.hold("fireball")
    fight.run(2 * figures.charge)
    fight.release("fireball")
    fight.run(60)
    assert (figures.section, figures.damage) == ("loose", pytest.approx(fight.damage(victim=guardian)))


def test_only_the_end_of_a_string_has_an_advantage(fight):
    first, last = (measure(fight.rules, "assassin", "assassin_ambush", name) for name in ("cut", "cut_back"))
    assert (first.then, first.on_hit, len(first.hits)) == ("cut_back", None, 1)
    assert last.then is None
    assert last.on_block < last.on_hit < 0


def test_recovery_includes_a_landing(fight):
    sections = fight.rules.get(Montage, "colossus_leap").sections.values()
    assert measure(fight.rules, "colossus", "colossus_leap").total == sum(each.frames for each in sections)


def test_a_figure_that_has_no_meaning_is_absent(fight):
    roll, smash = measure(fight.rules, "hero", "roll"), measure(fight.rules, "brute", "brute_smash")
    assert roll.total > 0
    assert {roll.startup, roll.active, roll.on_hit, roll.blockable, roll.damage, roll.hits_to_kill} == {None}
    assert (smash.blockable, smash.on_block) == (False, None)


def test_the_opponent_and_the_difficulty_count(fight):
    usual = measure(fight.rules, "hero", "axe_light")
    shielded = measure(fight.rules, "hero", "axe_light", against="shield_bearer")
    health = fight.spawn("shield_bearer", at=(99, 0))["max_health"]
    assert (shielded.blockable, shielded.hits_to_kill) == (True, ceil(health / shielded.damage))
    assert measure(fight.rules, "hero", "axe_light", difficulty="very-hard").damage < usual.damage
    assert measure(fight.rules, "guardian", "club_swipe", against="brute").damage > 0
    with pytest.raises(UnknownNameError, match="did you mean"):
        measure(fight.rules, "hero", "axe_light", "light_0")


def test_a_chain_is_staged_with_a_dummy_for_each_jump(fight):
    stage = Stage(fight.rules, move_of(fight.rules, "hero", "skill_chain_lightning"))
    assert stage.start()
    while not stage.is_over:
        stage.step()
    assert len(stage.dummies) > 2
    assert all(each.system["health"] < each.system["max_health"] for each in stage.dummies)


def test_a_chain_that_grows_with_level_has_the_dummies_of_the_level_played(mod):
    rules = mod("""
        [abilities.zap]
        behaviour = "script"
        settings.do = [{ kind = "chain", jumps = "level", radius = 99, do = [{ kind = "hit", damage = 1 }] }]
    """).rules()
    stage = Stage(rules, move_of(rules, "hero", "zap"))
    assert len(stage.dummies) == 1 + stage.granted.level > 2


def test_a_move_for_allies_is_staged_with_a_wounded_one_behind_the_performer(fight):
    stage = Stage(fight.rules, move_of(fight.rules, "healer", "healer_pour"), frames=False)
    healer = stage.performer
    (ally,) = (each for each in stage.run.fighters.values() if each not in (healer, *stage.dummies))
    behind = healer.radius + MELEE_GAP + ally.radius
    assert ally.position == pytest.approx(add_scaled(healer.position, healer.facing, -behind))
    assert ally.team == healer.team
    assert ally.system["health"] < ally.system["max_health"] / 2

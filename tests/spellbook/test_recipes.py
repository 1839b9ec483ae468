"""The recipes that a reader copies, each loaded alone as a content folder."""

import shutil

import pytest

from game.checking.report import warnings_for
from game.content.recipes import recipes_to_copy
from game.testing import Fight
from tools.spellbook import shipped_recipes

MAX_LINES = 30
RECIPES = {recipe.path.stem: recipe for recipe in (*shipped_recipes(), *recipes_to_copy())}


@pytest.fixture
def fight_with(tmp_path):
    def fight_with(recipe, *places):
        """A fight with the recipe, and a Guardian that stands still at each place."""
        (folder := tmp_path / "assets/data").mkdir(parents=True)
        shutil.copy(RECIPES[recipe].path, folder)
        fight = Fight(seed=1, content=tmp_path)
        assert warnings_for(fight.rules) == []
        return fight, *(fight.spawn("guardian", at=place, ai=False) for place in places)

    return fight_with


def press(fight, action, ticks):
    fight.tap(action)
    fight.run(ticks)


def cast(fight, ability, ticks):
    fight.hero.grant(ability, "fireball")
    press(fight, "fireball", ticks)


def lost(fighter):
    return fighter["max_health"] - fighter["health"]


def test_there_are_32_short_recipes():
    lengths = {name: len(list(filter(None, each.toml.splitlines()))) for name, each in RECIPES.items()}
    assert len(lengths) == 32
    assert {name: length for name, length in lengths.items() if length > MAX_LINES} == {}


def test_the_empty_spell_is_cast_and_paid_for_but_hurts_no_one(fight_with):
    fight, guardian = fight_with("empty_spell", (60, 0))
    cast(fight, "spell", 15)
    assert fight.hero.has_tag("Shared.Status.Attacking")
    assert fight.hero["mana"] < fight.hero["max_mana"]
    assert not lost(guardian)


def test_a_fan_spreads_over_a_row(fight_with):
    fight, *row = fight_with("fan", (130, -75), (145, -39), (150, 0), (145, 39), (130, 75))
    cast(fight, "fan", 30)
    assert sorted(hit.victim for hit in fight.hits) == row


def test_a_ricochet_comes_off_a_wall(fight_with):
    fight, behind = fight_with("ricochet", (-100, 0))
    fight.wall((100, -100), (130, 100))
    cast(fight, "ricochet", 50)
    assert lost(behind) > 0


def test_a_summoned_ally_fights_for_the_hero_and_then_goes(fight_with):
    fight, enemy = fight_with("summoned_ally", (170, 0))
    enemy["max_health"] = 1000
    cast(fight, "summon_ally", 2)
    ally = fight.actor(*fight.hero.fighter.summons)
    fight.run_until(lambda: lost(enemy) > 0)
    assert fight.enemies == [enemy]
    assert lost(fight.hero) == 0
    fight.run_until(lambda: not ally.present, within=800)


def test_an_aura_goes_with_the_hero_and_slows_only_those_in_it(fight_with):
    fight, first, second = fight_with("aura", (50, 0), (300, 0))
    speed = first["move_speed"]
    cast(fight, "frost_aura", 70)
    assert first["move_speed"] < speed == second["move_speed"]
    assert lost(first) > lost(second) == 0
    fight.hero.place((250, 0))
    fight.run(2)
    assert second["move_speed"] < speed == first["move_speed"]


def test_thorns_return_half_of_a_blow(fight_with):
    fight, attacker = fight_with("thorns", (45, 0))
    fight.hero.apply("thorns")
    attacker.use("club_swipe")
    fight.run(70)
    assert 0 < lost(attacker) == pytest.approx(lost(fight.hero) / 2, abs=0.5)


def test_life_steal_heals_by_a_share_of_the_damage(fight_with):
    fight, victim = fight_with("life_steal", (40, 0))
    fight.hero.apply("life_steal")
    fight.hero["health"] = 50
    press(fight, "heavy", 50)
    assert 0 < fight.hero["health"] - 50 == pytest.approx(lost(victim) / 5, abs=0.5)


def test_execute_finishes_only_the_badly_wounded(fight_with):
    fight, healthy, wounded = fight_with("execute", (50, 0), (-50, 0))
    fight.hero.apply("execute")
    wounded["health"] = 35
    press(fight, "slam", 25)
    assert 0 < lost(healthy) < 35
    assert not wounded.alive


def test_one_exploding_corpse_sets_off_the_next(fight_with):
    fight, last = fight_with("exploding_corpses", (220, 0))
    row = [fight.spawn("burster", at=(x, 0), ai=False) for x in (80, 125, 170)]
    press(fight, "slam", 150)
    assert not any(each.alive for each in row)
    assert lost(last) > lost(fight.hero) == 0


def test_a_roll_with_two_charges_gets_them_back_one_at_a_time(fight_with):
    (fight,) = fight_with("double_roll")
    rolls = []
    for _ in range(6):
        press(fight, "roll", 32)
        rolls.append(len(fight.activations.where(ability="roll")))
    assert rolls == [1, 2, 2, 3, 3, 3]


def test_stamina_pays_for_rolls_and_comes_back(fight_with):
    (fight,) = fight_with("stamina")
    for _ in range(3):
        press(fight, "roll", 26)
    assert len(fight.activations.where(ability="roll")) == 2
    fight.run(300)
    assert fight.hero["stamina"] == fight.hero["max_stamina"] == 100


def test_a_fourth_key_casts_its_skill_and_leaves_the_others(fight_with):
    (fight,) = fight_with("fourth_key")
    press(fight, "fourth", 60)
    assert fight.hero.position[0] > 80
    press(fight, "fireball", 12)
    assert fight.projectiles


def test_an_enemy_healer_mends_the_weakest_once_someone_needs_it(fight_with):
    fight, scratched, wounded = fight_with("enemy_healer", (200, 60), (200, -60))
    fight.hero.apply("unharmed")
    fight.spawn("mender", at=(200, 0))
    scratched["health"] = 100
    fight.run(300)
    assert not fight.activations.where(ability="mend")
    wounded["health"] = 20
    fight.run_until(lambda: wounded["health"] > 20)
    assert scratched["health"] == 100


def test_an_enemy_dodges_one_attack_but_not_the_next(fight_with):
    (fight,) = fight_with("enemy_dodger")
    dodger = fight.spawn("dodger", at=(150, 0))
    press(fight, "fireball", 50)
    assert fight.activations.where(ability="dodge")
    assert lost(dodger) == 0
    dodger.place((40, 0))
    press(fight, "light", 20)
    assert lost(dodger) > 0


def test_a_frost_orb_sheds_shards_on_both_sides_and_ends_in_a_ring(fight_with):
    fight, left, right = fight_with("frost_orb", (90, -50), (90, 50))
    cast(fight, "frost_orb", 100)
    assert min(lost(left), lost(right)) > 0
    fight.run_until(lambda: all(each.name == "frost_shard" for each in fight.projectiles))
    assert len({each.direction for each in fight.projectiles[-12:]}) == 12


def test_a_blade_dance_strikes_six_times_and_faces_each_victim(fight_with):
    fight, *_ = fight_with("blade_dance", (100, 0), (0, 100), (-80, 0))
    cast(fight, "blade_dance", 2)
    for count in range(1, 7):
        fight.run_until(lambda count=count: len(fight.hits) == count)
        victim = fight.actor(fight.hits[-1].victim).fighter
        assert fight.hero.facing == pytest.approx(fight.hero.fighter.direction_to(victim), abs=0.05)
    fight.run(60)
    assert len(fight.hits) == 6


@pytest.mark.parametrize("ending", ["released", "struck", "finished"])
def test_a_black_hole_pulls_and_holds_for_as_long_as_it_is_channelled(fight_with, ending):
    fight, victim = fight_with("black_hole", (220, 0))
    fight.hero.grant("black_hole", "slam")
    fight.aim((150, 0))
    fight.hold("slam")
    fight.run(60)
    assert victim.position[0] < 190
    assert victim.has_tag("Shared.Status.Stunned")
    if ending == "released":
        fight.release("slam")
    elif ending == "struck":
        fight.spawn("guardian", at=(-45, 0), ai=False).use("club_swipe")
        fight.run(45)
    fight.run(190 if ending == "finished" else 10)
    assert not fight.zones
    assert not victim.has_tag("Shared.Status.Stunned")


@pytest.mark.parametrize("breaks", [True, False])
def test_a_shield_absorbs_and_bursts_once_when_it_breaks_or_runs_out(fight_with, breaks):
    fight, attacker = fight_with("bursting_shield", (45, 0))
    cast(fight, "bursting_shield", 2)
    attacker["attack_power"] = 6 if breaks else 1
    attacker.use("club_swipe")
    fight.run(70)
    assert (lost(attacker) > 0, lost(fight.hero) > 0, fight.hero["absorbable_damage"] == 0) == (breaks,) * 3
    fight.run(300)
    assert len(fight.hits.where(victim=attacker)) == 1


def test_recall_returns_through_a_wall_with_the_health_of_the_cast(fight_with):
    (fight,) = fight_with("recall")
    fight.wall((60, -30), (90, 30))
    fight.hero["health"] = 80
    cast(fight, "recall", 5)
    fight.hero.place((150, 0))
    fight.hero["health"] = 30
    fight.run(180)
    assert fight.hero.position == pytest.approx((0, 0))
    assert fight.hero["health"] == 80


@pytest.mark.parametrize("name", ["frost_orb", "blade_dance", "black_hole", "bursting_shield", "recall"])
def test_a_move_that_is_rewound_in_its_midst_plays_out_the_same(fight_with, name):
    fight, _ = fight_with(name, (90, 20))
    fight.hero.grant(name, "slam")
    fight.hold("slam")
    fight.run(40)
    snapshot = fight.snapshot()
    fight.run(280)
    checksum = fight.checksum()
    fight.restore(snapshot)
    fight.run(280)
    assert fight.activations.where(ability=name)
    assert fight.checksum() == checksum

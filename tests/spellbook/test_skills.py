"""The shipped skills, played on the first skill key."""

import pytest

from game.driver.scenes.poses import pose_of
from game.sim.rewards.loot import dice_for, roll
from game.sim.rewards.skills import hero_skills
from game.testing import Fight
from tools.spellbook import shipped_recipes

KEY = "fireball"
SKILLS = [recipe.path.stem for recipe in shipped_recipes() if recipe.path.parent.name == "skills"]


def fight_with(skill, *places, difficulty="very-hard"):
    """A hero with the skill, by default at level 1, and a Guardian that stands still at each place."""
    fight = Fight(seed=1, difficulty=difficulty)
    fight.hero.grant(f"skill_{skill}", KEY)
    return fight, *(fight.spawn("guardian", at=place, ai=False, level=2) for place in places)


def cast(fight, ticks, held=0):
    fight.hold(KEY)
    fight.run(held + 1)
    fight.release(KEY)
    fight.run(ticks)


def lost(fighter):
    return fighter["max_health"] - fighter["health"]


def number(fight, curve):
    return fight.rules.library.scale(curve, 1)


def test_the_rack_offers_twelve_finished_skills():
    offered = hero_skills(Fight().rules)
    skills = [offered[f"skill_{name}"] for name in SKILLS]
    assert len({skill.icon for skill in skills}) == 12
    assert all(skill.title and skill.description and skill.cost and skill.cooldown for skill in skills)


def test_the_twelve_are_all_that_can_be_found():
    run = Fight().hero.fighter.run
    (player,) = run.players
    offers = [roll(run, player, "skill", dice_for(run, player, str(turn))) for turn in range(40)]
    assert all(len(set(offer)) == 3 for offer in offers)
    assert {reward.name for offer in offers for reward in offer} == {f"skill_{name}" for name in SKILLS}


@pytest.mark.parametrize("skill", SKILLS)
def test_a_skill_does_more_at_its_last_level(skill):
    def damage(difficulty):
        places = (70, 0), (70, 75), (70, -75), (-10, 50), (130, 40), (160, -10), (160, 90), (250, 0)
        fight, *_ = fight_with(skill, *places, difficulty=difficulty)
        cast(fight, 120 if skill == "turret" else 70, held=2)
        return fight.damage() / fight.hero["attack_power"]

    assert damage("normal") > 1.2 * damage("very-hard") > 0


@pytest.mark.parametrize("skill", SKILLS)
def test_a_skill_is_rewound_in_mid_flight(skill, assert_restores):
    fight, *_ = fight_with(skill, (45, 0), (120, 10))
    cast(fight, 4, held=10)
    assert_restores(fight, ticks=80)
    assert fight.damage() > 0


def test_a_charged_shot_grows_while_it_is_held_and_pierces():
    def damage(held):
        fight, first, second = fight_with("charged_shot", (100, 0), (200, 0))
        cast(fight, 0, held)
        assert not fight.hits
        fight.run(40)
        assert lost(first) == lost(second)
        return lost(first)

    tap, half, full, overdrawn = map(damage, (0, 24, 50, 130))
    assert 0 < tap < half < full == overdrawn


def test_a_dash_strike_passes_through_enemies_and_cuts_each_in_turn():
    fight, near, far, aside = fight_with("dash_strike", (45, 0), (100, 0), (70, 70))
    cast(fight, 40)
    first, second = fight.hits.where(victim=near), fight.hits.where(victim=far)
    assert len(first) == len(second) == number(fight, "dash_cuts")
    assert first[0].tick < second[0].tick
    assert fight.hero.position[0] > 120
    assert lost(aside) == 0


def test_a_blink_crosses_a_low_wall_and_chills_those_left_behind():
    fight, behind = fight_with("blink", (-40, 0))
    fight.wall((40, -200), (70, 200), low=True)
    cast(fight, 5)
    assert fight.hero.position[0] > 70
    assert behind.stacks("chill") == 1


def test_a_blink_follows_the_stick_and_stops_at_a_high_wall():
    (fight,) = fight_with("blink")
    fight.wall((-200, 90), (200, 120))
    fight.move(0, 1)
    cast(fight, 5)
    assert 60 < fight.hero.position[1] < 90


def test_a_hook_drags_its_victim_to_the_hero_and_stuns_it():
    fight, victim, behind = fight_with("hook", (200, 0), (250, 0))
    cast(fight, 55)
    assert victim.distance_to(fight.hero) < 55
    assert victim.has_tag("Shared.Status.Stunned")
    assert behind.position == (250, 0)


def test_a_hook_does_not_move_an_armoured_victim():
    fight, victim = fight_with("hook", (200, 0))
    victim.apply("fury")
    cast(fight, 55)
    assert lost(victim) > 0
    assert victim.distance_to(fight.hero) > 190


def test_chain_lightning_weakens_with_each_jump_and_then_stops():
    jumps = int(number(Fight(), "lightning_jumps"))
    fight, *row, beyond = fight_with("chain_lightning", *((100, 80 * place) for place in range(jumps + 2)))
    cast(fight, 60)
    assert [hit.victim for hit in fight.hits] == row
    assert lost(row[0]) > lost(row[1]) > lost(row[-1]) > lost(beyond) == 0


def test_burning_ground_lights_those_who_enter_and_then_goes_out():
    fight, inside, late = fight_with("burning_ground", (150, 0), (150, 150))
    cast(fight, 60)
    assert inside.stacks("burn") == 1
    assert lost(inside) > lost(late) == 0
    late.place((150, 35))
    fight.run(2)
    assert late.stacks("burn") == 1
    fight.run(200)
    assert not fight.zones


def test_a_beam_hits_a_whole_line_for_as_long_as_it_is_held():
    fight, near, far, aside = fight_with("beam", (80, 0), (200, 0), (140, 50))
    cast(fight, 30, held=60)
    pulses = len(fight.hits.where(victim=near))
    assert pulses >= 8
    assert lost(near) == lost(far) > lost(aside) == 0
    fight.run(30)
    assert len(fight.hits.where(victim=near)) == pulses


@pytest.mark.parametrize(
    "steer", [lambda fight: fight.move(0, 1), lambda fight: fight.aim((0, 200))], ids=["stick", "mouse"]
)
def test_a_beam_is_steered_while_it_is_held(steer):
    fight, aside = fight_with("beam", (0, 150))
    fight.hold(KEY)
    fight.run(20)
    steer(fight)
    fight.run(20)
    assert lost(aside) > 0


def test_the_hero_holds_one_pose_through_the_pulses_of_a_beam():
    (fight,) = fight_with("beam")
    fight.hold(KEY)
    poses = set()
    for _ in range(24):
        fight.run()
        poses.add(pose_of(fight.hero.system.playback))
    assert len(poses) == 1


def test_a_beam_stops_when_the_mana_runs_out():
    (fight,) = fight_with("beam")
    fight.hero["mana"] = 20
    fight.hold(KEY)
    fight.run(30)
    assert fight.hero.is_using("skill_beam")
    fight.run(70)
    assert not fight.hero.is_using("skill_beam")


@pytest.mark.parametrize("place", [(70, 0), (200, 0), (60, 150)])
def test_every_homing_missile_finds_the_enemy(place):
    fight, victim = fight_with("homing_missiles", place)
    cast(fight, 140)
    assert len(fight.hits.where(victim=victim)) == number(fight, "missile_count")


def test_a_returning_axe_cuts_both_ways_and_is_caught():
    fight, near, far = fight_with("returning_axe", (80, 0), (160, 0))
    cast(fight, 100)
    assert [hit.victim for hit in fight.hits] == [near, far, far, near]
    assert not fight.projectiles


def test_a_meteor_lands_late_where_it_was_aimed_and_is_hardest_at_its_centre():
    fight, aimed_at, centre, edge = fight_with("meteor", (150, 0), (150, 200), (150, 55))
    cast(fight, 40)
    assert not fight.hits
    aimed_at.place((300, 0))
    centre.place((150, 0))
    fight.run(30)
    assert lost(centre) > lost(edge) > lost(aimed_at) == 0


def test_a_mine_waits_for_an_enemy_and_bursts_once_on_all_near_it():
    fight, bystander, walker = fight_with("mine", (56, 60), (200, 0))
    cast(fight, 90)
    assert not fight.hits
    walker.place((90, 0))
    fight.run(10)
    assert [hit.victim for hit in fight.hits] == [walker, bystander]
    assert not fight.zones


def test_a_mine_is_not_laid_beyond_a_wall():
    (fight,) = fight_with("mine")
    fight.wall((30, -100), (50, 100))
    cast(fight, 20)
    (mine,) = fight.zones
    assert 20 < mine.position[0] < 30


def test_a_turret_stands_and_shoots_until_its_time_is_up():
    fight, victim = fight_with("turret", (40, 180))
    cast(fight, 20)
    turret = fight.actor(*fight.hero.fighter.summons)
    place = turret.position
    fight.run(300)
    assert len(fight.hits.where(victim=victim)) >= 3
    assert turret.position == place
    fight.run(360)
    assert not turret.present


def test_the_sorcerer_has_its_own_stats_and_skills():
    usual, fight = Fight().hero, Fight(hero="sorcerer")
    assert fight.hero["max_health"] < usual["max_health"]
    assert fight.hero["max_mana"] > usual["max_mana"]
    fight.spawn("guardian", at=(45, 0), ai=False)
    for action in ("light", "fireball", "slam", "rage"):
        fight.tap(action)
        fight.run(70)
    assert {hit.ability for hit in fight.hits} >= {"axe_light", "skill_chain_lightning", "skill_meteor"}
    assert fight.hero.cooldown("skill_blink") > 0

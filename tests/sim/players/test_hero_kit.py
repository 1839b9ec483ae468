"""The spear, the slam, rage, and what keeps one button from being enough."""

import pytest

from game.content.level import Level, Pickup
from game.sim.happenings import BlockTimed

pytestmark = pytest.mark.pinned("campaign")


@pytest.fixture
def spearman(new_fight):
    fight = new_fight(level=Level("floor", pickups=(Pickup("spear", (10.0, 0.0)),)))
    fight.tap("use")
    fight.run(ticks=2)
    return fight


def mash(fight, action, ticks):
    for _ in range(ticks // 4):
        fight.tap(action)
        fight.run(ticks=4)


def test_slots_change_the_weapon_its_moves_and_the_sprite(spearman):
    hero = spearman.hero
    assert (hero.fighter.weapon, hero.fighter.sprite) == ("spear", "hero_spear")
    assert not hero.system.abilities("axe_light")
    spearman.tap("slot_1")
    spearman.run()
    assert (hero.fighter.weapon, hero.fighter.sprite) == ("axe", "hero")
    assert not hero.system.abilities("spear_thrust")
    spearman.tap("slot_2")
    spearman.run()
    assert hero.fighter.weapon == "spear"


def test_an_empty_slot_does_nothing(fight):
    fight.tap("slot_2")
    fight.run()
    assert fight.hero.fighter.weapon == "axe"


def test_a_thrust_hits_only_the_nearest(spearman):
    spearman.spawn("guardian", at=(72, 0), ai=False)
    near = spearman.spawn("guardian", at=(40, 0), ai=False)
    spearman.tap("light")
    spearman.run(ticks=30)
    assert [hit.victim for hit in spearman.hits] == [near]


def test_poison_bursts_at_three_without_counting_as_a_blow(spearman):
    guardian = spearman.spawn("guardian", at=(50, 0), ai=False)
    mash(spearman, "light", 32)
    assert guardian.stacks("poison") == 2
    assert not spearman.hits.where(effect="poison_burst")
    mash(spearman, "light", 24)
    assert guardian.stacks("poison") == 0
    assert spearman.damage(effect="poison_burst") > 0
    assert spearman.session.run.players[0].stats.best_streak == 3


def test_a_throw_does_less_the_farther_it_flies(spearman):
    ready, damages = spearman.snapshot(), []
    for distance in (50, 70, 180, 310):
        spearman.restore(ready)
        spearman.spawn("guardian", at=(distance, 0), ai=False)
        spearman.tap("heavy")
        spearman.run_until("Shared.Event.ProjectileHit")
        damages.append(spearman.damage(effect="spear_throw_hit"))
    assert damages[0] == damages[1] > damages[2] > damages[3] > 0


def test_a_slam_stuns_all_round_but_not_through_walls(fight):
    fight.wall((-20, 24), (20, 28))
    ahead, behind, sheltered, far = (
        fight.spawn("guardian", at=at, ai=False) for at in [(50, 0), (-50, 0), (0, 50), (300, 0)]
    )
    fight.tap("slam")
    fight.run_until("Shared.Status.Stunned")
    assert [each.is_using("stunned") for each in (ahead, behind, sheltered, far)] == [
        True,
        True,
        False,
        False,
    ]
    with pytest.raises(AssertionError, match="Staggered"):
        ahead.use("club_swipe")
    assert fight.run_until(lambda: not ahead.has_tag("Shared.Status.Staggered")) == 90


def test_fireball_and_slam_share_a_short_cooldown(fight):
    fight.tap("fireball")
    fight.run()
    mash(fight, "slam", 80)
    fireball, slam = (fight.activations.where(ability=name)[0].tick for name in ("fireball", "slam"))
    assert 48 <= slam - fireball <= 50


def test_rage_must_be_earned_by_fighting(fight):
    fight.tap("rage")
    fight.run(ticks=10)
    assert not fight.hero.is_using("rage")
    fight.spawn("guardian", at=(40, 0), ai=False)
    fight.tap("light")
    fight.run_until("Shared.Event.MeleeHit")
    assert fight.hero["rage"] > 0


def test_rage_gives_power_and_no_flinch_until_it_has_drained(fight):
    hero, guardian = fight.hero, fight.spawn("guardian", at=(40, 0), ai=False)
    hero["rage"] = 50
    fight.tap("rage")
    guardian.use("club_swipe")
    fight.run_until("Shared.Event.MeleeHit")
    assert hero["attack_power"] > 1
    assert hero["health"] < 100
    assert not hero.has_tag("Shared.Status.HitReact")
    fight.run_until(lambda: not hero.is_using("rage"))
    assert (hero["rage"], hero["attack_power"]) == (0, 1)


def test_rage_that_is_switched_off_keeps_what_is_left(fight):
    fight.hero["rage"] = 100
    mash(fight, "rage", 8)
    left = fight.hero["rage"]
    fight.run(ticks=60)
    assert 0 < fight.hero["rage"] == left < 100


@pytest.mark.parametrize(("health", "healed"), [(24, 64), (25, 45), (90, 100)])
def test_healing_doubles_below_a_quarter(fight, health, healed):
    fight.hero["health"] = health
    fight.hero.apply("health_stone")
    assert fight.hero["health"] == healed


@pytest.mark.parametrize(
    ("stick", "section"), [((1, 0), "roll"), ((-1, 0), "back"), ((0, -1), "left"), ((0, 1), "right")]
)
def test_under_lock_a_roll_follows_the_stick_and_keeps_the_facing(fight, stick, section):
    fight.spawn("guardian", at=(200, 0), ai=False)
    fight.tap("lock")
    fight.run(ticks=2)
    fight.move(*stick)
    fight.tap("roll")
    fight.run(ticks=22)
    x, y = fight.hero.position
    assert (fight.hero.section, fight.hero.facing) == (section, (1, 0))
    assert x * stick[0] + y * stick[1] > 60


def test_a_counter_turns_to_the_attacker_that_was_parried(fight):
    attacker = fight.spawn("guardian", at=(28, 34), ai=False)
    fight.spawn("guardian", at=(36, -4), ai=False)
    attacker.use("club_swipe")
    fight.run(ticks=30)
    fight.tap("block")
    fight.run_until("Player.Event.PerfectBlock")
    fight.tap("light")
    fight.run_until(lambda: fight.hero.section == "counter")
    assert fight.hero.facing == pytest.approx(fight.hero.fighter.direction_to(attacker.fighter), abs=0.1)


@pytest.mark.parametrize("action", ["light", "roll"])
def test_mashing_one_button_is_not_safe_from_one_guardian(fight, action):
    for corner, opposite in [((-90, -90), (90, -70)), ((-90, 70), (90, 90)), ((70, -70), (90, 70))]:
        fight.wall(corner, opposite)
    guardian = fight.spawn("guardian", at=(40, 0))
    guardian["max_health"] = 5000
    fight.tap("lock")
    mash(fight, action, 700)
    assert fight.hero["health"] < 100


def test_a_guard_that_is_only_held_breaks(fight):
    guardian = fight.spawn("guardian", at=(40, 0), ai=False)
    fight.hold("block")
    for _ in range(3):
        assert not fight.hero.is_using("guard_break")
        fight.run_until(lambda: not guardian.has_tag("Shared.Status.Attacking"))
        guardian.use("club_swipe")
        fight.run_until("Player.Event.SuccessfulBlock")
    fight.run(ticks=20)
    assert fight.hero.is_using("guard_break")
    assert not fight.hero.has_tag("Player.Status.Blocking")


def test_the_read_out_says_by_how_many_frames_a_block_missed(fight):
    fight.spawn("guardian", at=(40, 0), ai=False).use("club_swipe")
    start = fight.snapshot()
    blow = fight.run_until("Shared.Event.MeleeHit")
    read = {}
    for lead in (13, 11, 10, 1, 0, -4):
        fight.restore(start)
        fight.run(ticks=blow - lead)
        fight.tap("block")
        fight.run(ticks=20)
        read[lead] = [timed.frames for timed in fight.log(BlockTimed)]
    assert read == {13: [-3], 11: [-1], 10: [0], 1: [0], 0: [1], -4: [5]}


@pytest.mark.parametrize(("action", "burns"), [("heavy", 1), ("light", 0)])
def test_searing_blows_burns_with_the_spears_throw_but_not_its_thrust(fight, action, burns):
    guardian = fight.spawn("guardian", at=(60, 0), ai=False)
    fight.hero.apply("carry_spear")
    fight.hero.apply("searing_blows")
    fight.tap(action)
    fight.run(ticks=40)
    assert (guardian.stacks("poison"), guardian.stacks("burn")) == (1, burns)


def test_a_thrown_spear_sets_off_the_boons_of_a_kill_and_can_be_critical(fight):
    fight.spawn("guardian", at=(100, 0), ai=False)["health"] = 1
    for effect in ("carry_spear", "blood_frenzy", "overkill", "momentum"):
        fight.hero.apply(effect)
    fight.hero["health"], fight.hero["crit_chance"] = 30, 1
    fight.tap("heavy")
    fight.run(ticks=40)
    assert [hit.critical for hit in fight.hits] == [True]
    assert (fight.hero["rage"] > 0, fight.hero["health"] > 30, fight.hero.stacks("rush")) == (True, True, 1)

import random

import pytest

from game.content.fighters import Character
from game.content.level import Level, Spawn, Wave
from game.driver.scenes import SceneBuilder
from game.sim.level.encounter import boss_of
from game.sim.montages import Montage

pytestmark = pytest.mark.pinned("campaign")


def flinches(fight, actor):
    return len(fight.activations.where(ability="flinch", actor=actor))


def strike(fight, victim):
    victim.place((40, 0))
    fight.hero.place((0, 0))
    fight.tap("light")
    fight.run_until("Shared.Event.MeleeHit")
    fight.run_until(lambda: not fight.hero.has_tag("Shared.Status.Attacking"))


@pytest.mark.parametrize(("character", "counts"), [("guardian", [1, 2, 3, 3]), ("brute", [0, 0, 0, 1])])
def test_a_guardian_braces_after_three_flinches_and_a_brute_starts_with_poise(fight, character, counts):
    enemy = fight.spawn(character, at=(40, 0), ai=False)
    for count in counts:
        strike(fight, enemy)
        assert flinches(fight, enemy) == count


def test_a_late_wind_up_is_not_interrupted(fight):
    guardian = fight.spawn("guardian", at=(40, 0), ai=False)
    guardian.use("club_smash")
    fight.run_until("Shared.Status.Armoured")
    fight.tap("light")
    fight.run_until(lambda: fight.hero["health"] < 100)
    assert guardian["health"] < 400


def test_every_enemy_attack_winds_up_for_thirty_frames_and_a_strings_later_blows_for_twenty_four(fight):
    enemies = [name for name, each in fight.rules.all(Character).items() if each.team != "heroes"]
    granted = [each for name in enemies for each in fight.spawn(name, (500, 0), ai=False).system.abilities()]
    first_blows, all_blows = [], []
    for settings in (each.ability.settings for each in granted if each.input):
        sections = fight.rules.get(Montage, settings["montage"]).sections
        strikes = {name: each.active_frames(fight.rules.library) for name, each in sections.items()}
        reached = [name for opening in settings.get("openings", ()) for name in opening["sections"]]
        reached = reached or [next(iter(sections))]
        for name in reached:
            if not strikes[name]:
                reached += {following for _, following in sections[name].links()} - set(reached)
        first_blows += [strikes[name][0] for name in reached if strikes[name]]
        all_blows += [start for start, _ in filter(None, strikes.values())]
    assert min(first_blows) >= 30
    assert min(all_blows) >= 24


def test_the_brutes_smash_marks_the_ground_and_passes_a_shield(fight):
    brute = fight.spawn("brute", at=(60, 0), ai=False)
    fight.hold("block")
    brute.use("brute_smash")
    fight.run(ticks=20)
    (marker,) = SceneBuilder(fight.session.run).frame().warnings
    assert marker.unblockable
    assert 0 < marker.progress < 1
    assert abs(marker.centre[0]) < marker.radius
    fight.run_until("Shared.Event.MeleeHit")
    assert [hit.result for hit in fight.hits] == ["damage"]
    fight.run(ticks=20)
    assert not SceneBuilder(fight.session.run).frame().warnings


@pytest.mark.parametrize("blocking", [False, True])
def test_a_bolt_slows_unless_it_is_blocked(fight, blocking):
    fight.spawn("shaman", at=(150, 0), ai=False).use("bolt")
    if blocking:
        fight.hold("block")
    fight.run_until(lambda: fight.hits)
    assert (fight.hero["move_speed"] == 150) == blocking


@pytest.mark.fight(invulnerable=True)
def test_a_shaman_backs_off_and_walks_round_cover_for_a_shot(fight):
    close = fight.spawn("shaman", at=(50, 0))
    fight.run_until(lambda: close.distance_to(fight.hero) > 130)
    close["health"] = 0
    fight.wall((-80, -70), (-60, 70))
    hidden = fight.spawn("shaman", at=(-170, 0))
    hidden["health"] = 10
    fight.run_until("Shared.Event.ProjectileHit", on=hidden, within=900)


def test_a_chant_strengthens_allies_and_nobody_else(fight):
    shaman, ally = (
        fight.spawn("shaman", at=(100, 0), ai=False),
        fight.spawn("guardian", at=(60, 50), ai=False),
    )
    shaman.use("chant")
    fight.run_until(lambda: ally["attack_power"] > 1)
    assert (fight.hero.stacks("empowered"), shaman.stacks("empowered"), len(fight.hits)) == (0, 0, 0)


def test_the_colossus_changes_at_two_thirds_and_one_third(fight):
    boss = fight.spawn("colossus", at=(300, 0), ai=False)
    assert boss_of(fight.session.run) is boss.fighter
    with pytest.raises(AssertionError, match=r"Phase\.2"):
        boss.use("colossus_summon")
    roars = []
    for health in (661, 660, 500, 331, 330, 100):
        boss["health"] = health
        fight.run()
        roars.append(len(fight.activations.where(ability="colossus_roar")))
    assert roars == [0, 1, 1, 1, 2, 2]


@pytest.mark.fight(invulnerable=True)
def test_its_combo_strikes_with_each_hand_and_then_both(fight):
    boss = fight.spawn("colossus", at=(70, 0), ai=False)
    boss["health"] = 600
    fight.run_until(lambda: not boss.is_using("colossus_roar"))
    boss.use("colossus_combo")
    swings = []
    for _ in range(3):
        fight.run_until("Shared.Event.MeleeHit")
        swings += [blade.swing.name for blade in boss.fighter.hitboxes]
    assert swings == ["colossus_right", "colossus_left", "colossus_slam"]


@pytest.mark.fight(invulnerable=True)
def test_summons_stay_out_of_walls_and_fall_with_their_master(fight):
    fight.wall((100, 50), (300, 200))
    boss = fight.spawn("colossus", at=(200, 0), ai=False)
    boss["health"] = 600
    fight.run_until(lambda: not boss.is_using("colossus_roar"))
    boss.use("colossus_summon")
    fight.run_until(lambda: len(fight.enemies) > 1)
    assert all(fight.session.run.terrain.clearance(each.position) > 0 for each in fight.enemies)
    boss["health"] = 0
    assert not fight.enemies


@pytest.mark.parametrize("character", ["guardian", "brute", "colossus"])
def test_enemies_of_every_size_find_their_way_round_corners(new_fight, character):
    for seed in range(3):
        dice = random.Random(seed)
        spawn = Spawn(character, (330.0, dice.uniform(-80, 80)))
        fight = new_fight(seed=seed, level=Level("floor", waves=(Wave((spawn,)),)), invulnerable=True)
        # A cup that opens toward the enemy, with a slit in its bottom that only sight passes.
        slit = dice.uniform(-30, 30)
        fight.wall((60, -130), (80, slit - 11))
        fight.wall((60, slit + 11), (80, 130))
        fight.wall((80, -130), (dice.uniform(120, 220), -110))
        fight.wall((80, 110), (dice.uniform(120, 220), 130))
        fight.run_until(lambda fight=fight: any(each.position[0] < 40 for each in fight.enemies), within=1100)


def test_dummies_stand_block_and_never_die(fight):
    dummy = fight.spawn("dummy", at=(40, 0))
    dummy["health"] = 3
    strike(fight, dummy)
    assert dummy.alive
    dummy.place((400, 0))
    fight.spawn("dummy_blocker", at=(45, 0))
    fight.tap("light")
    fight.run(ticks=20)
    assert [hit.result for hit in fight.hits] == ["damage", "blocked"]


@pytest.mark.fight(invulnerable=True)
def test_the_sparring_dummy_repeats_the_attack_that_use_chooses(fight):
    dummy = fight.spawn("dummy_attacker", at=(40, 0))
    for expected in ("dummy_swipe", "dummy_smash", "dummy_swipe"):
        since = fight.tick
        for _ in range(2):
            fight.run_until("Shared.Event.MeleeHit")
        started = fight.activations.after(since).where(actor=dummy)
        assert [each.ability for each in started if each.ability.startswith("dummy_s")] == [expected] * 2
        fight.tap("use")
    assert dummy.position == pytest.approx((40, 0), abs=1)

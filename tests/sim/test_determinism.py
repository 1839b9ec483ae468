import os
import random
import subprocess
import sys

import msgspec
import pytest

from game.sim.entities.projectile import Projectile
from game.sim.run import Run
from game.sim.snapshot import Snapshot, checksum, fighter_record, restore, take_snapshot
from game.testing import Fight

pytestmark = pytest.mark.pinned("combat")

ELSEWHERE = """
from game.testing import Fight
fight = Fight(seed=7, level="arena", bot="random")
fight.run(ticks=600)
print(fight.checksum())
"""


@pytest.fixture
def brawl(new_fight):
    """Random input among four Guardians and a wall."""

    def start(seed):
        fight = new_fight(seed=seed, bot="random")
        fight.hero["max_health"] = 100_000
        fight.wall((-200, 70), (200, 90))
        for at in [(60, 0), (-60, 20), (0, -70), (120, -40)]:
            fight.spawn("guardian", at)["health"] = 80
        return fight

    return start


def test_another_process_under_another_hash_seed_reaches_the_same_checksum():
    fight = Fight(seed=7, level="arena", bot="random")
    fight.run(ticks=600)
    other_seed = "2" if os.environ.get("PYTHONHASHSEED") == "1" else "1"
    environment = os.environ | {"PYTHONHASHSEED": other_seed}
    printed = subprocess.check_output([sys.executable, "-c", ELSEWHERE], env=environment, text=True)
    assert printed.strip() == fight.checksum()


def test_another_seed_makes_another_fight(brawl):
    fights = [brawl(seed) for seed in (1, 1, 2)]
    for fight in fights:
        fight.hand_to("idle")
        fight.run(ticks=200)
    first, again, other = ([enemy.position for enemy in fight.enemies] for fight in fights)
    assert first == again != other


def test_a_snapshot_from_any_tick_continues_bit_for_bit(brawl):
    straight, interrupted = brawl(seed=3), brawl(seed=3)
    presses = {0: "lock", 2: "fireball", 30: "light", 45: "light", 62: "heavy", 110: "roll", 220: "block"}
    straight.hand_to(None)
    interrupted.hand_to(None)
    for tick in range(240):
        for fight in (straight, interrupted) if tick in presses else ():
            fight.tap(presses[tick])
        saved = interrupted.snapshot()
        interrupted.run(ticks=2)
        interrupted.restore(saved)
        interrupted.run()
        straight.run()
        assert interrupted.checksum() == straight.checksum()
    assert interrupted.happenings == straight.happenings
    assert straight.hits.where(attacker=straight.hero)
    assert straight.hits.where(victim=straight.hero)


def test_a_snapshot_continues_through_json_in_a_fresh_run(brawl):
    fight = brawl(seed=4)
    run = fight.session.run
    for _ in range(25):
        saved = msgspec.json.decode(msgspec.json.encode(fight.snapshot().state), type=Snapshot)
        fresh = Run(fight.rules, saved.level, seed=99)
        restore(fresh, saved)
        for _ in range(23):
            fight.run()
            fresh.step([run.players[0].input])
        assert checksum(take_snapshot(fresh)) == fight.checksum()


def test_handles_stay_usable_after_a_restore_even_of_one_who_had_left(fight, guardian):
    saved = fight.snapshot()
    guardian["health"] = 0
    fight.run_until(lambda: not guardian.present)
    fight.restore(saved)
    assert guardian.alive
    guardian.use("club_swipe")
    fight.run_until("Shared.Event.MeleeHit", on=guardian)
    assert (guardian["health"], fight.hero["health"]) == (500, 90)


def test_the_hero_stepped_alone_does_just_what_it_does_in_the_whole_fight(fight):
    fight.spawn("guardian", at=(5000, 0))
    fight.wall((-100, 40), (100, 60))
    dice, run = random.Random(5), fight.session.run
    for _ in range(15):
        whole = fight.snapshot().state
        alone = Run(fight.rules, whole.level)
        world, hero = whole.world | {"actors": whole.world["actors"][:1]}, fight.hero.id
        restore(alone, msgspec.structs.replace(whole, world=world, fighters={hero: whole.fighters[hero]}))
        for _ in range(20):
            fight.move(dice.randint(-1, 1), dice.randint(-1, 1))
            fight.tap(*dice.sample(["light", "heavy", "roll", "block", "fireball"], k=dice.random() < 0.2))
            fight.run()
            alone.step([run.players[0].input])
        assert fighter_record(alone.fighter(hero)) == fighter_record(run.fighter(hero))
        assert alone.world.save()["actors"] == run.world.save()["actors"][:1]


@pytest.mark.parametrize("seed", [1, 2])
def test_nothing_is_left_over_after_thousands_of_random_ticks_and_a_rest(brawl, new_fight, seed):
    def traces(hero):
        running = [granted.ability.name for granted in hero.system.abilities() if granted.active]
        effects = [applied.effect.name for applied in hero.system.effects()]
        return hero.tags, hero.cues, hero.section, hero.swinging, hero.target, running, effects

    fight = brawl(seed)
    for _ in range(5):
        fight.run(ticks=500)
        fight.spawn("guardian", at=fight.hero.position)["health"] = 80
    fight.hand_to(None)
    for enemy in fight.enemies:
        enemy["health"] = 0
    fight.hero["rage"] = 0
    fight.run(ticks=900)
    assert len(fight.hits) > 20
    assert traces(fight.hero) == traces(new_fight().hero)
    run = fight.session.run
    assert (len(run.fighters), run.entities.of(Projectile), run.tokens.held) == (1, [], [])

import pytest

from game.sim.happenings import Died

pytestmark = pytest.mark.pinned("combat")


def test_a_killed_enemy_plays_its_death_once_and_leaves(fight, guardian):
    guardian["health"] = 5
    for _ in range(2):
        fight.tap("light")
        fight.run(ticks=17)
    assert guardian["health"] == 0
    fight.run_until(lambda: not guardian.present)
    assert len(fight.hits) == len(fight.log(Died)) == len(fight.cues.where(tag="GameplayCue.Death")) == 1


def test_death_cancels_abilities_and_removes_temporary_effects(fight, guardian):
    guardian.apply("burn", source=fight.hero)
    guardian.use("club_swipe")
    fight.run(ticks=10)
    guardian["health"] = 0
    assert guardian.has_tag("Shared.Status.Dead")
    assert not guardian.is_using("club_swipe")
    assert guardian.stacks("burn") == 0
    assert guardian["max_health"] == 500


def test_a_burn_can_kill(fight, guardian):
    guardian["health"] = 5
    guardian.apply("burn", source=fight.hero)
    assert fight.run_until("Shared.Status.Dead", on=guardian) == 120


def test_the_dead_are_in_no_ones_way(fight, guardian):
    guardian["health"] = 0
    fight.move(1, 0)
    fight.run(ticks=40)
    assert fight.hero.position[0] > guardian.position[0] + 12


def test_a_dead_hero_loses_the_fight_and_obeys_no_input(fight, guardian):
    fight.hero["health"] = 10
    guardian.use("club_swipe")
    assert fight.play_out(within=60) == "lost"
    died, where = fight.tick, fight.hero.position
    fight.move(1, 0)
    fight.tap("light", "roll", "block", "lock", "fireball")
    fight.run(ticks=60)
    assert not fight.activations.where(actor=fight.hero).after(died)
    assert fight.hero.position == where


def test_an_invulnerable_hero_outlives_a_beating(new_fight):
    fight = new_fight(invulnerable=True)
    fight.spawn("guardian", at=(60, 0))
    fight.run_until("Shared.Event.MeleeHit")
    assert fight.hero["health"] == 100

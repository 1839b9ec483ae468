"""The shipped Colossus: its answer to distance, its arena and its entrance."""

import pytest

from game.content.level import Level, Spawn, Wave
from game.driver.scenes.dialogue import spoken_lines
from game.sim import tags
from game.sim.commands import Retry
from game.testing import Fight
from game.testing.linked import LinkedFight

BARE = Level("floor", waves=(Wave((Spawn("colossus", (200, 0)),)),))


def ready_boss(fight):
    """Returns it once its entrance is over, with the ticks that this took."""
    fight.run_until(lambda: fight.enemies)
    boss, began = fight.enemies[0], fight.tick
    fight.run_until(lambda: not boss.has_tag(tags.INVULNERABLE), within=600)
    return boss, fight.tick - began


def test_it_strikes_a_hero_who_is_off_its_screen():
    fight = Fight(level=BARE)
    boss, _ = ready_boss(fight)
    boss.place((520, 0))
    fight.run_until(lambda: fight.hits, within=300)
    assert fight.hits[0].ability in ("colossus_leap", "colossus_throw")


@pytest.mark.parametrize("attack", ["colossus_leap", "colossus_throw"])
@pytest.mark.parametrize("turns", [False, True])
def test_running_on_is_punished_and_turning_back_at_the_mark_is_not(attack, turns):
    fight = Fight(level=BARE)
    boss, _ = ready_boss(fight)
    fight.move(0, 1)
    boss.use(attack)
    fight.run_until(lambda: any(each.kind in ("leap", "projectile") for each in fight.entities))
    fight.run(ticks=18)  # a person's reaction
    fight.move(0, -1 if turns else 1)
    fight.run(ticks=40)
    assert len(fight.hits) == (0 if turns else 1)


def test_rocks_fall_in_the_last_phase_on_a_bare_floor_until_it_dies():
    fight = Fight(invulnerable=True)
    boss = fight.spawn("colossus", at=(400, 0), ai=False)
    boss["health"] = 1
    fight.run_until(lambda: fight.activations.where(ability="colossus_rockfall"), within=400)
    boss["health"] = 0
    fight.run(ticks=300)
    assert len(fight.activations.where(ability="colossus_rockfall")) == 1


def test_after_a_retry_its_entrance_is_short_and_silent():
    fight = Fight(level=BARE)
    _, first = ready_boss(fight)
    assert spoken_lines(fight.session.run)
    fight.command(Retry())
    _, second = ready_boss(fight)
    assert second < first / 3
    assert not spoken_lines(fight.session.run)


def test_a_guest_who_is_a_bot_sees_a_leap_rise_and_land():
    fight, heights = LinkedFight(bot="expert"), []
    boss = fight.spawn("colossus", at=(220, 0), ai=False)
    fight.run(ticks=15)
    boss.use("colossus_leap")
    for _ in range(100):
        fight.run()
        heights += [pose.height for number, pose in fight.guest.frame.poses.items() if number == boss.id]
    assert max(heights) > heights[-1] == 0


def test_a_boulder_on_a_raised_shield_is_a_hit_and_no_block():
    fight = Fight()
    boss = fight.spawn("colossus", at=(200, 0), ai=False)
    fight.hold("block")
    boss.use("colossus_throw")
    fight.run_until(lambda: fight.hits)
    assert [hit.result for hit in fight.hits] == ["damage"]

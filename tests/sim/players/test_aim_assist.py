import pytest

from game.sim.physics.geometry import from_angle
from game.testing import Fight, assert_replays


def turns_to_enemy(assist, degrees, *, cursor=None, stick=(1, 0)):
    fight = Fight(seed=1)
    way = from_angle(degrees)
    fight.spawn("dummy", at=(60 * way[0], 60 * way[1]), ai=False)
    fight.aim_assist(assist)
    fight.aim(cursor)
    fight.move(*stick)
    fight.tap("light")
    fight.run(1)
    return fight.hero.facing == pytest.approx(way, abs=0.05)


@pytest.mark.parametrize(
    ("assist", "found"),
    [("off", [False] * 4), ("normal", [True, False, True, False]), ("strong", [True] * 4)],
)
def test_aim_assist_sets_how_far_an_attack_bends(assist, found):
    combat = Fight().rules.combat
    assert found == [
        turns_to_enemy(assist, combat.aim_angle - 5),
        turns_to_enemy(assist, combat.strong_aim_angle - 5),
        turns_to_enemy(assist, 170, stick=(0, 0)),
        turns_to_enemy(assist, combat.strong_cursor_angle - 5, cursor=(200, 0)),
    ]


def test_a_lunge_at_the_cursor_stops_short_of_an_enemy_as_one_from_a_key_does():
    places = []
    for cursor in None, (200, 0):
        fight = Fight(seed=1)
        fight.spawn("dummy", at=(55, 0), ai=False)
        fight.aim(cursor)
        fight.tap("heavy")
        fight.run(30)
        places.append(fight.hero.position)
    assert places[1] == pytest.approx(places[0], abs=1)


def test_a_replay_keeps_the_aim_assist(tmp_path):
    fight = Fight(seed=1)
    fight.spawn("dummy", at=(-50, 0), ai=False)
    for assist in "off", "normal":
        fight.aim_assist(assist)
        fight.tap("light")
        fight.run(30)
    assert len(fight.hits) == 1
    fight.save_replay(tmp_path / "assist.axr")
    assert_replays(tmp_path / "assist.axr")

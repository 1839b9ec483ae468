import pytest

pytestmark = pytest.mark.pinned("combat")

LOCKED = "Player.Status.TargetLock"


def enemies_at(fight, *places):
    return [fight.spawn("guardian", at, ai=False) for at in places]


def press(fight, action):
    fight.tap(action)
    fight.run()
    return fight.hero.target


def assert_unlocked(hero):
    assert (hero.target, hero.has_tag(LOCKED), hero.cues, hero["move_speed"]) == (None, False, [], 120)


def test_the_lock_prefers_the_nearest_ahead_to_one_nearer_behind(fight):
    _, ahead, _ = enemies_at(fight, (200, 0), (150, 30), (-50, 0))
    assert press(fight, "lock") == ahead
    assert fight.hero.cues == ["GameplayCue.Lock"]


def test_with_no_one_ahead_it_takes_the_nearest_all_round_and_turns_to_it(fight):
    _, nearest = enemies_at(fight, (-200, 0), (0, -100))
    assert press(fight, "lock") == nearest
    assert fight.hero.facing[0] > 0.5
    fight.run(ticks=10)
    assert fight.hero.facing == pytest.approx((0, -1))


def test_with_no_target_the_lock_ends_cleanly(fight):
    press(fight, "lock")
    assert_unlocked(fight.hero)
    (guardian,) = enemies_at(fight, (100, 0))
    assert press(fight, "lock") == guardian


def test_the_dead_the_hidden_the_distant_and_the_friendly_are_no_targets(fight):
    dead, _, _ = enemies_at(fight, (60, 0), (0, 150), (300, 0))
    dead["health"] = 0
    fight.wall((-50, 80), (50, 90))
    fight.spawn("hero", at=(-60, 0))
    press(fight, "lock")
    assert_unlocked(fight.hero)


def test_a_second_press_lets_go(fight, guardian):
    press(fight, "lock")
    press(fight, "lock")
    assert_unlocked(fight.hero)


def test_switching_takes_the_nearest_on_that_side_or_else_stays(fight):
    middle, right, _, left = enemies_at(fight, (100, 0), (100, 70), (200, 100), (100, -90))
    press(fight, "lock")
    presses = ["next", "next", "previous", "previous", "previous"]
    assert [press(fight, action) for action in presses] == [right, right, middle, left, left]


def test_when_the_target_dies_the_lock_passes_on_until_no_one_is_left(fight):
    first, second = enemies_at(fight, (100, 0), (-150, 0))
    press(fight, "lock")
    first["health"] = 0
    fight.run()
    assert fight.hero.target == second
    second["health"] = 0
    fight.run()
    assert_unlocked(fight.hero)


def test_the_lock_ends_when_the_target_is_out_of_range(fight, guardian):
    press(fight, "lock")
    guardian.place(at=(360, 0))
    fight.run()
    assert fight.hero.target == guardian
    guardian.place(at=(361, 0))
    fight.run()
    assert_unlocked(fight.hero)


def test_a_locked_hero_strafes_slowly(fight):
    (guardian,) = enemies_at(fight, (200, 0))
    press(fight, "lock")
    fight.move(0, 1)
    fight.run(ticks=10)
    before = fight.hero.position[1]
    fight.run(ticks=60)
    assert fight.hero.position[1] - before == pytest.approx(120 * 0.75)
    assert fight.hero.facing == pytest.approx(fight.hero.fighter.direction_to(guardian.fighter), abs=0.01)


def test_the_hero_keeps_the_lock_but_does_not_turn_while_rolling(fight, guardian):
    press(fight, "lock")
    fight.tap("roll")
    fight.run()
    guardian.place(at=(0, 200))
    fight.run(ticks=20)
    assert (fight.hero.target, fight.hero.facing) == (guardian, (1, 0))
    fight.run(ticks=20)
    assert fight.hero.facing[1] > 0.9


@pytest.mark.parametrize("action", ["roll", "block"])
def test_the_lock_can_be_taken_and_dropped_while_rolling_or_blocking(fight, guardian, action):
    fight.hold(action)
    fight.run(ticks=2)
    assert press(fight, "lock") == guardian
    assert press(fight, "lock") is None
    assert fight.hero.is_using(action)
    assert fight.hero["move_speed"] == 120


def test_raising_the_shield_faces_the_target_at_once(fight):
    enemies_at(fight, (-100, 0))
    press(fight, "lock")
    press(fight, "block")
    assert fight.hero.facing == pytest.approx((-1, 0))


MIRE = {"duration": 1.0, "modifiers": [{"attribute": "move_speed", "op": "multiply", "magnitude": 0.5}]}


@pytest.mark.fight(overrides={"effects.test_mire": MIRE})
def test_speed_is_right_afterwards_even_if_a_slow_began_meanwhile(fight, guardian):
    press(fight, "lock")
    fight.hero.apply("test_mire")
    assert fight.hero["move_speed"] < 120 * 0.5
    press(fight, "lock")
    assert fight.hero["move_speed"] == 120 * 0.5
    fight.run(ticks=60)
    assert fight.hero["move_speed"] == 120


def test_the_heros_death_ends_the_lock(fight, guardian):
    press(fight, "lock")
    fight.hero["health"] = 0
    assert_unlocked(fight.hero)

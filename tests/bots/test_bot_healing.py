import pytest

from game.testing import Fight


@pytest.mark.parametrize("bot", ["expert", "novice"])
@pytest.mark.parametrize(("health", "drinks"), [(0.3, True), (0.9, False)])
def test_a_hurt_bot_drinks(bot, health, drinks):
    fight = Fight(seed=1, bot=bot)
    fight.hero["health"] = before = health * fight.hero["max_health"]
    fight.run(90)
    assert (fight.hero["health"] > before) == drinks


def test_a_bot_makes_room_before_it_drinks():
    fight = Fight(seed=1, bot="expert")
    guardian = fight.spawn("guardian", at=(50, 0))
    guardian["max_health"] = guardian["health"] = 1000
    fight.run(20)
    fight.hero["health"] = before = 0.35 * fight.hero["max_health"]
    fight.run_until(lambda: fight.hero.is_using("flask"), within=400)
    assert guardian.alive
    fight.run(50)
    assert fight.hero["health"] > before

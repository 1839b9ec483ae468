import msgspec
import pytest
from msgspec.structs import replace

from game.content.level import Area, Pickup
from game.sim.commands import Resume, Retry
from game.sim.level.progression import Progress, progress_of
from game.testing import Fight

SHRINE, OTHER_SHRINE, HALL = (64, 0), (-64, 0), (256, 0)
NO_REFILL = {"effects.no_refill": {"duration": "infinite", "grants": ["Player.Status.NoRefill"]}}


@pytest.fixture
def level(halls):
    return replace(halls, checkpoints=(*halls.checkpoints, Area.box(-80.0, -32.0, -48.0, 32.0)))


def visit(fight, place):
    fight.hero.place(at=place)
    fight.run(3)
    return fight.hero["flask"]


def test_each_checkpoint_refills_the_flask_once(level):
    fight, left = Fight(level=level), []
    for place in SHRINE, OTHER_SHRINE, SHRINE:
        fight.hero["flask"] = 1
        left.append(visit(fight, place))
    assert left == [fight.hero["max_flask"], fight.hero["max_flask"], 1]


def test_a_retry_and_a_saved_game_keep_what_a_won_fight_cost(level, win_fight):
    fight = Fight(level=level, invulnerable=True)
    visit(fight, OTHER_SHRINE)
    visit(fight, SHRINE)
    fight.hero["flask"] = 1
    visit(fight, HALL)
    win_fight(fight)
    fight.hero["flask"] = 0
    saved = msgspec.json.decode(msgspec.json.encode(progress_of(fight.session.run)), type=Progress)
    continued = Fight(level=level)
    for each, command in (fight, Retry()), (continued, Resume(saved)):
        each.command(command)
        each.run(3)
        assert each.hero["flask"] == 1
        assert visit(each, OTHER_SHRINE) == 1


@pytest.mark.parametrize("refills", [True, False])
def test_a_mode_can_withhold_the_refills_of_checkpoints_and_new_levels(level, refills):
    fight = Fight(level=replace(level, following=(replace(level, name="next"),)), overrides=NO_REFILL)
    if not refills:
        fight.hero.apply("no_refill")
    expected = fight.hero["max_flask"] if refills else 1
    fight.hero["flask"] = 1
    assert visit(fight, SHRINE) == expected
    fight.hero["flask"] = 1
    fight.command(Resume(Progress("next")))
    assert fight.hero["flask"] == expected


def test_a_stone_is_collected_by_touch_and_a_weapon_is_not(halls):
    pickups = Pickup("health_stone", (0.0, 60.0)), Pickup("spear", (0.0, 61.0))
    fight = Fight(level=replace(halls, pickups=pickups))
    fight.hero["health"] = 50
    fight.run(6)
    assert fight.hero["health"] == 50
    fight.move(0, 1)
    fight.run(30)
    assert fight.hero["health"] > 50
    assert [each.item for each in fight.entities] == ["spear"]


@pytest.mark.parametrize(
    ("hero", "stone", "bar"),
    [("hero", "health_stone", "health"), ("hero", "rage_stone", "rage"), ("seer", "rage_stone", "insight")],
)
def test_a_stone_lies_until_the_hero_has_room_for_it(halls, hero, stone, bar):
    fight = Fight(level=replace(halls, pickups=(Pickup(stone, (0.0, 60.0)),)), hero=hero)
    fight.hero[bar] = fight.hero[f"max_{bar}"]
    fight.hero.place((0, 60))
    fight.run(12)
    assert fight.entities
    fight.hero[bar] = 10
    fight.run(12)
    assert not fight.entities
    assert fight.hero[bar] > 10

"""A map's hazards follow a boss's phases."""

from game.content.level import Area, Hazard, Level
from game.sim.ai.safe_ground import ground_dangers
from game.sim.commands import Retry
from game.testing import Fight

HERE, THERE = Area.box(-30, -30, 30, 30), Area.box(270, -30, 330, 30)
HALL = Level(
    "hall",
    hazards=(
        Hazard("lava", HERE, phase=2),
        Hazard("lava", THERE, phase=3),
        Hazard("mire", THERE, until_phase=2),
    ),
)


def states(fight):
    return [danger.phase for danger in ground_dangers(fight.session.run)]


def boss_at(fight, share):
    boss = fight.spawn("colossus", at=THERE.centre, ai=False)
    boss["health"] = share * boss["max_health"]
    fight.run()
    return boss


def test_hazards_warn_and_then_harm_from_their_phase_until_the_boss_falls():
    fight = Fight(level=HALL)
    assert states(fight) == ["idle", "idle", "active"]
    boss = boss_at(fight, 0.5)
    assert states(fight) == ["warning", "idle", "idle"]
    fight.run_until(lambda: states(fight)[0] == "active", within=300)
    assert fight.hero["health"] > 0.9 * fight.hero["max_health"]
    fight.run_until(lambda: fight.hero["health"] < 0.9 * fight.hero["max_health"], within=120)
    boss["health"] = 0
    fight.run()
    assert states(fight) == ["idle", "idle", "active"]


def test_a_retry_puts_the_arena_back():
    fight = Fight(level=HALL)
    boss_at(fight, 0.1)
    assert states(fight) == ["warning", "warning", "idle"]
    fight.command(Retry())
    assert states(fight) == ["idle", "idle", "active"]


def test_a_bot_leaves_the_lava_and_does_not_follow_an_enemy_into_it():
    lake = Level("lake", hazards=(Hazard("lava", Area.box(-40, -300, 400, 300), phase=2),))
    fight = Fight(level=lake, bot="expert")
    boss = fight.spawn("colossus", at=(150, 0), ai=False)
    boss["health"] = boss["max_health"] / 2
    fight.run(ticks=300)
    assert states(fight) == ["active"]
    assert fight.hero["health"] == fight.hero["max_health"]

import pytest

from game.bots import make_bot
from game.bots.doors import way_on
from game.sim.commands import GiveLoot
from game.sim.entities.room_door import RoomDoor
from game.testing import Fight


def after_losing(damage):
    fight = Fight()
    fight.session.run.players[0].stats.count_damage_taken(damage)
    return fight, fight.session.run


@pytest.mark.parametrize(("damage", "wanted"), [(0, {"reckless"}), (100, {"ox_heart", "stone_skin"})])
def test_a_bot_takes_protection_only_if_it_has_been_getting_hurt(damage, wanted):
    fight, run = after_losing(damage)
    fight.session.command(GiveLoot("boon_crossroads"))
    fight.session.bot = make_bot("novice")
    fight.run_until(lambda: run.players[0].boons, within=300)

    assert run.players[0].boons[0] in wanted


@pytest.mark.parametrize(("damage", "wanted"), [(0, "burn"), (100, "vigour")])
def test_and_likewise_a_door(damage, wanted):
    _, run = after_losing(damage)
    doors = ["vigour", "burn"] if wanted == "burn" else ["burn", "vigour"]
    for x, door in enumerate(doors):
        run.entities.add(run, RoomDoor(id=door, position=(x, 0), door=door, elite=False, is_open=True))

    assert doors[int(way_on(run.heroes[0], 1)[0])] == wanted

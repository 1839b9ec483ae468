import pytest

from game.bots import make_bot
from game.bots.doors import way_on
from game.content.boons import Boon
from game.driver import Session
from game.sim.commands import GiveLoot
from game.sim.entities.room_door import RoomDoor
from game.testing import Fight
from gas import UnknownNameError


@pytest.mark.parametrize("seed", range(4))
def test_a_bot_takes_the_card_of_the_family_that_it_favours(seed):
    fight = Fight(seed=seed)
    session, run = fight.session, fight.session.run
    session.command(GiveLoot("boon"))
    fight.run(ticks=1)
    offered = [run.rules.get(Boon, each.name) for each in run.players[0].offer]
    family = [family for boon in offered for family in boon.families][-1]
    session.bot = make_bot(f"expert+spear@{family}", seed)
    fight.run(ticks=240)

    (taken,) = run.players[0].boons
    assert family in run.rules.get(Boon, taken).families


def test_a_bot_takes_its_familys_door_and_else_one_of_any_boon():
    run = Fight().session.run
    for x, door in enumerate(["gold", "burn", "boon", "chill"]):
        run.entities.add(run, RoomDoor(id=door, position=(x, 0), door=door, elite=False, is_open=True))

    assert [way_on(run.heroes[0], 1, family)[0] for family in (None, "burn", "shock", "chill")] == [
        0,
        1,
        2,
        3,
    ]


def test_an_unknown_family_is_refused():
    run = Fight().session.run
    with pytest.raises(UnknownNameError, match="burn"):
        Session(run.rules, run.level, bot=make_bot("expert@brun"))

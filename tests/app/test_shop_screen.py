"""Trading with keys, a pad and the mouse, alone and as a guest."""

import pytest

from game.app.shop import ShopModel
from game.content.level import Level, MerchantSpot
from game.driver import Session
from game.net.conditions import LinkProfile
from game.net.loopback import Rehearsal
from game.sim.commands import GiveReward, Place, SwapLevel
from game.sim.inputs import Input
from game.sim.state.inventory import Piece, Reward
from game.view.screens.shop import TICKS_BEFORE_TRADING, ShopScreen

MARKET = Level("market", merchants=(MerchantSpot((0, -30), "pedlar"),))
COAT = Reward("gear", "padded_coat", piece=Piece("padded_coat", "common"))


@pytest.fixture
def customer(player):
    for command in SwapLevel(MARKET), GiveReward(Reward("gold", gold=140)), *[GiveReward(COAT)] * 2:
        player.session.command(command)
    player.press("F")
    player.wait(TICKS_BEFORE_TRADING)
    assert isinstance(player.screen, ShopScreen)
    return player


@pytest.mark.parametrize(
    "keys", [("DOWN", "RIGHT", "RETURN", "ESCAPE"), ("PAD_DOWN", "PAD_RIGHT", "PAD_A", "PAD_B")]
)
def test_buying_being_refused_and_selling(customer, keys):
    (down, right, accept, back), shop = keys, customer.screen
    inventory, price = customer.run.players[0].inventory, shop.sheet.wares[0].price
    customer.press(accept, down, accept)
    assert (inventory.gold, [each.sold for each in shop.sheet.wares[:2]]) == (140 - price, [True, False])
    assert shop.speech in shop.sheet.words["refusing"]
    paid = shop.sheet.spares[0].price
    customer.press(right, accept, back)
    assert (inventory.gold, "2" in inventory.gear) == (140 - price + paid, False)
    assert customer.screen is customer.game.fight


def test_one_click_shows_a_ware_and_a_second_buys_it(customer):
    shop = customer.screen
    customer.click(shop.wares.place_of(4).center)
    assert not any(each.sold for each in shop.sheet.wares)
    customer.click(shop.wares.place_of(4).center)
    assert shop.sheet.wares[4].sold


def test_a_guest_buys_from_its_own_stock_only_while_it_is_near(shipped):
    session = Session(shipped, MARKET, 3)
    game = Rehearsal(session, LinkProfile())

    def wait():
        for _ in range(15):
            game.step()

    session.command(GiveReward(Reward("gold", gold=999), player=1))
    game.step(Input.of(pressed=["use"]))
    wait()
    model = ShopModel(game.guest.run, 1, "shop 0.0,-30.0", game.guest.request)
    model.buy(0)
    model.buy(0)
    wait()
    sheet = model.sheet()
    assert (sheet.gold, sheet.wares[0].sold) == (999 - sheet.wares[0].price, True)
    session.command(Place(session.run.players[1].hero, (500, 0)))
    model.buy(1)
    wait()
    assert model.sheet() is None
    assert [each.inventory.gold for each in session.run.players] == [0, sheet.gold]

"""A player's requests of a merchant."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Annotated

from msgspec import Meta

from game.content.merchants import Merchant
from game.content.units import Name
from game.sim.commands.base import Command, PlayerNumber
from game.sim.entities.shop import Shop
from game.sim.happenings import Milestone
from game.sim.level.checkpoints import save_health
from game.sim.rewards.shop import buy, sell
from game.sim.state.inventory import MAX_WARES
from game.sim.state.run_state import RunState
from gas import UnknownNameError


class Buy(Command, frozen=True, tag="buy"):
    """Buys a ware, by its place in the player's stock at the shop with this id."""

    shop: Name
    ware: Annotated[int, Meta(ge=0, le=MAX_WARES)]
    player: PlayerNumber = 0

    def execute(self, run: RunState) -> None:
        with _trading(run, self.shop, self.player):
            buy(run, run.player(self.player), self.shop, self.ware)


class Sell(Command, frozen=True, tag="sell"):
    """Sells a piece of gear, by its id in the inventory, at the shop with this id."""

    shop: Name
    piece: Name
    player: PlayerNumber = 0

    def execute(self, run: RunState) -> None:
        with _trading(run, self.shop, self.player) as merchant:
            sell(run, run.player(self.player), merchant, self.piece)


@contextmanager
def _trading(run: RunState, id: str, player: int) -> Iterator[Merchant]:
    hero, shop = run.fighter(run.player(player).hero), run.entities.get(id)
    if not (isinstance(shop, Shop) and shop.serves(hero)):
        raise UnknownNameError(f"the hero is not at an open shop with the id {id!r}")
    merchant = run.rules.get(Merchant, shop.merchant)
    yield merchant
    save_health(run)  # A retry keeps the price paid, so it keeps the healing bought.
    run.event_queue.add(Milestone, hero.id, "traded", id)

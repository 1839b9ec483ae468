"""Joins the shop screen to a run: it reads the player's stock, and passes their trades on."""

from collections.abc import Callable, Iterator, Sequence

from game.content.dialogues import Dialogue, Speaker
from game.content.merchants import Merchant
from game.driver.build import usable_pieces
from game.driver.comparison import compare_wearing
from game.scene.build import Comparison
from game.scene.hud import Card
from game.scene.shop import ShopRow, ShopSheet
from game.sim.commands import AnyRequest, Buy, Sell, Wear
from game.sim.entities.shop import Shop
from game.sim.rewards.gear import piece_card
from game.sim.rewards.loot import card_of, exists
from game.sim.rewards.shop import refusal, selling_price, stock_of
from game.sim.run import Run
from game.sim.state.inventory import Piece
from game.sim.state.player import Player


class ShopModel:
    """A `ShopSource` for one player at one shop. A guest's trades show once the host has made them."""

    def __init__(self, run: Run, player: int, shop: str, request: Callable[[AnyRequest], None]) -> None:
        self._run, self._number, self._shop, self._request = run, player, shop, request
        self._cards: dict[int, Card] = {}
        """Of each ware as it was before it was sold, since a card shows the rank that would come next."""

    def sheet(self) -> ShopSheet | None:
        run, player = self._run, self._player
        shop, hero = run.entities.get(self._shop), run.fighters.get(player.hero)
        if not (isinstance(shop, Shop) and hero and shop.serves(hero)):
            return None
        merchant = run.rules.get(Merchant, shop.merchant)
        speaker = run.rules.get(Speaker, merchant.speaker)
        spares = (
            ShopRow(piece_card(run.rules, piece), selling_price(run.rules, merchant, piece), piece=number)
            for number, piece in self._spares().items()
        )
        return ShopSheet(
            speaker.title,
            speaker.colour,
            merchant.sprite,
            {
                "opening": self._words(merchant.on_opening),
                "buying": self._words(merchant.on_buying),
                "selling": self._words(merchant.on_selling),
                "refusing": self._words(merchant.on_refusing),
            },
            player.inventory.gold,
            tuple(self._wares()),
            tuple(spares),
        )

    def compare(self, row: ShopRow) -> Comparison | None:
        stock = stock_of(self._run, self._player, self._shop)
        if row.piece in self._spares():
            return compare_wearing(self._run, self._number, row.piece)
        if row.ware is not None and row.ware < len(stock) and not row.sold:
            piece = stock[row.ware].reward.piece
            return compare_wearing(self._run, self._number, piece) if piece else None
        return None

    def buy(self, ware: int) -> None:
        self._request(Buy(self._shop, ware))

    def sell(self, piece: str) -> None:
        self._request(Sell(self._shop, piece))

    def wear(self, piece: str) -> None:
        self._request(Wear(piece))

    @property
    def _player(self) -> Player:
        return self._run.players[self._number]

    def _spares(self) -> dict[str, Piece]:
        owned, pieces = self._player.inventory.gear, usable_pieces(self._run, self._player)
        return {number: piece for number, piece in pieces.items() if not owned[number].worn}

    def _wares(self) -> Iterator[ShopRow]:
        run, player, spares = self._run, self._player, self._spares()
        for place, ware in enumerate(stock_of(run, player, self._shop)):
            if not exists(run, ware.reward):
                continue
            if not (ware.sold and place in self._cards):
                self._cards[place] = card_of(run, player, ware.reward)
            bought = (number for number in spares if ware.sold and spares[number] == ware.reward.piece)
            reason = refusal(run, player, ware) or ""
            yield ShopRow(self._cards[place], ware.price, place, next(bought, ""), ware.sold, reason)

    def _words(self, dialogues: Sequence[str]) -> list[str]:
        said = (self._run.rules.get(Dialogue, name).lines for name in dialogues)
        return [" ".join(line.text for line in lines) for lines in said]

"""A merchant's stock, and buying and selling."""

from game.content.gear import Rarity
from game.content.merchants import Merchant
from game.content.rules import Rules
from game.sim.rewards.claims import dice_at, level_loot
from game.sim.rewards.gear import owned_piece, take_off
from game.sim.rewards.gold import add_gold
from game.sim.rewards.loot import SOURCES, exists, give, roll
from game.sim.state.inventory import MAX_SHOPS, Piece, Reward, Ware
from game.sim.state.player import Player
from game.sim.state.run_state import RunState
from gas import UnknownNameError

_PRICE_STEP = 5


def stock_of(run: RunState, player: Player, shop: str) -> list[Ware]:
    """Empty until the player has opened that shop."""
    return level_loot(run, player).stocks.get(shop, [])


def roll_stock(run: RunState, player: Player, shop: str, merchant: Merchant, table: str) -> None:
    """Only the first time, so that a stock never changes."""
    kept = player.loot.level = level_loot(run, player)
    if shop in kept.stocks or len(kept.stocks) >= MAX_SHOPS:
        return
    dice, wares = dice_at(run, player, shop), []
    for reward in roll(run, player, table, dice):
        if (usual := _usual_price(run.rules, merchant, reward)) is not None:
            price = usual * (1 + merchant.price_spread * (2 * dice.random() - 1))
            wares.append(Ware(reward, round(price / _PRICE_STEP) * _PRICE_STEP if price != usual else usual))
    kept.stocks[shop] = wares


def refusal(run: RunState, player: Player, ware: Ware) -> str | None:
    """Why the player cannot buy it, in their terms."""
    if ware.sold or not exists(run, ware.reward):
        return "Sold"
    if reason := SOURCES[ware.reward.kind].why_useless(run, player, ware.reward):
        return reason
    return "Not enough gold" if player.inventory.gold < ware.price else None


def buy(run: RunState, player: Player, shop: str, place: int) -> None:
    stock = stock_of(run, player, shop)
    if not 0 <= place < len(stock):
        raise UnknownNameError(f"the shop has no ware {place}")
    ware = stock[place]
    if reason := refusal(run, player, ware):
        raise UnknownNameError(f"cannot buy {ware.reward.name}: {reason.lower()}")
    player.inventory.gold -= ware.price
    ware.sold = True
    give(run, player, ware.reward)


def selling_price(rules: Rules, merchant: Merchant, piece: Piece) -> int:
    rarity = rules.all(Rarity).get(piece.rarity)
    return int(rarity.value * merchant.pays) if rarity else 0


def sell(run: RunState, player: Player, merchant: Merchant, number: str) -> None:
    add_gold(player, selling_price(run.rules, merchant, owned_piece(player, number).piece))
    take_off(run, player, number)
    del player.inventory.gear[number]


def _usual_price(rules: Rules, merchant: Merchant, reward: Reward) -> int | None:
    if reward.piece:
        return rules.get(Rarity, reward.piece.rarity).value
    return next((price for kind, price in merchant.prices.items() if kind == reward.kind), None)

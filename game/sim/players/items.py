"""Items that a player keeps, and those that one hero gets in place of others."""

from game.content.items import Item
from game.sim.state.player import Player
from game.sim.state.run_state import RunState


def item_for(run: RunState, player: Player, name: str) -> Item:
    """What the item of this name is for the player's hero."""
    items, held = run.rules.all(Item), run.system_of(player).tags
    substitutes = (each for each in items.values() if each.replaces == name and held.has_all(each.requires))
    return next(substitutes, items[name])


def give_item(run: RunState, player: Player, name: str) -> None:
    if name in run.rules.all(Item) and name not in player.items:
        player.items.append(name)
        system = run.system_of(player)
        system.apply(item_for(run, player, name).effect, system, run.hero_level)

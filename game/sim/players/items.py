"""Items that a player keeps."""

from game.content.items import Item
from game.sim.state.player import Player
from game.sim.state.run_state import RunState


def give_item(run: RunState, player: Player, name: str) -> None:
    if name in run.rules.all(Item) and name not in player.items:
        player.items.append(name)
        system = run.system_of(player)
        system.apply(run.rules.get(Item, name).effect, system, run.hero_level)

"""What each player has had from the present level, so that no retry or saved game gives it twice."""

from game.sim.rewards.dice import Dice
from game.sim.rewards.loot import dice_for
from game.sim.state.inventory import MAX_CLAIMS, LevelLoot
from game.sim.state.player import Player
from game.sim.state.run_state import RunState


def level_loot(run: RunState, player: Player) -> LevelLoot:
    """To change it, first assign it to `player.loot.level`."""
    kept, here = player.loot.level, (run.level_state.number, run.level.name)
    return kept if kept and (kept.number, kept.name) == here else LevelLoot(*here)


def claim(run: RunState, player: Player, key: str) -> bool:
    """True only the first time that it is asked for a key in a level."""
    kept = player.loot.level = level_loot(run, player)
    if key in kept.claimed or len(kept.claimed) >= MAX_CLAIMS:
        return False
    kept.claimed.append(key)
    return True


def is_claimed(run: RunState, key: str) -> bool:
    """By any player."""
    return any(key in level_loot(run, player).claimed for player in run.players)


def dice_at(run: RunState, player: Player, key: str) -> Dice:
    """The same whatever the order in which a level's things are reached."""
    return dice_for(run, player, f"{run.level_state.number} {run.level.name} {key}")

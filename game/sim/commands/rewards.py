"""Commands that give rewards, and a player's requests about those that they have."""

from typing import TypeAlias

from game.content.units import Name
from game.sim.commands.base import Command, PlayerNumber
from game.sim.commands.trade import Buy, Sell
from game.sim.happenings import Milestone
from game.sim.rewards.gear import take_off, wear
from game.sim.rewards.loot import Loot, exists, give
from game.sim.rewards.offers import choose, grant_loot
from game.sim.rewards.skills import put_on_key
from game.sim.state.inventory import Reward
from game.sim.state.run_state import RunState
from gas import UnknownNameError
from gas.schema import unknown


class GiveReward(Command, frozen=True, tag="give reward"):
    """Gives a player a boon, a skill, a piece of gear, gold or an item."""

    reward: Reward
    player: PlayerNumber = 0

    def execute(self, run: RunState) -> None:
        if not exists(run, self.reward):
            raise UnknownNameError(f"the rules have no such {self.reward.kind} as {self.reward.name!r}")
        give(run, run.player(self.player), self.reward)


class GiveLoot(Command, frozen=True, tag="give loot"):
    """Rolls a loot table for a player."""

    loot: Name
    player: PlayerNumber = 0

    def execute(self, run: RunState) -> None:
        grant_loot(run, run.player(self.player), run.rules.get(Loot, self.loot).name)


class ChooseBoon(Command, frozen=True, tag="choose boon"):
    """Takes the card of this name from a player's offer."""

    boon: Name
    player: PlayerNumber = 0

    def execute(self, run: RunState) -> None:
        player = run.player(self.player)
        offer = {reward.name: reward for reward in player.offer}
        if self.boon not in offer:
            raise UnknownNameError(unknown("boon on offer", self.boon, offer))
        choose(run, player, offer[self.boon])


class PutOnKey(Command, frozen=True, tag="put on key"):
    """Puts a skill on an action: one that the player knows, or in a level with a rack, any."""

    skill: Name
    action: Name
    player: PlayerNumber = 0

    def execute(self, run: RunState) -> None:
        player = run.player(self.player)
        put_on_key(player, run.fighter(player.hero), self.skill, self.action)
        _announce_equipping(run, self.player, self.skill)


class Wear(Command, frozen=True, tag="wear"):
    """Puts on a piece of gear, by its id in the inventory."""

    piece: Name
    instead_of: Name | None = None
    player: PlayerNumber = 0

    def execute(self, run: RunState) -> None:
        wear(run, run.player(self.player), self.piece, self.instead_of)
        _announce_equipping(run, self.player, self.piece)


class TakeOff(Command, frozen=True, tag="take off"):
    """Stops wearing a piece of gear."""

    piece: Name
    player: PlayerNumber = 0

    def execute(self, run: RunState) -> None:
        take_off(run, run.player(self.player), self.piece)
        _announce_equipping(run, self.player, self.piece)


def _announce_equipping(run: RunState, player: int, name: str) -> None:
    run.event_queue.add(Milestone, run.player(player).hero, "equipped", name)


AnyRequest: TypeAlias = ChooseBoon | PutOnKey | Wear | TakeOff | Buy | Sell
"""Choices from a menu, which a guest may make too. One that is not allowed raises UnknownNameError."""

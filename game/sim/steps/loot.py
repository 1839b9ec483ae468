"""The step that gives loot."""

from collections.abc import Iterable

from game.content.items import LootRef
from game.content.units import Name
from game.sim.entities.dropped_loot import drop_rewards, drop_table
from game.sim.rewards.claims import claim
from game.sim.rewards.loot import dice_for
from game.sim.scripts.fields import Number
from game.sim.scripts.scope import Scope
from game.sim.scripts.step import Step
from game.sim.state.inventory import Reward
from gas import Problem
from gas.schema import Table, problem


class LootStep(Step, frozen=True, tag="loot", kw_only=True):
    """Drops loot at the step's point for the caster's player, or for all if the caster is not a hero."""

    sentence = "Drop loot[ from {loot}][ worth {gold} gold]"
    example = Table(gold=10)

    loot: LootRef | None = None
    """The loot table to roll."""
    gold: Number = 0
    """The amount of gold to drop."""
    once: bool = True
    """Whether each player gets this loot only once in a level, even after a retry."""
    name: Name = ""
    """A label that lets `once` tell this step from another with the same `loot` and `gold`."""

    def check(self) -> Iterable[Problem]:
        if not (self.loot or self.gold):
            yield problem("loot", "is missing; give `loot`, `gold` or both")

    def run(self, scope: Scope) -> None:
        run, at = scope.run, scope.point(self)
        if not run.decides_for(None):
            return
        own = run.player_of(scope.caster) if scope.caster else None
        gold = int(scope.bounded(self.gold, "gold"))
        for player in [own] if own else run.players:
            if self.once and not claim(run, player, f"step {self.name} {self.loot} {self.gold}"[:200]):
                continue
            dice = dice_for(run, player, f"gift {player.loot.gifts}")
            player.loot.gifts += 1
            drop_rewards(run, player, [Reward("gold", gold=gold)] if gold else [], at, dice)
            if self.loot:
                drop_table(run, player, self.loot, at, dice)

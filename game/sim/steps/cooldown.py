"""The step that brings an ability back sooner."""

from typing import Annotated

from game.sim.scripts.fields import Number, Who
from game.sim.scripts.scope import Scope
from game.sim.scripts.step import Step
from gas.schema import names


class CooldownStep(Step, frozen=True, tag="cooldown", kw_only=True):
    """Shortens one of the caster's cooldowns."""

    ability: Annotated[str, names("abilities")] | None = None
    """By default, the one that is being cast."""
    seconds: Number | None = None
    """By how much; by default, all of it."""

    def run(self, scope: Scope) -> None:
        caster = scope.caster
        for granted in caster.system.abilities(self.ability or scope.cast.ability)[:1] if caster else ():
            if self.seconds is None:
                granted.reset_cooldown()
            else:
                granted.shorten_cooldown(scope.bounded(self.seconds, "seconds"))

    def acts_on(self) -> Who:
        return "caster"

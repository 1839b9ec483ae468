"""The step that brings an ability back sooner."""

from typing import Annotated

from game.sim.scripts.fields import Number, Who
from game.sim.scripts.scope import Scope
from game.sim.scripts.step import Step
from game.sim.state.fighter import Fighter
from game.sim.tags import includes
from gas import Granted
from gas.schema import Tag, names


class CooldownStep(Step, frozen=True, tag="cooldown", kw_only=True):
    """Shortens the caster's cooldowns."""

    sentence = "Shorten the cooldown[ of {ability}][ of all {tagged}][ by {seconds} s]"

    ability: Annotated[str, names("abilities")] | None = None
    """The ability whose cooldown is shortened. The default is the one that is being cast."""
    tagged: Tag | None = None
    """Shortens the cooldown of every ability that has this tag, instead of that of `ability`."""
    seconds: Number | None = None
    """How many seconds to take off the cooldown. The default is all that is left."""

    def run(self, scope: Scope) -> None:
        caster = scope.caster
        for granted in self._abilities(caster, scope) if caster else ():
            if self.seconds is None:
                granted.reset_cooldown()
            else:
                granted.shorten_cooldown(scope.bounded(self.seconds, "seconds"))

    def _abilities(self, caster: Fighter, scope: Scope) -> list[Granted]:
        if self.tagged:
            return [each for each in caster.system.abilities() if includes(each.ability.tags, self.tagged)]
        return caster.system.abilities(self.ability or scope.cast.ability)[:1]

    def acts_on(self) -> Who:
        return "caster"

"""The step that removes effects."""

from collections.abc import Sequence
from typing import Annotated

from game.sim.scripts.fields import Number, Who
from game.sim.scripts.scope import Scope
from game.sim.scripts.step import Description, Step
from gas import Effect, Library
from gas.schema import names


class RemoveStep(Step, frozen=True, tag="remove", kw_only=True):
    """Removes effects, whoever applied them."""

    sentence = "Remove {effects}[ from the {to}]"

    effects: Sequence[Annotated[str, names("effects")]]
    """The effects to remove."""
    to: Who = "target"
    """Who loses the effects."""
    stacks: Number | None = None
    """How many stacks of each effect to remove. The default is all of them."""

    def run(self, scope: Scope) -> None:
        fighter = scope.fighter(self.to)
        stacks = None if self.stacks is None else int(scope.bounded(self.stacks, "stacks"))
        if fighter and scope.can_change(fighter) and stacks != 0:
            for effect in self.effects:
                if effect in scope.run.rules.all(Effect):
                    fighter.system.remove(effect, stacks)

    def acts_on(self) -> Who:
        return self.to

    def describe(self, library: Library) -> Description:
        return Description(needs_target=self.to == "target")

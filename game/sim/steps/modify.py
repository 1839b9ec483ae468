"""The step that adds to an attribute."""

from functools import cache

from game.sim import tags
from game.sim.scripts.fields import Number, Who
from game.sim.scripts.outline import estimate
from game.sim.scripts.scope import Scope
from game.sim.scripts.step import Description, Step
from gas import Effect, Library, Modifier, SetByCaller
from gas.schema import AttributeName, Table


class ModifyStep(Step, frozen=True, tag="modify", kw_only=True):
    """Adds an amount to an attribute, as an instant effect does."""

    sentence = "Add {amount} to {attribute}[ of the {to}]"
    example = Table(attribute="healing", amount=20, to="caster")

    attribute: AttributeName
    """The attribute to add to, such as `healing` to heal. A fighter that lacks it is not affected."""
    amount: Number
    """The amount to add, which may be negative."""
    to: Who = "target"
    """Whose attribute is changed."""

    def run(self, scope: Scope) -> None:
        fighter = scope.fighter(self.to)
        if fighter and fighter.alive and self.attribute in fighter.system and scope.can_change(fighter):
            values = {tags.MAGNITUDE: scope.bounded(self.amount, "amount", least=-1e9)}
            context = scope.context(location=fighter.position)
            fighter.system.apply(_adding_to(self.attribute), values=values, context=context)

    def acts_on(self) -> Who:
        return self.to

    def describe(self, library: Library) -> Description:
        amount = estimate(self.amount, library)
        wounds = self.attribute == "damage_taken" or (self.attribute == "health" and amount < 0)
        return Description(
            harms=wounds and self.to == "target",
            heals=self.attribute == "healing" or (self.attribute == "health" and amount > 0),
            needs_target=self.to == "target",
        )


@cache
def _adding_to(attribute: str) -> Effect:
    marks = [tags.DAMAGE] if attribute == "damage_taken" else []
    return Effect(
        f"modify {attribute}", [Modifier(attribute, "add", SetByCaller(tags.MAGNITUDE))], tags=marks
    )

"""The step that applies effects."""

from collections.abc import Mapping, Sequence
from typing import Annotated

from game.sim import tags
from game.sim.scripts.fields import Number, Who
from game.sim.scripts.outline import changes
from game.sim.scripts.scope import Scope
from game.sim.scripts.step import Description, Step
from gas import Effect, Library
from gas.schema import Table, Tag, names


class ApplyStep(Step, frozen=True, tag="apply", kw_only=True):
    """Applies effects, with the caster as their source. A shield does not block them."""

    sentence = "Apply {effects}[ to the {to}]"

    effects: Sequence[Annotated[str, names("effects")]]
    """The effects to apply, in order."""
    values: Mapping[Tag, Number] = Table()
    """The set-by-caller numbers for the effects."""
    to: Who = "target"
    """Who receives the effects."""

    def run(self, scope: Scope) -> None:
        fighter = scope.fighter(self.to)
        if fighter is None or not scope.can_change(fighter):
            return
        values = {tag: scope.number(value, tag) for tag, value in self.values.items()}
        context = scope.context(location=fighter.position)
        for effect in self.effects:
            if spec := scope.spec(effect, values, context):
                fighter.system.apply(spec)

    def acts_on(self) -> Who:
        return self.to

    def describe(self, library: Library) -> Description:
        known = filter(None, map(library.all(Effect).get, self.effects))
        damages = any(tags.includes(effect.tags, tags.DAMAGE) for effect in known)
        return Description(
            harms=self.to == "target" and (damages or changes(self.effects, "damage_taken", library)),
            heals=changes(self.effects, "healing", library),
            needs_target=self.to == "target",
            effects=tuple(self.effects),
            values=tuple(self.values),
        )

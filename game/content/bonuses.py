"""What boons, gear and affixes have in common."""

from collections.abc import Iterable, Sequence
from typing import Annotated

from msgspec import Meta

from gas import INFINITE, AbilityGrant, Effect, Entry, Modifier, Problem
from gas.schema import AbilityRef, EffectRef, GrantedTags, formula, problem

HeroCondition = Annotated[str, formula(subjects=("caster",), variables=())]


class Bonus(Entry, frozen=True, kw_only=True):
    """An upgrade that is shown on a card, and keeps an effect on the hero who has it."""

    title: str
    """The name on the card."""
    description: str
    """One line for the card. A key in braces, such as `{damage}`, is replaced by that key's value."""
    effect: EffectRef | None = None
    """An infinite effect for the hero. Give either this, or `modifiers`, `abilities` and `grants`."""
    modifiers: Sequence[Modifier] = ()
    """Changes to the hero's attributes, which last while the hero has this upgrade."""
    abilities: Sequence[AbilityRef] = ()
    """Abilities that the hero gains, at this upgrade's level."""
    grants: GrantedTags = ()
    """Tags that the hero gains."""
    when: bool | HeroCondition = True
    """The upgrade is offered or dropped only if this condition is true. The hero is `caster`."""
    weight: Annotated[float, Meta(ge=0, le=1000)] = 1
    """The relative chance of being picked at random. At 0 it is never picked."""

    @property
    def lasting_effect(self) -> EffectRef:
        return self.effect or f"{self.table}_{self.name}"

    def check(self) -> Iterable[Problem]:
        has_own = self.modifiers or self.abilities or self.grants
        if self.effect and has_own:
            yield problem(
                "effect", "cannot be combined with `modifiers`, `abilities` or `grants`; move those into it"
            )
        elif not (self.effect or has_own):
            yield problem("effect", "is missing; give `effect`, `modifiers`, `abilities` or `grants`")

    def inner_entries(self) -> Iterable[Entry]:
        if self.effect:
            return ()
        abilities = [AbilityGrant(each) for each in self.abilities]
        name = str(self.lasting_effect)
        return [Effect(name, self.modifiers, INFINITE, grants=self.grants, abilities=abilities)]

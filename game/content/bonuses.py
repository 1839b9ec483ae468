"""What boons, gear and affixes have in common."""

from collections.abc import Iterable, Sequence
from typing import Annotated

from msgspec import Meta

from gas import INFINITE, AbilityGrant, Effect, Entry, Modifier, Problem
from gas.schema import AbilityRef, EffectRef, GrantedTags, formula, problem

HeroCondition = Annotated[str, formula(subjects=("caster",), variables=())]


class Bonus(Entry, frozen=True, kw_only=True):
    """Something with a card, which keeps an effect on the hero who has it."""

    title: str
    """Its name on the card."""
    description: str
    """What it does, in a line. A key in braces, such as `{damage}`, stands for that key's value."""
    effect: EffectRef | None = None
    """An infinite effect. `modifiers`, `abilities` and `grants` are short for one."""
    modifiers: Sequence[Modifier] = ()
    """What it does to the hero's attributes."""
    abilities: Sequence[AbilityRef] = ()
    """Abilities that the hero has, at its level."""
    grants: GrantedTags = ()
    """Tags that the hero has."""
    when: bool | HeroCondition = True
    """It is offered or dropped only if this is true, with the hero as `caster`."""
    weight: Annotated[float, Meta(ge=0, le=1000)] = 1
    """How likely it is to be rolled, beside the others. At 0 it never is."""

    @property
    def lasting_effect(self) -> EffectRef:
        return self.effect or f"{self.table}_{self.name}"

    def check(self) -> Iterable[Problem]:
        has_own = self.modifiers or self.abilities or self.grants
        if self.effect and has_own:
            yield problem("effect", "cannot go with `modifiers`, `abilities` or `grants`; move those into it")
        elif not (self.effect or has_own):
            yield problem("effect", "is missing; give it that, or `modifiers`, `abilities` or `grants`")

    def inner_entries(self) -> Iterable[Entry]:
        if self.effect:
            return ()
        abilities = [AbilityGrant(each) for each in self.abilities]
        name = str(self.lasting_effect)
        return [Effect(name, self.modifiers, INFINITE, grants=self.grants, abilities=abilities)]

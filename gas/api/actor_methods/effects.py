"""An actor's methods for effects."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING

from gas.api.actor_methods.base import ActorMethods
from gas.api.effects import Applied
from gas.core.reactions import operation
from gas.effects.application import apply_spec
from gas.effects.context import Context
from gas.effects.definitions import EffectQuery, EffectRef
from gas.effects.lifecycle import drop_stacks, remove_effect
from gas.effects.plan import make_spec
from gas.effects.queries import find_effects
from gas.effects.removal import drop_from_all
from gas.effects.spec import Spec
from gas.effects.state import ActiveEffect
from gas.errors import GasError, require_whole, shown

if TYPE_CHECKING:
    from gas.api.actor import AbilitySystem


class EffectMethods(ActorMethods):
    """Applies, finds and removes effects."""

    __slots__ = ()

    def spec(
        self,
        effect: EffectRef,
        level: float = 1,
        values: Mapping[str, float] | None = None,
        context: Context | None = None,
        stacks: int = 1,
    ) -> Spec:
        """An effect from this actor, for applying later. The actor's tags and snapshots are captured now."""
        return make_spec(self.world.effect_plans[effect], self, level, values, context, stacks)

    def apply(
        self,
        effect: EffectRef | Spec,
        source: AbilitySystem | None = None,
        level: float = 1,
        values: Mapping[str, float] | None = None,
        context: Context | None = None,
        stacks: int = 1,
    ) -> Applied:
        """Applies an effect to this actor. `values` are its set-by-caller numbers."""
        bare = source is None and level == 1 and values is None and context is None and stacks == 1
        if type(effect) is Spec:
            if not bare:
                raise GasError("a spec already has its source, level, values and context; apply it by itself")
            spec, plan = effect, self.world.effect_plans[effect.effect]
            for tag in spec.tags.spellings.values():
                self.world.require_tag(tag)
        else:
            try:
                plan = self.world.effect_plans[effect]
            except TypeError:
                raise GasError(f"apply takes one Effect, its name or a Spec, not {shown(effect)}") from None
            spec = plan.bare_spec if bare else make_spec(plan, source, level, values, context, stacks)
        try:
            result = apply_spec(self, plan, spec)
        finally:
            if self.reactions.error:
                self.reactions.settle()
        if result is None:
            return self._applied_at_once
        if isinstance(result, ActiveEffect):
            return Applied(self._system, result.id, None, plan.name)
        return Applied(self._system, 0, result, plan.name)

    def remove(self, which: Applied | EffectRef | EffectQuery, stacks: int | None = None) -> int:
        """Removes effects, or that many stacks from each. Returns how many effects it touched."""
        if stacks is not None and require_whole("stacks", stacks) < 1:
            raise GasError(f"stacks must be 1 or more, not {stacks}; leave it out to remove them all")
        if not isinstance(which, Applied):
            return self._remove_matching(which, stacks)
        if which.target is not self._system:
            raise GasError(f"that effect is on {which.target}, not on {self}")
        active = self.effect_state.active.get(which.id)
        if active is None or active.plan.name != which.name or not self.authority:
            return 0
        try:
            if stacks is None:
                remove_effect(active)
            else:
                drop_stacks(active, stacks)
        finally:
            if self.reactions.error:
                self.reactions.settle()
        return 1

    @operation
    def _remove_matching(self, which: EffectRef | EffectQuery, stacks: int | None) -> int:
        if which is None:
            raise GasError("remove takes a handle, an Effect, its name or an EffectQuery, not None")
        found = [self.effect_state.active.get(applied.id) for applied in self.effects(which)]
        losses = dict.fromkeys(filter(None, found) if self.authority else (), stacks)
        drop_from_all(losses)
        return len(losses)

    @operation
    def effects(self, which: EffectRef | EffectQuery | None = None) -> list[Applied]:
        """The lasting effects, oldest first: all, those of one definition, or those that match a query."""
        actives = find_effects(self, which)
        return [Applied(self._system, active.id, None, active.plan.name) for active in actives]

    def stack_count(self, effect: EffectRef) -> int:
        """The stacks of all its lasting effects of this name or definition, inhibited or not."""
        return sum(active.stacks for active in find_effects(self, effect))

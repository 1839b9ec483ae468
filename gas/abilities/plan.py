"""An ability with its names resolved and its relationships worked in."""

from __future__ import annotations

from copy import copy
from typing import Any, Self

from gas.abilities.definitions import Ability, Relationship
from gas.core.saved_fields import overrides
from gas.definitions.library import Library
from gas.effects.plan import EffectPlan
from gas.effects.scopes import FormulaPlan
from gas.effects.state import EffectWorld
from gas.tags import TagSet


class AbilityPlan:
    """An ability, compiled."""

    # Only these differ from one world to the next; `bound_to` sets them.
    kind: type[Any]
    """The class of its behaviour."""
    shared: Any
    """The one behaviour of a shared ability, or None."""
    filters_events: bool
    has_own_check: bool
    gives_values: bool
    cooldown: EffectPlan | None

    def __init__(self, ability: Ability, library: Library) -> None:
        self.ability, self.name, self.key = ability, ability.name, library.key_of(ability)
        self.tags = TagSet(ability.tags)
        self._kind: Any = library.code(ability.behaviour) if ability.behaviour else None
        self.settings = ability.late_parts(library).get("settings")

        rules: list[Ability | Relationship] = [ability]
        rules += [row for row in library.all(Relationship).values() if self.tags.has(row.tag)]
        self.blocks = [tag for rule in rules for tag in rule.blocks]
        self.cancels = [rule for rule in rules if rule.cancels or rule.cancels_except]
        self.requires = list(dict.fromkeys(tag for rule in rules for tag in rule.requires))
        self.blocked_by = list(dict.fromkeys(tag for rule in rules for tag in rule.blocked_by))
        self.toggle = next((rule.toggle for rule in rules if rule.toggle is not None), None)

        self.cost = ability.cost_effect("cost", ability.cost, library)
        self.extra_costs = [
            (extra, ability.cost_effect("cost", extra.cost, library)) for extra in ability.extra_costs
        ]
        marked = ability.with_formulas_marked(library)
        self._cooldown = marked.cooldown_effect()
        self.has_default_cooldown_tag = marked.has_default_cooldown_tag
        self.when = None if ability.when is None else FormulaPlan(ability.when, library)
        self.containers = {tag.lower(): container for tag, container in ability.containers.items()}
        self.triggers = [
            (kind, tag.lower())
            for trigger in ability.triggers
            for kind in ("event", "tag_added", "tag_present")
            if (tag := getattr(trigger, kind))
        ]

    def bound_to(self, world: EffectWorld) -> Self:
        plan, default = copy(self), world.factories.behaviour
        plan.kind = self._kind or default
        plan.filters_events = overrides(plan.kind, default, "responds_to")
        plan.has_own_check = overrides(plan.kind, default, "why_not")
        plan.gives_values = overrides(plan.kind, default, "caller_values")
        plan.shared = plan.kind() if self.ability.instancing == "shared" else None
        plan.cooldown = None if self._cooldown is None else world.effect_plans[self._cooldown]
        return plan

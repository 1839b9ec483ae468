"""An ability with its names resolved and its relationships worked in."""

from __future__ import annotations

from copy import copy
from typing import TYPE_CHECKING, Self, cast

from gas.abilities.behaviour import Behaviour
from gas.definitions.abilities import Ability, Relationship
from gas.saved_fields import overrides
from gas.tags import TagSet

if TYPE_CHECKING:
    from gas.effects.plan import Plan
    from gas.library import Library
    from gas.world import World


class AbilityPlan:
    # Only these differ from one world to the next; `bound_to` sets them.
    shared: Behaviour | None
    cooldown: Plan | None

    def __init__(self, ability: Ability, library: Library) -> None:
        self.ability, self.name, self.key = ability, ability.name, library.key_of(ability)
        self.tags = TagSet(ability.tags)
        self.kind = cast(type[Behaviour], library.code(ability.behaviour or Behaviour))
        self.settings = ability.late_parts(library).get("settings")
        self.filters_events = overrides(self.kind, Behaviour, "responds_to")
        self.has_own_check = overrides(self.kind, Behaviour, "why_not")
        self.gives_values = overrides(self.kind, Behaviour, "caller_values")

        rules: list[Ability | Relationship] = [ability]
        rules += [row for row in library.all(Relationship).values() if self.tags.has(row.tag)]
        self.blocks = [tag for rule in rules for tag in rule.blocks]
        self.cancels = [tag for rule in rules for tag in rule.cancels]
        self.requires = list(dict.fromkeys(tag for rule in rules for tag in rule.requires))
        self.blocked_by = list(dict.fromkeys(tag for rule in rules for tag in rule.blocked_by))

        self.cost = ability.price_effect("cost", ability.cost)
        self.extra_costs = [
            (extra, ability.price_effect("cost", extra.cost)) for extra in ability.extra_costs
        ]
        self._cooldown = ability.cooldown_effect()
        self.containers = {tag.lower(): container for tag, container in ability.containers.items()}
        self.triggers = [
            (kind, tag.lower())
            for trigger in ability.triggers
            for kind in ("event", "tag_added", "tag_present")
            if (tag := getattr(trigger, kind))
        ]

    def bound_to(self, world: World) -> Self:
        plan = copy(self)
        plan.shared = self.kind() if self.ability.instancing == "shared" else None
        plan.cooldown = None if self._cooldown is None else world._plans[self._cooldown]
        return plan

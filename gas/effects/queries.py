"""Picking effects by name, definition or query."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from gas.definitions.effects import Effect, EffectQuery, EffectRef
from gas.definitions.queries import TagQuery
from gas.errors import GasError, shown
from gas.tags import Tags

if TYPE_CHECKING:
    from gas.actor import AbilitySystem
    from gas.effects.active import Active
    from gas.effects.plan import Plan
    from gas.effects.spec import Spec


def find_effects(actor: AbilitySystem, which: EffectRef | EffectQuery | None) -> list[Active]:
    world, actives = actor.world, list(actor._effects.active.values())
    if isinstance(which, EffectQuery):
        return [active for active in actives if query_matches(which, active.plan, active.spec)]
    if not isinstance(which, str | Effect | None):
        raise GasError(f"expected one Effect, its name or an EffectQuery, not {shown(which)}")
    if not isinstance(which, str):
        return [active for active in actives if which is None or active.plan.effect == which]
    found = [active for active in actives if active.plan.name == which]
    listed = world.library.all(Effect)
    if not found and listed and which not in listed and all(p.name != which for p in world._plans.values()):
        world.library.get(Effect, which)  # Neither listed nor ever used, so it is a slip: this says so.
    return found


def query_matches(query: EffectQuery, plan: Plan, spec: Spec) -> bool:
    world = plan.world
    return (
        _tags_match(query.tags, plan.all_tags)
        and _tags_match(query.asset_tags, plan.tags)
        and _tags_match(query.source_tags, spec.source_tags)
        and (query.attribute is None or any(m.attribute == query.attribute for m in plan.modifiers))
        and (query.source_object is None or query.source_object == spec.context.source_object)
        and (query.effect is None or world._plans[query.effect].key == plan.key)
        and (query.test is None or bool(world._reactions.call(None, world.library.code(query.test), spec)))
    )


def _tags_match(wanted: Sequence[str] | TagQuery, tags: Tags) -> bool:
    if isinstance(wanted, TagQuery):
        return wanted.empty or wanted.matches(tags)
    return not wanted or tags.has_any(wanted)

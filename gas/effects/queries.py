"""Picking effects by name, definition or query."""

from __future__ import annotations

from collections.abc import Sequence

from gas.conditions import TagQuery
from gas.effects.definitions import Effect, EffectQuery, EffectRef
from gas.effects.plan import EffectPlan
from gas.effects.spec import Spec
from gas.effects.state import ActiveEffect, EffectTarget, EffectWorld
from gas.errors import GasError, shown
from gas.tags import Tags


def find_effects(actor: EffectTarget, which: EffectRef | EffectQuery | None) -> list[ActiveEffect]:
    world, actives = actor.world, list(actor.effect_state.active.values())
    if isinstance(which, EffectQuery):
        return [active for active in actives if query_matches(world, which, active.plan, active.spec)]
    if not isinstance(which, str | Effect | None):
        raise GasError(f"expected one Effect, its name or an EffectQuery, not {shown(which)}")
    if not isinstance(which, str):
        return [active for active in actives if which is None or active.plan.effect == which]
    found = [active for active in actives if active.plan.name == which]
    listed = world.library.all(Effect)
    if (
        not found
        and listed
        and which not in listed
        and all(p.name != which for p in world.effect_plans.values())
    ):
        world.library.get(Effect, which)  # Neither listed nor ever used, so it is a mistake: this says so.
    return found


def query_matches(world: EffectWorld, query: EffectQuery, plan: EffectPlan, spec: Spec) -> bool:
    return (
        _tags_match(query.tags, plan.all_tags | spec.tags)
        and _tags_match(query.asset_tags, plan.tags | spec.tags)
        and _tags_match(query.source_tags, spec.source_tags)
        and (query.attribute is None or any(m.attribute == query.attribute for m in plan.modifiers))
        and (query.source_object is None or query.source_object == spec.context.source_object)
        and (query.effect is None or world.effect_plans[query.effect].key == plan.key)
        and (query.test is None or bool(world.reactions.call(None, world.library.code(query.test), spec)))
    )


def _tags_match(wanted: Sequence[str] | TagQuery, tags: Tags) -> bool:
    if isinstance(wanted, TagQuery):
        return wanted.empty or wanted.matches(tags)
    return not wanted or tags.has_any(wanted)

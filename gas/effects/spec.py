"""An effect made ready to apply."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING

from msgspec import Struct
from msgspec.structs import replace

from gas.context import Context
from gas.definitions.effects import Effect, EffectRef
from gas.definitions.shapes import Table
from gas.errors import GasError, require_finite, shown
from gas.tags import NO_TAGS, TagSet, lineage

if TYPE_CHECKING:
    from gas.actor import AbilitySystem
    from gas.effects.plan import Plan

NOTHING: Mapping[str, float] = Table()


class Spec(Struct, frozen=True, repr_omit_defaults=True):
    """An effect with its level, context and captures from its source. One spec can hit many targets."""

    effect: Effect | str
    context: Context
    level: float = 1
    stacks: int = 1
    values: Mapping[str, float] = NOTHING
    """Set-by-caller numbers, under lower-case tags."""
    source_tags: TagSet = NO_TAGS
    captured: Mapping[str, float] = NOTHING

    @property
    def name(self) -> str:
        return self.effect if isinstance(self.effect, str) else self.effect.name

    def value(self, tag: str, default: float | None = None) -> float:
        """A set-by-caller number."""
        value = self.values.get(tag.lower(), default)
        if value is None:
            raise GasError(f"effect {self.name!r} needs a number for {tag}; pass values={{{tag!r}: ...}}")
        return value

    def with_values(self, values: Mapping[str, float]) -> Spec:
        return replace(self, values={**self.values, **_by_key(values)})

    def with_context(self, **fields: object) -> Spec:
        """A copy whose context has these fields changed, such as where it hit."""
        return replace(self, context=replace(self.context, **fields))

    def __str__(self) -> str:
        source = self.context.instigator
        return f"level {self.level:g}" + ("" if source is None else f", from actor {source}")


def make_spec(
    plan: Plan,
    source: AbilitySystem | None,
    level: float = 1,
    values: Mapping[str, float] | None = None,
    context: Context | None = None,
    stacks: int = 1,
    tags: TagSet = NO_TAGS,
) -> Spec:
    world = plan.world
    if stacks != 1:
        _check_stacks(plan, stacks)
    if level != 1:
        level = require_finite("level", level)
    captured = NOTHING
    if context is not None:
        if not isinstance(context, Context):
            raise GasError(f"context must be a Context, such as world.context(...), not {shown(context)}")
        if source is None:
            source = world.find(context.instigator)
    if source is None:
        context = context or plan.bare_spec.context
    else:
        if getattr(source, "world", None) is not world:
            world._require_actor(f"the source of {plan.name!r}", source)
        if context is None:
            context = world.context(instigator=source.id)
        elif context.instigator != source.id:
            context = replace(context, instigator=source.id)
        tags = source._tags.frozen() | tags if tags.spellings else source._tags.frozen()
        if plan.spec_readings:
            captured = {r.key: r.of(source) for r in plan.spec_readings if r.attribute in source._slots}
    return Spec(plan.key, context, level, stacks, _by_key(values) if values else NOTHING, tags, captured)


def follow_up(target: AbilitySystem, effect: EffectRef, after: Spec) -> Spec:
    """The spec of an effect that another one sets off."""
    spec = make_spec(target.world._plans[effect], None, after.level, after.values, after.context)
    # What the first captured stands in for a source that has gone since.
    return replace(spec, source_tags=after.source_tags, captured={**after.captured, **spec.captured})


def _check_stacks(plan: Plan, stacks: int) -> None:
    if not isinstance(stacks, int) or stacks < 1:
        raise GasError(f"stacks must be a whole number, 1 or more, not {stacks!r}")
    if plan.effect.stacking is None:
        raise GasError(f"effect {plan.name!r} does not stack; give it `stacking`, or apply it {stacks} times")


def _by_key(values: Mapping[str, float]) -> dict[str, float]:
    if not hasattr(values, "items"):
        raise GasError(f"values must map tags to numbers, such as {{'Data.Damage': 5}}, not {shown(values)}")
    return {lineage(tag)[0]: require_finite(tag, value) for tag, value in values.items()}

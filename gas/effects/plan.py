"""An effect with its names resolved and its questions answered ahead, so that applying it is quick."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from copy import copy
from typing import TYPE_CHECKING, Any, Generic, Protocol, Self, TypeVar

from gas.attributes.aggregation import stacked
from gas.definitions.base import Entry
from gas.definitions.effects import INFINITE, Conditional, Effect, Execution, Modifier
from gas.definitions.magnitudes import Capture, SetByCaller
from gas.definitions.queries import Condition, Requirements
from gas.definitions.references import Part, walk
from gas.effects.amounts import CallerAmount, Captured, Reading, compile_amount
from gas.effects.spec import Spec
from gas.errors import GasError
from gas.tags import Tags, TagSet

if TYPE_CHECKING:
    from gas.actor import AbilitySystem
    from gas.library import Library
    from gas.world import World

E = TypeVar("E", bound=Entry)
P = TypeVar("P", bound="Bindable")

_MOST_PLANS_KEPT = 4096


class Bindable(Protocol):
    def bound_to(self, world: World) -> Self: ...


class Plans(dict[Any, P], Generic[E, P]):
    """Plans by definition or by name, made on first use. Worlds that share a library share the work."""

    def __init__(self, world: World, kind: type[E], make: Callable[[E, Library], P]) -> None:
        self._world, self._kind, self._make = world, kind, make

    def __missing__(self, key: object) -> P:
        library = self._world.library
        if not isinstance(key, str | self._kind):
            raise GasError(f"expected an {self._kind.__name__} or its name, not {key!r:.60}")
        definition = library.get(self._kind, key)
        if library.key_of(definition) is definition:
            library.verify(definition, self._world._attributes)
        # Definitions built at run time would otherwise pile up.
        for kept in (self, library._plans):
            if len(kept) >= _MOST_PLANS_KEPT:
                kept.clear()
        if definition not in library._plans:
            library._plans[definition] = self._make(definition, library)
        self[key] = library._plans[definition].bound_to(self._world)
        return self[key]


class ModifierPlan:
    __slots__ = ("amount", "attribute", "channel", "conditional", "constant", "op", "source", "target")

    def __init__(self, modifier: Modifier, library: Library) -> None:
        self.attribute, self.op, self.channel = modifier.attribute, modifier.op, modifier.channel
        self.amount = compile_amount(modifier.magnitude, library)
        self.constant = modifier.magnitude if isinstance(modifier.magnitude, float) else None
        self.source, self.target = _unless_empty(modifier.source), _unless_empty(modifier.target)
        self.conditional = bool(self.source or self.target)

    def allowed(self, spec: Spec, target_tags: Tags) -> bool:
        return (not self.source or self.source.met_by(spec.source_tags)) and (
            not self.target or self.target.met_by(target_tags)
        )


class ExecutionPlan:
    def __init__(self, execution: Execution, library: Library) -> None:
        self.definition = execution
        self.function = library.code(execution.calculation) if execution.calculation else None
        self.readings = {name: Reading(capture) for name, capture in execution.captures.items()}


class Plan:
    # Only these differ from one world to the next; `bound_to` sets them.
    world: World
    bare_spec: Spec
    fixed_ticks: int | None

    def __init__(self, effect: Effect, library: Library) -> None:
        self.effect, self.name, self.key = effect, effect.name, library.key_of(effect)
        self.tags, self.all_tags = TagSet(effect.tags), TagSet([*effect.tags, *effect.grants])
        self.modifiers = [ModifierPlan(modifier, library) for modifier in effect.modifiers]
        self.executions = [ExecutionPlan(execution, library) for execution in effect.executions]

        self.instant = effect.duration is None
        self.period = effect.period
        self.lasting_modifiers = [] if self.instant or effect.period else self.modifiers
        self.changed_attributes = list(dict.fromkeys(m.attribute for m in self.lasting_modifiers))
        self.duration = None
        if effect.duration is not None and effect.duration != INFINITE:
            self.duration = compile_amount(effect.duration, library)
        self.scales = bool(effect.stacking and effect.stacking.scale)

        amounts = [modifier.amount for modifier in self.modifiers]
        readings = [reading for amount in amounts for reading in amount.readings]
        readings += [reading for execution in self.executions for reading in execution.readings.values()]
        self.live_readings = [] if self.instant else [reading for reading in readings if reading.live]
        if self.duration:
            amounts.append(self.duration)
            readings += self.duration.readings
        self.source_readings = [reading for reading in readings if reading.from_source]
        # An instant effect with only plain modifiers reads its target once anyway.
        once = self.instant and not self.executions
        self.target_readings = [reading for reading in readings if not reading.from_source and not once]
        self.required_values = [a.tag for a in amounts if isinstance(a, CallerAmount) and a.default is None]

        self.requires = _unless_empty(effect.requires)
        self.ongoing = _unless_empty(effect.ongoing)
        self.removed_when = _unless_empty(effect.removed_when)
        self.test = library.code(effect.test) if effect.test else None
        self.watches_tags = bool(
            self.ongoing or self.removed_when or any(modifier.target for modifier in self.lasting_modifiers)
        )
        self.sequels = _sequels_with_inputs(effect, library)
        self.needs_inputs = bool(
            self.sequels or self.required_values or self.source_readings or self.target_readings
        )
        self.conditional = any(modifier.conditional for modifier in self.lasting_modifiers)
        self.overrides = any(modifier.op == "override" for modifier in self.lasting_modifiers)
        self.gated = bool(self.requires or self.removed_when or self.test or effect.chance < 1)
        self.holds_more = bool(effect.grants or effect.blocks or effect.immune_to)
        self.has_extras = bool(effect.abilities or effect.cancels or effect.cues)
        self.indexed = bool(self.watches_tags or effect.stacking or self.live_readings or effect.grants)
        self.has_sequel = bool(effect.removes or effect.also)
        self.same_for_all = all(m.constant is not None and not m.conditional for m in self.modifiers)
        """Whether its modifiers do the same whatever the spec."""
        self.has_aftermath = bool(effect.on_expiry or effect.on_early_removal or effect.on_removal)
        # Follow-ups may come when the source has gone, so what they read from it is captured now too.
        self.spec_readings = [
            Reading(capture) for capture in dict.fromkeys(_source_captures(effect, library))
        ]
        constants = [m.constant for m in self.lasting_modifiers if m.constant is not None]
        self._constants = constants if len(constants) == len(self.lasting_modifiers) else None

    def bound_to(self, world: World) -> Self:
        plan, seconds = copy(self), self.effect.duration
        plan.world, plan.bare_spec = world, Spec(self.key, world.context())
        plan.fixed_ticks = max(world.ticks(seconds), 1) if isinstance(seconds, float) else None
        return plan

    def stays_on(self, tags: Tags) -> bool:
        """Whether a target with these tags neither inhibits nor removes the effect."""
        removed = self.removed_when and self.removed_when.met_by(tags)
        return not removed and (not self.ongoing or self.ongoing.met_by(tags))

    def magnitudes(self, target: AbilitySystem, spec: Spec, captured: Captured, stacks: int) -> list[float]:
        """Those of the lasting modifiers."""
        amounts = self._constants or [
            modifier.amount.value(spec, captured, target) if modifier.attribute in target._slots else 0.0
            for modifier in self.lasting_modifiers
        ]
        if stacks == 1 or not self.scales:
            return amounts
        return [
            stacked(m.op, amount, stacks) for m, amount in zip(self.lasting_modifiers, amounts, strict=True)
        ]

    def ticks(self, target: AbilitySystem, spec: Spec, captured: Captured) -> int | None:
        """The duration, which is at least one tick; None if it is infinite."""
        if self.duration is None:
            return None
        return max(self.world.ticks(self.duration.value(spec, captured, target)), 1)


def _sequels_with_inputs(first: Effect, library: Library) -> list[Conditional]:
    """The follow-ups that are bound to come, given their source tags, and that need something passed on."""
    found = [Conditional(first)]
    for earlier in found:
        effect = library.get(Effect, earlier.effect)
        unasked = [each for run in effect.executions if not run.calculation for each in run.conditional]
        for each in (*effect.also, *unasked, *effect.on_expiry, *effect.on_removal):
            further = each if isinstance(each, Conditional) else Conditional(each)
            further = further.replace(source_tags=sorted({*earlier.source_tags, *further.source_tags}))
            if further not in found:
                found.append(further)
    return [each for each in found[1:] if _takes_inputs(library.get(Effect, each.effect))]


def _takes_inputs(effect: Effect) -> bool:
    return any(
        isinstance(each, Part) and isinstance(each.definition, Capture | SetByCaller) for each in walk(effect)
    )


def _source_captures(first: Effect, library: Library) -> Iterator[Capture]:
    """What an effect, and every effect that it can lead to, reads from the source."""
    effects = [first]
    for effect in effects:
        for found in walk(effect):
            if isinstance(found, Part):
                if isinstance(found.definition, Capture) and found.definition.of == "source":
                    yield found.definition
            elif found.table == Effect.table and (further := library.get(Effect, found.name)) not in effects:
                effects.append(further)


def _unless_empty(requirements: Condition | None) -> Requirements | None:
    return requirements if isinstance(requirements, Requirements) and not requirements.empty else None

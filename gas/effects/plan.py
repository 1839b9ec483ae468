"""An effect with its names resolved and its questions answered ahead, so that applying it is quick."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from copy import copy
from functools import lru_cache
from typing import TYPE_CHECKING, Any, Generic, Protocol, Self, TypeVar

from msgspec.structs import replace

from gas.attributes.aggregation import stacked
from gas.definitions.base import Entry
from gas.definitions.effects import INFINITE, Conditional, Effect, Execution, Modifier
from gas.definitions.magnitudes import Capture, SetByCaller
from gas.definitions.queries import Condition, Requirements
from gas.definitions.references import Part, Reference, walk
from gas.definitions.shapes import Table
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
NONE_KEPT: Mapping[int, float] = Table()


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
        inputs = _inputs_of_chain(effect, library)
        # Follow-ups may come when the source has gone, so what they read from it is captured too.
        self.spec_readings = [
            Reading(each) for each in inputs if isinstance(each, Capture) and each.of == "source"
        ]
        self.has_aftermath = bool(effect.on_expiry or effect.on_early_removal or effect.on_removal)
        leads_on = not self.instant and (
            self.has_aftermath or any(run.conditional for run in effect.executions)
        )
        self.passed_on = [each for each in self.spec_readings if each.live and leads_on]
        """What a lasting effect follows on its source, for the sake of its follow-ups."""
        live = [] if self.instant else [reading for reading in readings if reading.live]
        self.live_readings = live + self.passed_on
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
        self.sequels = _certain_sequels(effect) if inputs else []
        self.needs_inputs = bool(
            self.sequels
            or self.passed_on
            or self.required_values
            or self.source_readings
            or self.target_readings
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

    def magnitudes(
        self,
        target: AbilitySystem,
        spec: Spec,
        captured: Captured,
        stacks: int,
        kept: Mapping[int, float] = NONE_KEPT,
    ) -> list[float]:
        """Those of the lasting modifiers. `kept` has, by position, any that are to stay as they are."""
        scaled = stacks != 1 and self.scales
        if self._constants is not None and not scaled:
            return self._constants
        amounts = []
        for position, modifier in enumerate(self.lasting_modifiers):
            amount = kept.get(position)
            if amount is None:
                present = self._constants is not None or modifier.attribute in target._slots
                amount = modifier.amount.value(spec, captured, target) if present else 0.0
                amount = stacked(modifier.op, amount, stacks) if scaled else amount
            amounts.append(amount)
        return amounts

    def spec_to_pass_on(self, spec: Spec, captured: Captured) -> Spec:
        """What follow-ups inherit: the spec, with the last values that the effect read from its source."""
        last = {each.key: captured[each.key] for each in self.passed_on if each.key in captured}
        return replace(spec, captured={**spec.captured, **last}) if last else spec

    def ticks(self, target: AbilitySystem, spec: Spec, captured: Captured) -> int | None:
        """The duration, which is at least one tick; None if it is infinite."""
        if self.duration is None:
            return None
        return max(self.world.ticks(self.duration.value(spec, captured, target)), 1)


def _certain_sequels(effect: Effect) -> list[Conditional]:
    """The follow-ups that are bound to come, given their source tags."""
    unasked = [each for run in effect.executions if not run.calculation for each in run.conditional]
    sequels = (*effect.also, *unasked, *effect.on_expiry, *effect.on_removal)
    return [each if isinstance(each, Conditional) else Conditional(each) for each in sequels]


def _inputs_of_chain(first: Effect, library: Library) -> list[Capture | SetByCaller]:
    """The captures and set-by-caller numbers of an effect, and of every effect that it can lead to."""
    inputs: dict[Capture | SetByCaller, None] = {}
    effects, named = [first], set[str]()
    for effect in effects:
        own, further = _inputs_and_effects_in(effect)
        inputs |= own
        effects += [library.get(Effect, name) for name in further if name not in named]
        named.update(further)
    return list(inputs)


# Each effect of a chain asks about all the later ones.
@lru_cache(maxsize=_MOST_PLANS_KEPT)
def _inputs_and_effects_in(effect: Effect) -> tuple[dict[Capture | SetByCaller, None], dict[str, None]]:
    found = list(walk(effect))
    parts = [each.definition for each in found if isinstance(each, Part)]
    return (
        dict.fromkeys(part for part in parts if isinstance(part, Capture | SetByCaller)),
        {each.name: None for each in found if isinstance(each, Reference) and each.table == Effect.table},
    )


def _unless_empty(requirements: Condition | None) -> Requirements | None:
    return requirements if isinstance(requirements, Requirements) and not requirements.empty else None

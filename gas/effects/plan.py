"""An effect with its names resolved and its questions answered ahead, so that applying it is quick."""

from __future__ import annotations

from collections.abc import Mapping
from copy import copy
from math import floor
from typing import Self

from msgspec import Struct
from msgspec.structs import replace

from gas.attributes.aggregation import stacked
from gas.attributes.definitions import Capture
from gas.conditions import Condition, Requirements
from gas.core.clock import SLACK, GameClock
from gas.definitions.base import INFINITE, Entry
from gas.definitions.curves import Scalable
from gas.definitions.formula_fields import parsed
from gas.definitions.library import Library
from gas.definitions.references import Part, Reference, WrittenFormula, walk_shallow
from gas.definitions.shapes import Table
from gas.effects.amounts import CallerAmount, compile_amount
from gas.effects.context import Context
from gas.effects.definitions import (
    Conditional,
    Count,
    Effect,
    EffectEvent,
    Execution,
    Modifier,
    Occasion,
    as_conditional,
)
from gas.effects.interfaces import CaptureActor, CaptureWorld
from gas.effects.magnitudes import FromFormula, SetByCaller
from gas.effects.readers import Captured, CaptureReader, FormulaCapture, captures_in, reader_for
from gas.effects.scopes import FormulaPlan
from gas.effects.spec import NOTHING, Spec, values_by_key
from gas.errors import GasError, require_finite, shown
from gas.tags import NO_TAGS, Tags, TagSet

NONE_KEPT: Mapping[int, float] = Table()


class ModifierPlan:
    """A modifier with its magnitude compiled."""

    __slots__ = (
        *("absorbs", "against", "amount", "attribute", "channel"),
        *("conditional", "constant", "op", "position", "source", "target"),
    )

    def __init__(self, modifier: Modifier, position: int, library: Library) -> None:
        self.position = position
        self.attribute, self.op, self.channel = modifier.attribute, modifier.op, modifier.channel
        self.amount = compile_amount(modifier.magnitude, library)
        self.constant = modifier.magnitude if isinstance(modifier.magnitude, float) else None
        self.source, self.target = _unless_empty(modifier.source), _unless_empty(modifier.target)
        self.conditional = bool(self.source or self.target)
        self.absorbs, self.against = modifier.absorbs, _unless_empty(modifier.against)

    @property
    def is_plain(self) -> bool:
        """Whether it always counts, and working out its magnitude runs no user's code."""
        return not self.conditional and self.amount.repeatable

    def allowed(self, spec: Spec, target_tags: Tags) -> bool:
        return (not self.source or self.source.met_by(spec.source_tags)) and (
            not self.target or self.target.met_by(target_tags)
        )


class ExecutionPlan:
    """An execution with its function found and its captures compiled."""

    def __init__(self, execution: Execution, library: Library) -> None:
        self.definition = execution
        self.function = library.code(execution.calculation) if execution.calculation else None
        self.readings = {name: CaptureReader(capture) for name, capture in execution.captures.items()}


class EffectPlan:
    """An effect, compiled. The flags let the common cases skip what they do not use."""

    # Only these differ from one world to the next; `bound_to` sets them.
    world: CaptureWorld
    bare_spec: Spec
    fixed_ticks: int | None

    def __init__(self, effect: Effect, library: Library) -> None:
        self.effect, self.name, self.key = effect, effect.name, library.key_of(effect)
        self.tags, self.all_tags = TagSet(effect.tags), TagSet([*effect.tags, *effect.grants])
        self.granted_keys = list(TagSet(effect.grants).implied)
        """The keys of the tags that it grants, and of their ancestors."""
        self.modifiers = [ModifierPlan(each, at, library) for at, each in enumerate(effect.modifiers)]
        self.executions = [ExecutionPlan(execution, library) for execution in effect.executions]

        self.instant = effect.duration is None
        self._library = library
        self.period, self.clock = effect.period, effect.clock
        self.period_scales = not isinstance(effect.period, float | None)
        self.lasting_modifiers = [] if self.instant or effect.period else self.modifiers
        self.changed_attributes = list(dict.fromkeys(m.attribute for m in self.lasting_modifiers))
        self.duration = None
        if effect.duration is not None and effect.duration != INFINITE:
            self.duration = compile_amount(effect.duration, library)
        self.scales = bool(effect.stacking and effect.stacking.scale)
        stacking = effect.stacking
        self.has_restack_rules = stacking is not None and any(
            rule != "replace" for rule in (stacking.higher_level, stacking.lower_level, stacking.other_source)
        )
        self.children = [as_conditional(child) for child in effect.children]
        self.events: dict[Occasion, list[EffectEvent]] = {}
        for event in effect.events:
            self.events.setdefault(event.on, []).append(event)

        self.shields = {at: modifier for at, modifier in enumerate(self.modifiers) if modifier.absorbs}
        """By position, the modifiers that absorb."""

        amounts = [modifier.amount for modifier in self.modifiers if not modifier.absorbs]
        readings = [reading for amount in amounts for reading in amount.readings]
        readings += [reading for execution in self.executions for reading in execution.readings.values()]
        self.requires_formula, self.ongoing_formula, self.removal_formula = (
            FormulaPlan(test, library) if isinstance(test, str) else None
            for test in (effect.requires, effect.ongoing, effect.removed_when)
        )
        self.watches_formulas = not self.instant and bool(self.ongoing_formula or self.removal_formula)
        for test in filter(None, (self.ongoing_formula, self.removal_formula)):
            readings += test.readings
        inputs = _inputs_of_chain(effect, library)
        # Follow-ups may come when the source has gone, so what they read from it is captured too.
        self.spec_readings = [
            reader_for(each) for each in inputs if not isinstance(each, SetByCaller) and each.of == "source"
        ]
        has_removal_effects = bool(effect.on_expiry or effect.on_early_removal or effect.on_removal)
        self.acts_on_removal = has_removal_effects or bool(effect.events)
        leads_on = not self.instant and (
            has_removal_effects or effect.children or any(run.conditional for run in effect.executions)
        )
        self.passed_on = [each for each in self.spec_readings if each.live and leads_on]
        """What a lasting effect follows on its source, for the sake of its follow-ups."""
        live = [] if self.instant else [reading for reading in readings if reading.live]
        self.live_readings = live + self.passed_on
        # These are worked out when the effect is applied, and follow nothing.
        for amount in filter(None, [self.duration, *(shield.amount for shield in self.shields.values())]):
            amounts.append(amount)
            readings += amount.readings
        if self.requires_formula:
            readings += [reading for reading in self.requires_formula.readings if reading.from_source]
        self.source_readings = [reading for reading in readings if reading.from_source]
        # An instant effect with only plain modifiers reads its target once anyway.
        once = self.instant and not self.executions
        self.target_readings = [reading for reading in readings if not reading.from_source and not once]
        self.required_values = [a.tag for a in amounts if isinstance(a, CallerAmount) and a.default is None]

        self.requires = _unless_empty(effect.requires)
        self.ongoing = _unless_empty(effect.ongoing)
        self.removed_when = _unless_empty(effect.removed_when)
        self.may_be_inhibited = bool(self.ongoing or self.ongoing_formula)
        self.test = library.code(effect.test) if effect.test else None
        self.watches_tags = bool(
            self.ongoing or self.removed_when or any(modifier.target for modifier in self.lasting_modifiers)
        )
        self.follow_ups = _certain_follow_ups(effect) if inputs else []
        self.needs_inputs = bool(
            self.follow_ups
            or self.passed_on
            or self.required_values
            or self.source_readings
            or self.target_readings
        )
        self.conditional = any(modifier.conditional for modifier in self.lasting_modifiers)
        self.overrides = any(modifier.op == "override" for modifier in self.lasting_modifiers)
        self.gated = bool(self.requires or self.removed_when or self.test or effect.chance < 1)
        self.gated |= bool(self.requires_formula or self.removal_formula)
        self.cancels = bool(effect.cancels or effect.cancels_except)
        self.has_tag_rules = bool(effect.grants or effect.blocks or effect.immune_to)
        self.owns_or_cancels = bool(effect.abilities or self.cancels or effect.cues or effect.children)
        self.switches_more = self.has_tag_rules or self.owns_or_cancels
        """Whether turning it on does more than change attributes."""
        self.groups = {at: m.strongest_of for at, m in enumerate(effect.modifiers) if m.strongest_of}
        """By position, the groups that its modifiers are in."""
        self.indexed = bool(
            self.groups or self.watches_tags or effect.stacking or self.live_readings or effect.grants
        )
        self.indexed |= bool(self.shields)
        self.acts_on_apply = bool(effect.removes or effect.shortens or effect.also or effect.events)
        only_modifies = len(self.modifiers) == 1 and not self.executions and not effect.cues
        self.only_modifier = self.modifiers[0] if only_modifies and self.modifiers[0].is_plain else None
        """Set if executing the effect is nothing but this one modifier."""
        self.same_for_all = all(m.constant is not None and not m.conditional for m in self.modifiers)
        """Whether its modifiers do the same whatever the spec."""
        constants = [m.constant for m in self.lasting_modifiers if m.constant is not None and not m.absorbs]
        self.constants = constants if len(constants) == len(self.lasting_modifiers) else None
        """The magnitudes of the lasting modifiers, for one stack, if all are plain numbers."""

    def bound_to(self, world: CaptureWorld) -> Self:
        plan, seconds = copy(self), self.effect.duration
        plan.world, plan.bare_spec = world, Spec(self.key, world.context())
        plan.fixed_ticks = plan.whole_ticks(seconds) if isinstance(seconds, float) else None
        return plan

    def scaled(self, value: Scalable, level: float) -> float:
        """By the plan's own library, which the world may be in the middle of leaving."""
        return self._library.scale(value, level)

    def period_at(self, level: float) -> float | None:
        return None if self.period is None else self.scaled(self.period, level)

    def count_at(self, count: Count, level: float) -> int:
        """A number of stacks. A curve that should give 3 may give a hair less."""
        return count if type(count) is int else floor(self.scaled(count, level) + SLACK)

    def stays_on(self, tags: Tags) -> bool:
        """Whether a target with these tags neither inhibits nor removes the effect."""
        removed = self.removed_when and self.removed_when.met_by(tags)
        return not removed and (not self.ongoing or self.ongoing.met_by(tags))

    def magnitudes(
        self,
        target: CaptureActor,
        spec: Spec,
        captured: Captured,
        stacks: int,
        kept: Mapping[int, float] = NONE_KEPT,
    ) -> list[float]:
        """Those of the lasting modifiers. `kept` has, by position, any that are to stay as they are."""
        scaled = stacks != 1 and self.scales
        if self.constants is not None and not scaled:
            return self.constants
        amounts = []
        for position, modifier in enumerate(self.lasting_modifiers):
            amount = kept.get(position)
            if amount is None:
                present = self.constants is not None or modifier.attribute in target.attribute_state.slots
                amount = modifier.amount.value(spec, captured, target) if present else 0.0
                amount = stacked(modifier.op, amount, stacks) if scaled else amount
            amounts.append(amount)
        return amounts

    def spec_to_pass_on(self, spec: Spec, captured: Captured) -> Spec:
        """What follow-ups inherit: the spec, with the last values that the effect read from its source."""
        last = {each.key: captured[each.key] for each in self.passed_on if each.key in captured}
        return replace(spec, captured={**spec.captured, **last}) if last else spec

    def ticks(self, target: CaptureActor, spec: Spec, captured: Captured) -> int | None:
        """The duration, which is at least one tick; None if it is infinite."""
        if self.duration is None:
            return None
        return self.whole_ticks(self.duration.value(spec, captured, target))

    def whole_ticks(self, time: float) -> int:
        """A time in the effect's own unit as ticks of its timeline, and at least one."""
        return max(GameClock.ticks(time) if self.clock else self.world.ticks(time), 1)


def make_spec(
    plan: EffectPlan,
    source: CaptureActor | None,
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
            world.require_actor(f"the source of {plan.name!r}", source)
        if context is None:
            context = world.context(instigator=source.id)
        elif context.instigator != source.id:
            context = replace(context, instigator=source.id)
        tags = source.tag_state.frozen() | tags if tags.spellings else source.tag_state.frozen()
        if plan.spec_readings:
            captured = {
                r.key: r.of(source)
                for r in plan.spec_readings
                if r.attribute in source.attribute_state.slots or r.on_every_actor
            }
    return Spec(
        plan.key, context, level, stacks, values_by_key(values) if values else NOTHING, tags, captured
    )


def _check_stacks(plan: EffectPlan, stacks: int) -> None:
    if not isinstance(stacks, int) or stacks < 1:
        raise GasError(f"stacks must be a whole number, 1 or more, not {stacks!r}")
    if plan.effect.stacking is None:
        raise GasError(f"effect {plan.name!r} does not stack; give it `stacking`, or apply it {stacks} times")


def _certain_follow_ups(effect: Effect) -> list[Conditional]:
    """The follow-ups that are bound to come, given their source tags."""
    unasked = [each for run in effect.executions if not run.calculation for each in run.conditional]
    follow_ups = (*effect.also, *effect.children, *unasked, *effect.on_expiry, *effect.on_removal)
    return list(map(as_conditional, follow_ups))


_Input = Capture | FormulaCapture | SetByCaller


class _Contents(Struct, frozen=True):
    """What one entry holds, without looking into the entries that are nested in it."""

    inputs: dict[_Input, None]
    leads_to: list[Entry | str]
    """Its nested entries, and the names of effects."""


def _inputs_of_chain(first: Effect, library: Library) -> list[_Input]:
    """The captures and set-by-caller numbers of an effect, and of every effect that it can lead to."""
    inputs: dict[_Input, None] = {}
    effects, seen = [first], set[Entry | str]()
    for effect in effects:
        entries: list[Entry] = [effect]
        for entry in entries:
            contents = _contents_of(entry, library)
            inputs |= contents.inputs
            for further in contents.leads_to:
                if further not in seen:
                    seen.add(further)
                    if isinstance(further, str):
                        effects.append(library.get(Effect, further))
                    else:
                        entries.append(further)
    return list(inputs)


def _contents_of(entry: Entry, library: Library) -> _Contents:
    """It is kept, because each effect of a chain asks about all the later ones."""
    contents: _Contents | None = library.compiled.get((_Contents, entry))
    if contents is None:
        _, *written = walk_shallow(Part((), entry))
        found = [
            library.name_or_formula(each) if isinstance(each, WrittenFormula) else each for each in written
        ]
        snapshots = [
            each.path
            for each in found
            if isinstance(each, Part)
            and isinstance(each.definition, FromFormula)
            and each.definition.snapshot
        ]
        read: list[_Input] = [
            capture
            for each in found
            if isinstance(each, WrittenFormula) and each.rules.subjects is None
            for capture in captures_in(parsed(each.text), each.path[:-1] in snapshots)
        ]
        parts = [each.definition for each in found if isinstance(each, Part)]
        names = [each.name for each in found if isinstance(each, Reference) and each.table == Effect.table]
        contents = library.compiled[_Contents, entry] = _Contents(
            dict.fromkeys([*(part for part in parts if isinstance(part, Capture | SetByCaller)), *read]),
            [*(part for part in parts if isinstance(part, Entry)), *names],
        )
    return contents


def _unless_empty(requirements: Condition | None) -> Requirements | None:
    return requirements if isinstance(requirements, Requirements) and not requirements.empty else None

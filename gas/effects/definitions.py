"""Effects: the only way that attributes and tags change for a reason."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, Annotated, Literal, Self, TypeAlias

from msgspec import Meta

from gas.attributes.definitions import Capture, Operation
from gas.conditions import Condition, Requirements, TagQuery
from gas.definitions.base import (
    AttributeName,
    Code,
    CueTag,
    Definition,
    Entry,
    Fraction,
    GrantedTags,
    MatchedAbilities,
    Seconds,
    SentEvent,
    Tag,
    TestedTags,
    names,
    unit,
)
from gas.definitions.curves import ByLevel, CurveRef, Scalable, Scaled
from gas.definitions.formula_fields import SteadyFormula, parsed
from gas.definitions.library import Library
from gas.definitions.shapes import Table
from gas.effects.magnitudes import Magnitude, constants_in
from gas.errors import Problem, find_cycle, problem
from gas.tags import TagSet

if TYPE_CHECKING:
    EffectRef: TypeAlias = "Effect | str"
    _AbilityRef: TypeAlias = Entry | str  # Abilities are a layer above.
else:
    EffectRef = Annotated[str, names("effects")]
    _AbilityRef = Annotated[str, names("abilities")]


MIN_PERIOD = 0.001

Count: TypeAlias = int | ByLevel | CurveRef | Scaled
Period: TypeAlias = Annotated[float, Meta(ge=MIN_PERIOD), unit("seconds")] | ByLevel | CurveRef | Scaled
Recipient: TypeAlias = Literal["target", "source"]
Occasion: TypeAlias = Literal[
    "apply", "period", "stack_change", "expiry", "early_removal", "removal", "immunity"
]
RestackRule: TypeAlias = Literal["replace", "reset", "keep", "refuse"]


class Modifier(Definition, frozen=True):
    """One change to one attribute."""

    attribute: AttributeName
    """The attribute to change."""
    op: Operation
    """The operation. Each channel computes (input + add) × multiply_additive ÷ divide_additive × multiply ÷
    divide + add_final.
    """
    magnitude: Magnitude
    """The size of the change."""
    channel: Annotated[int, Meta(ge=0)] = 0
    """The stage in which the modifier applies. Channels run in order, each on the previous one's result."""
    source: Condition | None = None
    """The modifier counts only if the source's tags, as they were captured, pass this condition."""
    target: Condition | None = None
    """The modifier counts only while the target's tags pass this condition."""
    strongest_of: Annotated[str, Meta(pattern=r"\S", examples=["haste"])] | None = None
    """A group name. Of an attribute's lasting modifiers in the same group, only the strongest counts."""
    absorbs: AttributeName | None = None
    """Makes the modifier a shield that absorbs this attribute's losses, or its gains if it is meta."""
    against: Condition | None = None
    """A shield absorbs only effects whose own tags and spec's tags pass this condition."""

    def check(self) -> Iterable[Problem]:
        if self.against and not self.absorbs:
            yield problem("against", "applies only to a shield; name the attribute that it `absorbs`")
        if self.absorbs and (self.op != "add" or any(n < 0 for n in constants_in(self.magnitude))):
            yield problem("absorbs", "a shield is an amount to use up, so it must `add` a positive magnitude")
        if self.absorbs and self.strongest_of:
            yield problem("strongest_of", "shields are used up in turn; to keep only one, use `removes`")


class Conditional(Definition, frozen=True):
    """A follow-up effect that has a condition, or that goes to the source instead of the target."""

    effect: EffectRef
    """The effect to apply."""
    source_tags: TestedTags = ()
    """The effect is applied only if the source had all of these tags."""
    to: Recipient = "target"
    """Who receives the effect. An effect for the source is skipped if there is no source any more."""


class EffectEvent(Definition, frozen=True):
    """An event that an effect sends. Its `magnitude` is the stack count, and its `data` is the `Spec`."""

    tag: SentEvent
    """The tag of the event to send."""
    on: Occasion = "apply"
    """When it is sent. "immunity" is when this effect refuses another, which the event describes."""
    to: Recipient = "target"
    """Who receives the event. An event for the source is skipped if there is no source any more."""


class Execution(Definition, frozen=True):
    """Code that computes modifiers from captured attributes, when an instant effect or a period runs."""

    calculation: Code | None = None
    """A function that takes a `Calculation` and calls its `output`."""
    captures: Mapping[str, Capture] = Table()
    """The attributes that the calculation may read, under the names that it uses for them."""
    constants: Mapping[str, float] = Table()
    """Named numbers that the calculation reads like captures, so that a designer can tune them."""
    conditional: Sequence[EffectRef | Conditional] = ()
    """Effects that are applied if the calculation asks for them, or always if there is no calculation."""


class Stacking(Definition, frozen=True):
    """How repeated applications of an effect merge into one instance with a stack count."""

    by: Literal["target", "source"] = "target"
    """Whether the target has one stack count, or one per source. Applications with no source share one."""
    limit: Count = 0
    """The highest stack count, rounded down if it scales with level. A plain 0 or less means no limit."""
    duration: Literal["refresh", "never", "extend", "independent"] = "refresh"
    """What a new stack does to the timer: restarts it, leaves it, extends it, or gets its own timer."""
    max_duration: Seconds | None = None
    """The longest time that `duration = "extend"` can leave on the timer."""
    period: Literal["keep", "reset"] = "keep"
    """Whether a new stack keeps the period's timing, or restarts it and repeats the first execution."""
    expiry: Literal["clear", "drop_one", "restart"] = "clear"
    """What happens when the timer runs out: the effect ends, it loses one stack and the timer restarts, or
    only the timer restarts.
    """
    scale: bool = True
    """Whether the effect's magnitudes grow with the stack count."""
    overflow: Sequence[EffectRef | Conditional] = ()
    """Effects to apply whenever an application would exceed the `limit`."""
    deny_overflow: bool = False
    """Whether an application at the `limit` is refused, so that it does not refresh the effect."""
    clear_on_overflow: bool = False
    """Whether an application at the `limit` is refused, and also removes all the stacks."""
    at_limit: Sequence[EffectRef | Conditional] = ()
    """Effects to apply when the stack count reaches the `limit`."""
    consume: bool = False
    """Whether all the stacks are removed when the count reaches the `limit`."""
    per_application: Count = 1
    """How many stacks one application adds. It is rounded down if it scales with level."""
    by_level: bool = False
    """Whether applications at different levels stack separately."""
    higher_level: RestackRule = "replace"
    """What an application at a higher level does: it replaces the stack's spec, also resets the count, keeps
    the old spec, or is refused.
    """
    lower_level: RestackRule = "replace"
    """What an application at a lower level does. The choices are those of `higher_level`."""
    other_source: RestackRule = "replace"
    """What an application from another source does. The choices are those of `higher_level`."""

    def check(self) -> Iterable[Problem]:
        for option in ("higher_level", "lower_level") if self.by_level else ():
            if getattr(self, option) != "replace":
                yield problem(option, "with by_level, different levels never meet; leave one of the two out")
        if self.by == "source" and self.other_source != "replace":
            yield problem("other_source", "with by = 'source', different sources never meet; leave it out")
        if isinstance(self.per_application, int) and self.per_application < 1:
            yield problem("per_application", f"must be at least 1, not {self.per_application}")
        if isinstance(self.limit, int) and self.limit <= 0:
            for option in ("overflow", "deny_overflow", "clear_on_overflow", "at_limit", "consume"):
                if getattr(self, option):
                    yield problem(option, "needs a limit of 1 or more")
        if self.max_duration is not None and self.duration != "extend":
            yield problem("max_duration", "applies only with duration = 'extend'")
        if self.duration == "independent" and self.expiry == "restart":
            yield problem("expiry", "independent stacks each end by themselves; leave expiry out")

    def check_against(self, library: Library) -> Iterable[Problem]:
        yield from _check_scaled("limit", self.limit, 1, library)
        yield from _check_scaled("per_application", self.per_application, 1, library)


class EffectQuery(Definition, frozen=True):
    """Selects effects. Every key that is given must match, and a list of tags matches if any tag does."""

    tags: Sequence[Tag] | TagQuery = ()
    """Tags to look for among the effect's own tags, those added to its spec, and those that it grants."""
    asset_tags: Sequence[Tag] | TagQuery = ()
    """Tags to look for among the effect's own tags and those added to its spec."""
    source_tags: Sequence[Tag] | TagQuery = ()
    """Tags to look for among the source's tags, as they were captured."""
    attribute: AttributeName | None = None
    """Matches effects that have a modifier for this attribute."""
    source_object: str | int | None = None
    """Matches effects whose context has this source object."""
    effect: EffectRef | None = None
    """Matches only this effect."""
    test: Code | None = None
    """A function that takes the `Spec` and returns whether it matches."""

    @property
    def empty(self) -> bool:
        """Whether no part is filled, so that it matches every effect."""
        lists = self.tags, self.asset_tags, self.source_tags
        others = self.attribute, self.source_object, self.effect, self.test
        no_tags = all(part.empty if isinstance(part, TagQuery) else not part for part in lists)
        return no_tags and all(part is None for part in others)


class AbilityGrant(Definition, frozen=True):
    """An ability that an effect or an ability set grants, with its input and level."""

    ability: _AbilityRef
    """The ability to grant."""
    input: Tag | None = None
    """The input tag that activates the ability."""
    level: float | None = None
    """The ability's level. By default, it follows the level of the effect or set that grants it."""
    on_removal: Literal["cancel", "finish", "keep"] = "cancel"
    """What happens when the granting effect or set is removed: the ability is cancelled and removed, is
    removed once it finishes, or is kept and never granted twice.
    """


_NEEDED_FOR_OCCASION = {"period": "period", "stack_change": "stacking", "immunity": "immune_to"}
_NEEDS_DURATION = (
    *("period", "clock", "stacking", "grants", "abilities", "blocks", "immune_to", "ongoing"),
    *("on_expiry", "on_early_removal", "on_removal", "children"),
)


class Effect(Entry, frozen=True):
    """A change to an actor's attributes and tags. It is instant, timed, or lasts until it is removed."""

    table = "effects"

    modifiers: Sequence[Modifier] = ()
    """Attribute changes. Instant and periodic effects change base values, and others current values."""
    duration: Literal["infinite"] | Magnitude | None = None
    """How long the effect lasts, in seconds, or "infinite". Without a duration, the effect is instant."""
    period: Period | None = None
    """Makes the effect periodic: its modifiers execute at this interval, as an instant effect's would."""
    tick_on_apply: bool = True
    """Whether a periodic effect also executes at the moment when it is applied."""
    on_resume: Literal["keep", "restart", "tick"] = "keep"
    """What a periodic effect does when `ongoing` passes again: it keeps its timing, restarts the period, or
    executes at once and restarts the period.
    """
    executions: Sequence[Execution] = ()
    """Calculations that run after the modifiers, for instant and periodic effects."""
    stacking: Stacking | None = None
    """How repeated applications merge. Without this, each application is a separate instance."""
    tags: GrantedTags = ()
    """Tags that describe the effect, for queries, immunity and removal."""
    grants: GrantedTags = ()
    """Tags that the target has while the effect is active."""
    abilities: Sequence[AbilityGrant] = ()
    """Abilities that the target has while the effect is active."""
    blocks: MatchedAbilities = ()
    """Abilities with any of these tags cannot start while the effect is active."""
    cancels: MatchedAbilities = ()
    """Running abilities with any of these tags are cancelled when the effect starts or gains a stack."""
    requires: Condition | SteadyFormula | None = None
    """A condition on the target's tags, or a formula. The effect is applied only if it passes."""
    ongoing: Condition | SteadyFormula | None = None
    """While this condition fails, the effect is inhibited: it stays on the target, but does nothing."""
    removed_when: Condition | SteadyFormula | None = None
    """The effect is removed when this condition passes, and is refused if it already passes."""
    chance: Fraction = 1.0
    """The probability that the effect is applied."""
    test: Code | None = None
    """A function that takes the target and the `Spec`, and returns whether the effect applies."""
    immune_to: Sequence[EffectQuery] = ()
    """While the effect is active, new effects that match any of these queries are refused."""
    removes: Sequence[Tag] = ()
    """Effects that have or grant any of these tags are removed, including earlier instances of this one."""
    also: Sequence[EffectRef | Conditional] = ()
    """Effects to apply after this one is applied."""
    on_expiry: Sequence[EffectRef | Conditional] = ()
    """Effects to apply when this one's duration runs out."""
    on_early_removal: Sequence[EffectRef | Conditional] = ()
    """Effects to apply when this one is removed before its duration runs out."""
    on_removal: Sequence[EffectRef | Conditional] = ()
    """Effects to apply when this one ends, whether it expires or is removed early."""
    cues: Sequence[CueTag] = ()
    """The cues that show the effect and play its sounds."""
    cue_attribute: AttributeName | None = None
    """The cues' magnitude is how much an execution or a lasting modifier changes this attribute."""
    cue_needs_change: bool = True
    """Whether the cues are skipped for an execution in which no modifier was applied."""
    children: Sequence[EffectRef | Conditional] = ()
    """Lasting effects that are applied when this one starts, and removed when it ends or is inhibited."""
    events: Sequence[EffectEvent] = ()
    """Events that the effect sends, such as when it is applied or removed."""
    clock: Tag | None = None
    """The name of one of the target's clocks, such as turns. The effect counts its steps, not seconds."""
    cancels_except: MatchedAbilities = ()
    """Abilities with any of these tags are not cancelled. If `cancels` is empty, all the others are."""
    shortens: Mapping[Tag, Scalable] = Table()
    """For each tag, the time to take off other effects that have or grant it, such as cooldowns."""

    def check(self) -> Iterable[Problem]:
        for tag, time in self.shortens.items():
            if any(seconds < 0 for seconds in constants_in(time)):
                yield problem("", "is the time to take off, so write it without a minus").under(
                    "shortens", tag
                )
        if any(seconds < 0 for seconds in constants_in(self.duration)):
            yield problem("duration", "must not be negative; for no end use 'infinite' (INFINITE in Python)")
        if self.duration is None:
            for option in _NEEDS_DURATION:
                if getattr(self, option):
                    yield problem(option, f"an instant effect cannot use {option}; give it a duration")
        elif self.executions and self.period is None:
            yield problem("executions", "run only at once or periodically; add a period or drop the duration")
        for index, modifier in enumerate(self.modifiers if self.duration is None or self.period else ()):
            if modifier.strongest_of:
                message = "only lasting modifiers compete, and those of an instant or periodic effect execute"
                yield problem(f"modifiers.{index}.strongest_of", f"{message}; leave it out")
            if modifier.absorbs:
                yield problem(f"modifiers.{index}.absorbs", "a shield needs a duration, and no period")
        for index, event in enumerate(self.events):
            needed = _NEEDED_FOR_OCCASION.get(event.on, "duration")
            if event.on != "apply" and getattr(self, needed) in (None, ()):
                yield problem(f"events.{index}.on", f"{event.on!r} never comes to an effect without {needed}")
        for index, query in enumerate(self.immune_to):
            if query.empty:
                advice = "name some tags, or if that is meant, write tags = { none_of = [] }"
                yield problem(f"immune_to.{index}", f"an empty query would refuse every effect; {advice}")
        for tag in self.ongoing.ignore if isinstance(self.ongoing, Requirements) else ():
            if TagSet(self.grants).has(tag):
                message = f"it grants {tag} itself, so it would turn off and on for ever; use `requires`"
                yield problem("ongoing.ignore", message)

    def check_against(self, library: Library) -> Iterable[Problem]:
        for read in parsed(self.ongoing).reads if isinstance(self.ongoing, str) else ():
            modifies = not self.period and any(each.attribute == read.name for each in self.modifiers)
            changes = {
                "attribute": modifies,
                "tag": read.kind == "tag" and TagSet(self.grants).has(read.name),
            }
            if read.subject == "target" and changes.get(read.kind):
                message = f"the effect itself changes {read.name}, so it could turn off and on for ever"
                yield problem("ongoing", f"column {read.column}: {message}; use `requires`")
        yield from _check_scaled("period", self.period, MIN_PERIOD, library)
        for index, listed in enumerate(self.children):
            child = library.get(Effect, as_conditional(listed).effect)
            if child.duration is None:
                message = f"{child.name} is instant, so it cannot be taken back; list it under `also`"
                yield problem(f"children.{index}", message)
            elif child.stacking:
                message = f"{child.name} stacks, but a child has one parent; take its stacking away"
                yield problem(f"children.{index}", message)

    def check_meta(self, meta: Mapping[str, bool]) -> Iterable[Problem]:
        lasting = self.duration is not None and not self.period
        for index, modifier in enumerate(self.modifiers if lasting else ()):
            if meta.get(modifier.attribute):
                message = f"{modifier.attribute} is a meta attribute, so no modifier can last on it"
                yield problem(f"modifiers.{index}", f"{message}; add a period or drop the duration")

    @classmethod
    def check_table(cls, entries: Mapping[str, Self]) -> Iterable[Problem]:
        follow_ups = {
            name: [follow_up for follow_up in effect.certain_follow_ups() if isinstance(follow_up, str)]
            for name, effect in entries.items()
        }
        if cycle := find_cycle(follow_ups):
            message = f"these effects apply one another for ever: {' → '.join(cycle)}; break the cycle"
            key = "children" if cycle[1] in entries[cycle[0]].children else "also"
            yield problem(key, message).under(cycle[0])

    def certain_follow_ups(self) -> list[EffectRef]:
        """The effects that applying this one always applies."""
        if self.chance < 1 or self.requires or self.removed_when or self.test or self.stacking:
            return []
        follow_ups = map(as_conditional, (*self.also, *(() if self.ongoing else self.children)))
        return [each.effect for each in follow_ups if not each.source_tags and each.to == "target"]


def as_conditional(follow_up: EffectRef | Conditional) -> Conditional:
    return follow_up if isinstance(follow_up, Conditional) else Conditional(follow_up)


def _check_scaled(key: str, value: Period | None, least: float, library: Library) -> Iterable[Problem]:
    if not isinstance(value, int | float | None) and (lowest := library.lowest(value)) < least:
        yield problem(key, f"must be at least {least:g} at every level, but goes down to {lowest:g}")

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
    """A channel gives (input + add) × multiply_additive ÷ divide_additive × multiply ÷ divide + add_final."""
    magnitude: Magnitude
    """By how much."""
    channel: Annotated[int, Meta(ge=0)] = 0
    """Channels run in order, each on the result of the one before."""
    source: Condition | None = None
    """Counts only if the source's tags, as captured, pass."""
    target: Condition | None = None
    """Counts only while the target's tags pass."""
    strongest_of: Annotated[str, Meta(pattern=r"\S", examples=["haste"])] | None = None
    """The name of a group. Of an attribute's lasting modifiers in one group, only the strongest counts."""
    absorbs: AttributeName | None = None
    """Makes it a shield, which is used up in place of this attribute's losses, or a meta one's gains."""
    against: Condition | None = None
    """A shield absorbs only from effects whose own tags, with those added to their spec, pass."""

    def check(self) -> Iterable[Problem]:
        if self.against and not self.absorbs:
            yield problem("against", "applies only to a shield; name the attribute that it `absorbs`")
        if self.absorbs and (self.op != "add" or any(n < 0 for n in constants_in(self.magnitude))):
            yield problem("absorbs", "a shield is an amount to use up, so it must `add` a positive magnitude")
        if self.absorbs and self.strongest_of:
            yield problem("strongest_of", "shields are used up in turn; to keep only one, use `removes`")


class Conditional(Definition, frozen=True):
    """A further effect, with a condition or for the source."""

    effect: EffectRef
    """The effect to apply."""
    source_tags: TestedTags = ()
    """The source must have had all of these."""
    to: Recipient = "target"
    """Who gets it. One for the source is left out if there is none, or it has gone."""


class EffectEvent(Definition, frozen=True):
    """An event that an effect sends. Its `magnitude` is the stack count, and its `data` is the `Spec`."""

    tag: SentEvent
    """The event's tag."""
    on: Occasion = "apply"
    """When it is sent. "immunity" is when this effect refuses another; the event then describes that one."""
    to: Recipient = "target"
    """Who gets it. One for the source is left out if there is none, or it has gone."""


class Execution(Definition, frozen=True):
    """Code that turns captured attributes into modifiers, when an instant effect or a periodic tick runs."""

    calculation: Code | None = None
    """A function that takes a `Calculation` and calls its `output`."""
    captures: Mapping[str, Capture] = Table()
    """The attributes that it may read, by the names it uses for them."""
    constants: Mapping[str, float] = Table()
    """Numbers for it to read in the same way, so that a designer can change them."""
    conditional: Sequence[EffectRef | Conditional] = ()
    """Applied if the calculation asks for them, and always if there is no calculation."""


class Stacking(Definition, frozen=True):
    """How applications of one effect merge into one instance with a count."""

    by: Literal["target", "source"] = "target"
    """One stack on the target, or one for each source. Applications with no source share one."""
    limit: Count = 0
    """The highest count; a plain 0 or less is no limit. One that scales with the level is rounded down."""
    duration: Literal["refresh", "never", "extend", "independent"] = "refresh"
    """On a restack: restart the timer, leave it, add to it, or give the new stack its own."""
    max_duration: Seconds | None = None
    """The most time that `extend` can leave on the timer."""
    period: Literal["keep", "reset"] = "keep"
    """On a restack: keep the rhythm, or restart it and repeat the first tick."""
    expiry: Literal["clear", "drop_one", "restart"] = "clear"
    """When time is up: end, lose a stack and restart the timer, or only restart it."""
    scale: bool = True
    """Whether magnitudes grow with the count."""
    overflow: Sequence[EffectRef | Conditional] = ()
    """Applied whenever an application would pass the limit."""
    deny_overflow: bool = False
    """Refuse applications at the limit, so that nothing refreshes."""
    clear_on_overflow: bool = False
    """Refuse an overflow, and remove the whole stack."""
    at_limit: Sequence[EffectRef | Conditional] = ()
    """Applied when the count reaches the limit."""
    consume: bool = False
    """Remove the whole stack when the count reaches the limit."""
    per_application: Count = 1
    """How many stacks one application adds. One that scales with the level is rounded down."""
    by_level: bool = False
    """Whether each level has a stack of its own."""
    higher_level: RestackRule = "replace"
    """At a higher level: replace the stack's spec, also reset its count, keep its spec, or be refused."""
    lower_level: RestackRule = "replace"
    """The same choice for an application at a lower level."""
    other_source: RestackRule = "replace"
    """The same choice for an application from another source."""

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
    """Picks effects. Every part that is filled must match; a list of tags matches if any of them does."""

    tags: Sequence[Tag] | TagQuery = ()
    """Tested on the effect's own tags, those added to its spec, and those that it grants."""
    asset_tags: Sequence[Tag] | TagQuery = ()
    """Tested on the effect's own tags and those added to its spec."""
    source_tags: Sequence[Tag] | TagQuery = ()
    """Tested on the source's tags, as captured."""
    attribute: AttributeName | None = None
    """The effect has a modifier for this attribute."""
    source_object: str | int | None = None
    """The context's source object is this."""
    effect: EffectRef | None = None
    """It is this definition."""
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
    """An ability as an effect or an ability set gives it."""

    ability: _AbilityRef
    """The ability to give."""
    input: Tag | None = None
    """The input tag that activates it."""
    level: float | None = None
    """Its level; by default it follows that of the effect or set."""
    on_removal: Literal["cancel", "finish", "keep"] = "cancel"
    """When the giver goes: cancel and remove it, remove it once it ends, or leave it and never double it."""


_NEEDED_FOR_OCCASION = {"period": "period", "stack_change": "stacking", "immunity": "immune_to"}
_NEEDS_DURATION = (
    *("period", "clock", "stacking", "grants", "abilities", "blocks", "immune_to", "ongoing"),
    *("on_expiry", "on_early_removal", "on_removal", "children"),
)


class Effect(Entry, frozen=True):
    """A change to an actor: at once, for a time, or until it is removed."""

    table = "effects"

    modifiers: Sequence[Modifier] = ()
    """Instant and periodic effects rewrite base values with these; lasting ones change current values."""
    duration: Literal["infinite"] | Magnitude | None = None
    """Seconds, or "infinite". Without a duration the effect is instant."""
    period: Period | None = None
    """Execute the modifiers this often, as an instant effect would."""
    tick_on_apply: bool = True
    """Whether a periodic effect also executes at once."""
    on_resume: Literal["keep", "restart", "tick"] = "keep"
    """After being inhibited: keep the rhythm, restart it, or execute at once and restart it."""
    executions: Sequence[Execution] = ()
    """Calculations that run after the modifiers, for instant and periodic effects."""
    stacking: Stacking | None = None
    """Without this, each application is an instance of its own."""
    tags: GrantedTags = ()
    """Tags that describe the effect, for queries, immunity and removal."""
    grants: GrantedTags = ()
    """Tags that the target holds while the effect is on."""
    abilities: Sequence[AbilityGrant] = ()
    """Abilities that the target has while the effect is on."""
    blocks: MatchedAbilities = ()
    """Abilities with any of these tags cannot start while the effect is on."""
    cancels: MatchedAbilities = ()
    """Running abilities with any of these tags are cancelled when the effect starts or restacks."""
    requires: Condition | SteadyFormula | None = None
    """A test of the target's tags, or a formula. It must pass for the effect to apply."""
    ongoing: Condition | SteadyFormula | None = None
    """While this test fails, the effect is inhibited: it stays, but does nothing."""
    removed_when: Condition | SteadyFormula | None = None
    """Once this test passes, the effect is removed; if it already does, the effect is refused."""
    chance: Fraction = 1.0
    """How likely the effect is to apply."""
    test: Code | None = None
    """A function that takes the target and the `Spec`, and returns whether the effect applies."""
    immune_to: Sequence[EffectQuery] = ()
    """While the effect is on, new effects that match any of these are refused."""
    removes: Sequence[Tag] = ()
    """Applying it removes effects that have or grant any of these tags, earlier instances of itself too."""
    also: Sequence[EffectRef | Conditional] = ()
    """Applied after this one."""
    on_expiry: Sequence[EffectRef | Conditional] = ()
    """Applied when its time runs out."""
    on_early_removal: Sequence[EffectRef | Conditional] = ()
    """Applied when it is removed before that."""
    on_removal: Sequence[EffectRef | Conditional] = ()
    """Applied after either."""
    cues: Sequence[CueTag] = ()
    """What to show and play."""
    cue_attribute: AttributeName | None = None
    """The cues carry how far an execution moved this attribute, or a lasting modifier's magnitude."""
    cue_needs_change: bool = True
    """Whether an execution in which no modifier went through sends no cue."""
    children: Sequence[EffectRef | Conditional] = ()
    """Lasting effects that are applied when this one starts, and removed when it ends or is inhibited."""
    events: Sequence[EffectEvent] = ()
    """Events that it sends."""
    clock: Tag | None = None
    """With this, its times are not seconds, but steps of the target's clock of this name, such as turns."""
    cancels_except: MatchedAbilities = ()
    """`cancels` spares abilities with any of these tags. Without `cancels`, all others are cancelled."""
    shortens: Mapping[Tag, Scalable] = Table()
    """By tag, the time that applying it takes off other effects that have or grant it, such as cooldowns."""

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

"""Abilities: what an actor can do, when, and at what cost."""

from __future__ import annotations

import re
import sys
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from inspect import get_annotations
from types import SimpleNamespace
from typing import TYPE_CHECKING, Annotated, Any, Literal, Self, TypeAlias, get_type_hints

from msgspec import Meta

from gas.attributes.definitions import AttributeSetRef
from gas.definitions.base import (
    AttributeName,
    AwaitedEvent,
    Code,
    CueTag,
    Definition,
    Entry,
    GrantedTags,
    MatchedAbilities,
    Seconds,
    Tag,
    TestedTags,
    names,
)
from gas.definitions.building import build
from gas.definitions.curves import ByLevel, Curve, Scalable, Scaled
from gas.definitions.families import kinds_from
from gas.definitions.formula_fields import CurveOrSteadyFormula, SteadyFormula, formula
from gas.definitions.library import Library
from gas.definitions.shapes import Table
from gas.effects.definitions import AbilityGrant, Effect, EffectRef, Modifier, Stacking
from gas.effects.magnitudes import Custom, FromAttribute, FromFormula, Magnitude, SetByCaller, constants_in
from gas.errors import DefinitionError, Problem, problem
from gas.tags import COOLDOWN

MAX_TARGETS = 64
MAX_COORDINATES = 3

Group: TypeAlias = Literal["independent", "replaceable", "blocking"]
Price: TypeAlias = float | ByLevel | CurveOrSteadyFormula | Scaled
Cost: TypeAlias = Mapping[AttributeName, Price] | EffectRef

if TYPE_CHECKING:
    _EffectOrFormula: TypeAlias = EffectRef
else:
    _EffectOrFormula = Annotated[str, names(Effect.table), formula()]
Cooldown: TypeAlias = (
    float | ByLevel | Scaled | FromAttribute | SetByCaller | Custom | FromFormula | _EffectOrFormula
)


class Trigger(Definition, frozen=True):
    """Starts an ability without an input. Give exactly one of the three keys."""

    event: AwaitedEvent | None = None
    """The ability starts when its owner receives this event, or one under it."""
    tag_added: Annotated[str, names("tags", "tested")] | None = None
    """The ability starts when its owner gains this tag."""
    tag_present: Annotated[str, names("tags", "tested")] | None = None
    """The ability starts when its owner has this tag, and is cancelled when the owner loses it."""

    def check(self) -> Iterable[Problem]:
        if [self.event, self.tag_added, self.tag_present].count(None) != 2:
            yield problem("", "give exactly one of event, tag_added and tag_present")


class ExtraCost(Definition, frozen=True):
    """An additional cost, which is checked together with the ability's main cost."""

    cost: Cost | None = None
    """The amount of each attribute to pay, or an instant effect that takes the payment."""
    test: Code | None = None
    """A function that checks a custom cost. It takes the behaviour, and returns what is missing or None."""
    pay: Code | None = None
    """A function that pays a custom cost. It takes the behaviour."""
    on_hit: bool = False
    """Whether the cost is paid only if the ability reports a hit."""


class Container(Definition, frozen=True):
    """The effects that an ability applies when a certain event arrives, and who receives them."""

    effects: Sequence[EffectRef]
    """The effects to apply."""
    target: Literal["owner", "event_target"] | Code = "event_target"
    """Who receives the effects. A function takes the behaviour and the event, and returns the actors."""
    values: Mapping[Tag, Scalable] = Table()
    """The set-by-caller numbers for the effects."""
    tags: GrantedTags = ()
    """Tags to add to the effects' specs, such as a damage type."""


class Targeting(Definition, frozen=True):
    """What an ability accepts as its target. Anything else is refused, whether or not a client sent it."""

    max_actors: Annotated[int, Meta(ge=0, le=MAX_TARGETS)] = 0
    """How many different actors may be targeted. At least one is required, unless there is an `area`."""
    area: Annotated[Sequence[tuple[float, float]], Meta(max_length=MAX_COORDINATES)] = ()
    """The [lowest, highest] value of each coordinate of a target location. Without it, none is accepted."""
    allow_self: bool = False
    """Whether the owner may target itself."""
    requires: TestedTags = ()
    """Each targeted actor must have all of these tags."""
    blocked_by: TestedTags = ()
    """Each targeted actor must have none of these tags."""
    test: Code | None = None
    """A function that takes the behaviour and the `TargetData`, and returns why it is invalid, or None."""
    timeout: Seconds | None = None
    """The wait for a target is cancelled after this long on the owner's clock."""
    cue: CueTag | None = None
    """A cue that lasts while the ability waits for a target, such as a reticle."""

    def check(self) -> Iterable[Problem]:
        if not self.max_actors and not self.area:
            yield problem("", "would accept no target; give max_actors, an area or both")
        for option in () if self.max_actors else ("allow_self", "requires", "blocked_by"):
            if getattr(self, option):
                yield problem(option, "is about the actors chosen, so it needs max_actors of 1 or more")
        for index, (low, high) in enumerate(self.area):
            if low > high:
                yield problem(f"area.{index}", f"write the lowest value first, as [{high:g}, {low:g}]")


class Ability(Entry, frozen=True):
    """Something that an actor can do, with its cost and conditions. Its `behaviour` carries it out."""

    table = "abilities"

    behaviour: Code | None = None
    """The `Behaviour` subclass to run. Without one, the ability commits, applies its containers and ends."""
    settings: Any = None
    """The behaviour's own keys. The behaviour's `settings` annotation says which keys it takes."""
    tags: Sequence[Annotated[str, names("tags", "ability")]] = ()
    """Tags that describe the ability, so that it can be blocked, cancelled or activated by tag."""
    cost: Cost | None = None
    """The amount of each attribute to pay, or an instant effect that takes the payment."""
    extra_costs: Sequence[ExtraCost] = ()
    """Additional costs, which are checked together with `cost`."""
    cooldown: Cooldown | None = None
    """The cooldown in seconds, or an effect that has a duration and grants a tag."""
    cooldown_tags: GrantedTags = ()
    """The tags of a cooldown in seconds, which abilities can share. Default: State.Cooldown.<Name>."""
    owns: GrantedTags = ()
    """Tags that the owner holds while the ability runs."""
    requires: TestedTags = ()
    """The ability can start only if its owner has all of these tags."""
    blocked_by: TestedTags = ()
    """The ability cannot start if its owner has any of these tags."""
    source_requires: TestedTags = ()
    """The triggering event's source must have all of these tags. Without an event, it cannot start."""
    source_blocked_by: TestedTags = ()
    """The ability cannot start if the triggering event's source has any of these tags."""
    target_requires: TestedTags = ()
    """The triggering event's target must have all of these tags. Without an event, it cannot start."""
    target_blocked_by: TestedTags = ()
    """The ability cannot start if the triggering event's target has any of these tags."""
    blocks: MatchedAbilities = ()
    """Abilities with any of these tags cannot start while this one runs."""
    cancels: MatchedAbilities = ()
    """Running abilities with any of these tags are cancelled when this one starts."""
    triggers: Sequence[Trigger] = ()
    """The events and tags that start the ability without an input."""
    starts: Literal["on_press", "while_held", "on_grant"] = "on_press"
    """When it starts: once per press, whenever its input is held, or when granted and on each new avatar."""
    instancing: Literal["per_actor", "per_execution", "shared"] = "per_actor"
    """How behaviour objects are made: one per actor, whose fields persist, a new one for each activation, or
    one stateless object that all actors share.
    """
    retrigger: bool = False
    """Whether activating the ability while it runs restarts it. This needs per-actor instancing."""
    group: Group = "independent"
    """Only one ability that is not "independent" runs at a time. A new one cancels a "replaceable" one, and
    cannot start during a "blocking" one.
    """
    cancellable: bool = True
    """Whether the ability can be cancelled while it runs."""
    containers: Mapping[Tag, Container] = Table()
    """For each event tag, the effects to apply when that event arrives, such as on a weapon hit."""
    network: Literal["predicted", "local_only", "server_initiated", "server_only"] = "predicted"
    """Where the ability runs when a client controls its owner. It has no effect without a network."""
    cooldown_clock: Tag | None = None
    """A clock of the owner's, such as turns, whose steps the cooldown counts instead of seconds."""
    charges: Annotated[int, Meta(ge=1)] = 1
    """How many uses the ability stores. One use comes back after each cooldown."""
    cancels_except: MatchedAbilities = ()
    """Abilities with any of these tags are not cancelled. If `cancels` is empty, all the others are."""
    targeting: Targeting | None = None
    """The targets that the ability accepts. Without a behaviour, it waits for a target before it commits."""
    when: SteadyFormula | None = None
    """The ability can start only while this is true. `source` is the owner, and `target` is the event's."""
    title: str = ""
    """The ability's name in a game's interface. It has no effect on the rules."""
    description: str = ""
    """What the ability does, for a game's interface. It has no effect on the rules."""
    icon: str = ""
    """The name of the ability's icon in a game's interface. It has no effect on the rules."""
    toggle: bool | None = None
    """Whether a second press cancels it. The default is true only for inputs under `InputTag.Toggleable`."""

    def check(self) -> Iterable[Problem]:
        if self.group == "replaceable" and not self.cancellable:
            yield problem("cancellable", "a replaceable ability must stay cancellable")
        if self.retrigger and self.instancing != "per_actor":
            yield problem("retrigger", "applies only with instancing = 'per_actor'")
        if any(seconds < 0 for seconds in constants_in(self.cooldown)):
            yield problem("cooldown", "must not be negative")
        if self.charges > 1 and self.cooldown is None:
            yield problem("charges", "need a `cooldown`, which is how long each takes to come back")
        if self.cooldown_tags and self.cooldown is None:
            yield problem("cooldown_tags", "need a `cooldown`; to only wait for these tags, use `blocked_by`")
        if self.cooldown_clock and self.cooldown is None:
            yield problem("cooldown_clock", "needs a `cooldown`")
        for key, cost in self._costs():
            if isinstance(cost, Effect):
                yield from _check_cost(key, cost)
            elif isinstance(cost, Mapping) and any(n < 0 for a in cost.values() for n in constants_in(a)):
                yield problem(key, "amounts are what the owner pays, so write them without a minus")
        if isinstance(self.cooldown, Effect):
            yield from self._check_cooldown(self.cooldown)

    def check_against(self, library: Library) -> Iterable[Problem]:
        for key, cost in self._costs():
            if isinstance(cost, str):
                yield from _check_cost(key, library.get(Effect, cost))
        if isinstance(self.cooldown, str) and not library.is_formula(self.cooldown, Effect.table):
            yield from self._check_cooldown(library.get(Effect, self.cooldown))

    def with_formulas_marked(self, library: Library) -> Self:
        if isinstance(self.cooldown, str) and library.is_formula(self.cooldown, Effect.table):
            return self.replace(cooldown=FromFormula(self.cooldown))
        return self

    def late_parts(self, library: Library) -> dict[str, Definition]:
        behaviour = library.code(self.behaviour) if self.behaviour else None
        if behaviour and not (isinstance(behaviour, type) and hasattr(behaviour, "activate")):
            raise DefinitionError([problem("behaviour", "must be a subclass of Behaviour")])
        schema = settings_type(behaviour) if behaviour else None
        if schema is None:
            if self.settings:
                advice = "annotate `settings` in the behaviour with a Definition subclass"
                message = (
                    f"this behaviour takes none; {advice}"
                    if behaviour
                    else "need a `behaviour` to take them; name one"
                )
                raise DefinitionError([problem("settings", message)])
            return {}
        try:
            with kinds_from(library.table("code").values()):
                return {"settings": build(schema, self.settings or {})}
        except DefinitionError as error:
            raise DefinitionError(found.under("settings") for found in error.problems) from None

    def cost_effect(self, key: str, cost: Cost | None, library: Library) -> EffectRef | None:
        if not isinstance(cost, Mapping):
            return cost
        modifiers = [
            Modifier(attribute, "add", _negated(amount, library)) for attribute, amount in cost.items()
        ]
        return Effect(f"{self.name}.{key}", modifiers)

    def cooldown_effect(self) -> EffectRef | None:
        if self.cooldown is None or isinstance(self.cooldown, str | Effect):
            return self.cooldown
        return Effect(
            cooldown_name(self.name),
            duration=self.cooldown,
            grants=self._cooldown_tags(),
            clock=self.cooldown_clock,
            stacking=_one_at_a_time(self.charges) if self.charges > 1 else None,
        )

    @property
    def has_default_cooldown_tag(self) -> bool:
        return not (self.cooldown is None or isinstance(self.cooldown, str | Effect) or self.cooldown_tags)

    def declared_tags(self) -> Iterable[str]:
        return () if self.cooldown is None or self.cooldown_tags else self._cooldown_tags()

    def inner_entries(self) -> Iterable[Entry]:
        cooldown = self.cooldown_effect()
        return [cooldown] if isinstance(cooldown, Effect) and cooldown is not self.cooldown else []

    def _check_cooldown(self, effect: Effect) -> Iterable[Problem]:
        if self.cooldown_tags:
            yield problem("cooldown_tags", "the cooldown effect's own grants are used; leave this out")
        if self.cooldown_clock:
            yield problem("cooldown_clock", "the cooldown effect's own clock is used; leave this out")
        if not effect.grants:
            yield problem("cooldown", f"{effect.name!r} grants no tag; give it a duration and grants = [...]")
        if self.charges > 1 and not _counts_charges(effect, self.charges):
            stacking = f'{{ limit = {self.charges}, duration = "never", expiry = "drop_one" }}'
            message = f"each spent charge is a stack of {effect.name!r}, so give that stacking = {stacking}"
            yield problem("charges", f"{message}, or write the cooldown in seconds")
        yield from _check_ungated("cooldown", effect)

    def _cooldown_tags(self) -> Sequence[str]:
        return self.cooldown_tags or [default_cooldown_tag(self.name)]

    def _costs(self) -> list[tuple[str, Cost | None]]:
        return [
            ("cost", self.cost),
            *((f"extra_costs.{i}.cost", e.cost) for i, e in enumerate(self.extra_costs)),
        ]


def cooldown_name(ability: str) -> str:
    """The name of the effect that a cooldown in seconds stands for."""
    return f"{ability}.cooldown"


def default_cooldown_tag(ability: str) -> str:
    words = re.findall(r"[^\W_]+", ability) or ["Ability"]
    return f"{COOLDOWN}." + "".join(word[0].upper() + word[1:] for word in words)


def settings_type(behaviour: Any) -> Any:
    """Only this annotation is evaluated: the others may name types that are imported just for mypy."""
    return _settings_type(behaviour)


@lru_cache(maxsize=1024)
def _settings_type(behaviour: Any) -> Any:
    for ancestor in behaviour.__mro__:
        if annotation := get_annotations(ancestor).get("settings"):
            alone = SimpleNamespace(__annotations__={"settings": annotation})
            return get_type_hints(alone, vars(sys.modules[ancestor.__module__]))["settings"]
    return None


def _negated(amount: Price, library: Library) -> Magnitude:
    if isinstance(amount, str) and library.is_formula(amount, Curve.table):
        return FromFormula(f"-max(0, {amount})")  # A discount must not turn a price into a reward.
    if isinstance(amount, float):
        return -amount
    if isinstance(amount, tuple):
        return [-step for step in amount]
    if isinstance(amount, Scaled):
        return amount.replace(coefficient=-amount.coefficient)
    return Scaled(-1, amount)  # type: ignore[arg-type]


def _check_cost(key: str, effect: Effect) -> Iterable[Problem]:
    if effect.duration is not None or effect.executions:
        yield problem(key, f"a cost is an instant effect of plain modifiers, which {effect.name!r} is not")
    yield from _check_ungated(key, effect)


def _one_at_a_time(charges: int) -> Stacking:
    return Stacking(limit=charges, duration="never", expiry="drop_one")


def _counts_charges(effect: Effect, charges: int) -> bool:
    stacking = effect.stacking
    return stacking is not None and not stacking.consume and stacking.limit == charges


def _check_ungated(key: str, effect: Effect) -> Iterable[Problem]:
    if effect.requires or effect.removed_when or effect.test or effect.chance < 1:
        message = f"{effect.name!r} can be refused, which would make the ability free"
        yield problem(key, f"{message}; leave out its requires, removed_when, chance and test")


class AbilitySet(Entry, frozen=True):
    """A group of abilities, effects and attributes that are granted and removed together."""

    table = "ability_sets"

    abilities: Sequence[AbilityGrant] = ()
    """The abilities to grant, each with its level and input tag."""
    effects: Sequence[EffectRef] = ()
    """The effects to apply when the set is granted."""
    attribute_sets: Sequence[AttributeSetRef] = ()
    """The attribute sets to add to the actor."""
    replaces_inputs: bool = False
    """Whether abilities from earlier sets lose the input tags that this set uses, while it is granted."""


class Relationship(Entry, frozen=True):
    """Rules that are shared by every ability with a certain tag, so that they are written only once."""

    table = "relationships"

    tag: Annotated[str, names("tags", "matched")]
    """The rules apply to the abilities that have this tag, or one under it."""
    blocks: MatchedAbilities = ()
    """Tags to add to the `blocks` of each matching ability."""
    cancels: MatchedAbilities = ()
    """Tags to add to the `cancels` of each matching ability."""
    requires: TestedTags = ()
    """Tags to add to the `requires` of each matching ability."""
    blocked_by: TestedTags = ()
    """Tags to add to the `blocked_by` of each matching ability."""
    cancels_except: MatchedAbilities = ()
    """Abilities with any of these tags are not cancelled. If this `cancels` is empty, all the others are."""
    toggle: bool | None = None
    """The `toggle` of each matching ability that does not set its own."""


if TYPE_CHECKING:
    AbilityRef: TypeAlias = Ability | str
else:
    AbilityRef = Annotated[str, names("abilities")]

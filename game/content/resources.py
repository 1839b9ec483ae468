"""What abilities spend, such as mana or stamina."""

from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from typing import Annotated, Any, Literal

from msgspec import Meta

from game.content.fighters import Character
from game.content.units import HexColour
from gas import INFINITE, AbilitySet, Attribute, AttributeSet, Effect, Entry, Library, Modifier, Problem
from gas.schema import Scalable, Tag, problem, unit

_PERIOD = 0.1  # seconds between steps of regeneration


class Resource(Entry, frozen=True):
    """Something that abilities spend, such as stamina.

    A character that lists it in `resources` gets the attributes NAME and max_NAME, and a bar on the HUD.
    """

    table = "resources"

    maximum: Scalable | None = None
    """The maximum amount. Omit it only if fighters already have the attributes, as for mana."""
    regeneration: Annotated[float, Meta(ge=-1e9, le=1e9), unit("a second")] = 0
    """The amount that is regained each second. A negative amount drains the resource."""
    starts_full: bool = True
    """Whether the resource is full at the start and after a retry. Otherwise it is empty."""
    every_hero: bool = False
    """Whether all heroes have it without listing it, except those with an attribute of the same name."""
    checkpoints: bool = False
    """Whether each checkpoint refills it once. A retry or a load restores only what was left."""
    refill_blocked_by: Sequence[Tag] = ()
    """A hero with any of these tags is not refilled at checkpoints, retries or new levels."""
    hud: Literal["bar", "pips"] = "bar"
    """How the HUD shows it: as a bar, or as one pip per use on the icons of abilities that cost it."""
    colour: HexColour = "#dccaa8"
    """The colour of the resource's bar and of its costs on the HUD, as "#rrggbb"."""
    order: float = 100
    """The position of the resource's bar on the HUD. Lower numbers are higher up."""

    def check(self) -> Iterable[Problem]:
        if not (self.name.isidentifier() and self.name.islower()) or hasattr(AttributeSet, self.name):
            yield problem("", "cannot name an attribute; use another word, in lower case")
        elif self.name.startswith("max_"):
            yield problem("", "is named like another resource's maximum; use another word")

    def check_against(self, library: Library) -> Iterable[Problem]:
        own = library.attribute_set(set_name(self.name))
        listing = (each for each in library.all(Character).values() if self.name in each.resources)
        if rival := next(filter(None, (self.rival_in(library, each) for each in listing)), None):
            advice = "remove it there, since the resource gives it"
            yield problem("", f"attribute_sets.{rival} also has this attribute; {advice}")
        elif self.maximum is None and own.attributes:
            yield problem("maximum", "is missing; a new resource needs one")
        elif self.maximum is not None and library.lowest(self.maximum) < 0:
            yield problem("maximum", "must not be negative")

    def rival_in(self, library: Library, character: Character) -> str | None:
        """The name of another attribute set that gives a character one of this resource's attributes."""
        own = library.attribute_set(set_name(self.name))
        held = (library.get(AbilitySet, name) for name in character.ability_sets)
        kinds = (library.attribute_set(kind) for each in held for kind in each.attribute_sets)
        rivals = (
            each for each in kinds if each is not own and own.attributes.keys() & each.attributes.keys()
        )
        return next((each.__name__ for each in rivals), None)

    def inner_entries(self) -> Iterable[Entry]:
        name, effects = set_name(self.name), []
        if self.maximum is not None:
            capacity = Modifier(f"max_{self.name}", "add", self.maximum)
            effects.append(Effect(f"{name}_maximum", [capacity], INFINITE))
        if self.regeneration:
            step = Modifier(self.name, "add", self.regeneration * _PERIOD)
            effects.append(
                Effect(f"{name}_regeneration", [step], INFINITE, period=_PERIOD, tick_on_apply=False)
            )
        return [*effects, AbilitySet(name, attribute_sets=[name], effects=[each.name for each in effects])]


def set_name(resource: str) -> str:
    """Of the attribute set and the ability set that a resource stands for."""
    return f"resource_{resource}"


def resource_attributes(data: Mapping[str, Any], code: Mapping[str, Any]) -> dict[str, type[AttributeSet]]:
    """A set for each resource in unchecked data, with those of its two attributes that `code` lacks."""
    kinds = (each for each in code.values() if isinstance(each, type) and issubclass(each, AttributeSet))
    declared = {name for kind in kinds for name in kind.attributes}
    entries = data.get(Resource.table)
    return {
        set_name(name): _attribute_set(name, name not in declared, f"max_{name}" not in declared)
        for name in (entries if isinstance(entries, dict) else ())
        if name.isidentifier() and not hasattr(AttributeSet, name)
    }


@lru_cache(maxsize=256)
def _attribute_set(name: str, with_value: bool, with_maximum: bool) -> type[AttributeSet]:
    attributes = {f"max_{name}": Attribute(0, minimum=0)} if with_maximum else {}
    if with_value:
        attributes[name] = Attribute(0, minimum=0, maximum=f"max_{name}")
    return type(set_name(name), (AttributeSet,), attributes)

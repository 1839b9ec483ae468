"""Items, and the tables that they drop from."""

from collections.abc import Iterable, Mapping
from typing import Annotated, TypeAlias

from game.content.bonuses import HeroCondition
from game.content.units import Distance
from gas import Entry, Problem
from gas.schema import CueTag, EffectRef, Fraction, Seconds, TestedTags, names, problem


class Item(Entry, frozen=True):
    """An object that lies on the ground until a hero picks it up."""

    table = "items"

    title: str
    """The item's name, as the player sees it."""
    effect: EffectRef
    """The effect to apply to the hero who picks the item up."""
    cue: CueTag
    """The cue that plays on the hero who picks the item up."""
    description: str = ""
    """The text on the item's card. A key in braces is replaced by that key's value."""
    kept: bool = False
    """Whether every hero gets the item, and keeps it for the rest of the run."""
    touch_range: Distance = 0
    """If this is set, a hero whose body comes this close picks the item up without pressing a key."""
    touch_when: bool | HeroCondition = True
    """Touching the item picks it up only if this condition is true. The hero is `caster`."""
    replaces: Annotated[str, names("items")] | None = None
    """Another item. A hero who has all the tags in `requires` gets this item instead of that one."""
    requires: TestedTags = ()
    """The tags that a hero must have to get this item instead of the one that it `replaces`."""

    def check(self) -> Iterable[Problem]:
        if self.requires and not self.replaces:
            yield problem(
                "requires", "has no effect without `replaces`; name the item that this one replaces"
            )


class Drop(Entry, frozen=True):
    """A table of the items that a dead enemy or a broken pot may leave."""

    table = "drops"

    chances: Mapping[Annotated[str, names("items")], Fraction]
    """The chance that each item drops. At most one item drops."""
    lasts: Seconds = 30.0
    """How long the dropped item stays on the ground."""


DropRef: TypeAlias = Annotated[str, names("drops")]
LootRef: TypeAlias = Annotated[str, names("loot")]

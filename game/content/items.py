"""Items, and the tables that they drop from."""

from collections.abc import Iterable, Mapping
from typing import Annotated, TypeAlias

from game.content.bonuses import HeroCondition
from game.content.units import Distance
from gas import Entry, Problem
from gas.schema import CueTag, EffectRef, Fraction, Seconds, TestedTags, names, problem


class Item(Entry, frozen=True):
    """Something that lies on the ground until a hero picks it up."""

    table = "items"

    title: str
    """Shown to the player."""
    effect: EffectRef
    """Applied to the hero who picks it up."""
    cue: CueTag
    """Executed on that hero."""
    description: str = ""
    """What it does, for its card. A key in braces stands for that key's value."""
    kept: bool = False
    """Whether every hero gets it, and has it for the rest of the run."""
    touch_range: Distance = 0
    """If given, a hero whose body comes this near picks it up without pressing a key."""
    touch_when: bool | HeroCondition = True
    """A touch picks it up only if this is true, with the hero as `caster`."""
    replaces: Annotated[str, names("items")] | None = None
    """An item that a hero who has all of `requires` gets this one in place of."""
    requires: TestedTags = ()
    """The tags of the heroes for whom it `replaces` another."""

    def check(self) -> Iterable[Problem]:
        if self.requires and not self.replaces:
            yield problem(
                "requires", "has no effect without `replaces`; name the item that this one replaces"
            )


class Drop(Entry, frozen=True):
    """What a fallen enemy or a broken pot may leave."""

    table = "drops"

    chances: Mapping[Annotated[str, names("items")], Fraction]
    """The chance of each item. At most one drops."""
    lasts: Seconds = 30.0
    """How long it lies there."""


DropRef: TypeAlias = Annotated[str, names("drops")]
LootRef: TypeAlias = Annotated[str, names("loot")]

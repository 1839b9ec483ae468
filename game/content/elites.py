"""Elites: ordinary enemies with a modifier or two."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Annotated, TypeAlias

from msgspec import Meta

from game.content.fighters import Character
from game.content.items import DropRef
from game.content.units import Name, SafeFileName
from gas import AbilityGrant, AbilitySet, Entry, Library, Problem
from gas.schema import AbilityRef, EffectRef, names, problem, unknown

MAX_MODIFIERS = 2

Elite: TypeAlias = (
    Annotated[int, Meta(ge=0, le=MAX_MODIFIERS)] | Annotated[tuple[Name, ...], Meta(max_length=MAX_MODIFIERS)]
)
"""How many modifiers to roll, or their names."""


class EliteSettings(Entry, frozen=True):
    """What every elite has, whatever its modifiers. The game reads the entry `default`."""

    table = "elites"

    ability_set: Annotated[str, names("ability_sets")]
    """Granted on top of its character's."""
    score: Annotated[int, Meta(ge=0, le=100)] = 1
    """Each modifier adds its character's score this many times."""
    drop: DropRef | None = None
    """What it may leave when it falls, in place of its character's."""


class EliteModifier(Entry, frozen=True):
    """Something that changes how an elite is fought."""

    table = "elite_modifiers"

    title: Annotated[str, Meta(min_length=1, max_length=20)]
    """Its word on the elite's name plate."""
    icon: SafeFileName | None = None
    """A picture in assets/interface/icons, shown beside that word."""
    effects: Sequence[EffectRef] = ()
    """Applied to the elite, at its level. Their cues are the modifier's aura."""
    abilities: Sequence[AbilityRef] = ()
    """Granted to the elite, at its level."""
    unsuited: Sequence[Annotated[str, names("characters")]] = ()
    """Characters that cannot have it."""
    excludes: Sequence[Annotated[str, names("elite_modifiers")]] = ()
    """Modifiers that it never goes with."""
    weight: Annotated[float, Meta(ge=0, le=1000)] = 1
    """How likely it is to be rolled, beside the others. At 0 it never is."""

    @property
    def ability_set(self) -> str:
        return f"{self.table}_{self.name}"

    def goes_with(self, other: "EliteModifier") -> bool:
        return other.name not in (self.name, *self.excludes) and self.name not in other.excludes

    def check(self) -> Iterable[Problem]:
        if not (self.effects or self.abilities):
            yield problem("effects", "is missing; give it that, or `abilities`")

    def inner_entries(self) -> Iterable[Entry]:
        grants = [AbilityGrant(each) for each in self.abilities]
        return [AbilitySet(self.ability_set, abilities=grants, effects=self.effects)]


def elite_settings(library: Library) -> EliteSettings | None:
    return library.all(EliteSettings).get("default")


def elite_sets(library: Library, modifiers: Sequence[str]) -> list[str]:
    """The ability sets of an elite with these modifiers."""
    settings = elite_settings(library)
    own = [library.get(EliteModifier, name).ability_set for name in modifiers]
    return [settings.ability_set, *own] if own and settings else own


def elite_mistakes(library: Library, character: Character, elite: Elite) -> Iterator[str]:
    """Why this character cannot be this elite."""
    if elite and character.boss:
        yield f"{character.name} is a boss, and cannot be an elite"
    known, earlier = library.all(EliteModifier), list[EliteModifier]()
    for name in () if isinstance(elite, int) else elite:
        if (modifier := known.get(name)) is None:
            yield unknown("elite modifier", name, known)
            continue
        if character.name in modifier.unsuited:
            yield f"the elite modifier {name} does not suit {character.name}; see its `unsuited`"
        for other in earlier:
            if not modifier.goes_with(other):
                yield f"the elite modifier {name} cannot go with {other.name}"
        earlier.append(modifier)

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
    """Settings that all elites share, whatever their modifiers. The game uses the entry called `default`."""

    table = "elites"

    ability_set: Annotated[str, names("ability_sets")]
    """An ability set that every elite gets in addition to its character's own."""
    score: Annotated[int, Meta(ge=0, le=100)] = 1
    """Each of an elite's modifiers adds this multiple of its character's `score`."""
    drop: DropRef | None = None
    """The drop table that replaces the character's own when an elite dies."""


class EliteModifier(Entry, frozen=True):
    """An extra power that an elite enemy can have."""

    table = "elite_modifiers"

    title: Annotated[str, Meta(min_length=1, max_length=20)]
    """The word that the modifier adds to the elite's name plate."""
    icon: SafeFileName | None = None
    """An icon in assets/interface/icons, which is shown beside the title."""
    effects: Sequence[EffectRef] = ()
    """Effects to apply to the elite, at its level. Their cues form the modifier's aura."""
    abilities: Sequence[AbilityRef] = ()
    """Abilities to grant to the elite, at its level."""
    unsuited: Sequence[Annotated[str, names("characters")]] = ()
    """Characters that cannot have this modifier."""
    excludes: Sequence[Annotated[str, names("elite_modifiers")]] = ()
    """Other modifiers that are never combined with this one."""
    weight: Annotated[float, Meta(ge=0, le=1000)] = 1
    """The relative chance of being picked at random. At 0 it is never picked."""

    @property
    def ability_set(self) -> str:
        return f"{self.table}_{self.name}"

    def goes_with(self, other: "EliteModifier") -> bool:
        return other.name not in (self.name, *self.excludes) and self.name not in other.excludes

    def check(self) -> Iterable[Problem]:
        if not (self.effects or self.abilities):
            yield problem("effects", "is missing; give `effects`, `abilities` or both")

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
            yield f"the elite modifier {name} is not allowed on {character.name}; see its `unsuited`"
        for other in earlier:
            if not modifier.goes_with(other):
                yield f"the elite modifier {name} cannot be combined with {other.name}"
        earlier.append(modifier)

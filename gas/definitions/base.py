"""What all definitions share, and the annotations that they are written with.

A field's annotation is its rule: `Definition` checks every value against it on construction, and a
`Library` checks every name. A game subclasses `Definition` and `Entry` to get the same for its own data.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, Annotated, Any, ClassVar, Final, Literal, Self, TypeAlias

from msgspec import Meta, Struct
from msgspec.structs import asdict, force_setattr

from gas.core.saved_fields import SavedFields
from gas.definitions.shapes import Table, conform_each, shape_of
from gas.errors import DefinitionError, Problem

INFINITE: Final = "infinite"

TagUse = Literal["granted", "tested", "sent", "awaited", "ability", "matched"]


def names(table: str, use: TagUse | None = None) -> Meta:
    """Marks text as the name of an entry in `table`, or of one of the "tags", "attributes" or "code"."""
    return Meta(extra={"names": table, "use": use})


def unit(name: str) -> Meta:
    return Meta(extra={"unit": name})


Seconds: TypeAlias = Annotated[float, Meta(ge=0), unit("seconds")]
Frames: TypeAlias = Annotated[int, Meta(ge=0), unit("frames")]
Fraction: TypeAlias = Annotated[float, Meta(ge=0, le=1)]
AttributeName: TypeAlias = Annotated[str, names("attributes")]

Tag: TypeAlias = Annotated[str, names("tags")]
CueTag: TypeAlias = Annotated[str, names("tags"), Meta(extra={"under": "GameplayCue"})]
SentEvent: TypeAlias = Annotated[str, names("tags", "sent")]
AwaitedEvent: TypeAlias = Annotated[str, names("tags", "awaited")]
GrantedTags: TypeAlias = Sequence[Annotated[str, names("tags", "granted")]]
TestedTags: TypeAlias = Sequence[Annotated[str, names("tags", "tested")]]
MatchedAbilities: TypeAlias = Sequence[Annotated[str, names("tags", "matched")]]

if TYPE_CHECKING:
    Code: TypeAlias = str | Callable[..., Any]
else:
    Code = Annotated[str, names("code")]


class Definition(Struct, frozen=True, cache_hash=True, forbid_unknown_fields=True, repr_omit_defaults=True):
    """Frozen data that checks itself when it is made. Equal definitions are the same definition."""

    def __post_init__(self) -> None:
        given = [
            (field.name, field.type, value)
            for field in shape_of(type(self)).fields
            if (value := getattr(self, field.name)) is not field.default
        ]
        try:
            for (name, _, _), value in zip(given, conform_each(given), strict=True):
                force_setattr(self, name, value)
            problems = list(self.check())
        except DefinitionError as error:
            problems = list(error.problems)
        if problems:
            raise DefinitionError(problems, self.label)

    @property
    def label(self) -> str:
        """What error messages call this definition."""
        return type(self).__name__

    def check(self) -> Iterable[Problem]:
        """Mistakes that involve several fields. Each field already fits its annotation."""
        return ()

    def check_against(self, library: Any) -> Iterable[Problem]:
        """Mistakes that involve other entries. Every name that it uses is in the `Library`."""
        return ()

    def check_meta(self, meta: Mapping[str, bool]) -> Iterable[Problem]:
        """Mistakes that depend on which attributes are meta."""
        return ()

    def late_parts(self, library: Any) -> dict[str, Definition]:
        """Fields whose type only the library knows, as the definitions that they turn out to be."""
        return {}

    def replace(self, **changes: Any) -> Self:
        """A checked copy with some fields changed."""
        return type(self)(**asdict(self) | changes)


class Entry(Definition, frozen=True):
    """A definition with a name. In TOML it is `[TABLE.NAME]`."""

    table: ClassVar[str]

    name: str

    @property
    def label(self) -> str:
        return f"{type(self).__name__} {self.name!r}"

    def declared_tags(self) -> Iterable[str]:
        """Tags that this entry brings into being, which therefore need no declaration."""
        return ()

    def with_formulas_marked(self, library: Any) -> Self:
        """Itself, or a copy that leaves no doubt which of its texts are formulas and which are names."""
        return self

    def inner_entries(self) -> Iterable[Entry]:
        """Entries that this one's shorthands stand for."""
        return ()

    @classmethod
    def check_table(cls, entries: Mapping[str, Self]) -> Iterable[Problem]:
        """Mistakes that involve all of a library's entries of this kind, such as a cycle."""
        return ()


class AttributeTable(SavedFields):
    """An attribute set as a library knows it: a class with definitions by name."""

    __slots__ = ()

    table: ClassVar = "attribute_sets"
    attributes: ClassVar[Mapping[str, Any]] = Table()

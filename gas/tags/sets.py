"""Tags: dotted paths that match themselves and their ancestors, whatever the letter case."""

import re
from collections.abc import Collection, Iterable, Iterator
from functools import lru_cache

from gas.errors import DefinitionError, problem, shown

COOLDOWN = "State.Cooldown"
"""Abilities' default cooldown tags are under this one."""

_WELL_FORMED = re.compile(r"[\w-]+(\.[\w-]+){0,31}")


@lru_cache(maxsize=8192)
def lineage(tag: str) -> tuple[str, ...]:
    """The lower-case keys that a tag matches: its own, then each ancestor's."""
    if not isinstance(tag, str) or not _WELL_FORMED.fullmatch(tag):
        raise not_a_tag(tag)
    words = tag.lower().split(".")
    return tuple(".".join(words[:end]) for end in range(len(words), 0, -1))


def not_a_tag(value: object) -> DefinitionError:
    advice = "write up to 32 words joined by single dots, such as 'State.Burning'"
    return DefinitionError([problem("", f"{shown(value)} is not a tag; {advice}")])


def _listed(tags: Iterable[str]) -> Iterable[str]:
    return [tags] if isinstance(tags, str) else tags


def matches(tag: str, ancestor: str) -> bool:
    """Whether `tag` is `ancestor` or lies under it."""
    return ancestor.lower() in lineage(tag)


class Tags:
    """The questions that any collection of tags answers, each in constant time per tag asked."""

    __slots__ = ("implied", "spellings")

    implied: Collection[str]
    """The keys of the members and of all their ancestors."""
    spellings: dict[str, str]
    """Each member's key, and the member as it was written."""

    def has(self, tag: str, *, exact: bool = False) -> bool:
        return tag.lower() in (self.spellings if exact else self.implied)

    def has_any(self, tags: Iterable[str], *, exact: bool = False) -> bool:
        keys = self.spellings if exact else self.implied
        return any(map(keys.__contains__, map(str.lower, _listed(tags))))

    def has_all(self, tags: Iterable[str], *, exact: bool = False) -> bool:
        keys = self.spellings if exact else self.implied
        return all(map(keys.__contains__, map(str.lower, _listed(tags))))

    def __contains__(self, tag: str) -> bool:
        return self.has(tag)

    def __iter__(self) -> Iterator[str]:
        return (self.spellings[key] for key in sorted(self.spellings))

    def __len__(self) -> int:
        return len(self.spellings)

    def __repr__(self) -> str:
        return f"{type(self).__name__}({list(self)})"


class TagSet(Tags):
    """An immutable collection of tags."""

    __slots__ = ()

    implied: dict[str, None]

    def __init__(self, tags: Iterable[str] = ()) -> None:
        self.spellings = {lineage(tag)[0]: tag for tag in _listed(tags)}
        self.implied = {key: None for tag in self.spellings.values() for key in lineage(tag)}

    def __or__(self, other: "TagSet") -> "TagSet":
        if not other.spellings or not self.spellings:
            return self if self.spellings else other
        union = TagSet.__new__(TagSet)
        union.spellings, union.implied = self.spellings | other.spellings, self.implied | other.implied
        return union

    def __eq__(self, other: object) -> bool:
        return isinstance(other, TagSet) and self.spellings.keys() == other.spellings.keys()

    def __hash__(self) -> int:
        return hash(frozenset(self.spellings))


NO_TAGS = TagSet()


class TagRegistry(TagSet):
    """The tags that some content declares. Declaring a tag declares its ancestors."""

    __slots__ = ()

    def __init__(self, tags: Iterable[str] = ()) -> None:
        super().__init__(tag.rsplit(".", cut)[0] for tag in tags for cut in range(len(lineage(tag))))

    def children(self, tag: str) -> list[str]:
        """The tags directly under `tag`."""
        return [child for child in self if lineage(child)[1:2] == (tag.lower(),)]

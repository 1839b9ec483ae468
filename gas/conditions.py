"""Conditions on tags."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Annotated, ClassVar, TypeAlias

from gas.definitions.base import Definition, TestedTags, names
from gas.tags import Tags

_Tested = Annotated[str, names("tags", "tested")]


class TagQuery(Definition, frozen=True):
    """A nested condition on tags. Each list holds tags or other queries, and every list given must pass."""

    any_of: Sequence[_Tested | TagQuery] | None = None
    """At least one of these tags or queries must match."""
    all_of: Sequence[_Tested | TagQuery] | None = None
    """All of these tags or queries must match."""
    none_of: Sequence[_Tested | TagQuery] | None = None
    """None of these tags or queries may match."""
    exact: bool = False
    """Whether a listed tag matches only itself, and not the tags under it."""

    @property
    def empty(self) -> bool:
        return self.any_of is None and self.all_of is None and self.none_of is None

    def matches(self, tags: Tags) -> bool:
        def holds(part: str | TagQuery) -> bool:
            return tags.has(part, exact=self.exact) if isinstance(part, str) else part.matches(tags)

        return (
            not self.empty
            and (self.any_of is None or any(map(holds, self.any_of)))
            and all(map(holds, self.all_of or ()))
            and not any(map(holds, self.none_of or ()))
        )


class Requirements(Definition, frozen=True):
    """A condition on tags, which passes if it is empty. A plain list of tags is shorthand for `require`."""

    list_field: ClassVar = "require"

    require: TestedTags = ()
    """The condition passes only if all of these tags are present."""
    ignore: TestedTags = ()
    """The condition fails if any of these tags is present."""
    query: TagQuery | None = None
    """A tag query that must also match, unless it is empty."""

    @property
    def empty(self) -> bool:
        return not self.require and not self.ignore and (self.query is None or self.query.empty)

    def met_by(self, tags: Tags) -> bool:
        return not self.unmet_by(tags)

    def unmet_by(self, tags: Tags) -> list[str]:
        """Why the block fails, in words; nothing if it passes."""
        reasons = [f"lacks {tag}" for tag in self.require if not tags.has(tag)]
        reasons += [f"has {tag}" for tag in self.ignore if tags.has(tag)]
        if self.query and not self.query.empty and not self.query.matches(tags):
            reasons.append(f"does not match {self.query}")
        return reasons


if TYPE_CHECKING:
    Condition: TypeAlias = Requirements | Sequence[str]
else:
    Condition = Requirements

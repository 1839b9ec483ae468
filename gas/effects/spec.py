"""An effect made ready to apply."""

from __future__ import annotations

from collections.abc import Mapping

from msgspec import Struct
from msgspec.structs import replace

from gas.definitions.shapes import Table
from gas.effects.context import Context
from gas.effects.definitions import Effect
from gas.errors import GasError, require_finite, shown
from gas.tags import NO_TAGS, TagSet, lineage

NOTHING: Mapping[str, float] = Table()


class Spec(Struct, frozen=True, repr_omit_defaults=True):
    """An effect with its level, context and captures from its source. One spec can hit many targets."""

    effect: Effect | str
    context: Context
    level: float = 1
    stacks: int = 1
    values: Mapping[str, float] = NOTHING
    """Set-by-caller numbers, under lower-case tags."""
    source_tags: TagSet = NO_TAGS
    captured: Mapping[str, float] = NOTHING
    tags: TagSet = NO_TAGS
    """Those that `with_tags` has added to the effect's own."""

    @property
    def name(self) -> str:
        return self.effect if isinstance(self.effect, str) else self.effect.name

    def value(self, tag: str, default: float | None = None) -> float:
        """A set-by-caller number."""
        value = self.values.get(tag.lower(), default)
        if value is None:
            raise GasError(f"effect {self.name!r} needs a number for {tag}; pass values={{{tag!r}: ...}}")
        return value

    def with_values(self, values: Mapping[str, float]) -> Spec:
        return replace(self, values={**self.values, **values_by_key(values)})

    def with_tags(self, *tags: str) -> Spec:
        """A copy with more tags, such as a damage type. They count as the effect's own and as source tags."""
        added = TagSet(tags)
        return replace(self, tags=self.tags | added, source_tags=self.source_tags | added)

    def with_context(self, **fields: object) -> Spec:
        """A copy whose context has these fields changed, such as where it hit."""
        return replace(self, context=replace(self.context, **fields))

    def __str__(self) -> str:
        source = self.context.instigator
        return f"level {self.level:g}" + ("" if source is None else f", from actor {source}")


def values_by_key(values: Mapping[str, float]) -> dict[str, float]:
    if not hasattr(values, "items"):
        raise GasError(f"values must map tags to numbers, such as {{'Data.Damage': 5}}, not {shown(values)}")
    return {lineage(tag)[0]: require_finite(tag, value) for tag, value in values.items()}

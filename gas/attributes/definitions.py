"""Attributes, and the sets that hold them and their hooks."""

from __future__ import annotations

import warnings
from collections.abc import Iterable, Iterator, Mapping, Sequence
from difflib import get_close_matches
from functools import lru_cache
from typing import TYPE_CHECKING, Annotated, Any, ClassVar, Literal, TypeAlias

from msgspec import Meta

from gas.core.saved_fields import overrides
from gas.definitions.base import AttributeName, AttributeTable, Definition, Tag, names
from gas.definitions.shapes import Table
from gas.errors import DefinitionError, Problem, find_cycle, problem

Operation: TypeAlias = Literal[
    "add", "multiply_additive", "divide_additive", "multiply", "divide", "add_final", "override"
]

_NEAR_MISS = 0.8
"""How alike two names must be, from 0 to 1, for one to be taken for a misspelling."""
_HOOKS = (
    "before_execute",
    "before_base_change",
    "before_change",
    "after_change",
    "after_base_change",
    "after_execute",
)


class Attribute(Definition, frozen=True):
    """A number that an actor has. Its current value is its base value with all lasting modifiers applied."""

    default: float = 0.0
    """The initial base value."""
    minimum: float | AttributeName | None = None
    """The lower limit, as a number or another attribute. Base may go below it only by a lasting bonus."""
    maximum: float | AttributeName | None = None
    """The upper limit of the base and current values, as a number or another attribute."""
    keep: Literal["value", "ratio", "gap"] = "value"
    """What is preserved when the maximum changes: the value, its ratio to the maximum, or the gap to it."""
    meta: bool = False
    """Whether it only carries a number to `after_execute`. It is then zeroed, and never saved."""
    worst_penalty_only: bool = False
    """Whether only the strongest of the modifiers that lower the value counts. It applies after bonuses."""

    if TYPE_CHECKING:
        # This lets a subclass of the set write a plain number in its place.
        def __get__(self, instance: object, owner: type | None = None) -> Any: ...

    def check(self) -> Iterable[Problem]:
        if (
            isinstance(self.minimum, float)
            and isinstance(self.maximum, float)
            and self.minimum > self.maximum
        ):
            yield problem("minimum", f"is above the maximum, {self.maximum:g}; swap them")
        if self.meta and self.default:
            yield problem("default", "a meta attribute rests at 0; leave the default out")
        if self.keep != "value" and not isinstance(self.maximum, str):
            yield problem("keep", "needs a maximum that is another attribute")

    @property
    def bounding_attributes(self) -> list[str]:
        return [bound for bound in (self.minimum, self.maximum) if isinstance(bound, str)]


class Capture(Definition, frozen=True):
    """An attribute value that an effect reads from its source or its target."""

    attribute: AttributeName
    """The attribute to read."""
    of: Literal["source", "target"] = "source"
    """Whether the attribute is read from the effect's source or from its target."""
    snapshot: bool = False
    """Whether the value is read only once, instead of being kept up to date. The source is read when the spec
    is made, and the target when it is applied.
    """
    read: Literal["current", "base", "bonus"] = "current"
    """Which value to read. The bonus is the current value minus the base value."""
    up_to_channel: Annotated[int, Meta(ge=0)] | None = None
    """Only the modifiers in this channel and earlier ones are counted."""
    source_filter: Sequence[Tag] = ()
    """A modifier is counted only if its effect or that effect's source has all of these tags."""
    target_filter: Sequence[Tag] = ()
    """A modifier is counted only if its target had all of these tags when it was applied."""


class BaseAttributeSet(AttributeTable):
    """All of `gas.AttributeSet` but its types. The hooks are in the order in which they run."""

    __slots__ = ("actor",)

    attributes: ClassVar[Mapping[str, Attribute]] = Table()

    actor: Any

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        attributes: dict[str, Attribute] = {}
        for ancestor in reversed(cls.__mro__):
            for name, value in vars(ancestor).items():
                if isinstance(value, Attribute):
                    attributes[name] = value
                elif name in attributes:
                    attributes[name] = _with_default(cls, name, attributes[name], value)
        _warn_of_misspelt_defaults(cls, attributes)
        cls.attributes = Table(attributes)
        if problems := list(attribute_problems(cls.attributes)):
            raise DefinitionError(problems, cls.__name__)

    def before_execute(self, change: Any) -> None:
        """May edit `change.magnitude`, or call `change.veto()`."""

    def before_base_change(self, attribute: str, value: float) -> float | None:
        """May return another base value to store."""
        return None

    def before_change(self, attribute: str, value: float) -> float | None:
        """May return another current value to store. Base and modifiers are not affected."""
        return None

    def after_change(self, attribute: str, old: float, new: float) -> None:
        """The current value was stored. Listeners hear of it next."""

    def after_base_change(self, attribute: str, old: float, new: float) -> None:
        """The base value was stored, and listeners have heard."""

    def after_execute(self, change: Any) -> None:
        """The place to turn a meta attribute into its consequences."""


@lru_cache(maxsize=1024)
def overridden_hooks(kind: type[BaseAttributeSet]) -> tuple[str, ...]:
    return tuple(hook for hook in _HOOKS if overrides(kind, BaseAttributeSet, hook))


def _warn_of_misspelt_defaults(kind: type[BaseAttributeSet], attributes: Mapping[str, Attribute]) -> None:
    """It is no error, since a set may keep constants of its own."""
    inherited = [name for name in kind.attributes if name not in vars(kind)]
    for name, value in vars(kind).items():
        is_stray = type(value) in (int, float) and name not in attributes and not name.startswith("_")
        if is_stray and (meant := get_close_matches(name, inherited, 1, _NEAR_MISS)):
            message = f"{kind.__name__}.{name} sets no attribute's default; did you mean {meant[0]!r}?"
            warnings.warn(message, stacklevel=3)


def _with_default(kind: type, name: str, inherited: Attribute, default: object) -> Attribute:
    try:
        return inherited.replace(default=default)
    except DefinitionError as error:
        raise DefinitionError((each.under(name) for each in error.problems), kind.__name__) from None


def attribute_problems(attributes: Mapping[str, Attribute]) -> Iterator[Problem]:
    for name in attributes:
        if name.startswith("__") or hasattr(BaseAttributeSet, name):
            yield problem("", "is a name that AttributeSet itself uses; rename the attribute").under(name)
    yield from bound_cycles(attributes)


def bound_cycles(attributes: Mapping[str, Attribute]) -> Iterator[Problem]:
    if cycle := find_cycle({name: found.bounding_attributes for name, found in attributes.items()}):
        yield problem(cycle[0], f"bounds form a cycle, {' → '.join(cycle)}; make one of them a number")


if TYPE_CHECKING:
    AttributeSetRef: TypeAlias = type[BaseAttributeSet] | str
else:
    AttributeSetRef = Annotated[str, names("attribute_sets")]

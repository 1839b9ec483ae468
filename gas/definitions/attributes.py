"""Attributes, and the sets that hold them and their hooks."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from typing import TYPE_CHECKING, Annotated, Any, ClassVar, Literal, TypeAlias

from gas.definitions.base import AttributeName, Definition, names
from gas.definitions.shapes import Table
from gas.errors import DefinitionError, Problem, find_cycle, problem
from gas.saved_fields import SavedFields, overrides

if TYPE_CHECKING:
    from gas.actor import AbilitySystem
    from gas.attributes.slot import Change

_HOOKS = (
    "before_execute",
    "before_base_change",
    "before_change",
    "after_change",
    "after_base_change",
    "after_execute",
)


class Attribute(Definition, frozen=True):
    """A number with a base value, and a current value that lasting effects modify."""

    default: float = 0.0
    """The base value at first."""
    minimum: float | AttributeName | None = None
    """A number or another attribute. Current stays at or above it; so does base, less any lasting bonus."""
    maximum: float | AttributeName | None = None
    """A number or another attribute. Base and current stay at or below it."""
    keep: Literal["value", "ratio", "gap"] = "value"
    """What stays when the maximum moves: the value, its share of the maximum, or its distance below it."""
    meta: bool = False
    """A scratch value for `after_execute` to consume. It is zeroed after that hook, and never saved."""
    worst_penalty_only: bool = False
    """Of the modifiers that lower the value, count only the one that lowers it most, after bonuses."""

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


class AttributeSet(SavedFields):
    """Subclass this, with an `Attribute` for each number, and override the hooks that you need.

    In a further subclass, a plain number changes an attribute's default and keeps its bounds.
    The hooks are listed in the order in which an executed modifier runs them.
    """

    __slots__ = ("actor",)

    table: ClassVar = "attribute_sets"
    attributes: ClassVar[Mapping[str, Attribute]] = Table()

    _hooks: ClassVar[tuple[str, ...]] = ()

    actor: AbilitySystem

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        attributes: dict[str, Attribute] = {}
        for ancestor in reversed(cls.__mro__):
            for name, value in vars(ancestor).items():
                if isinstance(value, Attribute):
                    attributes[name] = value
                elif name in attributes:
                    attributes[name] = _with_default(cls, name, attributes[name], value)
        cls.attributes = Table(attributes)
        cls._hooks = tuple(hook for hook in _HOOKS if overrides(cls, AttributeSet, hook))
        if problems := list(attribute_problems(cls.attributes)):
            raise DefinitionError(problems, cls.__name__)

    def before_execute(self, change: Change) -> None:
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

    def after_execute(self, change: Change) -> None:
        """The place to turn a meta attribute into its consequences."""


def _with_default(kind: type, name: str, inherited: Attribute, default: object) -> Attribute:
    try:
        return inherited.replace(default=default)
    except DefinitionError as error:
        raise DefinitionError((each.under(name) for each in error.problems), kind.__name__) from None


def attribute_problems(attributes: Mapping[str, Attribute]) -> Iterator[Problem]:
    for name in attributes:
        if name.startswith("__") or hasattr(AttributeSet, name):
            yield problem("", "is a name that AttributeSet itself uses; rename the attribute").under(name)
    yield from bound_cycles(attributes)


def bound_cycles(attributes: Mapping[str, Attribute]) -> Iterator[Problem]:
    if cycle := find_cycle({name: found.bounding_attributes for name, found in attributes.items()}):
        yield problem(cycle[0], f"bounds form a cycle, {' → '.join(cycle)}; make one of them a number")


def attributes_under(parent: type[AttributeSet]) -> Iterator[str]:
    """The attributes of every set that derives from `parent`."""
    for child in parent.__subclasses__():
        yield from child.attributes
        yield from attributes_under(child)


if TYPE_CHECKING:
    AttributeSetRef: TypeAlias = type[AttributeSet] | str
else:
    AttributeSetRef = Annotated[str, names("attribute_sets")]

"""What effects need of the layers above them."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from typing import Any, Literal, Protocol, TypeVar

from gas.attributes.declared import DeclaredAttributes
from gas.attributes.store import Attributes
from gas.core.interfaces import CoreActor, CoreWorld
from gas.definitions.library import Library
from gas.effects.context import Context
from gas.effects.definitions import AbilityGrant
from gas.tags.owned import OwnedTags

T = TypeVar("T")


class CaptureWorld(CoreWorld, Protocol):
    """A world, as specs and magnitudes see it."""

    library: Library
    declared_attributes: DeclaredAttributes
    context: Callable[..., Context]

    def find(self, actor: int | None) -> CaptureActor | None: ...
    def require_actor(self, what: str, actor: T) -> T: ...


class CaptureActor(CoreActor, Protocol):
    """A source or a target whose attributes and tags are read."""

    attribute_state: Attributes
    tag_state: OwnedTags

    @property
    def world(self) -> CaptureWorld: ...
    def stacks_of(self, effect: str) -> int: ...


class PendingGrants(Protocol):
    """A change from one list of abilities to another. The giver stores `ids`, and then calls both methods."""

    ids: list[int]

    def take_back_dropped(self) -> None: ...
    def start_added(self) -> None: ...


class CancelRule(Protocol):
    """A definition that cancels abilities: an effect, an ability or a relationship."""

    @property
    def cancels(self) -> Sequence[str]: ...
    @property
    def cancels_except(self) -> Sequence[str]: ...


class AbilityControl(Protocol):
    """What an effect can do to its target's abilities. A grant is known by its id."""

    def block(self, tags: Iterable[str], by: int, blocker: str) -> None: ...
    def cancel_by(self, rule: CancelRule) -> None: ...
    def give(self, wanted: AbilityGrant, level: float, source_object: Any) -> int: ...
    def start_if_automatic(self, number: int) -> None: ...
    def set_level(self, number: int, level: float) -> None: ...
    def take_back(self, number: int, how: Literal["cancel", "finish", "keep"]) -> None: ...
    def change_grants(
        self,
        had: Sequence[AbilityGrant],
        ids: Sequence[int],
        wanted: Sequence[AbilityGrant],
        level: float,
        source_object: Any,
    ) -> PendingGrants: ...

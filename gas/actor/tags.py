"""Asking about an actor's tags, and managing the loose ones."""

from __future__ import annotations

from collections.abc import Callable

from gas.actor.state import ActorState
from gas.errors import GasError, require_whole
from gas.reactions import Subscription
from gas.tags import Tags, not_a_tag


class TagMethods(ActorState):
    __slots__ = ()

    @property
    def tags(self) -> Tags:
        return self._tags

    def has_tag(self, tag: str, exact: bool = False) -> bool:
        """With a registry, asking for an undeclared tag is an error."""
        try:
            key = tag.lower()
        except AttributeError:
            raise not_a_tag(tag) from None
        if key in (self._tags.explicit if exact else self._tags.implied):
            return True
        registry = self.world.library.tags
        if registry is not None and key not in registry.implied:
            self.world._require_tag(tag)
        return False

    def tag_count(self, tag: str, exact: bool = False) -> int:
        counts = self._tags.explicit if exact else self._tags.implied
        return counts[tag.lower()] if self.has_tag(tag, exact) else 0

    def add_tag(self, tag: str, count: int = 1) -> None:
        """Adds a loose tag."""
        self.set_tag_count(tag, self._loose_count(tag) + _not_negative(count))

    def remove_tag(self, tag: str, count: int = 1) -> None:
        """Removes a loose tag. Tags that effects and abilities grant are theirs to take back."""
        self.set_tag_count(tag, self._loose_count(tag) - _not_negative(count))

    def set_tag_count(self, tag: str, count: int) -> None:
        self.world._require_tag(tag)
        count = require_whole("count", count)
        if self.authority:
            self._tags.set_loose(tag, count)
        self._reactions.settle()

    def who_grants(self, tag: str) -> list[str]:
        """The name of each effect and ability that holds `tag` or one under it, or "loose"."""
        return self._tags.who_grants(tag)

    def on_tag(
        self, tag: str, callback: Callable[[int], object], *, every_change: bool = False
    ) -> Subscription:
        """Calls back with the count when the tag comes or goes, or on every change of its count."""
        topic = "count of" if every_change else "tag", self.world._require_tag(tag)
        return Subscription(self._board, [topic], callback)

    def _loose_count(self, tag: str) -> int:
        return self._tags.loose_count(self.world._require_tag(tag))


def _not_negative(count: int) -> int:
    if require_whole("count", count) < 0:
        raise GasError(f"count must be 0 or more, not {count}; add_tag adds and remove_tag removes")
    return count

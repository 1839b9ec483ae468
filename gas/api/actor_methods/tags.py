"""An actor's methods for tags."""

from __future__ import annotations

from collections.abc import Callable

from gas.api.actor_methods.base import ActorMethods
from gas.core.reactions import operation
from gas.core.signals import Subscription
from gas.errors import GasError, require_whole
from gas.tags import Tags, matches, not_a_tag


class TagMethods(ActorMethods):
    """Asks about tags, and adds and removes loose ones."""

    __slots__ = ()

    @property
    def tags(self) -> Tags:
        return self.tag_state

    def has_tag(self, tag: str, exact: bool = False) -> bool:
        """With a registry, asking for an undeclared tag is an error."""
        try:
            key = tag.lower()
        except AttributeError:
            raise not_a_tag(tag) from None
        if key in (self.tag_state.explicit if exact else self.tag_state.implied):
            return True
        registry = self.world.library.tags
        if registry is not None and key not in registry.implied:
            self.world.require_tag(tag)
        return False

    def tag_count(self, tag: str, exact: bool = False) -> int:
        counts = self.tag_state.explicit if exact else self.tag_state.implied
        return counts[tag.lower()] if self.has_tag(tag, exact) else 0

    def add_tag(self, tag: str, count: int = 1) -> None:
        """Adds a loose tag."""
        self.set_tag_count(tag, self._loose_count(tag) + _not_negative(count))

    def remove_tag(self, tag: str, count: int = 1) -> None:
        """Removes a loose tag. Tags that effects and abilities grant are theirs to take back."""
        self.set_tag_count(tag, self._loose_count(tag) - _not_negative(count))

    @operation
    def set_tag_count(self, tag: str, count: int) -> None:
        self.world.require_tag(tag)
        count = require_whole("count", count)
        if self.authority:
            self.tag_state.set_loose(tag, count)

    def who_grants(self, tag: str) -> list[str]:
        """The name of each effect and ability that holds `tag` or one under it, or "loose"."""
        if not self.has_tag(tag):
            return []
        givers = [(a.plan.name, a.plan.effect.grants) for a in self.effect_state.active.values() if a.on]
        givers += [(running.plan.name, running.tags) for running in self.ability_state.running.values()]
        givers += [("loose", list(self.tag_state.loose))]
        return [name for name, tags in givers if tags and any(matches(each, tag) for each in tags)]

    def on_tag(
        self, tag: str, callback: Callable[[int], object], *, every_change: bool = False
    ) -> Subscription:
        """Calls back with the count when the tag comes or goes, or on every change of its count."""
        topic = "count of" if every_change else "tag", self.world.require_tag(tag)
        return Subscription(self.signals, [topic], callback)

    def _loose_count(self, tag: str) -> int:
        return self.tag_state.loose_count(self.world.require_tag(tag))


def _not_negative(count: int) -> int:
    if require_whole("count", count) < 0:
        raise GasError(f"count must be 0 or more, not {count}; add_tag adds and remove_tag removes")
    return count

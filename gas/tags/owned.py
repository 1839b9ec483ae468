"""The tags that one actor holds, with a count for each."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Protocol

from gas.core.interfaces import CoreActor
from gas.core.notices import Notice
from gas.tags.sets import NO_TAGS, Tags, TagSet, lineage

TagChanges = list[tuple[str, int]]
"""Keys whose count changed, each with 1 if the tag came, -1 if it went, and 0 if neither."""

_TAGGED = ("notice", "tagged")


class TagOwner(CoreActor, Protocol):
    """An actor, as its tags see it."""

    def tags_changed(self, changes: TagChanges) -> None:
        """Listeners have heard, and the rules of the higher layers come next."""


class OwnedTags(Tags):
    """An actor's tags. `explicit` counts direct additions, and `implied` counts their ancestors too."""

    __slots__ = ("_actor", "_frozen", "explicit", "loose")

    implied: dict[str, int]

    def __init__(self, actor: TagOwner) -> None:
        self._actor = actor
        self.implied = {}
        self.spellings = {}
        self.explicit: dict[str, int] = {}
        self.loose: dict[str, tuple[str, int]] = {}
        self._frozen: TagSet | None = NO_TAGS

    def frozen(self) -> TagSet:
        if self._frozen is None:
            self._frozen = TagSet(self.spellings.values())
        return self._frozen

    def change(self, tags: Iterable[str], by: int) -> None:
        self.announce(self.shift(tags, by))

    def set_loose(self, tag: str, count: int) -> None:
        key, count = lineage(tag)[0], max(count, 0)
        by = count - self.loose_count(tag)
        if count:
            self.loose[key] = tag, count
        else:
            self.loose.pop(key, None)
        if by:
            self.change([tag], by)

    def loose_count(self, tag: str) -> int:
        return self.loose.get(tag.lower(), (tag, 0))[1]

    def shift(self, tags: Iterable[str], by: int, *, quietly: bool = False) -> TagChanges:
        """Changes counts and runs no one's code. Pass the result to `announce` once all else is in place."""
        changes: TagChanges = []
        actor, signals = self._actor, self._actor.signals
        for tag in tags:
            keys = lineage(tag)
            if count_up(self.explicit, keys[0], by) in (0, by):
                self._frozen = None
                if by > 0:
                    self.spellings[keys[0]] = tag
                else:
                    del self.spellings[keys[0]]
                if _TAGGED in actor.world_topics and not quietly:
                    actor.world.signals.post(
                        _TAGGED, Notice(actor.world.tick, actor.id, "tagged", tag, by > 0)
                    )
            for key in keys:
                count = count_up(self.implied, key, by)
                crossed = count in (0, by)
                changes.append((key, (1 if count else -1) if crossed else 0))
                if signals.topics and not quietly:
                    if ("count of", key) in signals.topics:
                        signals.post(("count of", key), count)
                    if crossed and ("tag", key) in signals.topics:
                        signals.post(("tag", key), count)
        return changes

    def announce(self, changes: TagChanges) -> None:
        """Tells listeners, then effects with tag requirements, then abilities with tag triggers."""
        actor = self._actor
        for key, _ in changes if actor.topics else ():
            for topic in ("count of", key), ("tag", key):
                if topic in actor.topics:
                    actor.signals.deliver(topic)
        if changes:
            if _TAGGED in actor.world_topics:
                actor.world.signals.deliver(_TAGGED)
            actor.tags_changed(changes)


def count_up(counts: dict[str, int], key: str, by: int) -> int:
    """Adds to a count, and drops the key at zero."""
    count = counts.get(key, 0) + by
    if count:
        counts[key] = count
    else:
        del counts[key]
    return count

"""Tells observers what a correction came to, as if it had been one change."""

from __future__ import annotations

from typing import Any

from gas.api.actor import AbilitySystem
from gas.core.notices import Notice, NoticeKind


class ObservedState:
    """What observers can have heard of an actor so far."""

    def __init__(self, actor: AbilitySystem) -> None:
        self._actor = actor
        self._values, self._running = dict(actor.attribute_state.values), _running(actor)
        self._counts, self._spellings = dict(actor.tag_state.implied), dict(actor.tag_state.spellings)

    def tell_what_changed(self) -> None:
        actor, tell = self._actor, self._actor.signals.tell_observers
        for name, new in (
            list(actor.attribute_state.values.items()) if actor.attribute_state.values != self._values else ()
        ):
            if (old := self._values.get(name, new)) != new:
                tell(("change of", name), old, new)
                self._notify("changed", name, (old, new))
        if actor.tag_state.implied != self._counts:
            self._tell_tags()
        running = _running(actor)
        for grant, name in self._running.items():
            if name not in running.values():
                tell(("end of", str(grant)), True)
                self._notify("ended", name, "cancelled")
        for name in running.values():
            if name not in self._running.values():
                self._notify("activated", name, None)

    def _tell_tags(self) -> None:
        tags, tell = self._actor.tag_state, self._actor.signals.tell_observers
        for key in self._counts | tags.implied:
            old, new = self._counts.get(key, 0), tags.implied.get(key, 0)
            if old != new:
                tell(("count of", key), new)
            if bool(old) != bool(new):
                tell(("tag", key), new)
        for key, tag in (self._spellings | tags.spellings).items():
            if (key in self._spellings) != (key in tags.spellings):
                self._notify("tagged", tag, key in tags.spellings)

    def _notify(self, kind: NoticeKind, subject: str, detail: Any) -> None:
        world = self._actor.world
        world.signals.tell_observers(
            ("notice", kind), Notice(world.tick, self._actor.id, kind, subject, detail)
        )


def _running(actor: AbilitySystem) -> dict[int, str]:
    return {running.grant.id: running.plan.name for running in actor.ability_state.running.values()}

"""Keeps a copy of some state in step over a link that loses, repeats and reorders.

Each part remembers the update in which it last changed, and is sent until an update that new is acknowledged.
So the newest update to arrive is always enough, whichever others did.
"""

from typing import Any

from gas.net.messages import Delta, Parts

_ABSENT: Any = object()


class DeltaEncoder:
    """The sender's side: the present state, and when each part of it last changed."""

    def __init__(self) -> None:
        self._parts: Parts = {}
        self._changed_in: dict[tuple[int, str], int] = {}

    def become(self, parts: Parts, update: int) -> None:
        for owner in self._parts | parts:
            old, new = self._parts.get(owner, {}), parts.get(owner, {})
            for name in old | new if old != new else ():
                before, after = old.get(name, _ABSENT), new.get(name, _ABSENT)
                if before is not after and before != after:
                    self._changed_in[owner, name] = update
        self._parts = parts

    def since(self, acknowledged: int) -> Delta:
        self._changed_in = {key: update for key, update in self._changed_in.items() if update > acknowledged}
        changed: Parts = {}
        gone = []
        for owner, name in self._changed_in:
            if name in self._parts.get(owner, ()):
                changed.setdefault(owner, {})[name] = self._parts[owner][name]
            else:
                gone.append((owner, name))
        return Delta(changed, gone)


class DeltaDecoder:
    """The receiver's side: the copy, and what has changed in it."""

    def __init__(self) -> None:
        self.parts: Parts = {}
        self._changes: Parts = {}

    def merge(self, delta: Delta) -> None:
        for owner, parts in delta.changed.items():
            own = self.parts.setdefault(owner, {})
            for name, value in parts.items():
                if own.get(name, _ABSENT) != value:
                    own[name] = self._changes.setdefault(owner, {})[name] = value
        for owner, name in delta.gone:
            if self.parts.get(owner, {}).pop(name, _ABSENT) is not _ABSENT:
                self._changes.setdefault(owner, {})[name] = None
                if not self.parts[owner]:
                    del self.parts[owner]

    def take_changes(self) -> Parts:
        """What has really changed since the last call. A part that has gone is None."""
        changes, self._changes = self._changes, {}
        return changes

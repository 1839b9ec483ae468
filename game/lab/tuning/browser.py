"""Where one is in the tree of rules: a group's members, the results of a search, or what has changed."""

from typing import NamedTuple

from game.content.key_paths import KeyPath
from game.lab.tuning.fields import Field
from game.lab.tuning.tuner import Tuner

MAX_RESULTS = 200


class Location(NamedTuple):
    """One view of the tree, with its selected row."""

    path: KeyPath = ()
    query: str | None = None
    changes_only: bool = False
    cursor: int = 0

    @property
    def is_flat(self) -> bool:
        """Whether its rows come from all over the tree."""
        return self.query is not None or self.changes_only


class Browser:
    """A stack of locations, so that going back returns to the same row."""

    def __init__(self, tuner: Tuner) -> None:
        self._tuner = tuner
        self._trail = [Location()]
        self._found: tuple[object, list[KeyPath]] = None, []

    @property
    def place(self) -> Location:
        while self._tuner.present.find(self._trail[-1].path) is None:
            self._trail.pop()  # A reload has taken it away.
        return self._trail[-1]

    @property
    def is_at_top(self) -> bool:
        return len(self._trail) == 1

    @property
    def rows(self) -> list[Field]:
        root, place = self._tuner.present, self.place
        if place.is_flat:
            paths = self._tuner.differences() if place.query is None else self._search(place.query)
            return [field for field in map(root.find, paths) if field]
        group = root.find(place.path)
        return group.children if group else []

    @property
    def cursor(self) -> int:
        return min(self.place.cursor, max(len(self.rows) - 1, 0))

    @property
    def selected(self) -> Field | None:
        rows = self.rows
        return rows[self.cursor] if rows else None

    def select(self, index: int) -> None:
        self._trail[-1] = self.place._replace(cursor=index)

    def follow(self, path: KeyPath) -> None:
        """Puts the cursor on `path`, if that is among the rows."""
        paths = [field.path for field in self.rows]
        if path in paths:
            self.select(paths.index(path))

    def open(self, path: KeyPath) -> None:
        self._trail.append(Location(path))

    def go_to(self, path: KeyPath) -> None:
        """As if each table on the way had been opened in turn."""
        self._trail = [Location()]
        for depth in range(1, len(path) + 1):
            self.follow(path[:depth])
            if (
                depth < max(len(path), 3)
                and (field := self._tuner.present.find(path[:depth]))
                and field.is_group
            ):
                self.open(path[:depth])

    def back(self) -> None:
        if not self.is_at_top:
            self._trail.pop()

    def search(self, query: str) -> None:
        if self.place.query is not None:
            self._trail.pop()
        self._trail.append(Location(query=query))

    def toggle_changes(self) -> None:
        if self.place.changes_only:
            self.back()
        else:
            self._trail.append(Location(changes_only=True))

    def _search(self, query: str) -> list[KeyPath]:
        """Kept while values are edited, so that rows stay where they are."""
        asked = query, self._tuner.live_content.disk.rules.revision
        if self._found[0] != asked:
            self._found = asked, search(self._tuner.present, query)
        return self._found[1]


def search(root: Field, query: str) -> list[KeyPath]:
    """What has every word along its path, and the last of them in its own name. Shallow things come first."""
    found: list[Field] = []

    def visit(group: Field, wanted: list[str]) -> None:
        for field in group.children:
            missing = [word for word in wanted if word not in field.label.lower()]
            if not missing:
                found.append(field)
            elif isinstance(field.value, dict | list):
                visit(field, missing)

    if words := query.lower().replace(".", " ").split():
        visit(root, words)
    found.sort(key=lambda field: (field.is_default, field.path[0] == "cues", len(field.path)))
    return [field.path for field in found[:MAX_RESULTS]]

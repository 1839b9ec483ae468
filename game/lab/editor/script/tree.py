"""A script's plain data as rows, and the edits that rearrange it. Paths here start at the script."""

from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from game.content.key_paths import KeyPath, is_under, value_at, with_value
from game.lab.editor.script.kinds import Branch, branches_of
from game.lab.tuning.tuner import RefusedError
from game.sim.scripts.step import Step
from gas import Definition

Items = list[Any]


class Row(NamedTuple):
    """An item of a list, the empty place at a list's end, or the heading of a step's further script."""

    path: KeyPath
    depth: int
    holds: type[Definition]
    """What its list is made of: steps, or parts of a step, such as options."""
    value: Any = None
    """A table, or the name of a script. Only an item has one."""
    heading: str = ""

    @property
    def is_item(self) -> bool:
        return self.value is not None

    @property
    def is_end(self) -> bool:
        return not (self.is_item or self.heading)

    @property
    def number(self) -> int:
        """Its place in its list, from 0."""
        return int(self.path[-1])


class Edit(NamedTuple):
    """The script after an edit, and the place of the row to select in it."""

    script: Items
    selected: KeyPath


class ScriptTree:
    """It never changes: each edit returns a new script, or raises RefusedError."""

    def __init__(self, script: Items, kinds: Mapping[str, type[Step]]) -> None:
        self.script, self._kinds = script, kinds
        self.rows = list(self._rows((), script, Step, 0))
        self._by_path = {row.path: row for row in self.rows}

    def row_at(self, path: KeyPath) -> Row | None:
        return self._by_path.get(path)

    def kind_of(self, row: Row) -> type[Definition] | None:
        """None for the name of a script, and for a row that is no item."""
        if not isinstance(row.value, dict):
            return None
        return self._kinds[row.value["kind"]] if row.holds is Step else row.holds

    def name_of(self, row: Row) -> str:
        """What sort of item it is, such as "chain" or "option"."""
        return (
            row.value.get("kind", row.holds.__name__.lower())
            if isinstance(row.value, dict)
            else "named script"
        )

    def branches(self, row: Row) -> tuple[Branch, ...]:
        kind = self.kind_of(row)
        return branches_of(kind) if kind else ()

    def insert(self, place: KeyPath, item: Any) -> Edit:
        """The item goes before whatever is at `place`."""
        return Edit(_inserted(self.script, place, item), place)

    def duplicate(self, row: Row) -> Edit:
        return self.insert(after(row.path), row.value)

    def delete(self, row: Row) -> Edit:
        script = self._without(self.script, row.path, row)
        is_hidden = value_at(script, row.path[:-1]) is None
        return Edit(script, row.path[:-2] if is_hidden else row.path)

    def can_move(self, row: Row, goal: Row) -> bool:
        """Whether `row` may go just before `goal`."""
        is_inside = len(goal.path) > len(row.path) and is_under(goal.path, row.path)
        return row.is_item and not goal.heading and goal.holds is row.holds and not is_inside

    def move(self, row: Row, place: KeyPath) -> Edit:
        """`place` is in the script as it is, and the row goes before whatever is there."""
        script, old = _inserted(self.script, place, row.value), _shifted(row.path, place, 1)
        return Edit(self._without(script, old, row), _shifted(place, after(old), -1))

    def shift(self, row: Row, way: int) -> Edit:
        """Past its neighbour, or at either end of a nested script, out of it."""
        *parent, _ = row.path
        if 0 <= row.number + way < len(value_at(self.script, tuple(parent))):
            return self.move(row, (*parent, str(row.number + (2 if way > 0 else -1))))
        if outer := self._outer_step(row):
            return self.move(row, after(outer.path) if way > 0 else outer.path)
        raise RefusedError(f"It is already the {'last' if way > 0 else 'first'}.")

    def nest(self, row: Row) -> Edit:
        """Into the end of the step above it, or else into the start of the step below."""
        for way in -1, 1:
            neighbour = self.row_at((*row.path[:-1], str(row.number + way)))
            inside = [
                each
                for each in self.rows
                if neighbour and self._outer_step(each) == neighbour and self.can_move(row, each)
            ]
            if inside:
                return self.move(row, inside[-1 if way < 0 else 0].path)
        raise RefusedError("Neither of the steps beside it holds other steps.")

    def unnest(self, row: Row) -> Edit:
        if outer := self._outer_step(row):
            return self.move(row, after(outer.path))
        raise RefusedError("It is not a step inside another step.")

    def _outer_step(self, row: Row) -> Row | None:
        outer = (self.row_at(row.path[:depth]) for depth in range(len(row.path) - 1, 0, -1))
        steps = (each for each in outer if each and each.is_item and each.holds is Step)
        return next(steps, None) if row.holds is Step else None

    def _without(self, script: Items, path: KeyPath, row: Row) -> Items:
        """`row` is the one that is now at `path`. An optional list that it leaves empty goes too."""
        owner = self.row_at(row.path[:-2])
        optional = [each.key for each in self.branches(owner) if not each.required] if owner else []
        is_last = len(value_at(script, path[:-1])) == 1
        result: Items = with_value(
            script, path[:-1] if is_last and owner and path[-2] in optional else path, None
        )
        return result

    def _rows(self, path: KeyPath, items: Items, holds: type[Definition], depth: int) -> Iterator[Row]:
        for index, item in enumerate(items):
            yield (row := Row((*path, str(index)), depth, holds, item))
            for number, branch in enumerate(self.branches(row)):
                inner, place = item.get(branch.key, []), (*row.path, branch.key)
                if number and inner:
                    yield Row(place, depth, branch.holds, heading=branch.key)
                if inner or not number:
                    yield from self._rows(place, inner, branch.holds, depth + 1)
        yield Row((*path, str(len(items))), depth, holds)


def after(path: KeyPath) -> KeyPath:
    return (*path[:-1], str(int(path[-1]) + 1))


def _inserted(script: Items, place: KeyPath, item: Any) -> Items:
    items, index = value_at(script, place[:-1]) or [], int(place[-1])
    result: Items = with_value(script, place[:-1], [*items[:index], item, *items[index:]])
    return result


def _shifted(path: KeyPath, start: KeyPath, by: int) -> KeyPath:
    """Where `path` is once the items of a list, from `start` on, have moved along."""
    depth = len(start) - 1
    if len(path) <= depth or not is_under(path, start[:-1]) or int(path[depth]) < int(start[-1]):
        return path
    return (*path[:depth], str(int(path[depth]) + by), *path[depth + 1 :])

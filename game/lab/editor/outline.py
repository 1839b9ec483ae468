"""Turns a tree of fields into rows, and remembers which are folded. It needs no window."""

from collections.abc import Callable, Collection, Iterator, Sequence
from typing import Any, Literal, NamedTuple

from msgspec import inspect as shapes

from game.content.key_paths import KeyPath, is_under, written
from game.lab.tuning.fields import Field, alternatives_of
from game.lab.tuning.values import is_number

MAX_OPEN_DEPTH = 2  # tables that lie deeper than this start folded
MAX_OPEN_POINTS = 4  # and so does a longer list of points


class Row(NamedTuple):
    """A `heading` names an entry, and `more` stands for the keys of `field` that are folded away."""

    kind: Literal["heading", "value", "more"]
    field: Field
    label: str
    depth: int = 0
    is_open: bool | None = None
    """None if it cannot be unfolded."""
    note: str = ""
    is_item: bool = False
    """Whether it is one of any number in a list or a table, and so can be removed."""

    @property
    def path(self) -> KeyPath:
        return self.field.path

    @property
    def is_number(self) -> bool:
        """Whether it steps up and down. Numbers by level move together, but the parts of a point do not."""
        return self.kind == "value" and is_numeric(self.field.value) and not _is_point(self.field)


class Outline:
    """The folds that the user has chosen. `version` changes with them."""

    def __init__(self) -> None:
        self._open: dict[tuple[str, KeyPath], bool] = {}
        self.version = 0

    def is_open(self, kind: str, path: KeyPath, default: bool) -> bool:
        return self._open.get((kind, path), default)

    def set_open(self, kind: str, path: KeyPath, is_open: bool) -> None:
        self._open[kind, path] = is_open
        self.version += 1

    def reveal(self, rows: Callable[[], list[Row]], path: KeyPath) -> int | None:
        """Unfolds what hides a path, and returns the index of its row, or of the nearest that holds it."""
        while True:
            found = rows()
            holding = [row for row in found if is_under(path, row.path)]
            deepest = max((len(row.path) for row in holding), default=0)
            nearest = [row for row in holding if len(row.path) == deepest]
            closed = next((row for row in nearest if row.is_open is False), None)
            if not closed or deepest == len(path):
                return next((index for index, row in enumerate(found) if nearest and row is nearest[0]), None)
            self.set_open(closed.kind, closed.path, True)

    def rows(
        self,
        group: Field,
        depth: int = 0,
        *,
        primary: Sequence[Field] | None = None,
        folded: Collection[KeyPath] = (),
    ) -> Iterator[Row]:
        """Of what is in a group. All but its `primary` keys, or else the written ones, share one fold."""
        is_fixed = isinstance(group.form, shapes.StructType | shapes.TupleType)
        is_struct = isinstance(group.form, shapes.StructType)
        shown = primary or [each for each in group.children if not (is_struct and each.is_default)]
        for child in shown:
            yield from self.rows_of(child, depth, folded, is_item=not is_fixed)
        paths = {each.path for each in shown}
        if hidden := [each for each in group.children if each.path not in paths]:
            is_open = self.is_open("more", group.path, False)
            names = ", ".join(each.label for each in hidden)
            yield Row(
                "more", group, f"{len(hidden)} {'more' if primary else 'not set'}", depth, is_open, names
            )
            for child in hidden if is_open else ():
                yield from self.rows_of(child, depth + 1, folded)

    def rows_of(
        self, field: Field, depth: int = 0, folded: Collection[KeyPath] = (), *, is_item: bool = False
    ) -> Iterator[Row]:
        """Its own, and if it is open, those of what is in it."""
        if field.is_script or not field.is_group:
            yield Row("value", field, short_label(field), depth, is_item=is_item)
            return
        starts_open = field.path not in folded and _starts_open(field, depth, is_item=is_item)
        is_open = self.is_open("value", field.path, starts_open)
        yield Row("value", field, short_label(field), depth, is_open, is_item=is_item)
        if is_open:
            yield from self.rows(field, depth + 1, folded=folded)


def short_label(field: Field) -> str:
    """A tag is called by what follows its family, such as `BaseDamage`."""
    parts = field.label.split(".")
    return ".".join(parts[min(2, len(parts) - 1) :]) if parts[0][:1].isupper() else field.label


def summary(value: Any) -> str:
    """A value on one line, without the quotes and outer brackets of TOML."""
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, dict):
        return ", ".join(
            summary(each) if key == "kind" else f"{key.rpartition('.')[2]} {summary(each)}"
            for key, each in value.items()
        )
    if isinstance(value, list):
        return ", ".join(f"[{summary(each)}]" if isinstance(each, list) else summary(each) for each in value)
    return value if isinstance(value, str) else "" if value is None else written(value)


def is_numeric(value: Any) -> bool:
    """Whether it is a number, or a list of them."""
    items = value if isinstance(value, list) else [value]
    return bool(items) and all(map(is_number, items))


def _is_point(field: Field) -> bool:
    is_in_a_list = field.path[-1].isdecimal()
    return isinstance(field.value, list) and (is_in_a_list or isinstance(field.form, shapes.TupleType))


def _starts_open(field: Field, depth: int, *, is_item: bool) -> bool:
    """What holds the numbers of a move is open. Lists of names, notifies and windows fit on a line."""
    if field.is_default or depth > MAX_OPEN_DEPTH:
        return False
    if _is_point(field):
        return len(field.value) == 2 and is_numeric(field.value)
    if isinstance(field.value, list):
        item = field.value[0]
        most = MAX_OPEN_POINTS if isinstance(item, list) else 1 if isinstance(item, dict) else 0
        return len(field.value) <= most
    has_kinds = sum(isinstance(each, shapes.StructType) for each, _ in alternatives_of(field.shape)) > 1
    is_timed = field.path[-2:-1] == ("notifies",)
    return field.has_script or not (is_item and (has_kinds or is_timed))

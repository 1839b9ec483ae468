"""Reads, writes and compares the plain trees that data files come to. None is a key that is not set."""

import json
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from gas.schema import dotted

KeyPath = tuple[str, ...]


class Change(NamedTuple):
    """A key whose value differs between two trees of data."""

    path: KeyPath
    old: Any
    new: Any

    def __str__(self) -> str:
        key = dotted(*self.path)
        if len(self.path) <= 2 and None in (self.old, self.new):
            return f"{key}: {'added' if self.old is None else 'removed'}"
        return f"{key}: {written(self.old)} → {written(self.new)}"


def value_at(tree: Any, path: KeyPath) -> Any:
    for part in path:
        if isinstance(tree, Mapping):
            tree = tree.get(part)
        elif isinstance(tree, list) and part.isdecimal() and int(part) < len(tree):
            tree = tree[int(part)]
        else:
            return None
    return tree


def with_value(tree: Any, path: KeyPath, value: Any) -> Any:
    """A copy of `tree` with one value set, or for None, taken out. What is unchanged is shared."""
    if not path:
        return value
    if value is None and value_at(tree, path) is None:
        return tree
    inner = with_value(value_at(tree, path[:1]), path[1:], value)
    if isinstance(tree, list):
        place = int(path[0])
        return [*tree[:place], *([] if inner is None else [inner]), *tree[place + 1 :]]
    table = (tree if isinstance(tree, dict) else {}) | {path[0]: inner}
    return {key: each for key, each in table.items() if each is not None}


def changes_between(old: Any, new: Any, path: KeyPath = ()) -> Iterator[Change]:
    if old == new:
        return
    if isinstance(old, dict) and isinstance(new, dict):
        for key in old | new:
            yield from changes_between(old.get(key), new.get(key), (*path, key))
    elif isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        for place, pair in enumerate(zip(old, new, strict=True)):
            yield from changes_between(pair[0], pair[1], (*path, str(place)))
    else:
        yield Change(path, old, new)


def rule_changes(old: Mapping[str, Any], new: Mapping[str, Any]) -> list[Change]:
    """Between two trees of data. The list of declared tags is no rule."""
    return [change for change in changes_between(old, new) if change.path[0] != "tags"]


def is_under(path: KeyPath, ancestor: KeyPath) -> bool:
    return path[: len(ancestor)] == ancestor


def written(value: Any) -> str:
    """A value as TOML, on one line."""
    match value:
        case None:
            return "none"
        case dict():
            pairs = ", ".join(f"{dotted(key)} = {written(each)}" for key, each in value.items())
            return f"{{ {pairs} }}" if pairs else "{}"
        case list():
            return f"[{', '.join(map(written, value))}]"
    return json.dumps(value, ensure_ascii=False, default=str)

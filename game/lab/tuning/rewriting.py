"""Changes values in TOML text, and leaves its comments and layout as they are."""

import re
import tomllib
from collections.abc import Iterator
from contextlib import suppress
from functools import reduce
from itertools import groupby
from typing import Any

import tomlkit
from tomlkit.exceptions import TOMLKitError
from tomlkit.items import AoT, Array, InlineTable, Table

from game.content.key_paths import Change, KeyPath, changes_between, is_under, value_at, with_value, written
from game.lab.tuning.comments import closing_comments, lost_comments, with_comments_kept
from game.lab.tuning.layout import INDENT, entry_text, value_text
from game.lab.tuning.merging import former_places
from gas.schema import split_key


class LayoutError(Exception):
    """The text cannot be made to say what is wanted."""


def rewritten(text: str, wanted: dict[str, Any]) -> str:
    """The result is read back, so it is certain to say `wanted`."""
    changes = _changes(tomllib.loads(text), wanted)
    for path, group in groupby(changes, key=lambda change: change.path[:2]):
        text = _with_entry(text, path, value_at(wanted, path), list(group))
    if not _says(text, wanted):
        raise LayoutError
    return text


def _with_entry(text: str, path: KeyPath, entry: Any, changes: list[Change]) -> str:
    """Key by key. If that fails, as it can where dotted keys share a table, the entry is written afresh."""
    wanted = with_value(tomllib.loads(text), path, entry)
    with suppress(TOMLKitError, tomllib.TOMLDecodeError):
        if _says(result := reduce(_changed, changes, text), wanted):
            return result
    if len(path) == 2 and _says(result := _written_afresh(text, path, entry), wanted):
        return result
    raise LayoutError


def _written_afresh(text: str, path: KeyPath, entry: Any) -> str:
    """The new text takes the place of the entry's first header, under all the comments that were in it."""
    marker = "\0"
    kept = [
        marker + _introduction(block) if is_under(_header_of(block), path) else block
        for block in re.split(r"(?m)^(?=\[)", text)
    ]
    above, _, below = "".join(kept).partition(marker)
    below = below.replace(marker, "")
    lost = "".join(f"{comment}\n" for comment in lost_comments(text, above + below).elements())
    return above + lost + ("" if entry is None else entry_text(path, entry)) + below


def _introduction(block: str) -> str:
    """The blank lines and comments at its end, which belong to the next block."""
    return "\n".join(closing_comments(block.split("\n")))


def _header_of(block: str) -> KeyPath:
    found = re.match(r"\[\[?(.+?)\]", block)
    return tuple(split_key(found[1].strip())) if found else ()


def _says(text: str, wanted: dict[str, Any]) -> bool:
    """A table without entries counts for nothing."""
    try:
        said = tomllib.loads(text)
    except tomllib.TOMLDecodeError:
        return False
    return all((said.get(key) or None) == (wanted.get(key) or None) for key in said | wanted)


def _changes(old: dict[str, Any], new: dict[str, Any]) -> Iterator[Change]:
    """Entries come and go one at a time, even where their whole table does."""
    empty: dict[str, Any] = {table: {} for table, entries in (old | new).items() if isinstance(entries, dict)}
    return changes_between(empty | old, empty | new)


def _changed(text: str, change: Change) -> str:
    path, value = change.path, change.new
    if change.old is None and len(path) == 2:
        return f"{text}\n{entry_text(path, value)}"
    if change.old is None and len(path) == 1:
        # A key outside every table must come before them all, but after the comment that opens the file.
        opening = re.match(r"(#.*\n)+(\n|\Z)|", text)
        start = opening[0] if opening else ""
        line = f"{path[0]} = {value_text(value, len(path[0]) + 3)}"
        return "\n".join(filter(None, (start and start.rstrip() + "\n", line + "\n", text[len(start) :])))
    document = tomlkit.parse(text)
    holder, key = _place(document, path)
    if isinstance(change.old, list) and isinstance(value, list) and _resize(holder[key], change.old, value):
        text = with_comments_kept(text, tomlkit.dumps(document))
        for inner in changes_between(value_at(tomllib.loads(text), path), value, path):
            text = _changed(text, inner)
        return text
    if isinstance(holder, InlineTable) and None in (change.old, value):
        # tomlkit loses the spaces inside the braces when a key comes or goes.
        value = with_value(holder.unwrap(), path[-1:], value)
        holder, key = _place(document, path[:-1])
    if value is None and len(path) > 3 and _is_last_dotted_key(holder):
        # Its table would go with it.
        holder, key = _place(document, path[:-1])
        del holder[key]
        holder[key] = tomlkit.inline_table()
    elif value is None:
        del holder[key]
    else:
        holder[key] = tomlkit.value(value_text(value, len(f"{key} = "), _indent(path)))
    return with_comments_kept(text, tomlkit.dumps(document))


def _is_last_dotted_key(holder: Any) -> bool:
    return isinstance(holder, Table) and holder.is_super_table() and len(holder) == 1


def _resize(items: Array | AoT, old: list[Any], new: list[Any]) -> bool:
    """Adds and removes items, so that the others keep their lines. False if it is better written afresh."""
    if isinstance(items, AoT):
        if not (new and all(isinstance(item, dict) for item in new)):
            return False
    elif "\n" not in items.as_string():
        return False
    was = former_places(old, new)
    for place in reversed(range(len(old))):
        if place not in was.values():
            del items[place]
    for place, item in enumerate(new):
        if place not in was:
            added: Any = item if isinstance(items, AoT) else tomlkit.value(written(item))
            items.insert(place, added)
    return True


def _indent(path: KeyPath) -> str:
    """One step for each list that the path leads into."""
    return INDENT * sum(map(str.isdecimal, path))


def _place(document: Any, path: KeyPath) -> tuple[Any, str | int]:
    key = int(path[0]) if isinstance(document, list) else path[0]
    return _place(document[key], path[1:]) if path[1:] else (document, key)

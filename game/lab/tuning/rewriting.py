"""Changes values in TOML text, and leaves its comments and layout as they are."""

import tomllib
from typing import Any

import tomlkit
from tomlkit.exceptions import TOMLKitError
from tomlkit.items import InlineTable

from game.lab.reloading.trees import Change, KeyPath, changes_between, with_value, written


class LayoutError(Exception):
    """The text cannot be made to say what is wanted."""


def rewritten(text: str, wanted: dict[str, Any]) -> str:
    """The result is read back, so it is certain to say `wanted`."""
    try:
        for change in changes_between(tomllib.loads(text), wanted):
            text = _changed(text, change)
        if tomllib.loads(text) == wanted:
            return text
    except (TOMLKitError, tomllib.TOMLDecodeError) as error:
        raise LayoutError from error
    raise LayoutError


def _changed(text: str, change: Change) -> str:
    path, value = change.path, change.new
    if len(path) <= 2:
        return text + "\n" + tomlkit.dumps(with_value({}, path, value))
    document = tomlkit.parse(text)
    holder, key = _place(document, path)
    if isinstance(holder, InlineTable) and None in (change.old, value):
        # tomlkit loses the spaces inside the braces when a key comes or goes.
        value = with_value(holder.unwrap(), path[-1:], value)
        holder, key = _place(document, path[:-1])
    if value is None:
        del holder[key]
    else:
        holder[key] = tomlkit.value(written(value))
    return _with_new_line_lifted(text, tomlkit.dumps(document))


def _place(document: Any, path: KeyPath) -> tuple[Any, str | int]:
    key = int(path[0]) if isinstance(document, list) else path[0]
    return _place(document[key], path[1:]) if path[1:] else (document, key)


def _with_new_line_lifted(before: str, after: str) -> str:
    """tomlkit adds a key at the very end of its table: below the comment that introduces the next one."""
    old, new = before.split("\n"), after.split("\n")
    place = next((index for index, (one, other) in enumerate(zip(old, new, strict=False)) if one != other), 0)
    if new[:place] + new[place + 1 :] != old:
        return after
    line = new.pop(place)
    while place and new[place - 1].lstrip()[:1] in ("", "#"):
        place -= 1
    return "\n".join([*new[:place], line, *new[place:]])

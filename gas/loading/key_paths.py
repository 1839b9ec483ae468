"""Dotted key paths, and where in a TOML text they stand. `tomllib` keeps no positions."""

import re
import tomllib
from collections import Counter
from contextlib import suppress
from functools import lru_cache
from typing import Any

from gas.errors import DefinitionError, problem

_KEY = r"""(?:[\w-]+|"[^"]*"|'[^']*')"""
_PATH = rf"{_KEY}(?:\s*\.\s*{_KEY})*"
_BARE_PATH = re.compile(r"[\w-]+(\.[\w-]+)*", re.ASCII)
_HEADER = re.compile(rf"\s*(\[\[?)\s*({_PATH})\s*\]\]?\s*(#.*)?$", re.ASCII)
_ASSIGNMENT = re.compile(rf"\s*({_PATH})\s*=", re.ASCII)


def split_key(key: str) -> tuple[str, ...]:
    """The parts of a path such as `cues."GameplayCue.Hit".sound`. List positions are parts too."""
    if _BARE_PATH.fullmatch(key):
        return tuple(key.split("."))
    try:
        tree: Any = tomllib.loads(f"{key} = 0")
    except ValueError:
        raise DefinitionError(
            [problem("", f"{key!r} is not a key path such as effects.burn.period")]
        ) from None
    parts: list[str] = []
    while isinstance(tree, dict):
        part, tree = next(iter(tree.items()))
        parts.append(part)
    return tuple(parts)


def writes(fields: object, path: tuple[str, ...]) -> bool:
    """Whether a table has the key, or a list or a single value on the way to it."""
    if not path or not isinstance(fields, dict):
        return True
    return path[0] in fields and writes(fields[path[0]], path[1:])


def line_of_key_longer_than(text: str, parts: int) -> int | None:
    """`tomllib` takes time and memory by the square of a key's length, so this is asked before it runs."""
    found = re.search(rf"(?:\.[ \t]*+(?>{_KEY})[ \t]*+){{{parts}}}", text)
    return text.count("\n", 0, found.start()) + 1 if found else None


def line_of(text: str, path: tuple[str, ...]) -> int | None:
    """The line that holds the longest start of `path`."""
    lines, first_mentions = _index(text)
    for depth in range(len(path), 0, -1):
        if number := first_mentions.get(path[:depth]):
            # A long list usually has one item on each line.
            opens_list = lines[number - 1].split("#")[0].rstrip().endswith("[")
            if opens_list and depth < len(path) and path[depth].isdecimal():
                return _item_line(lines, number, int(path[depth]))
            return number
    return None


@lru_cache(maxsize=4)
def _index(text: str) -> tuple[list[str], dict[tuple[str, ...], int]]:
    lines = text.split("\n")
    first_mentions: dict[tuple[str, ...], int] = {}
    table: tuple[str, ...] = ()
    repeats: Counter[tuple[str, ...]] = Counter()
    in_long_text = False
    for number, line in enumerate(lines, start=1):
        here: tuple[str, ...] = ()
        with suppress(DefinitionError):  # A line inside a list can look like a key that is not one.
            if not in_long_text and (header := _HEADER.match(line)):
                here = table = _with_positions(split_key(header[2]), repeats, repeated=header[1] == "[[")
            elif not in_long_text and (assignment := _ASSIGNMENT.match(line)):
                here = table + split_key(assignment[1])
        in_long_text ^= (line.count('"""') + line.count("'''")) % 2 == 1
        for depth in range(1, len(here) + 1):
            first_mentions.setdefault(here[:depth], number)
    return lines, first_mentions


def _with_positions(
    header: tuple[str, ...], repeats: Counter[tuple[str, ...]], repeated: bool
) -> tuple[str, ...]:
    """A header's path with the position in each array of tables filled in."""
    path: tuple[str, ...] = ()
    for index, part in enumerate(header, start=1):
        path += (part,)
        if repeated and index == len(header):
            repeats[path] += 1
        if repeats[path]:
            path += (str(repeats[path] - 1),)
    return path


def _item_line(lines: list[str], opening: int, position: int) -> int:
    for number, line in enumerate(lines[opening:], start=opening + 1):
        item = line.strip()
        if item.startswith("]") or _HEADER.match(line) or _ASSIGNMENT.match(line):
            break
        if item and not item.startswith("#"):
            if position == 0:
                return number
            position -= 1
    return opening

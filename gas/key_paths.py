"""Dotted key paths, and where in a TOML text they stand. `tomllib` keeps no positions."""

import re
import tomllib
from collections import Counter
from typing import Any

from gas.errors import DefinitionError, problem

_KEY = r"""(?:[\w-]+|"[^"]*"|'[^']*')"""
_PATH = rf"{_KEY}(?:\s*\.\s*{_KEY})*"
_HEADER = re.compile(rf"\s*(\[\[?)\s*({_PATH})\s*\]\]?\s*(#.*)?$", re.ASCII)
_ASSIGNMENT = re.compile(rf"\s*({_PATH})\s*=", re.ASCII)


def split_key(key: str) -> tuple[str, ...]:
    """The parts of a path such as `cues."GameplayCue.Hit".sound`. List positions are parts too."""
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


def line_of(text: str, path: tuple[str, ...]) -> int | None:
    """The line that holds the longest start of `path`."""
    lines = text.split("\n")
    best_depth, best_line = 0, None
    table: tuple[str, ...] = ()
    repeats: Counter[tuple[str, ...]] = Counter()
    for number, line in enumerate(lines, start=1):
        if header := _HEADER.match(line):
            here = table = _with_positions(split_key(header[2]), repeats, repeated=header[1] == "[[")
        elif assignment := _ASSIGNMENT.match(line):
            here = table + split_key(assignment[1])
        else:
            continue
        depth = _shared_length(here, path)
        if depth > best_depth:
            best_depth, best_line = depth, number
            # A long list usually has one item on each line.
            opens_list = depth == len(here) < len(path) and line.split("#")[0].rstrip().endswith("[")
            if opens_list and path[depth].isdigit():
                best_line = _item_line(lines, number, int(path[depth]))
    return best_line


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


def _shared_length(left: tuple[str, ...], right: tuple[str, ...]) -> int:
    pairs = enumerate(zip(left, right, strict=False))
    return next((index for index, (a, b) in pairs if a != b), min(len(left), len(right)))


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

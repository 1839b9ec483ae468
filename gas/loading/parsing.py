"""Turns TOML text into plain tables, or says where and why it cannot."""

import re
import unicodedata
from collections.abc import Callable
from copy import deepcopy
from functools import lru_cache
from typing import Any

import msgspec

from gas.loading.key_paths import line_of_key_longer_than

MAX_NESTING = 32

Parser = Callable[[str], dict[str, Any]]

_CONTAINERS = dict, list
TOO_DEEP = f"tables and lists nest more than {MAX_NESTING} deep; flatten them"
_TOML_PLACE = re.compile(r" \(at line (\d+), column (\d+)\)")


class TomlError(Exception):
    """Why a text cannot be read, and on which line, if that is known."""

    def __init__(self, message: str, line: int | None = None) -> None:
        super().__init__(message)
        self.line = line


def parse_tables(text: str, parse: Parser) -> dict[str, Any]:
    """The caller may change the result. Raises TomlError."""
    tables: dict[str, Any] = copied(_parsed(text, parse))
    return tables


@lru_cache(maxsize=512)
def _parsed(text: str, parse: Parser) -> dict[str, Any]:
    """A reload finds most files as they were."""
    if line := line_of_key_longer_than(text, 2 * MAX_NESTING):
        raise TomlError(TOO_DEEP, line)
    try:
        tables = parse(text)
    except RecursionError:
        raise TomlError(TOO_DEEP) from None
    except ValueError as error:
        place = _TOML_PLACE.search(str(error))
        line = int(place[1]) if place else max(len(text.splitlines()), 1)
        culprit = _unusual_character(text, line, int(place[2])) if place else ""
        raise TomlError(f"is not valid TOML: {_TOML_PLACE.sub('', str(error))}{culprit}", line) from None
    if is_too_deep(tables):
        raise TomlError(TOO_DEEP)
    return tables


def is_too_deep(tree: dict[str, Any]) -> bool:
    level: list[Any] = [tree]
    for _ in range(MAX_NESTING):
        level = [
            item
            for each in level
            for item in (each.values() if isinstance(each, dict) else each)
            if isinstance(item, _CONTAINERS)
        ]
    return bool(level)


def copied(tree: Any) -> Any:
    """A deep copy of what TOML can hold, many times as quick as `deepcopy`."""
    plain = msgspec.to_builtins(tree)
    return plain if plain == tree else deepcopy(tree)  # It turns dates into text.


def _unusual_character(text: str, line: int, column: int) -> str:
    """Text from a web page or a word processor has spaces and quotes that only look like the plain ones."""
    character = text.split("\n")[line - 1][column - 1 : column]
    return "" if character.isascii() else f", at a {unicodedata.name(character, 'character').lower()}"

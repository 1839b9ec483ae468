"""Writes entries as TOML in the way that the shipped files are written."""

from collections.abc import Iterator, Mapping
from typing import Any

from game.content.key_paths import KeyPath, written
from gas.schema import dotted

WIDTH, INDENT = 120, "    "
MAX_DOTTED_KEYS = 3


def entry_text(path: KeyPath, entry: Mapping[str, Any]) -> str:
    """A table that would take many dotted keys gets a header of its own."""
    lines: list[str] = []
    later: list[str] = []
    for key, value in entry.items():
        if not isinstance(value, dict) or not _is_long((key,), value):
            lines += _lines((key,), value)
        elif not all(isinstance(each, dict) for each in value.values()):
            later.append(entry_text((*path, key), value))
        else:
            # Their order may matter, so all that follow one with a header get one too.
            has_header = False
            for name, part in value.items():
                if has_header := has_header or _is_long((key, name), part):
                    later.append(entry_text((*path, key, name), part))
                else:
                    lines += _lines((key, name), part)
    header = [] if later and not lines else ["\n".join([f"[{dotted(*path)}]", *lines, ""])]
    return "\n".join([*header, *later])


def value_text(value: Any, column: int = 0, indent: str = "") -> str:
    """On one line if it fits after `column`. TOML lets only a list take several."""
    line = written(value)
    if column + len(line) <= WIDTH or not value:
        return line
    if isinstance(value, list):
        inner = indent + INDENT
        return (
            "[\n"
            + "".join(f"{inner}{value_text(each, len(inner) + 1, inner)},\n" for each in value)
            + f"{indent}]"
        )
    if isinstance(value, dict):
        pairs = (
            f"{dotted(key)} = {value_text(each, WIDTH if _holds_tables(each) else 0, indent)}"
            for key, each in value.items()
        )
        return f"{{ {', '.join(pairs)} }}"
    return line


def _lines(path: KeyPath, value: Any) -> Iterator[str]:
    start = f"{dotted(*path)} = "
    if isinstance(value, dict) and value:
        is_nested = any(isinstance(each, dict) for each in value.values()) and "kind" not in value
        is_one_name = len(value) == 1 and not isinstance(next(iter(value.values())), int | float)
        if is_nested or is_one_name or len(start + written(value)) > WIDTH:
            for key, each in value.items():
                yield from _lines((*path, key), each)
            return
    yield start + value_text(value, len(start))


def _is_long(path: KeyPath, table: Mapping[str, Any]) -> bool:
    return len(list(_lines(path, table))) > MAX_DOTTED_KEYS


def _holds_tables(value: Any) -> bool:
    return isinstance(value, list) and any(isinstance(each, dict) for each in value)

"""Why a change was not applied, where, and what would let it be."""

import re
from collections.abc import Mapping
from contextlib import suppress
from typing import Any, NamedTuple

import gas
from game.content.errors import ContentError, Problem
from game.content.key_paths import KeyPath, is_under, value_at
from game.content.rules import Code
from game.lab.tuning.fields import Field, fields_of, step_kinds
from gas.schema import Documents, dotted, split_key

Changes = Mapping[KeyPath, Any]
"""New values by key path, applied in order. A path may lead into a list. None takes a key or an item out."""

_NAMED_PARTS = {gas.Window: "window", gas.Notify: "notify", gas.Section: "section"}
_UNDECLARED_TAG = re.compile(r"tag '([\w.]+)'.*add it to the top-level `tags` list", re.DOTALL)


class Fix(NamedTuple):
    """Changes to apply in place of those that were refused, and a few words for a button."""

    label: str
    changes: Changes


class RefusedError(Exception):
    """Why a change was not applied, in words for the person at the keyboard.

    `path` is the key at fault, and `part` names the window, notify, step or section that holds it.
    """

    def __init__(self, message: str, path: KeyPath = (), fix: Fix | None = None, part: str = "") -> None:
        super().__init__(message)
        self.path, self.fix, self.part = path, fix, part


def refusal(found: Problem, changes: Changes, data: dict[str, Any], code: Code) -> RefusedError:
    """`found` is a mistake in `data`, which is what `changes` would have led to."""
    path = split_key(found.key) if found.key else ()
    part, depth = "", 0
    with suppress(ContentError):
        part, depth = _part_at(fields_of(Documents(data).resolved(), code), path)
    if not part:
        depth = len(path) - 1 if any(is_under(path, each[:-1]) for each in changes) else 1
    elif not any(is_under(path[:2], each[:2]) for each in changes):
        part += f" of {path[1]}"
    subject = ", ".join(filter(None, (part[:1].upper() + part[1:], dotted(*path[depth:]))))
    fix = None
    if tag := _UNDECLARED_TAG.search(found.message):
        fix = Fix(f"Declare {tag[1]}", {**changes, ("tags",): [*data.get("tags", ()), tag[1]]})
    elif "after the section's end" in found.message:
        fix = _lengthening(path[:4], changes, data)
    return RefusedError(": ".join(filter(None, (subject, found.message))), path, fix, part)


def _lengthening(path: KeyPath, changes: Changes, data: dict[str, Any]) -> Fix | None:
    """Makes the section at `path` as long as its windows and notifies need."""
    with suppress(ContentError):
        section = value_at(Documents(data).resolved(), path)
        ends = [each["end"] for each in section.get("windows", {}).values()]
        frames = max(ends + [each["at"] for each in section.get("notifies", {}).values()])
        verb = "Shorten the section only" if (*path, "frames") in changes else "Lengthen the section"
        return Fix(f"{verb} to {frames} frames", {**changes, (*path, "frames"): frames})
    return None


def _part_at(root: Field, path: KeyPath) -> tuple[str, int]:
    """The innermost one on the path, and the length of its own path."""
    steps = list(step_kinds(root.code))
    for depth in range(len(path), 2, -1):
        if (field := root.find(path[:depth])) is None:
            continue
        key, kind = path[depth - 1], value_at(field.value, ("kind",))
        if key.isdecimal() and kind in steps:
            return f"step {int(key) + 1} ({kind})", depth
        for base, word in _NAMED_PARTS.items():
            if _derives(getattr(field.form, "cls", None), base):
                return f"{word} {key}", depth
    return "", 0


def _derives(kind: Any, base: type) -> bool:
    return isinstance(kind, type) and issubclass(kind, base)

"""The changes that add a window or a notify to a section, or delete one."""

from collections.abc import Iterator
from typing import Any

from msgspec.structs import fields

from game.content.key_paths import KeyPath, value_at, with_value
from game.content.naming import unused_name
from game.content.rules import Rules
from game.lab.editor.timeline.chart import Lane
from game.lab.editor.timeline.sections import SectionKey
from game.lab.tuning.tuner import Fix, RefusedError
from game.sim.montages import Montage
from game.sim.windows.base import Window
from gas.schema import split_key

NEW_WINDOW_FRAMES = 6


def new_notify(rules: Rules, key: SectionKey, frame: int) -> tuple[KeyPath, dict[str, Any]]:
    section = key.read(rules)
    return (*key.path, "notifies", unused_name("notify", section.notifies)), {
        "at": min(frame, section.frames)
    }


def new_window(
    rules: Rules, key: SectionKey, kind: type[Window], frame: int
) -> tuple[KeyPath, dict[str, Any]]:
    """It opens at `frame`, or as soon before that as it fits."""
    section, tag = key.read(rules), str(kind.__struct_config__.tag)
    end = min(frame + NEW_WINDOW_FRAMES, section.frames)
    window = {"kind": tag, "start": max(end - NEW_WINDOW_FRAMES, 0), "end": end}
    required = [each.name for each in fields(kind) if each.required and each.name not in window]
    path = *key.path, "windows", unused_name(tag, section.windows)
    return path, window | _borrowed(rules, key, kind, required)


def deletion(rules: Rules, key: SectionKey | None, lane: Lane) -> dict[KeyPath, None]:
    """Raises RefusedError if other montages would have to change too. Its fix changes them."""
    if lane.kind == "step" or key is None:
        raise RefusedError(f"{lane.title} belongs to a script. Delete it there.", lane.path)
    part = lane.path[len(key.path) :]
    first = next((each for each in reversed(key.ancestors(rules)) if each.writes(rules, part)), key)
    family = [first, *first.descendants(rules)]
    writers = [each for each in family if each.writes(rules, part)]
    changes = dict.fromkeys((*each.path, *part) for each in writers)
    if writers == [key]:
        return changes
    why = f"comes from {first.montage}" if first != key else f"is also changed by {writers[1].montage}"
    fix = Fix(f"Delete it from all {len(family)} montages that have it", changes)
    raise RefusedError(f"{lane.title} {why}.", lane.path, fix, f"{lane.kind} {lane.label}")


def _borrowed(rules: Rules, key: SectionKey, kind: type[Window], names: list[str]) -> dict[str, Any]:
    """Values for these keys, from the nearest window of that kind."""
    if not names or (found := next(_examples(rules, key, kind), None)) is None:
        return {}
    path, example = found
    written = value_at(rules.documents.resolved(), path)
    values = {name: written[name] for name in names}
    sections = rules.get(Montage, key.montage).sections
    for branch in example.branches():
        place = split_key(branch.key)
        if place[0] in values and not sections.keys() >= set(branch.sections):
            is_one = isinstance(value_at(values, place), str)
            values = with_value(values, place, key.name if is_one else [key.name])
    return values


def _examples(rules: Rules, key: SectionKey, kind: type[Window]) -> Iterator[tuple[KeyPath, Window]]:
    montages = rules.all(Montage)
    keys = (SectionKey(name, section) for name, each in montages.items() for section in each.sections)
    for each in sorted(keys, key=lambda each: (each.montage != key.montage, each != key)):
        for name, window in each.read(rules).windows.items():
            if type(window) is kind:
                yield (*each.path, "windows", name), window

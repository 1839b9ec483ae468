"""Sets one key of a step, along with the others that must change for the step to be valid."""

from collections.abc import Iterator
from itertools import combinations
from typing import Any

from msgspec import inspect as shapes

from game.lab.editor.script.kinds import branches_of, keys_of
from game.lab.editor.script.sentences import shown
from game.lab.tuning.fields import Field, alternatives_of
from game.lab.tuning.tuner import RefusedError, Tuner
from game.sim.scripts.step import Step
from gas import DefinitionError

MAX_KEYS_DROPPED, ADDED_NUMBER = 2, 20


def set_value(tuner: Tuner, field: Field, value: Any) -> str:
    """As `Tuner.set`. Returns what else it had to change, as when a search's circle becomes a line."""
    key, parent = field.path[-1], tuner.present.find(field.path[:-1])
    if parent is None or (isinstance(parent.form, shapes.StructType) and not parent.find((key,))):
        raise RefusedError(f"{field.label} is no longer there; the files have changed.")
    kind: type[Any] = getattr(parent.form, "cls", object)
    if not issubclass(kind, Step):
        tuner.set(field, value)
        return ""
    default = keys_of(kind)[key].default
    is_default = value is None or value == (list(default) if isinstance(default, tuple) else default)
    step = {
        name: each for name, each in (parent.value | {key: value}).items() if name != key or not is_default
    }
    candidates = [step] if is_default else _with_others_changed(kind, step, key)
    valid = next((each for each in candidates if _is_valid(kind, each)), step)
    tuner.apply({parent.path: valid})
    changes = [f"took out {name}" for name in step if name not in valid]
    changes += (f"set {name} to {shown(each)}" for name, each in valid.items() if name not in step)
    return f"To go with that, the editor {' and '.join(changes)}." if changes else ""


def _with_others_changed(kind: type[Step], step: dict[str, Any], key: str) -> Iterator[dict[str, Any]]:
    """The step itself, and then with more and more of its other optional keys dropped, or one added."""
    optional = [field for field in keys_of(kind).values() if field.default is None and field.name != key]
    numbers = (
        each for each in optional if any("formula" in notes for _, notes in alternatives_of(each.type))
    )
    additions = [{each.name: ADDED_NUMBER} for each in numbers if each.name not in step]
    for count in range(MAX_KEYS_DROPPED + 1):
        for dropped in combinations([each.name for each in optional if each.name in step], count):
            rest = {name: each for name, each in step.items() if name not in dropped}
            yield from (rest | added for added in ({}, *additions))


def _is_valid(kind: Any, step: dict[str, Any]) -> bool:
    """Whether its own keys agree. Its nested scripts are left out."""
    scripts = {each.key: () for each in branches_of(kind) if each.holds is Step}
    try:
        kind(**{key: each for key, each in step.items() if key != "kind"} | scripts)
    except DefinitionError:
        return False
    return True

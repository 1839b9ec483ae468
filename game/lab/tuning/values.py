"""The next value up or down, and the value that some typing means."""

import math
import tomllib
from typing import Any

from msgspec import inspect as shapes

from game.content.key_paths import written
from game.content.rules import Rules
from game.lab.tuning.fields import Field, alternatives_of
from game.lab.tuning.refusals import RefusedError

MIN_STEP = 0.0001
DIGITS = 6
_LISTS = shapes.ListType, shapes.TupleType, shapes.VarTupleType


def nudged(field: Field, steps: int, reference: Any, rules: Rules) -> Any:
    """The size of a step comes from `reference`, not from the value, so that up and down undo each other."""
    value = field.value
    if isinstance(value, bool):
        return not value
    if is_number(value):
        size = _step(reference if is_number(reference) else value, field.form)
        result = round(value + steps * size, DIGITS)
        return int(result) if isinstance(reference, int) and result == int(result) else result
    if isinstance(value, list) and all(map(is_number, value)):
        references = reference if isinstance(reference, list) and len(reference) == len(value) else value
        return [
            nudged(item, steps, each, rules) for item, each in zip(field.children, references, strict=True)
        ]
    if value in (options := choices(field, rules)):
        return options[(options.index(value) + (1 if steps > 0 else -1)) % len(options)]
    return value


def is_formula(field: Field, rules: Rules) -> bool:
    if not (field.takes_formula and isinstance(field.value, str)):
        return False
    return rules.library.is_formula(field.value, field.names)


def choices(field: Field, rules: Rules) -> list[Any]:
    if isinstance(field.form, shapes.LiteralType):
        return list(field.form.values)
    if field.names and field.names != "tags" and not is_formula(field, rules):
        return sorted(rules.data.get(field.names, ()))
    return []


def limits(field: Field) -> str:
    """What the annotation allows, in words."""
    form = field.form
    if isinstance(form, shapes.LiteralType):
        return ", ".join(map(str, form.values))
    if not isinstance(form, shapes.IntType | shapes.FloatType):
        return ""
    if form.ge is not None and form.le is not None:
        return f"{form.ge:g} to {form.le:g}"
    bounds = ("over", form.gt), ("at least", form.ge), ("at most", form.le)
    return ", ".join(f"{word} {bound:g}" for word, bound in bounds if bound is not None)


def as_typed(value: Any) -> str:
    is_bare = isinstance(value, str) and value and not value.startswith(("'", '"'))
    return str(value) if is_bare else "" if value is None else written(value)


def from_typing(typed: str, field: Field) -> Any:
    """TOML, in which a bare word is text, and a list needs no brackets, as when it is shown.

    Nothing at all takes the key out. Raises RefusedError.
    """
    typed = typed.strip()
    if not typed:
        return None
    if isinstance(field.shape, shapes.StrType) and not typed.startswith(("'", '"')):
        return typed
    takes_a_list = any(isinstance(form, _LISTS) for form, _ in alternatives_of(field.shape))
    if takes_a_list and "," in typed and set(typed).isdisjoint("([{'\""):
        return [_parsed(each, field) for each in map(str.strip, typed.split(",")) if each]
    return _parsed(typed, field)


def _parsed(typed: str, field: Field) -> Any:
    try:
        return tomllib.loads(f"value = {'0' * typed.startswith('.')}{typed}")["value"]
    except (ValueError, RecursionError):
        if typed.startswith(("[", "{", "'", '"')):
            why = 'That is not TOML; write a list as [1, "two"] and a table as { key = 1 }'
            raise RefusedError(why, field.path) from None
        return typed


def _step(size: float, form: shapes.Type) -> float:
    """A power of ten, between a hundredth and a tenth of `size`; at least 1 if that is a whole number."""
    if isinstance(form, shapes.IntType):
        return 1
    is_fraction = isinstance(form, shapes.FloatType) and form.le is not None and form.le <= 1
    least = 1 if isinstance(size, int) and not is_fraction else MIN_STEP
    return max(10.0 ** (math.floor(math.log10(abs(size))) - 1) if size else 0.1, least)


def is_number(value: Any) -> bool:
    return isinstance(value, int | float) and not isinstance(value, bool)

"""Checks that the objects in a saved state hold what their annotations say, before the world relies on it."""

from collections.abc import Container, Mapping
from functools import cache
from inspect import get_annotations
from types import UnionType
from typing import Any, Literal, Union, get_args, get_origin

from gas.errors import SaveError, shown
from gas.saving.fields import is_own


def check_fields(instance: object, given: Container[str] | None = None) -> None:
    """Checks the fields that `gas` itself declares, or those of them that were `given`."""
    kind: type = type(instance)
    for name, annotation in _own_fields(kind):
        if (given is None or name in given) and not _fits(value := getattr(instance, name), annotation):
            raise SaveError(f"the state has {shown(value)} as the {name} of a {kind.__name__}")


@cache
def _own_fields(kind: type) -> list[tuple[str, Any]]:
    # A game's own fields may hold anything.
    # Classes with slots are the framework's bases; the links in those slots are not saved.
    own = [cls for cls in kind.__mro__ if is_own(cls)]
    saved = [cls for cls in own if hasattr(cls, "__struct_fields__") or "__slots__" not in vars(cls)]
    return [field for cls in saved for field in get_annotations(cls, eval_str=True).items()]


def _fits(value: Any, annotation: Any) -> bool:
    if annotation is Any or type(value) is annotation:
        return True
    origin, parts = _taken_apart(annotation)
    if origin is None:
        return isinstance(value, float | int if annotation is float else annotation)
    if origin is Literal:
        return value in parts
    if origin in (Union, UnionType):
        return any(_fits(value, part) for part in parts)
    if not isinstance(value, origin):
        return False
    return all(_fits(item, parts[-1]) for item in (value.values() if isinstance(value, Mapping) else value))


@cache
def _taken_apart(annotation: Any) -> tuple[Any, tuple[Any, ...]]:
    return get_origin(annotation), tuple(part for part in get_args(annotation) if part is not ...)

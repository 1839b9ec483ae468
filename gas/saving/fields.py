"""Reads and writes the fields of users' objects, without running any of their code."""

import dataclasses
from collections.abc import Mapping
from functools import cache, cached_property
from types import MemberDescriptorType
from typing import Any

from msgspec import Struct

from gas.errors import SaveError


def is_own(kind: type) -> bool:
    """Whether `gas` itself defines the class."""
    return kind.__module__.startswith("gas.")


def fields_of(instance: object) -> dict[str, Any]:
    """All that is set on it, in its `__dict__` or in slots. A struct's declared fields are not among them."""
    kind: type = type(instance)
    fields: dict[str, Any] = getattr(instance, "__dict__", {})
    if slots := _slots(kind):
        return fields | {name: getattr(instance, name) for name in slots if hasattr(instance, name)}
    return fields


def record_fields(instance: object) -> dict[str, Any]:
    """As `fields_of`, less what a `cached_property` can work out again."""
    kind, fields = type(instance), fields_of(instance)
    return {
        name: fields[name] for name in fields if not isinstance(getattr(kind, name, None), cached_property)
    }


def set_fields(instance: object, fields: Mapping[str, Any]) -> None:
    kind: type = type(instance)
    slots = _slots(kind)
    for name, value in fields.items():
        if name in slots:
            object.__setattr__(instance, name, value)
        else:
            vars(instance)[name] = value


def rebuild_dataclass(kind: Any, fields: dict[str, Any]) -> Any:
    """Without `__init__` or `__post_init__`, which have run once. A new field gets its default."""
    defaults = {}
    for field in dataclasses.fields(kind):
        if field.name in fields:
            continue
        if field.default_factory is not dataclasses.MISSING:
            defaults[field.name] = field.default_factory()
        elif field.init and field.default is not dataclasses.MISSING:
            defaults[field.name] = field.default
        elif field.init:
            raise SaveError(f"the state has a {kind.__name__} without its {field.name}")
    instance = object.__new__(kind)
    set_fields(instance, fields | defaults)
    return instance


@cache
def _slots(kind: type) -> tuple[str, ...]:
    # The slots of gas's own classes hold links, which a restore makes afresh.
    classes = [] if issubclass(kind, Struct) else [cls for cls in kind.__mro__ if not is_own(cls)]
    members = (member for cls in classes for member in vars(cls).items())
    return tuple(name for name, member in members if isinstance(member, MemberDescriptorType))

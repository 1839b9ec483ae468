"""Saves an object's attributes without a list of them, so that a new one cannot be forgotten."""

from collections.abc import Mapping
from functools import cache
from typing import Any, get_type_hints

import msgspec

from gas import World


class SavedState:
    """Every attribute that is set on it is saved, restored, replicated and checksummed.

    Caches and handles opt out by being named in `__slots__`. An attribute whose class-level annotation is
    plain data is checked against it when it is restored. Any other may hold all that `World.encode` takes.
    A class-level default is shared, so it must be immutable.
    """

    __slots__ = ("__dict__", "__weakref__")


def save_fields(owner: SavedState, world: World) -> dict[str, Any]:
    kind: type = type(owner)
    plain = _plain_fields(kind)
    return {
        name: msgspec.to_builtins(value) if name in plain else world.encode(value)
        for name, value in vars(owner).items()
    }


def restore_fields(owner: SavedState, saved: Mapping[str, Any], world: World) -> None:
    kind: type = type(owner)
    plain = _plain_fields(kind)
    owner.__dict__ = {
        name: msgspec.convert(value, plain[name]) if name in plain else world.decode(value)
        for name, value in saved.items()
    }


@cache
def _plain_fields(kind: type) -> dict[str, Any]:
    return {name: hint for name, hint in get_type_hints(kind).items() if _is_plain(hint)}


def _is_plain(hint: Any) -> bool:
    try:
        return bool(msgspec.json.schema(hint))
    except (TypeError, NameError):  # It holds a handle, such as an actor.
        return False

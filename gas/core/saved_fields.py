"""The base of the classes that users extend with state of their own."""

from collections import Counter, OrderedDict, defaultdict, deque
from copy import deepcopy
from typing import Any, ClassVar, Self

from msgspec import Struct


class SavedFields:
    """Every field set on an instance is saved with the world. The framework's own links live in slots."""

    __slots__ = ("__dict__",)

    _mutable_defaults: ClassVar[tuple[str, ...]] = ()

    def __init_subclass__(cls) -> None:
        fields = [name for name in dir(cls) if not name.startswith("__")]
        cls._mutable_defaults = tuple(n for n in fields if _is_mutable(getattr(cls, n, None)))

    def __new__(cls, *_: Any, **__: Any) -> Self:
        instance = super().__new__(cls)
        # A list written as a class-level default would otherwise be shared, and never saved.
        for name in cls._mutable_defaults:
            setattr(instance, name, deepcopy(getattr(cls, name)))
        return instance


def _is_mutable(value: object) -> bool:
    kind: Any = type(value)
    if issubclass(kind, Struct):
        return not kind.__struct_config__.frozen
    if hasattr(kind, "__dataclass_params__"):
        return not kind.__dataclass_params__.frozen
    return kind in (list, dict, set, deque, Counter, OrderedDict, defaultdict)


def overrides(cls: type, base: type, method: str) -> bool:
    return getattr(cls, method) is not getattr(base, method)

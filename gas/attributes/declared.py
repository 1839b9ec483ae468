"""Which attributes a world knows, and which sets can go together."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache
from typing import Any

from gas.attributes.definitions import BaseAttributeSet, bound_cycles
from gas.definitions.library import Library
from gas.errors import DefinitionError, problem


class DeclaredAttributes:
    """The attributes of every set that has been used in one world."""

    def __init__(self, library: Callable[[], Library]) -> None:
        self._library = library
        self.meta: Mapping[str, bool] = {}
        """Each with whether it is meta. The mapping is replaced when it changes."""

    def admit(self, instances: Sequence[BaseAttributeSet]) -> None:
        """Raises unless one actor can have all these sets."""
        kinds: tuple[Any, ...] = tuple(map(type, instances))
        _refuse_clashes(kinds)
        for kind in kinds:
            if not self.meta.keys() >= kind.attributes.keys():
                self._learn(kind)

    def _learn(self, kind: type[BaseAttributeSet]) -> None:
        own = {name: each.meta and self.meta.get(name, True) for name, each in kind.attributes.items()}
        known = {**self.meta, **own}
        for name, attribute in kind.attributes.items():
            self._library().verify(attribute, known, f"{kind.__name__}.{name}")
        self.meta = known


@lru_cache(maxsize=256)
def _refuse_clashes(kinds: tuple[type[BaseAttributeSet], ...]) -> None:
    owners: dict[str, type[BaseAttributeSet]] = {}
    for kind in kinds:
        for name in kind.attributes:
            if name in owners:
                message = f"is declared by {owners[name].__name__} too; an actor can have only one of the two"
                raise DefinitionError([problem(name, message)], kind.__name__)
            owners[name] = kind
    if problems := list(bound_cycles({name: owner.attributes[name] for name, owner in owners.items()})):
        raise DefinitionError(problems)

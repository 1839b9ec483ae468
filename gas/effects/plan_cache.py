"""Plans are definitions compiled for quick use. This makes each one once."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, Generic, Protocol, Self, TypeVar

from gas.definitions.base import Entry
from gas.definitions.library import Library
from gas.definitions.references import Part, walk
from gas.effects.interfaces import CaptureWorld
from gas.errors import GasError

E = TypeVar("E", bound=Entry)
P = TypeVar("P", bound="Bindable")

_MAX_PLANS_KEPT = 4096


class Bindable(Protocol):
    """A plan that worlds share. Each takes a copy with its own particulars."""

    def bound_to(self, world: Any) -> Self: ...


class PlanCache(dict[Any, P], Generic[E, P]):
    """Plans by definition or by name, made on first use. Worlds that share a library share the work."""

    def __init__(self, world: CaptureWorld, kind: type[E], make: Callable[[E, Library], P]) -> None:
        self._world, self._kind, self._make = world, kind, make
        self._verified: set[Entry] = set()
        self._verified_with = world.declared_attributes.meta

    def __missing__(self, key: object) -> P:
        library = self._world.library
        if not isinstance(key, str | self._kind):
            raise GasError(f"expected an {self._kind.__name__} or its name, not {key!r:.60}")
        # Definitions built at run time would otherwise pile up.
        for kept in (self, library.compiled):
            if len(kept) >= _MAX_PLANS_KEPT:
                kept.clear()
                self._verified.clear()
        definition = library.get(self._kind, key)
        if library.key_of(definition) is definition:
            self._verify(definition)
        if definition not in library.compiled:
            library.compiled[definition] = self._make(definition, library)
        self[key] = library.compiled[definition].bound_to(self._world)
        return self[key]

    def _verify(self, definition: Entry) -> None:
        """Verifying an entry covers those nested in it, so a long chain of them is checked only once."""
        attributes = self._world.declared_attributes.meta
        if attributes is not self._verified_with:
            self._verified, self._verified_with = set(), attributes
        if definition not in self._verified:
            self._world.library.verify(definition, attributes)
            parts = (found.definition for found in walk(definition) if isinstance(found, Part))
            self._verified.update(part for part in parts if isinstance(part, Entry))

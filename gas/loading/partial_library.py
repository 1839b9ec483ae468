"""Goes on looking for mistakes in content that is already known to have some, to report all at once."""

from collections.abc import Collection, Iterable, Mapping
from typing import Any

from gas.definitions.base import AttributeTable, Entry
from gas.definitions.library import Library, NamedCode
from gas.definitions.references import Reference, WrittenFormula, walk_fields
from gas.errors import MAX_PROBLEMS, DefinitionError, Problem, UnknownNameError, problem
from gas.tags import lineage

Broken = tuple[type[Entry], str, Mapping[str, Any]]
"""An entry that could not be built: its kind, name and fields."""


class PartialLibrary(Library):
    """A library in which a name that is `written` counts as known, even if its entry could not be built."""

    def __init__(
        self,
        entries: Iterable[Entry | type[AttributeTable]],
        tags: Iterable[str],
        code: NamedCode,
        written: Mapping[str, Any],
        broken: Iterable[Broken],
        earlier: Library | None = None,
    ) -> None:
        self._written = written
        self._written_attributes = {
            name for fields in written.get(AttributeTable.table, {}).values() for name in fields
        }
        self.problems: list[Problem] = []
        try:
            super().__init__(entries, tags=tags, code=code, earlier=earlier)
        except DefinitionError as error:
            self.problems += error.problems
        for kind, name, fields in broken:
            for found in walk_fields(kind, fields):
                if len(self.problems) <= MAX_PROBLEMS:
                    meant = self.name_or_formula(found) if isinstance(found, WrittenFormula) else found
                    path = kind.table, name, *found.path
                    self.problems += (problem("", each).under(*path) for each in self._mistakes(meant, ()))

    def names_in(self, table: str) -> Collection[str]:
        return {*self.table(table), *self._written.get(table, ())}

    def _problems_in(
        self, definition: Any, attributes: Mapping[str, bool], code: dict[Any, None]
    ) -> list[Problem]:
        try:
            return super()._problems_in(definition, attributes, code)
        except UnknownNameError:
            return []  # A check across entries has met one that could not be built.

    def _unknown(self, reference: Reference, attributes: Collection[str]) -> str | None:
        if reference.table == "tags":
            # An ill-formed tag has been reported, and a broken ability has not declared its cooldown tag.
            try:
                if "state.cooldown" in lineage(reference.name):
                    return None
            except DefinitionError:
                return None
        elif reference.name in self._written.get(reference.table, ()):
            return None
        return super()._unknown(reference, self._written_attributes)

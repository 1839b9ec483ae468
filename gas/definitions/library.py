"""A checked, immutable collection of definitions that refer to one another by name."""

from __future__ import annotations

from collections.abc import Callable, Collection, Hashable, Iterable, Iterator, Mapping
from typing import Any, TypeVar, cast

from msgspec.structs import astuple

from gas.definitions.base import INFINITE, AttributeTable, Code, Definition, Entry
from gas.definitions.curves import Curve, Scalable, Scaled, interpolate
from gas.definitions.references import KeyPath, Part, Reference, walk
from gas.definitions.shapes import Table
from gas.errors import MAX_PROBLEMS, DefinitionError, Problem, UnknownNameError, problem, unknown
from gas.tags import TagRegistry

E = TypeVar("E", bound=Entry)

NamedCode = Iterable[Callable[..., Any]] | Mapping[str, Callable[..., Any]]

_NO_ATTRIBUTES: Mapping[str, bool] = Table()


class Library:
    """Entries, attribute sets and code, by name.

    With `tags`, every tag that a definition uses must be among them. `code` names the behaviours,
    calculations and field types that definitions and saved states may refer to.
    """

    def __init__(
        self,
        entries: Iterable[Entry | type[AttributeTable]] = (),
        *,
        tags: Iterable[str] | None = None,
        code: NamedCode = (),
    ) -> None:
        self._tables: dict[str, dict[str, Any]] = {"code": {}}
        self._problems: list[Problem] = []
        self.compiled: dict[Hashable, Any] = {}
        """What worlds have worked out from definitions, for the next world to use."""
        self.known_code: dict[Callable[..., Any], None] = {}
        """The classes and functions that definitions in here are made of, which a save may therefore name."""
        entries = list(entries)
        for name, named in code.items() if isinstance(code, Mapping) else ((c.__name__, c) for c in code):
            self._add("code", name, named)
            if isinstance(named, type) and issubclass(named, AttributeTable):
                self._add(named.table, name, named)
        declared = [] if tags is None else list(tags)
        for entry in entries:
            if isinstance(entry, Entry):
                declared += entry.declared_tags()
                for each in (entry, *entry.inner_entries()):
                    self._add(each.table, each.name, each)
            else:
                self._add(entry.table, entry.__name__, entry)
        self.tags = None if tags is None else TagRegistry(declared)
        self._attributes: dict[str, bool] = {}
        """Each with whether it is meta wherever it is declared."""
        for kind in self.table(AttributeTable.table).values():
            for name, attribute in kind.attributes.items():
                self._attributes[name] = attribute.meta and self._attributes.get(name, True)
        self._check([entry for entry in entries if isinstance(entry, Entry)])

    def table(self, table: str) -> Mapping[str, Any]:
        return self._tables.get(table, {})

    def all(self, kind: type[E]) -> Mapping[str, E]:
        """Every entry of one kind, by name."""
        return self.table(kind.table)

    def get(self, kind: type[E], entry: Entry | str) -> E:
        """The entry of this name. An entry itself is returned as it is."""
        return cast(E, self.entry(kind.table, entry))

    def code(self, code: Code) -> Callable[..., Any]:
        return cast(Callable[..., Any], self.entry("code", code))

    def attribute_set(self, kind: type[AttributeTable] | str) -> type[Any]:
        """The `AttributeSet` subclass of this name. A class itself is returned as it is."""
        return cast(type[Any], self.entry(AttributeTable.table, kind))

    def key_of(self, entry: E) -> E | str:
        """What state holds to refer to an entry: its name if it is in here, else the entry itself."""
        return entry.name if self.table(entry.table).get(entry.name) == entry else entry

    def scale(self, value: Scalable, level: float) -> float:
        """A number, a list by level, a curve or a `Scaled`, at one level."""
        if isinstance(value, float | int):
            return value
        if isinstance(value, Scaled):
            return value.coefficient * (self.scale(value.curve, level) if value.curve else 1.0)
        if isinstance(value, Curve | str):
            return self.get(Curve, value).at(level)
        return interpolate(list(enumerate(value, start=1)), level)

    def lowest(self, value: Scalable) -> float:
        """The least that `scale` gives at any level."""
        curve = value.curve if isinstance(value, Scaled) else value
        if isinstance(curve, Curve | str):
            return min(self.scale(value, level) for level, _ in self.get(Curve, curve).points)
        return min(value) if isinstance(value, tuple) else self.scale(value, 1)

    def references(self, definition: Definition) -> Iterator[Reference]:
        """Every name that a definition uses, those in a behaviour's settings included."""
        return (found for found in self._walk(definition, (), []) if isinstance(found, Reference))

    def verify(
        self, definition: Definition, attributes: Mapping[str, bool] = _NO_ATTRIBUTES, label: str = ""
    ) -> None:
        """Raises unless every name in a definition is known here, or is in `attributes` (true if meta)."""
        if problems := self._problems_in(definition, attributes):
            raise DefinitionError(problems, label or definition.label)

    def entry(self, table: str, name: object) -> object:
        if not isinstance(name, str):
            return name
        try:
            return self._tables[table][name]
        except KeyError:
            raise UnknownNameError(unknown(singular(table), name, self.table(table))) from None

    def _add(self, table: str, name: str, entry: object) -> None:
        if self._tables.setdefault(table, {}).setdefault(name, entry) != entry:
            self._problems.append(problem("", "is defined twice; rename one of them").under(table, name))

    def _check(self, entries: list[Entry]) -> None:
        problems = self._problems
        for entry in entries:
            if len(problems) <= MAX_PROBLEMS:
                problems += (found.under(entry.table, entry.name) for found in self._problems_in(entry, {}))
        for set_name, kind in self.table(AttributeTable.table).items():
            for name, attribute in kind.attributes.items():
                if len(problems) <= MAX_PROBLEMS:
                    problems += (
                        f.under(kind.table, set_name, name) for f in self._problems_in(attribute, {})
                    )
        for table, named in self._tables.items():
            if isinstance(first := next(iter(named.values()), None), Entry):
                problems += (found.under(table) for found in first.check_table(named))
        if problems:
            raise DefinitionError(problems)

    def _walk(
        self, definition: Definition, path: KeyPath, problems: list[Problem]
    ) -> Iterator[Reference | Part]:
        for found in walk(definition, path):
            yield found
            if isinstance(found, Part):
                try:
                    late = found.definition.late_parts(self)
                except DefinitionError as error:
                    problems += (each.under(*found.path) for each in error.problems)
                except UnknownNameError:
                    continue  # The name is reported where the walk meets it.
                else:
                    for key, part in late.items():
                        yield from self._walk(part, (*found.path, key), problems)

    def _problems_in(self, definition: Definition, attributes: Mapping[str, bool]) -> list[Problem]:
        problems: list[Problem] = []
        parts: list[Part] = []
        for found in self._walk(definition, (), problems):
            if isinstance(found, Part):
                parts.append(found)
                self.known_code |= dict.fromkeys(code_in(found.definition))
            elif len(problems) <= MAX_PROBLEMS and (message := self._unknown(found, attributes)):
                problems.append(problem("", message).under(*found.path))
        if problems:
            return problems
        meta = {**self._attributes, **attributes} if attributes else self._attributes
        for part in parts:
            found_here = [*part.definition.check_against(self), *part.definition.check_meta(meta)]
            problems += (each.under(*part.path) for each in found_here)
        return problems

    def _unknown(self, reference: Reference, attributes: Collection[str]) -> str | None:
        name, table = reference.name, reference.table
        known: Collection[str]
        if table == "tags":
            if self.tags is None or self.tags.has(name):
                return None
            message = unknown("tag", name, self.tags)
            return (
                f"{message} If it is new, add it to the top-level `tags` list"
                if "?" in message
                else f"undeclared tag {name!r}; add it to the top-level `tags` list"
            )
        if table == "attributes":
            if name in self._attributes or name in attributes:
                return None
            # A library that lists no sets leaves it to the sets that Python has defined.
            known = [*(self._attributes or _attributes_under(AttributeTable)), *attributes]
        else:
            known = self.table(table)
        if name in known:
            return None
        if table == Curve.table and name.lstrip("-").replace(".", "", 1).isdecimal():
            return f"{name!r} is text, which would name a curve; write a number without quotes"
        if reference.path[-1:] == ("duration",):
            return unknown("curve or duration", name, [INFINITE, *known])
        if table == Curve.table and (name in self._attributes or name in attributes):
            toml = f'{{ kind = "attribute", attribute = "{name}" }}'
            return f"{name!r} is an attribute, not a curve; write FromAttribute({name!r}), or in TOML {toml}"
        if table == "code":
            return f"{unknown('behaviour or calculation', name, known)} (code is named by passing code=[...])"
        return unknown(singular(table), name, known)


def code_in(definition: Definition) -> Iterator[Callable[..., Any]]:
    yield type(definition)
    for value in astuple(definition):
        yield from filter(callable, value if isinstance(value, tuple) else [value])


def singular(table: str) -> str:
    words = table.replace("_", " ")
    return words.removesuffix("ies") + "y" if words.endswith("ies") else words.removesuffix("s")


def _attributes_under(parent: type[AttributeTable]) -> Iterator[str]:
    """The attributes of every set that derives from `parent`."""
    for child in parent.__subclasses__():
        yield from child.attributes
        yield from _attributes_under(child)

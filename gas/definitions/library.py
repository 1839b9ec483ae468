"""A checked, immutable collection of definitions that refer to one another by name."""

from __future__ import annotations

import re
from collections.abc import Callable, Collection, Hashable, Iterable, Iterator, Mapping
from copy import copy
from functools import lru_cache
from typing import Any, TypeVar, cast, get_args

from msgspec.structs import astuple

from gas.definitions.base import AttributeTable, Code, Definition, Entry
from gas.definitions.building import MAX_REMEMBERED
from gas.definitions.curves import Curve, Scalable, Scaled, interpolate
from gas.definitions.formula_checks import RESERVED, mistakes_in, references_in
from gas.definitions.formula_fields import FormulaName, FormulaRules, Role
from gas.definitions.rechecking import NO_FINDINGS, TAGS, Findings, NamesIn
from gas.definitions.references import Found, KeyPath, Part, Reference, WrittenFormula, walk
from gas.definitions.shapes import Table
from gas.definitions.unknown_names import explain_unknown, explain_unknown_tag, is_number, singular
from gas.errors import (
    MAX_PROBLEMS,
    DefinitionError,
    GasError,
    Problem,
    UnknownNameError,
    dotted,
    problem,
    require_list,
    shown,
    unknown,
)
from gas.formulas.names import USAGES
from gas.tags import COOLDOWN, TagRegistry, lineage, matches

E = TypeVar("E", bound=Entry)
T = TypeVar("T")

NamedCode = Iterable[Callable[..., Any]] | Mapping[str, Callable[..., Any]]

_NO_ATTRIBUTES: Mapping[str, bool] = Table()
_ENTRY_NAME = re.compile(r"([^\W\d]\w*)[\w.-]*")


class Library:
    """Entries, attribute sets and code, by name.

    With `tags`, every tag that a definition uses must be among them. `code` names the behaviours,
    calculations and field types that definitions and saved states may refer to. Checks that passed
    in an `earlier` library are not made again, unless something that they read is different.
    """

    def __init__(
        self,
        entries: Iterable[Entry | type[AttributeTable]] = (),
        *,
        tags: Iterable[str] | None = None,
        code: NamedCode = (),
        earlier: Library | None = None,
    ) -> None:
        self._tables: dict[str, dict[str, Any]] = {"code": {}}
        self._problems: list[Problem] = []
        self._references: dict[Definition, tuple[Reference, ...]] = {}
        self.findings, before = Findings(self._tables), earlier.findings if earlier else NO_FINDINGS
        self.compiled: dict[Hashable, Any] = {}
        """What worlds have worked out from definitions, for the next world to use."""
        self.known_code: dict[Callable[..., Any], None] = {}
        """The classes and functions that definitions in here are made of, which a save may therefore name."""
        entries = require_list("entries", entries)
        for name, named in _named(code):
            self._add("code", name, named)
            if isinstance(named, type) and issubclass(named, AttributeTable):
                self._add(named.table, name, named)
        declared = [] if tags is None else require_list("tags", tags)
        for entry in entries:
            if isinstance(entry, Entry):
                its_tags, its_entries = self.findings.add(entry, before)
                declared += its_tags
                for each in its_entries:
                    self._add(each.table, each.name, each)
            elif isinstance(entry, type) and issubclass(entry, AttributeTable):
                self._add(entry.table, entry.__name__, entry)
            else:
                raise _does_not_belong(entry, "entries are definitions and attribute sets")
        self.formula_names: dict[Role, dict[str, FormulaName]] = {role: {} for role in get_args(Role)}
        """The subjects, variables and functions that `code` adds to formulas."""
        for name, named in self.table("code").items():
            if isinstance(named, FormulaName):
                self._add_formula_name(name, named)
        for entry in self.findings.entries.values():
            if (marked := entry.with_formulas_marked(self)) is not entry:
                declared += marked.declared_tags()
                for each in marked.inner_entries():
                    self._add(each.table, each.name, each)
        self._tags = None if tags is None else _registry_of(tuple(declared))
        self._attributes: dict[str, bool] = {}
        """Each with whether it is meta wherever it is declared."""
        for kind in self.table(AttributeTable.table).values():
            for name, attribute in kind.attributes.items():
                self._attributes[name] = attribute.meta and self._attributes.get(name, True)
        self._check(before)

    @property
    def tags(self) -> TagRegistry | None:
        """The declared tags, or None if any tag may be used."""
        if (reads := self.findings.reads) is not None:
            reads.add(TAGS)
        return self._tags

    def table(self, table: str) -> Mapping[str, Any]:
        if (reads := self.findings.reads) is not None:
            reads.add(table)
        return self._tables.get(table, {})

    def names_in(self, table: str) -> Collection[str]:
        """A check that needs only these is not made again when what the entries hold is edited."""
        if (reads := self.findings.reads) is not None:
            reads.add(NamesIn(table))
        return self._tables.get(table, {}).keys()

    def gathered(self, find: Callable[[Library, Entry], Iterable[T]]) -> tuple[T, ...]:
        """All that `find` finds in the entries, once each. It is asked only once about each entry."""
        if (reads := self.findings.reads) is not None:
            reads.add(find)
        found = self.findings.gathered.get(find)
        return self.findings.gather(find, self, NO_FINDINGS, set()) if found is None else found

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
        """Every name that a definition uses, those in its formulas and a behaviour's settings included."""
        if self.findings.reads is not None:
            return self._find_references(definition)
        if definition not in self._references:
            self._references[definition] = tuple(self._find_references(definition))
        return iter(self._references[definition])

    def _find_references(self, definition: Definition) -> Iterator[Reference]:
        for found in self._walk(definition, (), []):
            if isinstance(found, WrittenFormula):
                yield from references_in(found, self.names_in(Curve.table))
            elif isinstance(found, Reference):
                yield found

    def definitions(self, within: Definition | None = None) -> Iterator[Definition]:
        """A definition, or else every entry, and all those inside, a behaviour's settings included."""
        entries = (
            each for table in self._tables for each in self.table(table).values() if isinstance(each, Entry)
        )
        for outermost in entries if within is None else [within]:
            yield from (
                found.definition for found in self._walk(outermost, (), []) if isinstance(found, Part)
            )

    def formulas(self, definition: Definition) -> Iterator[tuple[str, str]]:
        """Each formula's key and text, apart from those in inner definitions that have a `kind`."""
        inner: KeyPath | None = None
        for found in self._walk(definition, (), []):
            if inner and found.path[: len(inner)] == inner:
                continue
            if isinstance(found, WrittenFormula):
                yield dotted(*found.path), found.text
            elif isinstance(found, Part) and found.path and found.definition.__struct_config__.tag:
                inner = found.path

    def is_formula(self, text: str, table: str | None) -> bool:
        """For text that may also name an entry of `table`. An entry of that name always comes first."""
        if table is None:
            return True
        if text in self.names_in(table) or is_number(text):
            return False
        name = _ENTRY_NAME.fullmatch(text)
        if name is None or (table == Curve.table and "." in text):
            return True
        # Such text is more likely a misspelt entry, unless it starts with a word that formulas know.
        known = RESERVED, self.names_in(Curve.table), *self.formula_names.values()
        return any(name[1] in words for words in known)

    def name_or_formula(self, written: WrittenFormula) -> Reference | WrittenFormula:
        if written.table is None or self.is_formula(written.text, written.table):
            return written
        return Reference(written.path, written.table, written.text)

    def check_formula(
        self, text: str, *, subjects: Iterable[str] = (), variables: Iterable[str] = ()
    ) -> list[Problem]:
        """The mistakes in a formula of a game's own data, whose scope has these subjects and variables."""
        written = WrittenFormula((), text, FormulaRules(tuple(subjects), tuple(variables)), None)
        return [problem("", message) for message in self._mistakes(written, ())]

    def formula_functions(self) -> dict[str, str]:
        """Every function that a formula may call, with how a call is written."""
        own = self.formula_names["function"]
        return USAGES | {name: f"{name}(...)" for name in own}

    def verify(
        self, definition: Definition, attributes: Mapping[str, bool] = _NO_ATTRIBUTES, label: str = ""
    ) -> None:
        """Raises unless every name in a definition is known here, or is in `attributes` (true if meta)."""
        problems = self._problems_in(definition, attributes, self.known_code)
        if problems and self.tags is not None:
            # These may be the default tags of abilities that are not in here either.
            used = (each.name for each in self.references(definition) if each.table == "tags")
            if cooldowns := [tag for tag in used if matches(tag, COOLDOWN) and not self.tags.has(tag)]:
                wider: Library = copy(self)
                wider._tags = TagRegistry([*self.tags, *cooldowns])
                wider.verify(definition, attributes, label)
                return
        if problems:
            raise DefinitionError(problems, label or definition.label)

    def entry(self, table: str, name: object) -> object:
        if not isinstance(name, str):
            return name
        if (reads := self.findings.reads) is not None:
            reads.add((table, name))
        try:
            return self._tables[table][name]
        except KeyError:
            raise UnknownNameError(unknown(singular(table), name, self.table(table))) from None

    def _add(self, table: str, name: str, entry: object) -> None:
        if (
            self._tables.setdefault(table, {}).setdefault(name, entry) is not entry
            and self._tables[table][name] != entry
        ):
            self._problems.append(problem("", "is defined twice; rename one of them").under(table, name))

    def _add_formula_name(self, name: str, named: FormulaName) -> None:
        self.formula_names[named.role][name] = named
        if name in RESERVED or name in self.all(Curve):
            self._problems.append(
                problem("", "already has a meaning in formulas; rename it").under("code", name)
            )

    def _check(self, earlier: Findings) -> None:
        problems, findings = self._problems, self.findings
        context = self._tags is None, self._attributes, self._tables["code"]
        earlier = earlier if earlier.context == context else NO_FINDINGS
        findings.tags = frozenset(self._tags.implied if self._tags else ())
        changed = findings.changed_since(earlier)
        for find, found in list(earlier.gathered.items()):
            if find is not Library._check_entry and findings.gather(find, self, earlier, changed) != found:
                changed.add(find)
        self.known_code = dict.fromkeys(findings.gather(Library._check_entry, self, earlier, changed))
        for set_name, kind in self.table(AttributeTable.table).items():
            for name, attribute in kind.attributes.items():
                if len(problems) <= MAX_PROBLEMS:
                    problems += (
                        f.under(kind.table, set_name, name)
                        for f in self._problems_in(attribute, {}, self.known_code)
                    )
        for table, named in self._tables.items():
            if table in changed and isinstance(first := next(iter(named.values()), None), Entry):
                problems += (found.under(table) for found in first.check_table(named))
        if problems:
            raise DefinitionError(problems)
        # What a check keeps in `compiled` hides from the next check what it was worked out from.
        findings.context = None if self.compiled else context

    def _check_entry(self, entry: Entry) -> Iterable[Callable[..., Any]]:
        """Notes its problems, and returns the code that it is made of."""
        code: dict[Callable[..., Any], None] = {}
        if len(self._problems) <= MAX_PROBLEMS:
            self._problems += (
                each.under(entry.table, entry.name) for each in self._problems_in(entry, {}, code)
            )
        return code

    def _walk(self, definition: Definition, path: KeyPath, problems: list[Problem]) -> Iterator[Found]:
        for found in walk(definition, path):
            yield self.name_or_formula(found) if isinstance(found, WrittenFormula) else found
            if isinstance(found, Part):
                try:
                    # `walk` may remember an equal definition, whose untyped settings have true for 1.
                    late = (definition if found.path == path else found.definition).late_parts(self)
                except DefinitionError as error:
                    problems += (each.under(*found.path) for each in error.problems)
                except UnknownNameError:
                    continue  # The name is reported where the walk meets it.
                else:
                    for key, part in late.items():
                        yield from self._walk(part, (*found.path, key), problems)

    def _problems_in(
        self, definition: Definition, attributes: Mapping[str, bool], code: dict[Callable[..., Any], None]
    ) -> list[Problem]:
        """It adds the classes and functions that the definition is made of to `code`."""
        problems: list[Problem] = []
        parts: list[Part] = []
        for found in self._walk(definition, (), problems):
            if isinstance(found, Part):
                parts.append(found)
                code |= dict.fromkeys(code_in(found.definition))
            elif len(problems) <= MAX_PROBLEMS:
                problems += (
                    problem("", each).under(*found.path) for each in self._mistakes(found, attributes)
                )
        if problems:
            return problems
        meta = {**self._attributes, **attributes} if attributes else self._attributes
        for part in parts:
            found_here = [*part.definition.check_against(self), *part.definition.check_meta(meta)]
            problems += (each.under(*part.path) for each in found_here)
        return problems

    def _mistakes(self, found: Reference | WrittenFormula, attributes: Collection[str]) -> list[str]:
        if isinstance(found, Reference):
            return [message] if (message := self._unknown(found, attributes)) else []

        def unknown_read(read: Reference) -> str | None:
            if read.table == "effects" and not self.names_in(read.table):
                return None  # A library that lists no effects leaves it to those that Python builds.
            try:
                if read.table == "tags":
                    lineage(read.name)
            except DefinitionError as error:
                return str(error)
            return self._unknown(read, attributes)

        known = self._known_attributes(attributes)
        return list(mistakes_in(found, self.formula_names, self.names_in(Curve.table), known, unknown_read))

    def _known_attributes(self, attributes: Collection[str]) -> list[str]:
        """A library that lists no sets leaves it to the sets that Python has defined."""
        return [*(self._attributes or _attributes_under(AttributeTable)), *attributes]

    def _unknown(self, reference: Reference, attributes: Collection[str]) -> str | None:
        name, table = reference.name, reference.table
        known: Collection[str]
        if table == "tags":
            if (reads := self.findings.reads) is not None:
                reads.add((TAGS, name.lower()))
            tags = self._tags
            return None if tags is None or tags.has(name) else explain_unknown_tag(name, tags)
        if table == "attributes":
            if name in self._attributes or name in attributes:
                return None
            known = self._known_attributes(attributes)
        else:
            known = self.names_in(table)
        if name in known:
            return None
        return explain_unknown(
            reference, known, self._known_attributes(attributes), self.formula_names["variable"]
        )


@lru_cache(maxsize=8)
def _registry_of(tags: tuple[str, ...]) -> TagRegistry:
    return TagRegistry(tags)


def _named(code: NamedCode) -> Iterator[tuple[str, Callable[..., Any]]]:
    pairs = (
        code.items() if isinstance(code, Mapping) else ((None, each) for each in require_list("code", code))
    )
    for name, named in pairs:
        if not callable(named):
            raise _does_not_belong(named, "code holds classes and functions")
        if name is None and not hasattr(named, "__name__"):
            raise GasError(f'{shown(named)} has no name; give it one with code={{"name": ...}}')
        yield named.__name__ if name is None else name, named


def _does_not_belong(value: object, rule: str) -> GasError:
    kind = type(value)
    is_object = kind.__module__ != "builtins" and not isinstance(value, type | Definition)
    advice = f"; pass the class itself, {kind.__name__}, with no brackets" if is_object else ""
    return GasError(f"{rule}, not {shown(value)}{advice}")


@lru_cache(maxsize=MAX_REMEMBERED)
def code_in(definition: Definition) -> tuple[Callable[..., Any], ...]:
    code: list[Callable[..., Any]] = [type(definition)]
    for value in filter(None, astuple(definition)):
        if callable(value):
            code.append(value)
        elif type(value) is tuple:
            code += filter(callable, value)
    return tuple(code)


def _attributes_under(parent: type[AttributeTable]) -> Iterator[str]:
    """The attributes of every set that derives from `parent`."""
    for child in parent.__subclasses__():
        yield from child.attributes
        yield from _attributes_under(child)

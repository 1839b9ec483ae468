"""The data reference: a section for each table that a data file can hold, headed as it is typed in TOML."""

import inspect
import re
from collections import deque
from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple, cast

from msgspec import inspect as shapes

import gas
from game.checking.json_schema import behaviour_settings, entry_kinds
from game.sim.scripts.step import Step
from game.sim.steps.kinds import STEP_KINDS
from gas import Attribute, Definition, Effect, Entry
from gas.schema import KINDS, Magnitude, field_docs
from tools.field_types import default_of, describe

_INTRODUCTION = """\
<!-- Written by `python -m tools.reference`. To change it, edit the fields' docstrings. -->

# Data reference

This page lists every key of every table that a data file can hold. Each heading is a table as you type it
in TOML, and a word in capitals stands for a name that you choose. [Content folders](content.md) explains
how the files are loaded, and [the glossary](glossary.md) explains the terms.

Some of the tables are defined by the [`gas`](gas/tutorial.md) library, and their sections name the Python
class. The class's fields have the same names as the keys. They can also be passed by position, in the order
shown, after the entry's `name`. Where a key takes the name of an entry or of code, Python code may pass the
object itself.

The "Takes" column uses two terms:

- A **scalable** is a number, a list of numbers by level (from level 1), the name of a curve, or a table of
  the kind `scaled`.
- A **magnitude** is a scalable, a [formula](gas/formulas.md), or a table of any of [these
  kinds](#magnitudes).
"""
ATTRIBUTES, STEPS, MAGNITUDES = "`[attribute_sets.NAME.ATTRIBUTE]`", "Steps", "Magnitudes"


class Section(NamedTuple):
    """Where a definition is described."""

    chapter: str
    """The heading of the top-level table that it comes under."""
    heading: str
    base: type[Definition] | None = None
    """For one of several kinds, the definition whose section has the keys that they share."""


def page() -> str:
    # A part that several tables hold is described under the first of them, so the library's come first.
    first = [each.table for each in KINDS]
    reference = Reference(
        sorted(entry_kinds(), key=lambda kind: (kind is not Effect, kind.table not in first))
    )
    behaviours: dict[type[Definition], list[str]] = {}
    for name, settings in behaviour_settings().items():
        behaviours.setdefault(settings, []).append(f'`"{name}"`')
    for settings, names in behaviours.items():
        heading = f"The `settings` of the behaviour {' or '.join(names)}"
        reference.add(settings, Section("`[abilities.NAME]`", heading), "abilities.NAME.settings")
    reference.add(Attribute, Section(ATTRIBUTES, ATTRIBUTES), "")
    reference.add(Step, Section(STEPS, STEPS), "")
    for step in STEP_KINDS:
        reference.add(step, Section(STEPS, _kind_heading("Step", step), Step), "STEP")
    for _, magnitude in _definitions_held(shapes.type_info(Magnitude), ""):
        reference.add(magnitude, Section(MAGNITUDES, _kind_heading("Magnitude", magnitude)), "MAGNITUDE")
    return f"{_INTRODUCTION}\n{reference.text()}"


class Reference:
    """Writes a section for each of the `tables`, and for every definition that they can hold."""

    def __init__(self, tables: Iterable[type[Entry]]) -> None:
        self._sections: dict[type[Definition], Section] = {}
        self._unexplored: deque[tuple[type[Definition], str]] = deque()
        for kind in tables:
            heading = f"`[{kind.table}.NAME]`"
            self.add(kind, Section(heading, heading), f"{kind.table}.NAME")

    def add(self, kind: type[Definition], section: Section, path: str) -> None:
        """`path` is its key path, under which its own parts are headed."""
        if kind not in self._sections:
            self._sections[kind] = section
            self._unexplored.append((kind, path))

    def text(self) -> str:
        while self._unexplored:
            self._add_parts(*self._unexplored.popleft())
        # The tables, whose headings are in backquotes, come first.
        found = {each.chapter for each in self._sections.values()}
        chapters = sorted(found, key=lambda name: (not name.startswith("`"), name))
        contents = ", ".join(f"[{name.strip('`[').split('.')[0]}](#{_anchor(name)})" for name in chapters)
        blocks = [f"The tables are {contents}."]
        for chapter in chapters:
            blocks.append(f"## {chapter}")
            blocks += (
                self._section(kind) for kind, each in self._sections.items() if each.chapter == chapter
            )
        return "\n\n".join(blocks) + "\n"

    def _add_parts(self, kind: type[Definition], path: str) -> None:
        chapter = self._sections[kind].chapter
        for field in _fields(kind):
            held = list(_definitions_held(field.type, f"{path}.{field.name}"))
            base = _common_base([part for _, part in held])
            for place, part in held:
                key_path = place.replace("[]", "")
                heading = f"`[[{key_path}]]`" if place.endswith("[]") else f"`[{key_path}]`"
                if base:
                    self.add(base, Section(chapter, heading), key_path)
                    heading = _kind_heading(_words(base).capitalize(), part)
                self.add(part, Section(chapter, heading, base), key_path)

    def _section(self, kind: type[Definition]) -> str:
        chapter, heading, base = self._sections[kind]
        summary = [inspect.cleandoc(kind.__doc__ or ""), _python_class(kind)]
        rows = self._rows(kind)
        if base:
            shared = self._rows(base)
            rows = [row for row in rows if row not in shared]
            summary.append(f"It {'also ' * bool(rows)}takes the keys of every {self._link(base)}.")
        blocks = [f"### {heading}"] if heading != chapter else []
        blocks.append(" ".join(filter(None, summary)))
        if rows:
            blocks.append("\n".join(["| Key | Takes | Default | Meaning |", "|---|---|---|---|", *rows]))
        return "\n\n".join(blocks)

    def _rows(self, kind: type[Definition]) -> list[str]:
        docs, rows = field_docs(kind), []
        for field in _fields(kind):
            if field.name not in docs:
                raise ValueError(f"{kind.__name__}.{field.name} is undocumented; write a docstring under it")
            meaning = docs[field.name].replace("|", r"\|").replace("<", "&lt;")
            rows.append(
                f"| `{field.name}` | {describe(field.type, self._link)} | {default_of(field)} | {meaning} |"
            )
        return rows

    def _link(self, kind: type) -> str:
        kind = self._sections[kind].base or kind
        return f"[{_words(kind)}](#{_anchor(self._sections[kind].heading)})"


def _fields(kind: type[Definition]) -> list[shapes.Field]:
    fields = cast(shapes.StructType, shapes.type_info(kind)).fields
    return [field for field in fields if not (issubclass(kind, Entry) and field.name == "name")]


def _definitions_held(shape: shapes.Type, path: str) -> Iterator[tuple[str, type[Definition]]]:
    """Each with its key path, in which `[]` marks a list."""
    match shape:
        case shapes.StructType() if issubclass(shape.cls, Definition):
            yield path, shape.cls
        case shapes.Metadata():
            yield from _definitions_held(shape.type, path)
        case shapes.UnionType():
            for each in shape.types:
                yield from _definitions_held(each, path)
        case shapes.ListType():
            yield from _definitions_held(shape.item_type, f"{path}[]")
        case shapes.DictType():
            yield from _definitions_held(shape.value_type, f"{path}.NAME")


def _common_base(kinds: list[type[Definition]]) -> type[Definition] | None:
    """What several kinds have in common, if that is more than being definitions."""
    if len(set(kinds)) < 2:
        return None
    base = next(each for each in kinds[0].__mro__ if all(issubclass(kind, each) for kind in kinds))
    return None if base is Definition else base


def _python_class(kind: type[Definition]) -> str:
    exported: Mapping[object, str] = {getattr(gas, name): name for name in gas.__all__}
    base = next((each for each in kind.__mro__ if each in exported and each not in (Definition, Entry)), None)
    if base is kind:
        return f"In Python it is `gas.{exported[kind]}`."
    if base is None or base.__name__ != kind.__name__:
        return ""
    own = ", ".join(f"`{field.name}`" for field in _fields(base))
    return f"In Python, `gas.{exported[base]}` has the fields {own}."


def _kind_heading(noun: str, kind: type[Definition]) -> str:
    return f'{noun} `kind = "{kind.__struct_config__.tag}"`'


def _words(kind: type) -> str:
    return re.sub(r"(?<=[a-z])(?=[A-Z])", " ", kind.__name__).lower()


def _anchor(heading: str) -> str:
    return re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-")

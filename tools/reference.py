"""Writes the manual's field tables and the JSON Schema from the definitions: `python -m tools.reference`."""

import inspect
import json
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import Any, cast

import msgspec
from msgspec import inspect as shapes

from game.checking.json_schema import behaviour_settings, editor_files, entry_kinds
from game.sim.steps.kinds import STEP_KINDS
from gas import Attribute, Definition, Entry
from gas.schema import KINDS, Magnitude, Scalable, definitions_in, field_docs
from tools import shipped_names, spellbook

ROOT = Path(__file__).resolve().parent.parent

_GAS_INTRODUCTION = """\
# Definitions

Every field of every definition in `gas`. The names are the same in Python and in TOML; in Python the
fields can also be given by position, in this order, after an entry's `name`. Where a field takes the name
of an entry or of code, Python may give the thing itself. [The reference](reference.md) covers the rest.

- A **scalable** is a number, a list of numbers by level (from level 1), the name of a [Curve](#curve), or a
  [Scaled](#scaled).
- A **magnitude** is a scalable, a [formula](formulas.md), a [FromFormula](#fromformula), a
  [FromAttribute](#fromattribute), a [SetByCaller](#setbycaller) or a [Custom](#custom).
- An [Attribute](#attribute) is a class attribute of an `AttributeSet`, or in TOML a key of
  `[attribute_sets.NAME]`.
"""
_DATA_INTRODUCTION = """\
# Data reference

Every key of every table in `assets/data`. [Content folders](content.md) says how the files work.

The tables: {tables}.

A **scalable** is a number, a list of numbers by level (from level 1), the name of a [Curve](#curve), or a
[Scaled](#scaled). A **magnitude** is a scalable, a [formula](gas/formulas.md), a
[FromFormula](#fromformula), a [FromAttribute](#fromattribute), a [SetByCaller](#setbycaller) or a
[Custom](#custom).

| An ability's `behaviour` | Its `settings` |
|---|---|
{behaviours}"""
_GENERATED = "<!-- Written by `python -m tools.reference`. To change it, edit the fields' docstrings. -->"

# Widest first, since the two have members in common.
_NAMED_UNIONS = {"magnitude": Magnitude, "scalable": Scalable}
_PLAIN_WORDS: dict[type[shapes.Type], str] = {
    shapes.AnyType: "anything",
    shapes.BoolType: "boolean",
    shapes.FloatType: "number",
    shapes.IntType: "integer",
    shapes.StrType: "text",
}
_NAME_WORDS = {"tags": "tag", "attributes": "attribute", "code": "code"}
_BOUND_SIGNS = {"gt": ">", "ge": "≥", "lt": "<", "le": "≤"}


def pages() -> dict[Path, str]:
    """Each generated page, with the text that it should have."""
    settings = behaviour_settings()
    behaviours = "".join(f"| `{name}` | {_link(kind)} |\n" for name, kind in settings.items())
    tables = ", ".join(f"[{kind.table}](#{kind.__name__.lower()})" for kind in entry_kinds())
    data = _DATA_INTRODUCTION.format(tables=tables, behaviours=behaviours)
    return {
        ROOT / "docs/gas/definitions.md": render(_GAS_INTRODUCTION, [*KINDS, Attribute]),
        ROOT / "docs/data.md": render(data, [*entry_kinds(), *settings.values(), *STEP_KINDS]),
        ROOT / "docs/names.md": shipped_names.page(),
        spellbook.PAGE: spellbook.page(),
        **{ROOT / name: text for name, text in editor_files().items()},
    }


def render(introduction: str, kinds: Iterable[type[Definition]]) -> str:
    """A page with a table for each of `kinds`, followed by one for each definition that it can hold."""
    sections = ["\n".join(_section(kind, shape)) for kind, shape in definitions_in(kinds).items()]
    return "\n\n".join([_GENERATED, introduction.strip(), *sections]) + "\n"


def _section(kind: type[Definition], shape: shapes.StructType) -> Iterator[str]:
    summary = [inspect.cleandoc(kind.__doc__ or "")]
    fields, docs = list(shape.fields), field_docs(kind)
    if issubclass(kind, Entry):
        summary.append(f"In TOML: `[{kind.table}.NAME]`.")
        fields = [field for field in fields if field.name != "name"]
    if shape.tag and not vars(kind).get("family"):
        summary.append(f'In TOML: `{shape.tag_field} = "{shape.tag}"`.')
    yield f"## {kind.__name__}\n\n{' '.join(summary).strip()}\n"
    yield "| Field | Takes | Default | Meaning |\n|---|---|---|---|"
    for field in fields:
        if field.name not in docs:
            raise ValueError(f"{kind.__name__}.{field.name} is undocumented; write a docstring under it")
        meaning = docs[field.name].replace("|", r"\|").replace("<", "&lt;")
        yield f"| `{field.name}` | {_describe(field.type)} | {_default(field)} | {meaning} |"


def _describe(shape: shapes.Type) -> str:
    match shape:
        case shapes.Metadata():
            return _describe_annotated(shape.type, shape.extra or {})
        case shapes.UnionType():
            return " or ".join(_alternatives(shape))
        case shapes.LiteralType():
            return ", ".join(map(_literal, shape.values))
        case shapes.StructType():
            return _link(shape.cls)
        case shapes.ListType():
            return f"list of {_grouped(shape.item_type)}"
        case shapes.TupleType():
            return f"[{', '.join(map(_describe, shape.item_types))}]"
        case shapes.DictType():
            return f"table of {_grouped(shape.key_type)} → {_grouped(shape.value_type)}"
    limits = [(sign, getattr(shape, bound, None)) for bound, sign in _BOUND_SIGNS.items()]
    bounds = ", ".join(f"{sign} {limit:g}" for sign, limit in limits if limit is not None)
    return f"{_PLAIN_WORDS[type(shape)]} {bounds}".strip()


def _describe_annotated(inner: shapes.Type, notes: Mapping[str, Any]) -> str:
    if parent := notes.get("under"):
        return f"tag under `{parent}`"
    if "formula" in notes:
        return "formula" + (f" or name in `{notes['names']}`" if "names" in notes else "")
    if table := notes.get("names"):
        return _NAME_WORDS.get(table, f"name in `{table}`")
    return f"{_describe(inner)} ({notes['unit']})" if "unit" in notes else _describe(inner)


def _alternatives(union: shapes.UnionType) -> list[str]:
    options = [option for option in union.types if not isinstance(option, shapes.NoneType)]
    named = []
    for word, annotation in _NAMED_UNIONS.items():
        members = cast(shapes.UnionType, shapes.type_info(annotation)).types
        if all(member in options for member in members):
            named.append(word)
            options = [option for option in options if option not in members]
    words = [*named, *map(_describe, options)]
    return [f"({word})" if " of " in word and len(words) > 1 else word for word in words]


def _link(kind: type) -> str:
    return f"[{kind.__name__}](#{kind.__name__.lower()})"


def _grouped(shape: shapes.Type) -> str:
    text = _describe(shape)
    return f"({text})" if " or " in text else text


def _default(field: shapes.Field) -> str:
    if field.required:
        return "required"
    value = field.default_factory() if callable(field.default_factory) else field.default
    return "" if value in (None, (), [], {}) else _literal(value)


def _literal(value: object) -> str:
    return f"`{json.dumps(msgspec.to_builtins(value), ensure_ascii=False)}`"


if __name__ == "__main__":
    for path, text in pages().items():
        path.write_text(text, encoding="utf-8")

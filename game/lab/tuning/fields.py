"""The rules as a tree of documented values. All that it knows comes from the definitions' annotations."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache, cached_property
from inspect import getdoc
from typing import Any

import msgspec
from msgspec import inspect as shapes

from game.checking.json_schema import entry_kinds
from game.content.key_paths import KeyPath, value_at
from game.content.rules import Code
from game.sim.scripts.step import Step
from gas import Attribute, AttributeSet, Definition
from gas.schema import Table, field_docs, settings_type

_ANYTHING = shapes.AnyType()
_KINDS_OF_SHAPE: dict[type, tuple[type[shapes.Type], ...]] = {
    bool: (shapes.BoolType,),
    int: (shapes.IntType, shapes.FloatType),
    float: (shapes.FloatType,),
    str: (shapes.LiteralType, shapes.StrType),
    list: (shapes.ListType, shapes.TupleType),
    dict: (shapes.StructType, shapes.DictType),
}


@dataclass(frozen=True)
class Field:
    """A table, an entry, or a value at any depth in one. `value` is what applies, however it came to."""

    path: KeyPath
    label: str
    value: Any
    shape: shapes.Type
    doc: str
    code: Code
    is_default: bool = False
    trail: str = ""
    """The labels that lead to it."""

    @property
    def is_group(self) -> bool:
        return bool(self.children)

    @cached_property
    def form(self) -> shapes.Type:
        """The one of the shape's alternatives that the value takes."""
        return self._alternative[0]

    @property
    def unit(self) -> str:
        return str(self._alternative[1].get("unit", ""))

    @property
    def names(self) -> str | None:
        """The table that the value names an entry of."""
        return self._alternative[1].get("names")

    @property
    def takes_formula(self) -> bool:
        return any("formula" in notes for _, notes in alternatives_of(self.shape))

    @cached_property
    def is_script(self) -> bool:
        return item_definition(self.shape) is Step

    @property
    def has_script(self) -> bool:
        """Whether one of its own keys is a script with steps in it."""
        return any(each.is_script and each.value for each in self.children)

    @cached_property
    def children(self) -> list["Field"]:
        if isinstance(self.value, dict) and isinstance(self.form, shapes.StructType):
            return sorted(self._fields(self.form), key=lambda field: field.is_default)
        if isinstance(self.value, dict):
            return [self._member(key) for key in self.value]
        if isinstance(self.value, list):
            return [self._item(place, value) for place, value in enumerate(self.value)]
        return []

    def find(self, path: KeyPath) -> "Field | None":
        if not path:
            return self
        if isinstance(self.form, shapes.DictType):  # A table has hundreds of entries, and one is wanted.
            child = self._member(path[0]) if path[0] in self.value else None
        else:
            child = next((child for child in self.children if child.path[-1] == path[0]), None)
        return child.find(path[1:]) if child else None

    def value_at(self, path: KeyPath) -> Any:
        """None if nothing is there."""
        field = self.find(path)
        return field.value if field else None

    def descendants(self) -> Iterator["Field"]:
        for child in self.children:
            yield child
            yield from child.descendants()

    @cached_property
    def _alternative(self) -> tuple[shapes.Type, Mapping[str, Any]]:
        alternatives = list(alternatives_of(self.shape))
        for shape, notes in alternatives:
            if getattr(shape, "cls", None) is Step and isinstance(self.value, dict):
                return shape_of(step_kinds(self.code)[self.value["kind"]]), notes
            is_its_kind = getattr(shape, "tag", None) in (None, value_at(self.value, ("kind",)))
            if is_its_kind and isinstance(shape, _KINDS_OF_SHAPE.get(type(self.value), ())):
                return shape, notes
        return (_ANYTHING, alternatives[0][1])

    def _fields(self, struct: shapes.StructType) -> Iterator["Field"]:
        docs = _docs_of(struct.cls)
        for field in struct.fields:
            if field.name == "name" and len(self.path) == 2:
                continue
            is_set = field.name in self.value
            shape, value = field.type, self.value[field.name] if is_set else _default(field)
            if field.name == "settings" and (behaviour := self.code.get(self.value.get("behaviour"))):
                kind = settings_type(behaviour)
                shape, value = (shape_of(kind), value or {}) if kind else (shape, value)
            yield self._child(field.name, field.name, value, shape, docs.get(field.name, ""), is_set=is_set)

    @cached_property
    def _members(self) -> dict[str, "Field"]:
        return {}

    def _member(self, key: str) -> "Field":
        if key not in self._members:
            shape = getattr(self.form, "value_type", _ANYTHING)
            self._members[key] = self._child(key, key, self.value[key], shape)
        return self._members[key]

    def _item(self, place: int, value: Any) -> "Field":
        if isinstance(self.form, shapes.TupleType):
            return self._child(str(place), str(place + 1), value, self.form.item_types[place])
        shape = getattr(self.form, "item_type", _ANYTHING)
        label = str(place + 1)
        if isinstance(value, dict):
            label = next(
                (each for key, each in value.items() if isinstance(each, str) and key != "kind"), label
            )
        elif any(isinstance(each, shapes.FloatType) for each, _ in alternatives_of(self.shape)):
            label = f"level {label}"  # A list where one number would do has a number for each level.
        return self._child(str(place), label, value, shape)

    def _child(
        self,
        key: str,
        label: str,
        value: Any,
        shape: shapes.Type,
        doc: str | None = None,
        *,
        is_set: bool = True,
    ) -> "Field":
        doc, trail = self.doc if doc is None else doc, f"{self.trail or self.label}.{label}"
        return Field(
            (*self.path, key), label, value, shape, doc, self.code, self.is_default or not is_set, trail
        )


class Root(Field):
    """The top of the tree, whose children are the tables."""

    @cached_property
    def children(self) -> list[Field]:
        kinds: dict[str, tuple[Any, type]] = {kind.table: (kind, kind) for kind in entry_kinds()}
        kinds[AttributeSet.table] = dict[str, Attribute], AttributeSet
        return [
            Field(
                (table,),
                table,
                dict(sorted(entries.items())),
                _table_of(kind),
                summary_of(described),
                self.code,
            )
            for table, (kind, described) in sorted(kinds.items())
            if (entries := self.value.get(table))
        ]


def fields_of(resolved: dict[str, Any], code: Code) -> Field:
    """`resolved` is the data with every `extends` worked in."""
    return Root((), "", resolved, _ANYTHING, "", code)


def step_kinds(code: Code) -> dict[str, type[Step]]:
    """By `kind`: the game's own, and any that a content folder brings."""
    kinds = (each for each in code.values() if isinstance(each, type) and issubclass(each, Step))
    return {str(each.__struct_config__.tag): each for each in kinds}


def item_definition(shape: shapes.Type) -> type[Definition] | None:
    """The definition that a list of this shape is made of, if it is."""
    items = (each.item_type for each, _ in alternatives_of(shape) if isinstance(each, shapes.ListType))
    forms = (each for item in items for each, _ in alternatives_of(item))
    classes = (each.cls for each in forms if isinstance(each, shapes.StructType))
    return next((each for each in classes if issubclass(each, Definition)), None)


def doc_of(kind: type) -> str:
    """Its docstring, on one line."""
    return " ".join((getdoc(kind) or "").split())


def summary_of(kind: type) -> str:
    """The first paragraph of its docstring, on one line."""
    return " ".join((getdoc(kind) or "").split("\n\n")[0].split())


@cache
def _docs_of(kind: type) -> Mapping[str, str]:
    return field_docs(kind) if issubclass(kind, Definition) else {}


def _table_of(kind: Any) -> shapes.Type:
    return shapes.DictType(shapes.StrType(), shape_of(kind))


@cache
def shape_of(kind: Any) -> shapes.Type:
    return shapes.type_info(kind)


def alternatives_of(
    shape: shapes.Type, notes: Mapping[str, Any] = Table()
) -> Iterator[tuple[shapes.Type, Mapping[str, Any]]]:
    """Each plain shape that a value may take, with what its annotations say of it."""
    if isinstance(shape, shapes.Metadata):
        yield from alternatives_of(
            shape.type, {**notes, **(shape.extra_json_schema or {}), **(shape.extra or {})}
        )
    elif isinstance(shape, shapes.UnionType):
        for each in shape.types:
            yield from alternatives_of(each, notes)
    else:
        yield shape, notes


def _default(field: shapes.Field) -> Any:
    if field.default_factory is not msgspec.NODEFAULT:
        return _plain(field.default_factory())
    return None if field.default is msgspec.NODEFAULT else _plain(field.default)


def _plain(value: Any) -> Any:
    """As TOML would give it."""
    if isinstance(value, msgspec.Struct):
        value = msgspec.to_builtins(value)
    if isinstance(value, Mapping):
        return {key: _plain(each) for key, each in value.items() if each is not None}
    return [_plain(each) for each in value] if isinstance(value, tuple | list) else value

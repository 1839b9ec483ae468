"""What a manual or an editor needs to know about definitions."""

import ast
import inspect
import textwrap
from collections.abc import Iterable
from functools import cache
from itertools import pairwise

from msgspec import inspect as shapes

from gas.definitions.base import Definition


def field_docs(cls: type[Definition]) -> dict[str, str]:
    """Each documented field's docstring, on one line and in field order. Inherited fields count too."""
    docs: dict[str, str] = {}
    for ancestor in reversed(cls.__mro__):
        if issubclass(ancestor, Definition):
            docs |= _own_docs(ancestor)
    return {name: docs[name] for name in cls.__struct_fields__ if name in docs}


def definitions_in(kinds: Iterable[type[Definition]]) -> dict[type[Definition], shapes.StructType]:
    """Each of `kinds`, followed by the definitions that it can hold, with their shapes."""
    found: dict[type[Definition], shapes.StructType] = {}
    for kind in kinds:
        _collect(shapes.type_info(kind), found)
    return found


def _collect(shape: shapes.Type, found: dict[type[Definition], shapes.StructType]) -> None:
    if isinstance(shape, shapes.StructType) and issubclass(shape.cls, Definition):
        if shape.cls in found:
            return
        found[shape.cls] = shape
    for part in _parts(shape):
        _collect(part, found)


def _parts(shape: shapes.Type) -> Iterable[shapes.Type]:
    match shape:
        case shapes.StructType():
            return [field.type for field in shape.fields]
        case shapes.UnionType():
            return shape.types
        case shapes.TupleType():
            return shape.item_types
        case shapes.Metadata():
            return [shape.type]
        case shapes.ListType():
            return [shape.item_type]
        case shapes.DictType():
            return [shape.value_type]
    return []


@cache
def _own_docs(cls: type) -> dict[str, str]:
    """Python discards the docstrings under fields, so they are read from the source."""
    statement = ast.parse(textwrap.dedent(inspect.getsource(cls))).body[0]
    docs: dict[str, str] = {}
    for pair in pairwise(ast.iter_child_nodes(statement)):
        match pair:
            case ast.AnnAssign(target=ast.Name(id=name)), ast.Expr(value=ast.Constant(value=str(text))):
                docs[name] = " ".join(text.split())
    return docs

"""The docstrings under a definition's fields. Python discards them, so they are read from the source."""

import ast
import inspect
import textwrap
from functools import cache
from itertools import pairwise

from gas.definitions.base import Definition


def field_docs(cls: type[Definition]) -> dict[str, str]:
    """Each documented field's docstring, on one line and in field order. Inherited fields count too."""
    docs: dict[str, str] = {}
    for ancestor in reversed(cls.__mro__):
        if issubclass(ancestor, Definition):
            docs |= _own_docs(ancestor)
    return {name: docs[name] for name in cls.__struct_fields__ if name in docs}


@cache
def _own_docs(cls: type) -> dict[str, str]:
    statement = ast.parse(textwrap.dedent(inspect.getsource(cls))).body[0]
    docs: dict[str, str] = {}
    for pair in pairwise(ast.iter_child_nodes(statement)):
        match pair:
            case ast.AnnAssign(target=ast.Name(id=name)), ast.Expr(value=ast.Constant(value=str(text))):
                docs[name] = " ".join(text.split())
    return docs

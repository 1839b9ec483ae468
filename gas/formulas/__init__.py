"""Formulas: arithmetic written as text, such as `"20 + source.power / 2"`.

Text becomes `tokens`, the `parser` makes them a tree of `nodes`, and the nodes compile to closures.
"""

from gas.explanation import Term
from gas.formulas.errors import FormulaError
from gas.formulas.formula import Formula
from gas.formulas.names import KnownNames, Read
from gas.formulas.parser import MAX_LENGTH, MAX_NESTING
from gas.formulas.scope import Scope

__all__ = ["MAX_LENGTH", "MAX_NESTING", "Formula", "FormulaError", "KnownNames", "Read", "Scope", "Term"]

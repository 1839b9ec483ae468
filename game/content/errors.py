"""How mistakes in data files and maps are reported: each with its file, line and key."""

from gas import DefinitionError, GasError, Problem
from gas.schema import unknown

ContentError = DefinitionError

__all__ = ["ContentError", "GasError", "Problem", "unknown"]

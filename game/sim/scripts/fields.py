"""The types that the fields of steps are written with."""

from typing import Annotated, Literal, TypeAlias

from gas.schema import formula

SUBJECTS = ("caster", "target")
BUILT_IN_VARIABLES = ("magnitude", "distance", "index", "dealt", "charge", "cut", "weapon_damage")

# `Step.check_against` checks the variables, since any script may set one.
FormulaText: TypeAlias = Annotated[str, formula(subjects=SUBJECTS, variables=None)]
Number: TypeAlias = float | FormulaText
Condition: TypeAlias = bool | FormulaText

Place: TypeAlias = Literal["here", "caster", "target", "aim"]
Who: TypeAlias = Literal["caster", "target"]
Affects: TypeAlias = Literal["hostiles", "allies", "all", "fallen"]

"""Checks a formula's names against a library."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterator, Mapping

from msgspec.structs import replace

from gas.definitions.curves import Curve
from gas.definitions.formula_fields import LEVEL, SUBJECTS, FormulaName, Role, parsed
from gas.definitions.references import Reference, WrittenFormula
from gas.formulas import FormulaError, KnownNames, Read
from gas.formulas.arithmetic import FUNCTIONS
from gas.formulas.names import check_read
from gas.formulas.tokens import KEYWORDS

RESERVED = frozenset((LEVEL, *SUBJECTS, *FUNCTIONS, *KEYWORDS, "random", "true", "false"))

_TABLES = {"attribute": "attributes", "tag": "tags", "effect": "effects"}

GameNames = Mapping[Role, Mapping[str, FormulaName]]


def references_in(written: WrittenFormula, curves: Collection[str]) -> Iterator[Reference]:
    """The attributes, tags, effects and curves that a formula reads."""
    try:
        reads = parsed(written.text).reads
    except FormulaError:
        return
    for read in reads:
        if read.subject is not None:
            yield _reference(written, read)
        elif read.kind == "variable" and read.name in curves:
            yield Reference(written.path, Curve.table, read.name)


def mistakes_in(
    written: WrittenFormula,
    game: GameNames,
    curves: Collection[str],
    attributes: Collection[str],
    unknown: Callable[[Reference], str | None],
) -> Iterator[str]:
    """`unknown` says what is wrong with the name of an attribute, tag or effect, if anything is."""
    try:
        reads = parsed(written.text).reads
    except FormulaError as error:
        yield str(error)
        return
    rules = written.rules
    of_effects = rules.subjects is None
    known = KnownNames(
        subjects=[*SUBJECTS, *game["subject"]] if rules.subjects is None else rules.subjects,
        attributes=attributes,
        variables=[LEVEL, *curves, *(rules.variables or ()), *(game["variable"] if of_effects else ())],
        functions={name: function.arguments for name, function in game["function"].items()},
    )
    only_subjects = replace(known, attributes=None, tags=None, effects=None)
    for read in reads:
        try:
            if read.kind != "variable" or rules.variables is not None:
                check_read(read, known if read.subject is None else only_subjects)
        except FormulaError as error:
            yield str(error)
            continue
        if read.subject is not None and (message := unknown(_reference(written, read))):
            yield str(FormulaError(message, read.column))
        elif read.kind == "random" and not rules.random:
            why = "this formula is evaluated whenever it is asked about"
            yield str(FormulaError("random() cannot be used here", read.column, why))


def _reference(written: WrittenFormula, read: Read) -> Reference:

    return Reference(
        written.path, _TABLES[read.kind], read.name, None if read.kind == "attribute" else "tested"
    )

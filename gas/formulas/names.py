"""The names that a formula reads, and checking them against those that exist."""

from collections.abc import Collection, Mapping
from typing import Literal

from msgspec import Struct

from gas.errors import suggest
from gas.formulas.arithmetic import FUNCTIONS
from gas.formulas.errors import FormulaError

USAGES = {name: function.usage for name, function in FUNCTIONS.items()} | {"random": "random()"}


class Read(Struct, frozen=True):
    """One place where a formula asks its scope for a value."""

    kind: Literal["attribute", "tag", "effect", "variable", "function", "random"]
    name: str
    column: int
    """Where the name starts."""
    subject: str | None = None
    """Whose attribute, tag or effect it is."""
    subject_column: int = 0
    arguments: int = 0
    """How many arguments a function is given."""


class KnownNames(Struct, frozen=True, kw_only=True):
    """The names that a formula may use. Attributes, tags and effects that are `None` are not checked."""

    subjects: Collection[str] = ()
    attributes: Collection[str] | None = ()
    tags: Collection[str] | None = ()
    effects: Collection[str] | None = ()
    variables: Collection[str] = ()
    """Every bare name, including `level` and the curves."""
    functions: Mapping[str, int] = {}
    """The functions that the scope adds, and how many arguments each takes."""


def check_read(read: Read, known: KnownNames) -> None:
    """Raises `FormulaError` if the read uses a name that is not known."""
    if read.subject is not None:
        _require("subject", read.subject, read.subject_column, known.subjects)
        choices = {"attribute": known.attributes, "tag": known.tags, "effect": known.effects}[read.kind]
        if choices is not None:
            _require(read.kind, read.name, read.column, choices)
    elif read.kind == "variable":
        _check_variable(read, known)
    elif read.kind == "function":
        _check_function(read, known)


def wrong_arguments(function: str, wanted: int, given: int, *, or_more: bool = False) -> str:
    count = f"{wanted} or more" if or_more else wanted or "no"
    return f"{function}() takes {count} argument{'' if count == 1 else 's'}, not {given}"


def _check_variable(read: Read, known: KnownNames) -> None:
    name, column = read.name, read.column
    if name in known.variables:
        return
    if name in known.subjects:
        fix = f"read one of its attributes, as in {name}.{min(known.attributes or ['health'])}"
        raise FormulaError(f"{name!r} is a subject, not a number", column, fix)
    if name in USAGES or name in known.functions:
        raise FormulaError(f"{name!r} is a function", column, f"write {USAGES.get(name, f'{name}(...)')}")
    if known.subjects and name in (known.attributes or ()):
        spellings = " or ".join(f"{subject}.{name}" for subject in sorted(known.subjects))
        raise FormulaError(f"the attribute {name!r} needs a subject", column, f"write {spellings}")
    raise FormulaError(f"unknown name {name!r}", column, suggest(name, sorted(known.variables)))


def _check_function(read: Read, known: KnownNames) -> None:
    name, column = read.name, read.column
    if name not in known.functions and name in known.variables:
        fix = "remove the brackets, or write '*' before them to multiply"
        raise FormulaError(f"{name!r} is not a function", column, fix)
    _require("function", name, column, [*USAGES, *known.functions])
    wanted = known.functions[name]
    if read.arguments != wanted:
        fix = f"{'add' if read.arguments < wanted else 'remove'} {abs(wanted - read.arguments)}"
        raise FormulaError(wrong_arguments(name, wanted, read.arguments), column, fix)


def _require(what: str, name: str, column: int, choices: Collection[str]) -> None:
    if name not in choices:
        raise FormulaError(f"unknown {what} {name!r}", column, suggest(name, sorted(choices)))

"""What `gas` raises, and how it words it."""

import difflib
import graphlib
import json
import re
import reprlib
from collections.abc import Callable, Iterable, Mapping
from math import isfinite
from numbers import Integral
from typing import TypeVar

from msgspec import Struct
from msgspec.structs import replace

T = TypeVar("T")

_BARE_KEY = re.compile(r"[A-Za-z0-9_-]+")
_MAX_CHOICES_LISTED = 8
MAX_VOCABULARY_LISTED = 48  # For the words of the language, such as kinds, which no one can guess.
_MAX_NAME_SHOWN = 100
_MAX_REACTIONS_SHOWN = 20
_MAX_BITS_SHOWN = 7000

MAX_PROBLEMS = 200
"""A search for mistakes gives up about here, since each one costs a search for the nearest name."""


class GasError(Exception):
    """The base of every error that `gas` raises on purpose."""


class SaveError(GasError):
    """State that cannot be turned into plain data, or plain data that is not a saved state."""


class Problem(Struct, frozen=True):
    """One mistake in a definition. `key` is its dotted path, as in TOML; `file` is empty for Python."""

    file: str
    line: int | None
    key: str
    message: str

    def under(self, *parts: str | int) -> "Problem":
        """The same problem, as seen from a table that holds its subject under `parts`."""
        return replace(self, key=".".join(filter(None, (dotted(*parts), self.key))))

    def __str__(self) -> str:
        place = self.file if self.line is None else f"{self.file}:{self.line}"
        return ": ".join(filter(None, (place, self.key, self.message)))


class DefinitionError(GasError, ValueError):
    """Definitions that cannot be used, with every problem found in them."""

    def __init__(self, problems: Iterable[Problem], subject: str = "") -> None:
        self.problems = tuple(problems)
        self.subject = subject
        super().__init__(self.problems, subject)

    def __str__(self) -> str:
        prefix = f"{self.subject}: " if self.subject else ""
        return "\n".join(f"{prefix}{problem}" for problem in self.problems)


class UnknownNameError(GasError, LookupError):
    """A lookup of something that does not exist."""


class EffectLimitError(GasError):
    """An application that would put more effects on an actor than the world's `max_effects`."""

    def __init__(self, actor: int, effect: str, limit: int) -> None:
        super().__init__(actor, effect, limit)
        self.actor, self.effect, self.limit = actor, effect, limit

    def __str__(self) -> str:
        return (
            f"cannot apply {self.effect!r}: there can be at most {self.limit:,} effects on actor {self.actor}"
        )


class ChainError(GasError):
    """Reactions that keep triggering one another. `chain` names them, outermost first."""

    def __init__(self, max_steps: int | None = None) -> None:
        super().__init__()
        self.chain: list[str] = []
        self._max_steps = max_steps

    def __str__(self) -> str:
        names = self.chain[:_MAX_REACTIONS_SHOWN]
        for index, name in enumerate(names):
            if name in names[:index]:
                names = names[: index + 1]
                break
        what = "an endless chain of reactions"
        if self._max_steps is not None:
            what = f"a chain of reactions with more than {self._max_steps:,} steps"
        return f"{what} was stopped: {' → '.join(names)} → …"


def problem(key: str, message: str) -> Problem:
    """A problem that is not yet placed in a file."""
    return Problem("", None, key, message)


def dotted(*parts: str | int) -> str:
    """A TOML key path, with quotes round the parts that need them."""
    return ".".join(
        text if _BARE_KEY.fullmatch(text) else json.dumps(text, ensure_ascii=False)
        for text in map(str, parts)
    )


def unknown(what: str, name: object, choices: Iterable[str], most: int = _MAX_CHOICES_LISTED) -> str:
    """Says that `name` is not a known `what`, and offers the nearest of `choices`."""
    return "; ".join(filter(None, (f"unknown {what} {shown(name)}", suggest(name, choices, most))))


def suggest(name: object, choices: Iterable[str], most: int = _MAX_CHOICES_LISTED) -> str:
    """Offers the nearest of `choices`, or all of them if they are at `most` so many. Else it is empty."""
    spellings = {choice.lower(): choice for choice in choices}
    spelling = name[:_MAX_NAME_SHOWN].lower() if isinstance(name, str) else ""
    if nearest := difflib.get_close_matches(spelling, spellings, n=1):
        return f"did you mean {spellings[nearest[0]]!r}?"
    if 0 < len(spellings) <= most:
        return f"choose from {', '.join(map(repr, spellings.values()))}"
    return ""


def unknown_tag(name: str, tags: Iterable[str]) -> str:
    """If the tag's parent is right and its last part is like nothing, this lists what the parent has."""
    last_parts: dict[str, list[str]] = {}
    for tag in (tags := list(tags)):
        above, _, part = tag.rpartition(".")
        last_parts.setdefault(above.lower(), []).append(part)
    parent, _, last = name.rpartition(".")
    siblings = sorted(last_parts.get(parent.lower(), ())) if parent else []
    misplaced = any(last.lower() == part.lower() for parts in last_parts.values() for part in parts)
    if 1 < len(siblings) <= MAX_VOCABULARY_LISTED and not misplaced and not suggest(last, siblings, 0):
        return f"unknown tag {shown(name)}; {parent} has {', '.join(siblings)}."
    return unknown("tag", name, tags)


class _Quoter(reprlib.Repr):
    def repr_int(self, x: int, level: int) -> str:
        # Python refuses to print these, and what reprlib does then differs between versions.
        if x.bit_length() > _MAX_BITS_SHOWN:
            return "a number with thousands of digits"
        return super().repr_int(x, level)


def shown(value: object) -> str:
    """A value as a message quotes it, however large it is."""
    return repr(value[:_MAX_NAME_SHOWN]) if isinstance(value, str) else _Quoter().repr(value)


def require_finite(what: str, number: float) -> float:
    try:
        if isfinite(number):
            return float(number)
    except (TypeError, OverflowError):
        pass
    raise GasError(f"{what} must be a finite number, not {shown(number)}")


def require_callable(callback: Callable[..., object]) -> Callable[..., object]:
    if not callable(callback):
        raise GasError(f"expected a function to call back, not {shown(callback)}")
    return callback


def require_list(parameter: str, values: Iterable[T]) -> list[T]:
    if isinstance(values, str) or not isinstance(values, Iterable):
        raise GasError(f"{parameter} is a list, not {shown(values)}; write {parameter}=[...]")
    return list(values)


def require_whole(what: str, number: int) -> int:
    if type(number) is not int and not isinstance(number, Integral):
        raise GasError(f"{what} must be a whole number, not {shown(number)}")
    return int(number)


def find_cycle(leads_to: Mapping[str, Iterable[str]]) -> list[str] | None:
    """One cycle in a graph, with its first name repeated at the end."""
    try:
        graphlib.TopologicalSorter(leads_to).prepare()
    except graphlib.CycleError as error:
        return list(reversed(error.args[1]))
    return None

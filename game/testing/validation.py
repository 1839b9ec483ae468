"""A misspelt name or a senseless argument must be an error: `assert not ...` would pass on it for ever."""

from collections.abc import Collection
from numbers import Integral, Real

from game.content.rules import Rules
from gas import GasError, UnknownNameError
from gas.schema import unknown

_MAX_CHOICES_LISTED = 24


def check_name(what: str, name: object, choices: Collection[str]) -> None:
    __tracebackhide__ = True
    if name not in choices:
        message = unknown(what, name, choices)
        if ";" not in message and 0 < len(choices) <= _MAX_CHOICES_LISTED:
            message += f"; choose from {', '.join(choices)}"
        raise UnknownNameError(message)


def check_tag(rules: Rules, tag: str) -> None:
    __tracebackhide__ = True
    declared = rules.library.tags
    if declared is not None and not declared.has(tag):
        # The last words alone, as in "MeleeHit", are too unlike the whole tag to be its nearest spelling.
        whole = next((each for each in declared if each.lower().endswith(f".{tag.lower()}")), None)
        raise UnknownNameError(
            f"unknown tag {tag!r}; did you mean {whole!r}?" if whole else unknown("tag", tag, declared)
        )


def check_ticks(ticks: object) -> None:
    __tracebackhide__ = True
    if not isinstance(ticks, Integral) or ticks < 0:
        raise GasError(f"time is a whole number of ticks, 60 to the second, from 0 up; not {ticks!r}")


def check_direction(direction: object) -> None:
    __tracebackhide__ = True
    match direction:
        case None | (Real(), Real()):
            return
    raise GasError(f"a direction is (x, y), such as (0, -1) for up; not {direction!r}")

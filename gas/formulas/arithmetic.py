"""The operators and built-in functions.

They use only + − × ÷, remainders, floors and square roots. IEEE 754 defines those to the bit, so every
machine agrees.
"""

import math
import operator
import sys
from collections.abc import Callable
from typing import NamedTuple

MAX_VALUE = sys.float_info.max


def finite(number: float) -> float:
    """The nearest finite float, or 0 for NaN. Adding 0 turns -0 into 0."""
    if -MAX_VALUE <= number <= MAX_VALUE:
        return float(number) + 0.0
    if number > 0:
        return MAX_VALUE
    return -MAX_VALUE if number < 0 else 0.0


def divide(dividend: float, divisor: float) -> float:
    return dividend / divisor if divisor else 0.0


def remainder(dividend: float, divisor: float) -> float:
    return dividend % divisor if divisor else 0.0


def floor(number: float) -> float:
    return number // 1.0


def square_root(number: float) -> float:
    return math.sqrt(number) if number > 0 else 0.0


def clamp(number: float, low: float, high: float) -> float:
    return min(max(number, low), high)


class Function(NamedTuple):
    """A built-in function. A `variadic` one takes `arguments` or more."""

    apply: Callable[..., float]
    usage: str
    arguments: int
    variadic: bool = False


OPERATORS: dict[str, Callable[[float, float], float]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": divide,
    "%": remainder,
}
COMPARISONS: dict[str, Callable[[float, float], bool]] = {
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
    "==": operator.eq,
    "!=": operator.ne,
}
FUNCTIONS = {
    "min": Function(min, "min(a, b)", 2, variadic=True),
    "max": Function(max, "max(a, b)", 2, variadic=True),
    "abs": Function(abs, "abs(x)", 1),
    "floor": Function(floor, "floor(x)", 1),
    "sqrt": Function(square_root, "sqrt(x)", 1),
    "clamp": Function(clamp, "clamp(x, low, high)", 3),
}

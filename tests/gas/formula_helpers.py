"""A scope and a set of known names for the tests of formulas."""

import random
import sys

import pytest

from gas.formulas import Formula, FormulaError, KnownNames

LARGEST = sys.float_info.max
VARIABLES = {"level": 3, "charge": 0.5, "zero": 0.0, "huge": 1e308, "tiny": 5e-324}
ATTRIBUTES = {"source": {"power": 30, "health": 80.0}, "target": {"power": -7.25, "health": 15.0}}
KNOWN = KnownNames(
    subjects=("source", "target"),
    attributes=("health", "power"),
    tags=("Status.Burning", "Status.Wet"),
    effects=("poison",),
    variables=VARIABLES,
    functions={"mean": 2},
)


class LoggingScope:
    """A scope that lists what it was asked."""

    def __init__(self, **variables):
        self.variables = VARIABLES | variables
        self.dice = random.Random(1)
        self.asked = []

    def attribute(self, subject, name):
        self.asked.append(("attribute", subject, name))
        return ATTRIBUTES[subject][name]

    def has(self, subject, tag):
        self.asked.append(("tag", subject, tag))
        return (subject, tag) == ("target", "Status.Burning")

    def stacks(self, subject, effect):
        self.asked.append(("effect", subject, effect))
        return 4 if subject == "target" else 0

    def variable(self, name):
        self.asked.append(("variable", None, name))
        return self.variables[name]

    def random(self):
        self.asked.append(("random", None, "random"))
        return self.dice.random()

    def call(self, function, arguments):
        self.asked.append(("function", None, function))
        return (arguments[0] + arguments[1]) / 2


def value_of(text, **variables):
    return Formula(text).evaluate(LoggingScope(**variables))


def error_of(text):
    with pytest.raises(FormulaError) as caught:
        Formula(text).check(KNOWN)
    return caught.value

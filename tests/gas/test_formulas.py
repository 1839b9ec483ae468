"""The formula language: values, reads and explanations."""

import copy
import math

import pytest

from gas.formulas import Formula, Read
from tests.gas.formula_helpers import LARGEST, LoggingScope, value_of


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("20 + 30 * charge", 35),
        ("-source.power / 2", -15),
        ("10 - 4 - 3", 3),
        ("24 / 4 / 2", 3),
        ("+1_000 + .5 + 2. + 1e2", 1102.5),
        ("1 < level <= 3", 1),
        ("5 > level > 4", 0),
        ("2 and 3", 1),
        ("0 or 7", 1),
        ("not level == 2", 1),
        ("true + True + false + False", 2),
        ("1 if zero else 2 if level else 3", 2),
        ("10 * target.has('Status.Burning') + source.has(\"Status.Burning\")", 10),
        ("target.stacks('poison')", 4),
        ("min(4, level, 9) + max(1, 2) + abs(-10) + sqrt(16)", 19),
        ("clamp(-1, 0, 5) + clamp(9, 0, 5) + clamp(2, 0, 5)", 7),
        ("clamp(3, 5, 1)", 1),
        ("mean(level, 5)", 4),
        ("  \t1 +\n  level\r\n  * 2\n", 7),
        ("1\N{NO-BREAK SPACE}+ 1", 2),
        ("1 / 0 + 0 / 0", 0),
        ("sqrt(-4)", 0),
        ("-zero", 0),
        ("-1 * 0", 0),
        ("huge * huge", LARGEST),
        ("-1 / tiny", -LARGEST),
        ("huge * huge - huge * huge", 0),
    ],
)
def test_values(text, expected):
    assert value_of(text).hex() == float(expected).hex()


@pytest.mark.parametrize(
    ("given", "expected"),
    [
        (math.inf, LARGEST),
        (-math.inf, -LARGEST),
        (math.nan, 0.0),
        (-0.0, 0.0),
        (True, 1.0),
        (2**1024, LARGEST),
    ],
    ids=["inf", "-inf", "nan", "-0", "bool", "large int"],
)
def test_whatever_number_a_scope_gives_becomes_a_finite_float(given, expected):
    scope = LoggingScope()
    scope.variable = scope.attribute = scope.stacks = scope.random = scope.call = lambda *_: given
    for text in ("x", "source.power", "source.stacks('poison')", "random()", "mean(1, 2)"):
        assert Formula(text).evaluate(scope).hex() == expected.hex()


def test_names_may_be_python_keywords_or_not_english():
    assert value_of("class * força", **{"class": 2, "força": 3}) == 6


@pytest.mark.parametrize(
    ("text", "draws"),
    [
        ("0 and random()", 0),
        ("1 or random()", 0),
        ("random() if 0 else 1", 0),
        ("1 if 1 else random()", 0),
        ("2 < 1 < random()", 0),
        ("0 <= random() < 1", 1),
        ("0 * random() + random() / 0", 2),
    ],
)
def test_random_is_drawn_only_when_reached(text, draws):
    scope = LoggingScope()
    Formula(text).evaluate(scope)
    assert len(scope.asked) == draws


def test_a_formula_says_what_it_reads_and_where():
    formula = Formula("mean(source.power, level) if target.has('A.B') else target.stacks('x') * random()")
    assert formula.reads == (
        Read("function", "mean", 1, arguments=2),
        Read("attribute", "power", 13, "source", 6),
        Read("variable", "level", 20),
        Read("tag", "A.B", 42, "target", 30),
        Read("effect", "x", 68, "target", 53),
        Read("random", "random", 74),
    )
    assert formula.uses_random
    assert not Formula("level").uses_random
    assert Formula("max(1, 2) * true").reads == ()


def test_an_explanation_lists_the_terms_that_were_reached():
    formula = Formula("-2 + (source.power\n  - level) * 2 if target.has('Status.Burning') else charge")
    assert str(formula.explain(LoggingScope())).splitlines() == [
        "-2 + (source.power - level) * 2 if target.has('Status.Burning') else charge = 52",
        "  target.has('Status.Burning') = 1",
        "  -2 + (source.power - level) * 2 = 52",
        "    (source.power - level) * 2 = 54",
        "      source.power - level = 27",
        "        source.power = 30",
        "        level = 3",
    ]
    assert str(Formula("5").explain(LoggingScope())) == "5 = 5"


def test_a_formula_is_its_text():
    formula = Formula(" 2 * level")
    assert str(formula) == formula.text == " 2 * level"
    assert {formula: "found"}[Formula(formula.text)] == "found"
    assert formula != Formula("level * 2")
    assert copy.deepcopy(formula) == formula
    with pytest.raises(AttributeError):
        formula.text = "1"

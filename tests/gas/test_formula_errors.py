"""Mistakes in a formula, and its limits."""

import copy

import pytest

from gas.formulas import MAX_LENGTH, MAX_NESTING, Formula, FormulaError, KnownNames
from tests.gas.formula_helpers import LoggingScope, error_of, value_of


@pytest.mark.parametrize(
    ("text", "column", "message", "suggestion"),
    [
        ("level ^ 2", 7, "'^'", "x * x"),
        ("level ** 2", 7, "'**'", "x * x"),
        ("level²", 6, "'²'", "x * x"),
        ("50% - level", 3, "'%'", "0.25"),
        ("25% * level", 3, "'%'", "0.25"),
        ("level // 2", 7, "'//'", "'/'"),
        ("level && 1", 7, "'&&'", "'and'"),
        ("level || 1", 7, "'||'", "'or'"),
        ("!level", 1, "'!'", "'not'"),
        ("level = 2", 7, "'='", "'=='"),
        ("level === 2", 7, "'==='", "'=='"),
        ("level => 2", 7, "'=>'", "'>='"),
        ("level <> 2", 7, "'<>'", "'!='"),
        ("level ≤ 2", 7, "'≤'", "'<='"),
        ("level ? 1 : 2", 7, "'?'", "a if condition else b"),
        ("if level then 1 else 2", 1, "'if'", "a if condition else b"),
        ("1 if level", 11, "needs an 'else'", "a if condition else b"),
        ("level AND 1", 7, "'AND'", "'and'"),
        ("NOT level", 5, "'level'", "'not' for 'NOT'"),
        ("level is 2", 7, "'is'", "'=='"),
        ("level not 2", 7, "'not'", "'and not'"),
        ("2 * not level", 5, "'not'", "(not x)"),
        ("5 − 2", 3, "'−'", "'-'"),
        ("5 × 2", 3, "'×'", "'*'"),
        ("5 x 2", 3, "'x'", "'*'"),
        ("2level", 2, "expected an operator", "'*'"),
        ("2(level)", 2, "expected an operator", "'*'"),
        ("1,5", 2, "','", "1.5"),
        ("1.2.3", 4, "'.3'", "one '.'"),
        ("1e999", 1, "too large", "1e308"),
        ("[1 + 2] * 3", 1, "'['", "round brackets"),
        ("1 # one", 3, "'#'", "comment"),
        ("1\N{ZERO WIDTH SPACE}", 2, r"'\u200b'", "remove it"),
        ("2 * (1 + min(3, 4)", 5, "never closed", "')'"),
        ("min(3, ", 4, "never closed", "')'"),
        ("1 + 2)", 6, "never opened", "'('"),
        ("1 +  ", 4, "ends after '+'", "add a number"),
        ("1 + * 2", 5, "'*'", "add a number"),
        (" \n", 1, "empty", "0"),
        ("'level'", 1, "expected a value", "remove the quotes"),
        ("target.has(“Status.Wet”)", 12, "'“'", "straight quotes"),
        ("target.has(\N{LEFT SINGLE QUOTATION MARK}A')", 12, "cannot be used", "straight quotes"),
        ("target.has('Status.Wet)", 12, "never closed", "closing '"),
        ("target.has(Status.Wet) + 1", 12, "in quotes", "target.has('Status.Wet')"),
        ("target.stacks(burn)", 15, "in quotes", "target.stacks('burn')"),
        ("target.stacks", 14, "in quotes", "target.stacks('poison')"),
        ("target.has('')", 12, "in quotes", "target.has('Status.Burning')"),
        ("target.has('A', 'B')", 15, "one name", "once for each"),
        ("has('A')", 1, "needs a subject", "target.has("),
        ("target.Status.Wet", 14, "'.'", "target.has("),
        ("target.", 8, "a name after", "target.health"),
        ("target.health()", 8, "unknown method", "no brackets"),
        ("math.sqrt(4)", 6, "unknown method", "without 'math.'"),
        ("1 + min(1)", 5, "2 or more arguments, not 1", "min(a, b)"),
        ("abs(1, 2)", 1, "1 argument, not 2", "abs(x)"),
        ("clamp(1, 2)", 1, "3 arguments, not 2", "clamp(x, low, high)"),
        ("random(1, 6)", 1, "no arguments, not 2", "* random()"),
        ("1 + sorce.power", 5, "unknown subject 'sorce'", "did you mean 'source'?"),
        ("caster.power", 1, "unknown subject 'caster'", "'target'"),
        ("target.helth", 8, "unknown attribute 'helth'", "did you mean 'health'?"),
        ("target.has('status.wet')", 13, "unknown tag", "did you mean 'Status.Wet'?"),
        ("target.stacks('posion')", 16, "unknown effect", "did you mean 'poison'?"),
        ("1 if true else levle", 16, "unknown name 'levle'", "did you mean 'level'?"),
        ("mni(1, 2)", 1, "unknown function 'mni'", "did you mean 'min'?"),
        ("tangent(1.5)", 1, "unknown function 'tangent'", "choose from 'abs', 'clamp'"),
        ("mean(1)", 1, "2 arguments, not 1", "add 1"),
        ("level(2)", 1, "not a function", "'*'"),
        ("random < 0.5", 1, "is a function", "random()"),
        ("2 * power", 5, "needs a subject", "source.power or target.power"),
        ("target > 1", 1, "is a subject", "target.health"),
        ("  1 +\n  é ^ 2", 11, "'^'", "x * x"),
    ],
)
def test_a_mistake_gets_its_column_and_its_fix(text, column, message, suggestion):
    error = error_of(text)
    assert error.column == column
    assert message in error.message
    assert suggestion in error.suggestion


def test_an_error_reads_as_one_line_and_can_be_copied():
    error = copy.copy(error_of("target.helth"))
    assert str(error) == "column 8: unknown attribute 'helth'; did you mean 'health'?"


def test_a_kind_of_name_can_be_left_unchecked():
    formula = Formula("caster.has('Any.Tag')")
    formula.check(KnownNames(subjects=["caster"], tags=None))
    with pytest.raises(FormulaError, match=r"unknown tag 'Any\.Tag'$"):
        formula.check(KnownNames(subjects=["caster"]))


@pytest.mark.parametrize(
    "text", ["__import__('os')", "().__class__", "target.__class__.__base__", "lambda: 1", "[x for x in y]"]
)
def test_python_is_not_a_formula(text):
    with pytest.raises(FormulaError):
        Formula(text)


def test_the_longest_formula_works_and_a_longer_one_is_refused():
    longest = "+".join("1" * (MAX_LENGTH // 2)).ljust(MAX_LENGTH)
    assert value_of(longest) == Formula(longest).explain(LoggingScope()).value == MAX_LENGTH // 2
    assert "at most 1,000 characters" in error_of(longest + " ").message
    assert "at most 1,000 characters" in error_of("(" * 10_000_000).message


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("(", ")"),
        ("abs(", ")"),
        ("-", ""),
        ("+", ""),
        ("not ", ""),
        ("0 if 0 else ", ""),
        ("abs(0 or 1 and 0<0+1*", ") if 1 else 0"),
    ],
)
def test_the_deepest_formula_works_and_a_deeper_one_is_refused(before, after):
    deepest = before * MAX_NESTING + "1" + after * MAX_NESTING
    term = Formula(deepest).explain(LoggingScope())
    assert value_of(deepest) == term.value == 1
    assert str(term).splitlines()[0].endswith("= 1")
    assert "nest at most" in error_of(before + deepest + after).message

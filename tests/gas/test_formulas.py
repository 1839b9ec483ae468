"""The formula language: values, reads, checks, explanations, errors and limits."""

import ast
import copy
import math
import operator
import random
import sys

import pytest

from gas.formulas import MAX_LENGTH, MAX_NESTING, Formula, FormulaError, KnownNames, Read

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


def test_a_formula_is_its_text():
    formula = Formula(" 2 * level")
    assert str(formula) == formula.text == " 2 * level"
    assert {formula: "found"}[Formula(formula.text)] == "found"
    assert formula != Formula("level * 2")
    assert copy.deepcopy(formula) == formula
    with pytest.raises(AttributeError):
        formula.text = "1"


# Property tests. The reference takes its grammar from Python's own parser.

LEAVES = [
    *VARIABLES,
    *("0", "1", "2", "0.1", "7.5", "1e200", "True", "False", "random()"),
    *("source.power", "target.power", "target.health"),
    *("target.has('Status.Burning')", "source.has('Status.Wet')", "target.stacks('poison')"),
]
SHAPES = [
    *(f"{{}} {symbol} {{}}" for symbol in ("+", "-", "*", "/") * 3),
    *(f"{{}} {symbol} {{}}" for symbol in ("<", "<=", ">", ">=", "==", "!=", "and", "or")),
    *("({})", "({})", "-{}", "+{}", "not {}", "{} if {} else {}"),
    *("min({}, {})", "max({}, {}, {})", "abs({})", "sqrt({})", "clamp({}, {}, {})", "mean({}, {})"),
]
REFERENCE = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: lambda a, b: 0 if b == 0 else a / b,
    ast.USub: operator.neg,
    ast.UAdd: operator.pos,
    ast.Not: operator.not_,
    ast.And: all,
    ast.Or: any,
    ast.Lt: operator.lt,
    ast.LtE: operator.le,
    ast.Gt: operator.gt,
    ast.GtE: operator.ge,
    ast.Eq: operator.eq,
    ast.NotEq: operator.ne,
    "min": min,
    "max": max,
    "abs": abs,
    "sqrt": lambda x: math.sqrt(max(x, 0)),
    "clamp": lambda x, low, high: high if x > high or low > high else max(x, low),
}


def random_text(dice, depth):
    if depth == 0 or dice.random() < 0.15:
        return dice.choice(LEAVES)
    shape = dice.choice(SHAPES)
    return shape.format(*(random_text(dice, depth - 1) for _ in range(shape.count("{}"))))


def reference(tree, scope):
    def value(node):
        return max(-LARGEST, min(float(unbounded(node)), LARGEST)) + 0.0

    def unbounded(node):
        match node:
            case ast.Constant(number):
                return number
            case ast.Name(name):
                return scope.variable(name)
            case ast.Attribute(ast.Name(subject), name):
                return scope.attribute(subject, name)
            case ast.Call(ast.Attribute(ast.Name(subject), method), [ast.Constant(name)]):
                return getattr(scope, method)(subject, name)
            case ast.Call(ast.Name("random")):
                return scope.random()
            case ast.Call(ast.Name(name), arguments):
                values = [value(argument) for argument in arguments]
                return REFERENCE[name](*values) if name in REFERENCE else scope.call(name, values)
            case ast.UnaryOp(op, operand):
                return REFERENCE[type(op)](value(operand))
            case ast.BinOp(left, op, right):
                return REFERENCE[type(op)](value(left), value(right))
            case ast.BoolOp(op, operands):
                return REFERENCE[type(op)](map(value, operands))
            case ast.IfExp(condition, then, otherwise):
                return value(then if value(condition) else otherwise)
            case ast.Compare(first, ops, operands):
                last = value(first)
                pairs = zip(ops, operands, strict=True)
                return all(REFERENCE[type(op)](last, last := value(operand)) for op, operand in pairs)

    return value(tree.body)


def walk(term):
    yield term
    for part in term.terms:
        yield from walk(part)


@pytest.mark.parametrize("seed", range(4))
def test_random_formulas_agree_with_the_reference_to_the_bit(seed):
    dice = random.Random(seed)
    compared = 0
    for _ in range(400):
        text = random_text(dice, 4)
        try:
            tree = ast.parse(text, mode="eval")
        except SyntaxError:
            with pytest.raises(FormulaError):
                Formula(text)
            continue
        formula = Formula(text)
        formula.check(KNOWN)
        expected, evaluated, explained = LoggingScope(), LoggingScope(), LoggingScope()
        bits = reference(tree, expected).hex()
        assert formula.evaluate(evaluated).hex() == formula.explain(explained).value.hex() == bits, text
        assert evaluated.asked == explained.asked == expected.asked, text
        assert set(evaluated.asked) <= {(read.kind, read.subject, read.name) for read in formula.reads}, text
        assert all(text.startswith(read.name, read.column - 1) for read in formula.reads), text
        compared += 1
    assert compared > 250


def test_each_term_of_an_explanation_is_a_formula_with_that_value():
    dice = random.Random(0)
    for _ in range(150):
        text = random_text(dice, 3).replace("random()", "charge").replace("not ", "-").replace(" if ", " or ")
        text = text.replace(" else ", " and ")
        for term in walk(Formula(text).explain(LoggingScope())):
            assert text.startswith(term.text, term.column - 1)
            assert value_of(term.text) == term.value, text


def test_damaged_text_is_a_formula_or_a_located_error():
    dice = random.Random(0)
    values, errors = [], []
    for _ in range(3000):
        text = random_text(dice, 2)
        start = dice.randrange(len(text) + 1)
        insert = dice.choice(["", "", *"()'\".,-+*=<!e_1 \n\\\0é٣\ud800", " if ", " not ", ".has"])
        text = text[:start] + insert + text[start + dice.choice([0, 1, 3, 99]) :]
        try:
            formula = Formula(text)
            formula.check(KNOWN)
        except FormulaError as error:
            errors.append((text, error))
        else:
            values.append(formula.evaluate(LoggingScope()))
    assert min(len(values), len(errors)) > 200
    assert all(map(math.isfinite, values))
    for text, error in errors:
        assert 1 <= error.column <= len(text) + 1, text
        assert error.suggestion, text

"""Random formulas, against a reference that takes its grammar from Python's own parser."""

import ast
import math
import operator
import random

import pytest

from gas.formulas import Formula, FormulaError
from tests.gas.formula_helpers import KNOWN, LARGEST, VARIABLES, LoggingScope, value_of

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

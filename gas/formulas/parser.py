"""A recursive-descent parser, with Python's precedence.

It stands in for `ast.parse`, whose errors and columns change with Python's version and do not name the fix.
"""

import math
from collections.abc import Callable, Container

from gas.formulas import nodes
from gas.formulas.arithmetic import COMPARISONS, FUNCTIONS
from gas.formulas.errors import FormulaError
from gas.formulas.names import Read, wrong_arguments
from gas.formulas.nodes import Node
from gas.formulas.tokens import KEYWORDS, Token, tokenize

MAX_LENGTH = 1000
"""The most characters in a formula."""
MAX_NESTING = 20
"""How deeply brackets, calls, signs, `not` and `else` can nest."""

_TRUTH = {"true": 1.0, "True": 1.0, "false": 0.0, "False": 0.0}
_METHOD_EXAMPLES = {"has": "Status.Burning", "stacks": "poison"}
_CONDITIONAL_FIX = "write 'a if condition else b'"


def parse(text: str) -> tuple[Node, tuple[Read, ...]]:
    """The syntax tree of a formula, and what it reads in the order of the text."""
    if len(text) > MAX_LENGTH:
        message = f"a formula can have at most {MAX_LENGTH:,} characters"
        raise FormulaError(message, MAX_LENGTH + 1, "shorten it")
    if not text.strip():
        raise FormulaError("the formula is empty", 1, "write a number, such as 0")
    parser = _Parser(text)
    tree = parser.conditional()
    if parser.next.kind != "end":
        raise parser.expected_operator()
    return tree, tuple(sorted(parser.reads, key=lambda read: read.column))


class _Parser:
    def __init__(self, text: str) -> None:
        self.text = text
        self.tokens = list(tokenize(text))
        self.index = 0
        self.nesting = 0
        self.reads: list[Read] = []

    # The grammar, from the loosest operator to the tightest.

    def conditional(self) -> Node:
        first = self.next
        then = self.disjunction()
        if not self.accept("if"):
            return then
        condition = self.disjunction()
        if not self.accept("else"):
            raise FormulaError("this 'if' needs an 'else'", self.next.column, _CONDITIONAL_FIX)
        otherwise = self.nested(self.conditional)
        return nodes.Conditional(self.span(first), then, condition, otherwise)

    def disjunction(self) -> Node:
        return self.chain(nodes.Logic, ("or",), self.conjunction)

    def conjunction(self) -> Node:
        return self.chain(nodes.Logic, ("and",), self.negation)

    def negation(self) -> Node:
        if keyword := self.accept("not"):
            operand = self.nested(self.negation)
            return nodes.Not(self.span(keyword), operand)
        return self.chain(nodes.Comparison, COMPARISONS, self.sum)

    def sum(self) -> Node:
        return self.chain(nodes.Arithmetic, ("+", "-"), self.product)

    def product(self) -> Node:
        return self.chain(nodes.Arithmetic, ("*", "/", "%"), self.signed)

    def signed(self) -> Node:
        if self.accept("+"):
            return self.nested(self.signed)
        if minus := self.accept("-"):
            operand = self.nested(self.signed)
            if isinstance(operand, nodes.Number):
                return nodes.Number(self.span(minus), 0.0 - operand.value)
            return nodes.Negate(self.span(minus), operand)
        return self.atom()

    def atom(self) -> Node:
        if bracket := self.accept("("):
            inner = self.nested(self.conditional)
            self.close(bracket)
            return inner
        if self.next.kind == "number":
            return self.number(self.take())
        if self.next.kind != "name" or self.next.text in KEYWORDS:
            raise self.expected_value()
        name = self.take()
        if name.text in _TRUTH:
            return nodes.Number(self.span(name), _TRUTH[name.text])
        if self.accept("."):
            return self.member(name)
        if bracket := self.accept("("):
            return self.call(name, bracket)
        self.reads.append(Read("variable", name.text, name.column))
        return nodes.Variable(self.span(name), name.text)

    def number(self, token: Token) -> Node:
        value = float(token.text)
        if math.isinf(value):
            raise FormulaError("this number is too large", token.column, "keep it below 1e308")
        return nodes.Number(self.span(token), value)

    def member(self, subject: Token) -> Node:
        if self.next.kind != "name":
            fix = f"write an attribute, as in {subject.text}.health"
            raise FormulaError("expected a name after '.'", self.next.column, fix)
        name = self.take()
        if name.text in _METHOD_EXAMPLES:
            return self.method(subject, name)
        if self.next.text == "(":
            fix = "a subject has .has('Tag'), .stacks('effect') and attributes, which take no brackets"
            if name.text in (*FUNCTIONS, "random"):
                fix = f"write {name.text}(...) without '{subject.text}.'"
            raise FormulaError(f"unknown method {name.text!r}", name.column, fix)
        self.reads.append(Read("attribute", name.text, name.column, subject.text, subject.column))
        return nodes.Attribute(self.span(subject), subject.text, name.text)

    def method(self, subject: Token, method: Token) -> Node:
        bracket = self.accept("(")
        argument = self.next
        name = argument.text[1:-1] if argument.kind == "string" else ""
        if not bracket or not name:
            raise self.expected_quoted_name(subject, method)
        self.take()
        if self.next.text == ",":
            raise FormulaError(f"{method.text}() takes one name", self.next.column, "call it once for each")
        self.close(bracket)
        if method.text == "has":
            self.reads.append(Read("tag", name, argument.column + 1, subject.text, subject.column))
            return nodes.Has(self.span(subject), subject.text, name)
        self.reads.append(Read("effect", name, argument.column + 1, subject.text, subject.column))
        return nodes.Stacks(self.span(subject), subject.text, name)

    def call(self, name: Token, bracket: Token) -> Node:
        if name.text in _METHOD_EXAMPLES:
            fix = f"say whose, as in target.{name.text}('{_METHOD_EXAMPLES[name.text]}')"
            raise FormulaError(f"{name.text}() needs a subject", name.column, fix)
        arguments: list[Node] = []
        while self.next.text != ")" and self.next.kind != "end":
            arguments.append(self.nested(self.conditional))
            if not self.accept(","):
                break
        self.close(bracket)
        given = len(arguments)
        if name.text == "random":
            if given:
                fix = "for a range, write low + (high - low) * random()"
                raise FormulaError(wrong_arguments("random", 0, given), name.column, fix)
            self.reads.append(Read("random", name.text, name.column))
            return nodes.Random(self.span(name))
        function = FUNCTIONS.get(name.text)
        if function is None:
            self.reads.append(Read("function", name.text, name.column, arguments=given))
        elif given < function.arguments or (given > function.arguments and not function.variadic):
            message = wrong_arguments(name.text, function.arguments, given, or_more=function.variadic)
            raise FormulaError(message, name.column, f"write {function.usage}")
        return nodes.Call(self.span(name), name.text, tuple(arguments))

    # Moving through the tokens.

    @property
    def next(self) -> Token:
        return self.tokens[self.index]

    @property
    def previous(self) -> Token:
        return self.tokens[self.index - 1]

    def take(self) -> Token:
        self.index += 1
        return self.previous

    def accept(self, text: str) -> Token | None:
        return self.take() if self.next.text == text else None

    def span(self, first: Token) -> slice:
        return slice(first.start, self.previous.end)

    def chain(self, kind: type[nodes.Chain], operators: Container[str], operand: Callable[[], Node]) -> Node:
        start = self.next
        first = operand()
        rest = []
        while self.next.text in operators:
            rest.append((self.take().text, operand()))
        return kind(self.span(start), first, tuple(rest)) if rest else first

    def nested(self, rule: Callable[[], Node]) -> Node:
        if self.nesting == MAX_NESTING:
            message = f"a formula can nest at most {MAX_NESTING} deep"
            raise FormulaError(message, self.previous.column, "simplify it")
        self.nesting += 1
        node = rule()
        self.nesting -= 1
        return node

    def close(self, bracket: Token) -> None:
        if self.next.kind == "end":
            raise FormulaError("this bracket is never closed", bracket.column, "add ')'")
        if not self.accept(")"):
            raise self.expected_operator()

    # Errors, each with the likeliest fix for the token that was found instead.

    def expected_value(self) -> FormulaError:
        token = self.next
        if token.kind == "end":
            message = f"the formula ends after {self.previous.text!r}"
            return FormulaError(message, token.column, "add a number or a name")
        if token.kind == "string":
            fix = "remove the quotes; they belong only in .has('Tag') and .stacks('effect')"
        elif token.text == "if":
            fix = _CONDITIONAL_FIX
        elif token.text == "not":
            fix = "put it in brackets, as in (not x)"
        else:
            fix = "add a number or a name before it"
        return FormulaError(f"expected a value, not {token.text!r}", token.column, fix)

    def expected_operator(self) -> FormulaError:
        token = self.next
        if token.text == ")":
            return FormulaError("this bracket was never opened", token.column, "remove it, or add '('")
        if token.text == ",":
            fix = "commas only separate a function's arguments; write numbers as 1.5 and 1000"
        elif token.text.startswith("."):
            fix = "a number has one '.', and so has an attribute; write a tag as target.has('Status.Burning')"
        elif token.text.lower() in ("else", "elif", "then"):
            fix = _CONDITIONAL_FIX
        elif token.text in ("is", "in"):
            fix = "compare with '==' or '!=', or test a tag with target.has('Status.Burning')"
        elif token.text == "not":
            fix = "write 'and not', 'or not' or '!='"
        elif token.text.lower() in KEYWORDS:
            fix = f"write {token.text.lower()!r}"
        elif self.previous.text.lower() in KEYWORDS:
            fix = f"write {self.previous.text.lower()!r} for {self.previous.text!r}"
        else:
            fix = "write an operator, such as '*' to multiply"
        return FormulaError(f"expected an operator, not {token.text!r}", token.column, fix)

    def expected_quoted_name(self, subject: Token, method: Token) -> FormulaError:
        token = self.next
        name = _METHOD_EXAMPLES[method.text]
        if token.kind == "name" and self.previous.text == "(":
            name = self.text[token.start :].partition(")")[0].strip()
        fix = f"write {subject.text}.{method.text}('{name}')"
        return FormulaError(f"{method.text}() takes a name in quotes", token.column, fix)

"""The syntax tree. Each kind of node compiles itself to a closure that returns a finite float."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeAlias

from gas.formulas.arithmetic import COMPARISONS, FUNCTIONS, MAX_VALUE, OPERATORS, finite
from gas.formulas.scope import Scope

Evaluator: TypeAlias = Callable[[Scope], float]
Compiler: TypeAlias = Callable[["Node"], Evaluator]


@dataclass(frozen=True)
class Node(ABC):
    """A term of a formula. `span` is its slice of the text."""

    span: slice

    @abstractmethod
    def compile(self, child: Compiler) -> Evaluator:
        """This node's closure. `child` compiles its operands, which lets an explanation record them."""


def compile_node(node: Node) -> Evaluator:
    return node.compile(compile_node)


@dataclass(frozen=True)
class Number(Node):
    """`1.5`, `true` or `false`."""

    value: float

    def compile(self, child: Compiler) -> Evaluator:
        value = self.value
        return lambda scope: value


@dataclass(frozen=True)
class Variable(Node):
    """A bare name, such as `level`."""

    name: str

    def compile(self, child: Compiler) -> Evaluator:
        name = self.name
        return lambda scope: finite(scope.variable(name))


@dataclass(frozen=True)
class Attribute(Node):
    """`subject.name`."""

    subject: str
    name: str

    def compile(self, child: Compiler) -> Evaluator:
        subject, name = self.subject, self.name
        return lambda scope: finite(scope.attribute(subject, name))


@dataclass(frozen=True)
class Has(Node):
    """`subject.has('tag')`."""

    subject: str
    tag: str

    def compile(self, child: Compiler) -> Evaluator:
        subject, tag = self.subject, self.tag
        return lambda scope: 1.0 if scope.has(subject, tag) else 0.0


@dataclass(frozen=True)
class Stacks(Node):
    """`subject.stacks('effect')`."""

    subject: str
    effect: str

    def compile(self, child: Compiler) -> Evaluator:
        subject, effect = self.subject, self.effect
        return lambda scope: finite(scope.stacks(subject, effect))


@dataclass(frozen=True)
class Random(Node):
    """`random()`."""

    def compile(self, child: Compiler) -> Evaluator:
        return lambda scope: finite(scope.random())


@dataclass(frozen=True)
class Call(Node):
    """A call of a built-in function, or of one that the scope supplies."""

    name: str
    arguments: tuple[Node, ...]

    def compile(self, child: Compiler) -> Evaluator:
        name, arguments = self.name, tuple(map(child, self.arguments))
        if name in FUNCTIONS:
            apply = FUNCTIONS[name].apply
            return lambda scope: apply(*[argument(scope) for argument in arguments])
        return lambda scope: finite(scope.call(name, [argument(scope) for argument in arguments]))


@dataclass(frozen=True)
class Negate(Node):
    """`-x`."""

    operand: Node

    def compile(self, child: Compiler) -> Evaluator:
        operand = child(self.operand)
        return lambda scope: 0.0 - operand(scope)


@dataclass(frozen=True)
class Not(Node):
    """`not x`."""

    operand: Node

    def compile(self, child: Compiler) -> Evaluator:
        operand = child(self.operand)
        return lambda scope: 0.0 if operand(scope) else 1.0


@dataclass(frozen=True)
class Chain(Node):
    """Operands joined by operators of one precedence. It is flat, so a long sum is not a deep tree."""

    first: Node
    rest: tuple[tuple[str, Node], ...]


class Arithmetic(Chain):
    """`a + b - c` or `a * b / c`, worked out from the left."""

    def compile(self, child: Compiler) -> Evaluator:
        first = child(self.first)
        rest = [(OPERATORS[symbol], child(operand)) for symbol, operand in self.rest]

        def evaluate(scope: Scope) -> float:
            result = first(scope)
            for operate, operand in rest:
                result = operate(result, operand(scope))
                if not -MAX_VALUE <= result <= MAX_VALUE:
                    result = finite(result)
            return result + 0.0  # -1 * 0 would show as -0.

        return evaluate


class Comparison(Chain):
    """`a < b <= c`, which reads `b` once and stops at the first comparison that is false."""

    def compile(self, child: Compiler) -> Evaluator:
        first = child(self.first)
        rest = [(COMPARISONS[symbol], child(operand)) for symbol, operand in self.rest]

        def evaluate(scope: Scope) -> float:
            left = first(scope)
            for compare, operand in rest:
                right = operand(scope)
                if not compare(left, right):
                    return 0.0
                left = right
            return 1.0

        return evaluate


class Logic(Chain):
    """`a and b and c`, which stops at the first false operand, or `a or b or c`, at the first true one."""

    def compile(self, child: Compiler) -> Evaluator:
        operands = [child(self.first), *[child(operand) for _, operand in self.rest]]
        stop_at = self.rest[0][0] == "or"
        if_stopped, otherwise = float(stop_at), float(not stop_at)

        def evaluate(scope: Scope) -> float:
            for operand in operands:
                if (operand(scope) != 0.0) is stop_at:
                    return if_stopped
            return otherwise

        return evaluate


@dataclass(frozen=True)
class Conditional(Node):
    """`then if condition else otherwise`."""

    then: Node
    condition: Node
    otherwise: Node

    def compile(self, child: Compiler) -> Evaluator:
        then, condition, otherwise = child(self.then), child(self.condition), child(self.otherwise)
        return lambda scope: then(scope) if condition(scope) else otherwise(scope)

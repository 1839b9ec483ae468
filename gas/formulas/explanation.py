"""Evaluating a formula while recording the value of each term."""

from msgspec import Struct

from gas.formulas.nodes import Evaluator, Node, Number
from gas.formulas.scope import Scope


class Term(Struct, frozen=True):
    """A part of a formula, with its value. `terms` are its own parts, in the order that they were evaluated.

    Plain numbers, and parts that were not reached, are left out.
    """

    text: str
    column: int
    value: float
    terms: tuple["Term", ...] = ()

    def __str__(self) -> str:
        lines = [f"{self.text} = {self.value:g}", *map(str, self.terms)]
        return "\n".join(lines).replace("\n", "\n  ")


def explain(tree: Node, text: str, scope: Scope) -> Term:
    # One list of finished terms for each node that is being evaluated, under one for the result.
    stack: list[list[Term]] = [[]]

    def compile_recording(node: Node) -> Evaluator:
        evaluate = node.compile(compile_recording)
        if isinstance(node, Number) and node is not tree:
            return evaluate

        def record(scope: Scope) -> float:
            stack.append([])
            value = evaluate(scope)
            terms = tuple(stack.pop())
            stack[-1].append(Term(" ".join(text[node.span].split()), node.span.start + 1, value, terms))
            return value

        return record

    compile_recording(tree)(scope)
    return stack[0][0]

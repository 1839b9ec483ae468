"""Evaluating a formula while recording the value of each term."""

from gas.explanation import Term
from gas.formulas.nodes import Evaluator, Node, Number
from gas.formulas.scope import Scope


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

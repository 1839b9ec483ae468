"""What the word at the caret could become."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from game.lab.editor.formulas.context import FormulaContext

_IN_QUOTES = re.compile(r"""(\w+)\.(has|stacks)\(\s*(['"])([\w.-]*)$""")
_AFTER_SUBJECT = re.compile(r"([^\W\d]\w*)\.(\w*)$")
_WORD = re.compile(r"(?<![\w.])[^\W\d]\w*$")
_BETWEEN_TERMS = re.compile(r"(^|[-+*/%(,<>=]|\b(and|or|not|if|else)\s)\s*$")
_REST_OF_WORD, _REST_OF_QUOTE = re.compile(r"\w*"), re.compile(r"""[\w.-]*(['"]\s*\)?)?""")


class Completion(NamedTuple):
    """`text` takes the place of the characters from `start` up to `end`."""

    label: str
    note: str
    text: str
    start: int = 0
    end: int = 0

    def applied_to(self, formula: str) -> tuple[str, int]:
        """The new formula, and the caret's place in it."""
        return formula[: self.start] + self.text + formula[self.end :], self.start + len(self.text)


def completions(formula: str, caret: int, context: FormulaContext) -> list[Completion]:
    """Those that start with what is typed come first, and then those that contain it."""
    before, rest = formula[:caret], _REST_OF_WORD
    if found := _IN_QUOTES.search(before):
        _, question, quote, typed = found.groups()
        names = context.tags if question == "has" else context.effects
        options: Iterable[Completion] = (Completion(name, "", f"{name}{quote})") for name in names)
        rest = _REST_OF_QUOTE
    elif found := _AFTER_SUBJECT.search(before):
        typed, options = found[2], _of_subject(found[1], context)
    elif found := _WORD.search(before):
        typed, options = found[0], _words(context)
    elif _BETWEEN_TERMS.search(before):
        typed, options = "", _words(context)
    else:
        return []
    tail = rest.match(formula, caret)
    start, end, typed = caret - len(typed), tail.end() if tail else caret, typed.lower()
    matching = [each._replace(start=start, end=end) for each in options if typed in each.label.lower()]
    return sorted(
        matching, key=lambda each: (each.text.lower() != typed, not each.label.lower().startswith(typed))
    )


def _words(context: FormulaContext) -> Iterator[Completion]:
    for name, meaning in context.variables.items():
        yield Completion(name, meaning, name)
    for subject in context.subjects:
        yield Completion(f"{subject}.", "its attributes, tags and stacks", f"{subject}.")
    for name, usage in context.functions.items():
        yield Completion(usage, "function", usage if usage.endswith("()") else f"{name}(")
    for name in context.curves:
        yield Completion(name, "a curve, at the ability's level", name)


def _of_subject(subject: str, context: FormulaContext) -> Iterator[Completion]:
    if subject in context.subjects:
        for name in context.attributes:
            yield Completion(name, context.shown_value(f"{subject}.{name}"), name)
        yield Completion("has('tag')", "1 if it has the tag, else 0", "has('")
        yield Completion("stacks('effect')", "its stacks of the effect", "stacks('")

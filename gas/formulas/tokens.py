"""Splits a formula into tokens, and refuses the symbols that people bring from other languages."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from gas.formulas.errors import FormulaError

KEYWORDS = ("and", "or", "not", "if", "else")

_DIGITS = r"[0-9]+(?:_[0-9]+)*"
_TOKEN = re.compile(
    rf"""
      (?P<number> (?: {_DIGITS} (?:\.(?:{_DIGITS})?)? | \.{_DIGITS} ) (?:[eE][+-]?[0-9]+)? )
    | (?P<name> [^\W\d²³] [^\W²³]* )
    | (?P<string> '[^'\n]*' | "[^"\n]*" )
    | (?P<symbol> === | !== | [<>=!]= | =[<>] | <> | \*\* | // | && | \|\| | \S )
    """,
    re.VERBOSE,
)
_SYMBOLS = frozenset(("+", "-", "*", "/", "%", "<", "<=", ">", ">=", "==", "!=", "(", ")", ",", "."))
# Or "50% - x" would pass for a remainder.
_PERCENTAGE = re.compile(r"(?<=[0-9])%(?![\w(])")

_FIXES = {
    symbol: fix
    for symbols, fix in {
        "^ ** ² ³": "multiply instead, as in x * x, or use sqrt(x)",
        "%": "a percentage is a fraction, such as 0.25; for a remainder, write a % b",
        "//": "write '/', and floor(a / b) for a whole number",
        "&& &": "write 'and'",
        "|| |": "write 'or'",
        "! ~": "write 'not'",
        "= ===": "write '==' to compare",
        "<> !== ≠": "write '!='",
        "=< ≤": "write '<='",
        "=> ≥": "write '>='",
        "? :": "write 'a if condition else b'",
        "− – — ‐ ‑": "write the plain hyphen '-'",  # noqa: RUF001
        "× · ⋅": "write '*'",
        "÷ \\": "write '/'",
        "√": "write sqrt(x)",
        "‘ ’ “ ” „ ` ´": "write straight quotes, as in 'Status.Burning'",  # noqa: RUF001
        "[ ] { }": "write round brackets",
        "#": "put the comment outside the formula",
        ";": "separate arguments with ','",
        "$ @": "write the name alone",
    }.items()
    for symbol in symbols.split()
}


class Token(NamedTuple):
    """A piece of the text, from index `start`. `kind` is number, name, string, symbol or end."""

    kind: str
    text: str
    start: int

    @property
    def end(self) -> int:
        return self.start + len(self.text)

    @property
    def column(self) -> int:
        return self.start + 1


def tokenize(text: str) -> Iterator[Token]:
    """The tokens of `text`, and then one of kind "end"."""
    for match in _TOKEN.finditer(text):
        token = Token(str(match.lastgroup), match.group(), match.start())
        if token.text in ("'", '"'):
            raise FormulaError("this quote is never closed", token.column, f"add the closing {token.text}")
        if token.kind == "symbol" and (token.text not in _SYMBOLS or _PERCENTAGE.match(text, token.start)):
            fix = _FIXES.get(token.text, "remove it")
            raise FormulaError(f"{token.text!r} cannot be used in a formula", token.column, fix)
        yield token
    yield Token("end", "", len(text.rstrip()))

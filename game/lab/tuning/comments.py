"""Puts right what tomlkit does to comments when a value comes or goes.

It drops the comments of what is removed, and it counts the comment that introduces a table as the end of the
table before.
"""

import re
from collections import Counter
from itertools import takewhile

# Strings are matched too, so that a # inside one is passed over.
_STRING_OR_COMMENT = re.compile(
    r"""\"{3}(?:\\.|.)*?"{3,5}|'{3}.*?'{3,5}|"(?:\\.|[^"])*"|'[^']*'|(?P<comment>#[^\n]*)""", re.DOTALL
)


def with_comments_kept(before: str, after: str) -> str:
    """`after`, with every comment of `before`. The two differ in one value."""
    old, new = before.split("\n"), after.split("\n")
    start = _shared_lines(old, new)
    shared_end = _shared_lines(old[start:][::-1], new[start:][::-1])
    removed, added = (lines[start : len(lines) - shared_end] for lines in (old, new))
    above, below = new[:start], new[start + len(added) :]
    lost = lost_comments(before, after)

    if not removed and (not below or below[0].startswith("[")):
        # What is added to the end of a table goes above the comment that introduces the next.
        introduction = closing_comments(above)
        above, below = above[: len(above) - len(introduction)], introduction + below
    elif (kept := _comments("\n".join(introduction := closing_comments(removed)))) and kept <= lost:
        below, lost = introduction + below, lost - kept
    indent = removed[0].removesuffix(removed[0].lstrip()) if removed else ""
    return "\n".join([*above, *(indent + comment for comment in lost.elements()), *added, *below])


def lost_comments(before: str, after: str) -> Counter[str]:
    return _comments(before) - _comments(after)


def _comments(text: str) -> Counter[str]:
    return Counter(found["comment"] for found in _STRING_OR_COMMENT.finditer(text) if found["comment"])


def _shared_lines(old: list[str], new: list[str]) -> int:
    """How many lines both begin with."""
    return len(list(takewhile(lambda pair: pair[0] == pair[1], zip(old, new, strict=False))))


def closing_comments(lines: list[str]) -> list[str]:
    """The comments and blank lines at the end."""
    return list(takewhile(lambda line: line.lstrip()[:1] in ("", "#"), reversed(lines)))[::-1]

"""One tree of plain data, stored as its difference from another.

A difference is None where nothing has changed, a table of differences for a table, and otherwise the new
value in a list of one. A table lists all its keys, since their order is part of the rules.
"""

from typing import Any

import msgspec


def difference_from(base: Any, tree: Any) -> Any:
    # As text, since 1 == 1.0 == True, and since tables in another order are equal.
    if msgspec.json.encode(base) == msgspec.json.encode(tree):
        return None
    if isinstance(base, dict) and isinstance(tree, dict):
        return {key: difference_from(base.get(key), value) for key, value in tree.items()}
    return [tree]


def apply_difference(base: Any, difference: Any) -> Any:
    """The result shares what has not changed with `base`. Raises ValueError if the two do not fit."""
    match difference:
        case None:
            return base
        case [tree]:
            return tree
        case dict() if isinstance(base, dict):
            return {key: apply_difference(base.get(key), each) for key, each in difference.items()}
    raise ValueError("a difference does not fit the rules that it changes")

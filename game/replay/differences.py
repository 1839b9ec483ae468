"""One tree of data, stored as its difference from another.

A difference is a list that holds the new value, or a table of the differences of the parts that have changed.
In such a table, an empty list removes its key.
"""

import operator
from collections.abc import Callable, Iterable
from typing import Any

from msgspec import Struct
from msgspec.structs import astuple

_LISTS, _TABLES = (list, tuple), (dict, Struct)


def difference_from(old: Any, new: Any, same: Callable[[Any, Any], bool] = operator.eq) -> Any:
    """It applies to `old` as plain data, even where that was made of structs."""
    if type(old) is not type(new):
        return [new]
    if isinstance(new, Struct) and not new.__struct_config__.array_like:
        return _changes(new.__struct_fields__, astuple(old), astuple(new), same)
    if isinstance(new, _LISTS) and len(old) == len(new) and new and isinstance(new[0], _TABLES):
        return _changes(range(len(new)), old, new, same)
    if not isinstance(new, dict):
        return [new]
    changes = {
        key: difference_from(old[key], value, same) if key in old else [value]
        for key, value in new.items()
        if key not in old or not (old[key] is value or same(old[key], value))
    }
    if list(old) == list(new):
        return changes
    # The order of a table's keys can matter, and a change can only add at the end.
    if [key for key in old | new if key in new] != list(new):
        return [new]
    return changes | {key: [] for key in old if key not in new}


def _changes(
    keys: Iterable[Any], old: Iterable[Any], new: Iterable[Any], same: Callable[[Any, Any], bool]
) -> dict[Any, Any]:
    """Between the parts of two things of the same shape."""
    changes = {}
    for key, was, now in zip(keys, old, new, strict=True):
        if was is not now and not same(was, now):
            changes[key] = difference_from(was, now, same)
    return changes


def apply_difference(old: Any, difference: Any) -> Any:
    """The result shares what has not changed with `old`. Raises ValueError if the two do not fit."""
    if type(difference) is list and len(difference) == 1:
        return difference[0]
    if type(difference) is not dict or type(old) not in (dict, list):
        raise ValueError("a difference does not fit what it changes")
    new = old.copy()
    try:
        for key, change in difference.items():
            place = key if type(old) is dict else int(key)
            if change == []:
                del new[place]
            else:
                new[place] = apply_difference(old[place] if type(change) is dict else None, change)
    except LookupError:
        raise ValueError("a difference names a part that is not there") from None
    return new

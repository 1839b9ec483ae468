"""Fills the braces in an entry's description with its real numbers, so that a tweak cannot make it false."""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import cache, lru_cache
from typing import Any, NamedTuple, NoReturn

from msgspec import Struct, structs

from game.content.cues import Cue
from game.content.rules import Rules
from gas import Curve, Entry, Library, Scaled
from gas.schema import Formula, FormulaError, dotted

PLACEHOLDER = re.compile(r"\{([A-Za-z_][\w.]*)(?::(%|\+%))?\}")

# A card tells of the first victim, at the centre, of a full charge, and for each point of damage.
_TYPICAL = {"index": 0.0, "distance": 0.0, "charge": 1.0, "magnitude": 1.0, "dealt": 1.0}
_AMOUNT_KEYS = ("magnitude", "amount", "value")
_fields = cache(structs.fields)  # It evaluates the class's annotations at every call.


class PlaceholderError(ValueError):
    """A placeholder stands for no number, or for several."""


class _Key(NamedTuple):
    path: tuple[str, ...]
    """From the entry's name down, with the `kind` of each table on the way."""
    names: tuple[str, ...]
    """What it can be called: its key, and the attribute or variable that it is the amount of."""
    value: Any


@lru_cache(maxsize=512)
def describe(rules: Rules, entry: Entry, level: float, before: float | None = None) -> str:
    """With the level `before`, a number that differs reads "6 → 9". A bad placeholder stays as written."""

    def filled(found: re.Match[str]) -> str:
        try:
            old, new = (
                _written(number_for(rules, entry, found[1], at), found[2]) for at in (before or level, level)
            )
        except PlaceholderError:
            return found[0]
        return new if old == new else f"{old} → {new}"

    return PLACEHOLDER.sub(filled, getattr(entry, "description", ""))


def number_for(rules: Rules, entry: Entry, placeholder: str, level: float) -> float:
    """The key is sought in the entry, then in those that it names, and so on. Earlier words narrow it."""
    *narrowing, name = placeholder.split(".")
    for entries in _by_distance(rules.library, entry):
        keys = (key for each in entries for key in _keys_in(each))
        found = [key for key in keys if name in key.names and _is_among(narrowing, key.path)]
        found += [
            _Key((name,), (), each) for each in entries if isinstance(each, Curve) and each.name == name
        ]
        if any(key.value != found[0].value for key in found):
            places = " or ".join(dotted(*key.path) for key in found[:3])
            raise PlaceholderError(f"could be {places}; prefix it with part of the key path that you mean")
        if found:
            return _value(rules.library, found[0].value, level)
    raise PlaceholderError("is not a key that is set in this entry, or in one that it refers to")


def _written(number: float, style: str | None) -> str:
    if style is None:
        return f"{round(abs(number), 2):g}"
    return f"{round(abs(number - (style == '+%')) * 100, 1):g}%"


def _by_distance(library: Library, start: Entry) -> Iterator[list[Entry]]:
    entries, seen = [start], {start}
    while entries:
        yield entries
        named = (library.table(to.table).get(to.name) for each in entries for to in library.references(each))
        unique = dict.fromkeys(
            each for each in named if isinstance(each, Entry) and not isinstance(each, Cue)
        )
        entries = [each for each in unique if each not in seen]
        seen.update(entries)


@lru_cache(maxsize=2048)
def _keys_in(entry: Entry) -> list[_Key]:
    return list(_keys_of(entry, (entry.name,)))


def _keys_of(part: Any, path: tuple[str, ...]) -> Iterator[_Key]:
    if isinstance(part, Struct):
        set_fields = (each for each in _fields(type(part)) if getattr(part, each.name) is not each.default)
        table: dict[str, Any] = {"kind": part.__struct_config__.tag} | {
            e.name: getattr(part, e.name) for e in set_fields
        }
    else:
        table = dict(part) if isinstance(part, Mapping) else {str(n): each for n, each in enumerate(part)}
    path += (table["kind"],) if isinstance(table.get("kind"), str) else ()
    subject = table.get("attribute") or table.get("name")
    for key, value in table.items():
        if _is_number(value):
            names = (key.rpartition(".")[2], *([subject] if subject and key in _AMOUNT_KEYS else []))
            yield _Key((*path, key), names, value)
        elif isinstance(value, Struct | Mapping | Sequence):
            yield from _keys_of(value, (*path, key))


def _is_number(value: Any) -> bool:
    """In any of the ways that data writes one. Text may be a formula or a curve."""
    if isinstance(value, tuple | list):
        return bool(value) and all(isinstance(each, int | float) for each in value)
    return isinstance(value, int | float | str | Scaled)


def _is_among(words: Sequence[str], path: Sequence[str]) -> bool:
    remaining = iter(path)
    return all(word in remaining for word in words)


def _value(library: Library, written: Any, level: float) -> float:
    if not isinstance(written, str) or written in library.all(Curve):
        return library.scale(written, level)
    try:
        return Formula(written).evaluate(_OutsideAFight(library, level))
    except FormulaError:
        raise PlaceholderError(f"is {written!r}, which is not a number") from None


class _OutsideAFight:
    """A formula's scope in which only the level is known."""

    def __init__(self, library: Library, level: float) -> None:
        self._library, self._level = library, level

    def variable(self, name: str, /) -> float:
        if name in self._library.all(Curve):
            return self._library.scale(name, self._level)
        known = _TYPICAL | {"level": self._level}
        return known[name] if name in known else self._unknown()

    def _unknown(self, *_: object) -> NoReturn:
        raise PlaceholderError("depends on the fight; give its number a `set` step or a curve, and name that")

    attribute = has = stacks = random = call = _unknown

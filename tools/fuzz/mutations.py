"""Damage to a file. Most of it keeps the syntax, so that it gets past the parser."""

from collections.abc import Iterator
from copy import deepcopy
from math import inf, nan
from random import Random
from typing import Any
from xml.etree.ElementTree import Element

KeyPath = tuple[Any, ...]

EXTREMES = (
    0,
    0,
    1,
    1,
    -1,
    2,
    200,
    1000,
    10_000,
    -10_000,
    10**9,
    2**63 - 1,
    0.001,
    1e-300,
    1e15,
    1e308,
    -1e308,
)
_FACTORS = (0.01, 10, 100, -1)
_ODD_NUMBERS = (*EXTREMES, nan, inf, 10**400)
_ODD_TEXTS = ("", " ", "x", "a.b", "../x", "{", "{9}", "é火\n", "\0", "x" * 5000)
_ODD_VALUES: tuple[Any, ...] = (True, False, [], [[]], [1], ["x"], {}, {"x": 1}, *_ODD_TEXTS, *_ODD_NUMBERS)
_MEASURES = (0, 1, -1, 2, 0.001, 500, 5000, 99_999, -99_999)
_OFTEN_LEFT_OUT = ("rotation", "opacity", "offsetx", "parallaxx", "tintcolor", "width")
_MANY = 300


def leaves(node: Any, path: KeyPath = ()) -> Iterator[tuple[KeyPath, Any]]:
    """Every value in a tree, with its path. Tables and lists count too."""
    for key, child in node.items() if isinstance(node, dict) else enumerate(node):
        yield (*path, key), child
        if isinstance(child, dict | list):
            yield from leaves(child, (*path, key))


def extreme(number: float, dice: Random) -> float:
    changed = dice.choice(EXTREMES) if dice.random() < 0.7 else number * dice.choice(_FACTORS)
    return round(changed) if isinstance(number, int) and abs(changed) < 2**63 else changed


def mutate_tree(tree: Any, dice: Random) -> None:
    """One value goes, is renamed or repeated, or becomes an odd one or one from a key of the same name."""
    everything = list(leaves(tree))
    (*above, key), value = dice.choice(everything)
    holder = tree
    for part in above:
        holder = holder[part]
    match dice.choice(("drop", "rename", "repeat", "odd", "kin", "kin", "kin", "kin", "kin")):
        case "drop":
            del holder[key]
        case "rename" if isinstance(holder, dict):
            holder[dice.choice(_ODD_TEXTS)] = holder.pop(key)
        case "repeat" if isinstance(holder, list):
            holder += [value] * dice.choice((1, _MANY))
        case "odd":
            holder[key] = deepcopy(dice.choice(_ODD_VALUES))
        case _ if type(value) in (int, float):
            holder[key] = extreme(value, dice)
        case _:
            holder[key] = kin((*above, key), everything, dice)


def kin(path: KeyPath, everything: list[tuple[KeyPath, Any]], dice: Random) -> Any:
    """What a key of the same name holds, anywhere in the tree."""
    role = _role(path)
    return deepcopy(dice.choice([value for other, value in everything if _role(other) == role]))


def _role(path: KeyPath) -> tuple[Any, ...]:
    return path[-2:] if isinstance(path[-1], int) else path[-1:]


def mutate_bytes(content: bytes, dice: Random) -> bytes:
    """As a crash or another program might leave a file."""
    at = dice.randrange(len(content))
    odd = dice.choice((b"\0", b"\xff", b"\r", b"[" * _MANY * 10, b"9" * 5000, content))
    return dice.choice((content[:at], content[:at] + odd + content[at:], content.decode().encode("utf-16")))


def mutate_xml(root: Element, dice: Random) -> None:
    """Tags are chosen evenly, so that the one <map> is changed as often as the many <object>s."""
    parents = {child: parent for parent in root.iter() for child in parent}
    tag = dice.choice(sorted({node.tag for node in root.iter()}))
    alike = list(root.iter(tag))
    node = dice.choice(alike)
    name = dice.choice([*node.attrib, *node.attrib, dice.choice(_OFTEN_LEFT_OUT)])
    match dice.choice(("drop", "repeat", "text", "forget", "odd", "number", "number", "kin")):
        case "drop" if node in parents:
            parents[node].remove(node)
        case "repeat" if node in parents:
            parents[node].extend([node] * dice.choice((1, 3 if len(node) else _MANY)))
        case "text":
            node.text = (node.text or "").replace("1", str(dice.choice(_ODD_NUMBERS)), 1)
        case "forget":
            node.attrib.pop(name, None)
        case "odd":
            node.set(name, str(dice.choice(_ODD_VALUES)))
        case "kin":
            node.set(name, dice.choice(alike).get(name, "1"))
        case _:
            node.set(name, str(dice.choice(_MEASURES)))

"""Seeded damage to plain data."""

import json

import pytest

ODD_VALUES = [
    None,
    True,
    0,
    -1,
    7,
    10**15,
    -(10**15),
    0.5,
    1e300,
    "",
    "x",
    "a.b",
    [],
    [[]],
    [1],
    {},
    {"$": "x"},
]


@pytest.fixture(scope="session")
def mutated():
    return _mutated


def _mutated(tree, chance):
    """A copy in which one value, at any depth, is replaced or left out."""
    tree = json.loads(json.dumps(tree))
    holder, key = chance.choice(list(_places(tree)))
    if chance.random() < 0.2:
        del holder[key]
    else:
        holder[key] = chance.choice(ODD_VALUES)
    return tree


def _places(node):
    for key, child in node.items() if isinstance(node, dict) else enumerate(node):
        yield node, key
        if isinstance(child, dict | list):
            yield from _places(child)

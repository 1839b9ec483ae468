import tomllib
from pathlib import Path

import pytest

from gas.schema import dotted


def leaves(table, *path):
    for key, value in table.items():
        if isinstance(value, dict):
            yield from leaves(value, *path, key)
        else:
            yield dotted(*path, key), value


@pytest.fixture(scope="session")
def fight_options():
    """Every fight from a fixture in this folder plays by the numbers in pinned.toml."""
    pinned = tomllib.loads(Path(__file__).with_name("pinned.toml").read_text(encoding="utf-8"))
    return {"overrides": dict(leaves(pinned))}


@pytest.fixture
def guardian(fight):
    """One that stands in front of the hero, in reach, and does only as it is told."""
    return fight.spawn("guardian", at=(40, 0), ai=False)

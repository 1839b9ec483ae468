"""Names in data, and the titles that people read."""

from collections.abc import Container
from itertools import count
from typing import Protocol


class Titled(Protocol):
    """An entry that may have a title."""

    @property
    def name(self) -> str: ...
    @property
    def title(self) -> str: ...


def title_of(entry: Titled) -> str:
    return entry.title or title_from(entry.name)


def title_from(name: str) -> str:
    return name.replace("-", " ").replace("_", " ").capitalize()


def unused_name(wanted: str, taken: Container[str]) -> str:
    """`wanted`, or else the first of `wanted_2`, `wanted_3` and so on that is free."""
    numbered = (f"{wanted}_{number}" for number in count(2))
    return next(name for name in numbered if name not in taken) if wanted in taken else wanted

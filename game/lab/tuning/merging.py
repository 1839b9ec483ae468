"""Separates an edit from the value that it was made on, since a list is always edited whole."""

from itertools import product
from typing import Any

from game.content.key_paths import changes_between


def rebased(edited: Any, before: Any, onto: Any) -> Any:
    """`onto`, with only those changes that led from `before` to `edited`. None is a key that is not set."""
    if edited == before:
        return onto
    if all(isinstance(each, dict) for each in (edited, before, onto)):
        table = {key: rebased(edited.get(key), before.get(key), onto.get(key)) for key in edited | onto}
        return {key: value for key, value in table.items() if value is not None}
    if all(isinstance(each, list) for each in (edited, before, onto)) and len(before) == len(onto):
        was = former_places(before, edited)
        return [
            rebased(item, before[was[place]], onto[was[place]]) if place in was else item
            for place, item in enumerate(edited)
        ]
    return edited


def former_places(old: list[Any], new: list[Any]) -> dict[int, int]:
    """For each place in `new`, that of the item in `old` which it most likely was. Added items have none."""
    if len(old) == len(new) and not any(isinstance(item, dict | list) for item in old):
        return {place: place for place in range(len(new))}  # One number is often another's old value.

    def distance(pair: tuple[int, int]) -> tuple[int, int]:
        return len(list(changes_between(old[pair[1]], new[pair[0]]))), abs(pair[0] - pair[1])

    places: dict[int, int] = {}
    for place, former in sorted(product(range(len(new)), range(len(old))), key=distance):
        if place not in places and former not in places.values():
            places[place] = former
    return places

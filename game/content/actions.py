"""What a player can press."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from typing import Annotated, Literal, Self

from msgspec import Meta, convert

from game.content.key_names import KEYS, MOVE_KEYS, PAD_BUTTONS
from game.content.migrations import shipped_table
from gas import Entry, Problem
from gas.schema import Tag, problem, unknown

MOVE = "move"
"""Stands for the stick, where a hint names an action."""
MAX_ACTIONS, MAX_ACTION_NAME = 32, 40
_RESERVED_NAMES = (MOVE, *MOVE_KEYS, "look_left", "look_right", "pause", "help", "fullscreen", "reset")


class Action(Entry, frozen=True):
    """A button. It presses an input tag, and so starts whichever of the hero's abilities is bound to that."""

    table = "actions"

    input: Tag
    """The tag that it presses."""
    title: str = ""
    """Its name in the table of keys."""
    description: str = ""
    """Advice for the page of keys, where the ability has none of its own."""
    keys: Annotated[Sequence[str], Meta(max_length=2)] = ()
    """Its keys or mouse buttons until the player changes them, such as "G" or "LSHIFT+G"."""
    left_handed_keys: Annotated[Sequence[str], Meta(max_length=2)] = ()
    """In place of `keys`, in the left-handed preset."""
    mouse_keys: Annotated[Sequence[str], Meta(max_length=2)] = ()
    """In place of `keys`, in the mouse preset."""
    pad: str = ""
    """Its pad button, such as "PAD_UP"."""
    yields_keys: bool = False
    """Whether it goes without a key or button that another action has, instead of that being an error."""
    hud: Literal["row", "weapons", "hidden"] = "row"
    """Where the HUD shows its ability."""
    skill: bool = True
    """Whether it is a skill key: one that a rack can put any skill on."""
    order: float = 100
    """Lower ones come first on the HUD and in the lists of keys."""

    @property
    def shown_title(self) -> str:
        return self.title or title_from(self.name)

    def check(self) -> Iterable[Problem]:
        if self.name in _RESERVED_NAMES:
            yield problem("", f"{self.name!r} is the name of another control; rename the action")
        if len(self.name) > MAX_ACTION_NAME or not self.name.isidentifier():
            yield problem("", f"its name must be at most {MAX_ACTION_NAME} letters, digits and underscores")
        for field in "keys", "left_handed_keys", "mouse_keys":
            for index, chord in enumerate(getattr(self, field)):
                yield from _unknown_keys(f"{field}.{index}", chord, "key", KEYS)
        if self.pad:
            yield from _unknown_keys("pad", self.pad, "pad button", PAD_BUTTONS)

    @classmethod
    def check_table(cls, entries: Mapping[str, Self]) -> Iterable[Problem]:
        holders = {key: name for name, keys in MOVE_KEYS.items() for key in keys}
        for count, (name, action) in enumerate(entries.items(), 1):
            if count == MAX_ACTIONS + 1:
                yield problem("", f"there may be at most {MAX_ACTIONS} actions").under(name)
            if action.yields_keys:
                continue
            for field, chord in *(("keys", key) for key in action.keys), ("pad", action.pad):
                if chord and (holder := holders.setdefault(chord, name)) != name:
                    yield problem(field, f"{holder} already has {chord}; change one of them").under(name)


def in_order(actions: Iterable[Action]) -> dict[str, Action]:
    return {each.name: each for each in sorted(actions, key=lambda each: (each.order, each.name))}


@cache
def shipped_actions() -> Mapping[str, Action]:
    """For before any rules are loaded, as when the settings are read."""
    entries = shipped_table(Action.table).items()
    return in_order(convert({"name": name, **fields}, Action) for name, fields in entries)


def title_from(name: str) -> str:
    return name.replace("-", " ").replace("_", " ").capitalize()


def _unknown_keys(place: str, chord: str, kind: str, known: Sequence[str]) -> Iterable[Problem]:
    return (problem(place, unknown(kind, key, known)) for key in chord.split("+") if key not in known)

"""What a player can press."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from typing import Annotated, Literal, Self

from msgspec import Meta, convert

from game.content.key_names import KEYS, MOVE_KEYS, PAD_BUTTONS
from game.content.migrations import shipped_table
from game.content.naming import title_of
from gas import Entry, Problem
from gas.schema import Tag, problem, unknown

MOVE = "move"
"""Stands for the stick, where a hint names an action."""
MAX_ACTIONS, MAX_ACTION_NAME = 32, 40
_RESERVED_NAMES = (MOVE, *MOVE_KEYS, "look_left", "look_right", "pause", "help", "fullscreen", "reset")


class Action(Entry, frozen=True):
    """A button. Pressing it sends an input tag, which starts the hero's ability that is bound to that tag."""

    table = "actions"

    input: Tag
    """The input tag that the button sends."""
    title: str = ""
    """The action's name in the list of controls."""
    description: str = ""
    """A tip for the controls page, shown if the bound ability has no description of its own."""
    keys: Annotated[Sequence[str], Meta(max_length=2)] = ()
    """The default keys or mouse buttons, such as "G" or "LSHIFT+G"."""
    left_handed_keys: Annotated[Sequence[str], Meta(max_length=2)] = ()
    """The keys that replace `keys` in the left-handed preset."""
    mouse_keys: Annotated[Sequence[str], Meta(max_length=2)] = ()
    """The keys that replace `keys` in the mouse preset."""
    pad: str = ""
    """The default gamepad button, such as "PAD_UP"."""
    yields_keys: bool = False
    """Whether a key or button that another action uses is dropped, instead of being an error."""
    hud: Literal["row", "weapons", "hidden"] = "row"
    """Where the HUD shows the ability that is bound to this action."""
    skill: bool = True
    """Whether this is a skill key, to which the player can assign any skill."""
    order: float = 100
    """The position on the HUD and in the lists of controls. Lower numbers come first."""

    @property
    def shown_title(self) -> str:
        return title_of(self)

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


def _unknown_keys(place: str, chord: str, kind: str, known: Sequence[str]) -> Iterable[Problem]:
    return (problem(place, unknown(kind, key, known)) for key in chord.split("+") if key not in known)

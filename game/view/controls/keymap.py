"""Which keys fight: a preset, with the player's changes laid over it."""

from collections.abc import Mapping, Sequence
from typing import Literal, TypeAlias

from game.view.controls import keys
from game.view.controls.mapping import Binding, MappingContext, bind

Preset: TypeAlias = Literal["standard", "left-handed"]
Slots: TypeAlias = tuple[str, str, str]
"""An action's key, its other key and its pad button. Each is a chord such as "LSHIFT+J", or empty."""

PAD_SLOT = 2
MOVES = ("move_up", "move_left", "move_down", "move_right")
ANY_MOVE = "MOVE"
"""In a chord, stands for any key that moves."""

NAMES = {
    "move_up": "Move up",
    "move_left": "Move left",
    "move_down": "Move down",
    "move_right": "Move right",
    "light": "Light attack",
    "heavy": "Heavy attack",
    "roll": "Roll",
    "block": "Block",
    "fireball": "Fireball",
    "slam": "Ground slam",
    "rage": "Rage",
    "use": "Use",
    "lock": "Lock on",
    "look_left": "Look left",
    "look_right": "Look right",
    "slot_1": "Weapon 1",
    "slot_2": "Weapon 2",
}

_STANDARD: dict[str, Slots] = {
    "move_up": ("W", "UP", ""),
    "move_left": ("A", "LEFT", ""),
    "move_down": ("S", "DOWN", ""),
    "move_right": ("D", "RIGHT", ""),
    "light": ("J", "LEFT_CLICK", "PAD_X"),
    "heavy": ("K", "RIGHT_CLICK", "PAD_Y"),
    "roll": ("SPACE", "", "PAD_A"),
    "block": ("L", "", "PAD_LB"),
    "fireball": ("Q", "", "PAD_RB"),
    "slam": ("E", "", "PAD_RT"),
    "rage": ("R", "", "PAD_LT"),
    "use": ("F", "", "PAD_B"),
    "lock": ("I", "TAB", "PAD_R3"),
    "look_left": ("U", "", "PAD_RS_LEFT"),
    "look_right": ("O", "", "PAD_RS_RIGHT"),
    "slot_1": ("1", "", "PAD_LEFT"),
    "slot_2": ("2", "", "PAD_RIGHT"),
}
# Space is only the second key for a roll: with the arrows it loses diagonals on many keyboards.
_LEFT_HANDED = {
    "move_up": ("UP", ""),
    "move_left": ("LEFT", ""),
    "move_down": ("DOWN", ""),
    "move_right": ("RIGHT", ""),
    "light": ("F", ""),
    "heavy": ("D", ""),
    "roll": ("S", "SPACE"),
    "block": ("A", ""),
    "use": ("W", ""),
    "lock": ("C", "TAB"),
    "look_left": ("Z", ""),
    "look_right": ("X", ""),
}
PRESETS: dict[Preset, dict[str, Slots]] = {
    "standard": _STANDARD,
    "left-handed": _STANDARD
    | {action: (*pair, _STANDARD[action][PAD_SLOT]) for action, pair in _LEFT_HANDED.items()},
}

# These belong to the menus, the lab, the desktop or the stick that moves.
RESERVED = {
    *("ESCAPE", "RETURN", "KP_ENTER", "BACKSPACE", "PAD_START", "PAD_BACK"),
    *(f"F{number}" for number in range(1, 13)),
    *(key for key in keys.PAD_KEYS if key.startswith("PAD_LS_")),
    *keys.SYSTEM_KEYS,
}
_HELD_THROUGH_MENUS = (*MOVES, "block")
LOOKS = {"previous": "look_left", "next": "look_right"}
"""While locked on, these actions have the keys of these."""


class BindingError(ValueError):
    """Its message is for the player."""


class Keymap:
    """Raises BindingError if `changes` misuse a key or leave an action none. Unknown actions are ignored."""

    def __init__(self, preset: Preset = "standard", changes: Mapping[str, Slots] | None = None) -> None:
        self._preset, defaults = preset, PRESETS[preset]
        self.slots = {action: (changes or {}).get(action, slots) for action, slots in defaults.items()}
        self.changes = {action: slots for action, slots in self.slots.items() if slots != defaults[action]}
        for action, slots in self.slots.items():
            for slot, chord in enumerate(slots):
                _check(action, slot, chord)
            if not _has_a_key(slots):
                raise BindingError(f"{NAMES[action]} would have no key.")
        pause = bind("pause", "ESCAPE", "PAD_START")
        self.fighting = MappingContext(0, (*self._bindings({action: action for action in NAMES}), *pause))
        self.locked_on = MappingContext(10, self._bindings(LOOKS))

    def chord_of(self, pressed: Sequence[str]) -> str:
        """From keys in the order that they went down. Shift with one direction means with any."""
        if len(pressed) > 1 and pressed[-1] in self._move_keys():
            return "+".join([*pressed[:-1], ANY_MOVE])
        return "+".join(pressed)

    def holder_of(self, chord: str) -> tuple[str, int] | None:
        """The action that has a chord, and in which slot."""
        holders = ((action, slots.index(chord)) for action, slots in self.slots.items() if chord in slots)
        return next(holders, None) if chord else None

    def rebound(self, action: str, slot: int, chord: str) -> "Keymap":
        """With `chord` in a slot. Whoever had it gets the slot's old one."""
        _check(action, slot, chord)
        table = {name: list(slots) for name, slots in self.slots.items()}
        if holder := self.holder_of(chord):
            table[holder[0]][holder[1]] = table[action][slot]
        table[action][slot] = chord
        changed = {name: (first, second, pad) for name, (first, second, pad) in table.items()}
        return Keymap(self._preset, changed)

    def labels(self, action: str, *, on_pad: bool) -> list[str]:
        chords = self.slots[action][PAD_SLOT:] if on_pad else self.slots[action][:PAD_SLOT]
        return [chord_label(chord) for chord in chords if chord]

    def _move_keys(self) -> list[str]:
        return [chord for action in MOVES for chord in self.slots[action] if chord]

    def _bindings(self, meanings: Mapping[str, str]) -> tuple[Binding, ...]:
        bindings: list[Binding] = []
        for meaning, action in meanings.items():
            for chord in filter(None, self.slots[action]):
                if ANY_MOVE in chord.split("+"):
                    chords = [chord.removesuffix(ANY_MOVE) + key for key in self._move_keys()]
                    bindings += bind(meaning, *chords, consumes=False)
                else:
                    bindings += bind(meaning, chord, resumes=action in _HELD_THROUGH_MENUS)
        return tuple(bindings)


def chord_label(chord: str) -> str:
    return "+".join("move" if key == ANY_MOVE else keys.label(key) for key in chord.split("+"))


def _has_a_key(slots: Sequence[str]) -> bool:
    """The keyboard alone must do everything, so a mouse button is not enough."""
    return any(
        chord and set(keys.BUTTONS.values()).isdisjoint(chord.split("+")) for chord in slots[:PAD_SLOT]
    )


def _check(action: str, slot: int, chord: str) -> None:
    if action not in MOVES:
        chord = chord.removesuffix(f"+{ANY_MOVE}")
    elif chord.endswith(ANY_MOVE):
        raise BindingError("A direction cannot be a chord with another direction.")
    for key in chord.split("+") if chord else ():
        if not keys.exists(key):
            raise BindingError(f"{action} is bound to {key!r}, which is not the name of a key")
        if key in RESERVED:
            raise BindingError(f"That key is kept for something else, so {NAMES[action]} cannot have it.")
        if (key in keys.PAD_KEYS) != (slot == PAD_SLOT):
            wanted = "a pad's button" if slot == PAD_SLOT else "a key or a mouse button"
            raise BindingError(f"{NAMES[action]} needs {wanted} there.")

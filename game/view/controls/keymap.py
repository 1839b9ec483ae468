"""Which keys fight: a preset, with the player's changes laid over it."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Literal, TypeAlias

from game.content.actions import Action, shipped_actions
from game.content.key_names import MOVE_KEYS
from game.view.controls import keys
from game.view.controls.mapping import Binding, MappingContext, bind

Preset: TypeAlias = Literal["standard", "left-handed", "mouse"]
Slots: TypeAlias = tuple[str, str, str]
"""An action's key, its other key and its pad button. Each is a chord such as "LSHIFT+J", or empty."""

PAD_SLOT = 2
MOVES = tuple(MOVE_KEYS)
ANY_MOVE = "MOVE"
"""In a chord, stands for any key that moves."""

PRESETS: tuple[Preset, ...] = ("standard", "left-handed", "mouse")

# These belong to the menus, the lab, the desktop or the stick that moves.
RESERVED = {
    *("ESCAPE", "RETURN", "KP_ENTER", "BACKSPACE", "PAD_START", "PAD_BACK"),
    *(f"F{number}" for number in range(1, 13)),
    *(key for key in keys.PAD_KEYS if key.startswith("PAD_LS_")),
    *keys.SYSTEM_KEYS,
}
_FROM_DATA = "action "
_HELD_THROUGH_MENUS = (*MOVES, "block")
LOOKS = {"previous": "look_left", "next": "look_right"}
"""While locked on, these actions have the keys of these."""


class BindingError(ValueError):
    """Its message is for the player."""


class Keymap:
    """Raises BindingError if `changes` misuse a key or leave an action none. Unknown actions are ignored.

    `actions` are by default the shipped ones. Any other gives up a key that a shipped one has, and
    gives up a key from its data to the player's choice for another. One with `yields_keys` comes last.
    """

    def __init__(
        self,
        preset: Preset = "standard",
        changes: Mapping[str, Slots] | None = None,
        actions: Mapping[str, Action] | None = None,
    ) -> None:
        shipped = shipped_actions()
        self._preset, self.actions = preset, shipped if actions is None else actions
        rows = {LOOKS.get(name, name): action for name, action in self.actions.items()}
        self.names = {way: way.replace("_", " ").capitalize() for way in MOVES}
        """The title of each row of the table of keys."""
        self.names |= {row: action.shown_title for row, action in rows.items()}
        defaults, usual = _defaults(preset, self.actions), _defaults(preset, shipped)
        wanted = {row: (changes or {}).get(row, slots) for row, slots in defaults.items()}
        self.changes = {row: slots for row, slots in wanted.items() if slots != defaults[row]}
        for row, slots in list(self.changes.items()):
            try:
                self._check_row(row, slots)
            except BindingError:
                if row in usual:
                    raise
                wanted[row] = defaults[row]  # The settings were read before this action was known.
                del self.changes[row]
        last = [row for row, action in rows.items() if action.yields_keys and row not in self.changes]
        yielding = [row for row in defaults if defaults[row] != usual.get(row) and row not in last]
        yielding.sort(key=lambda row: row not in self.changes)
        self.slots = _without_clashes(wanted, [*yielding, *last])
        # The lab and the menus hear every binding, so an action from data must not share their names.
        meanings = {row if row in usual else f"{_FROM_DATA}{row}": row for row in self.slots}
        self.fighting = MappingContext(0, (*self._bindings(meanings), *bind("pause", "ESCAPE", "PAD_START")))
        self.locked_on = MappingContext(10, self._bindings(LOOKS))

    def actions_among(self, meanings: Iterable[str]) -> set[str]:
        """The hero's actions among those that the mapping contexts gave."""
        own = (each for each in meanings if each.startswith(_FROM_DATA) or each in shipped_actions())
        return {each.removeprefix(_FROM_DATA) for each in own} & self.actions.keys()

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
        _check(action, self.names[action], slot, chord)
        table = {name: list(slots) for name, slots in self.slots.items()}
        if holder := self.holder_of(chord):
            table[holder[0]][holder[1]] = table[action][slot]
        table[action][slot] = chord
        rows = {name: (first, second, pad) for name, (first, second, pad) in table.items()}
        changed = {name: slots for name, slots in rows.items() if slots != self.slots[name]}
        for name, slots in changed.items():
            self._check_row(name, slots)
        return Keymap(self._preset, self.changes | changed, self.actions)

    def labels(self, action: str, *, on_pad: bool) -> list[str]:
        chords = self.slots[action][PAD_SLOT:] if on_pad else self.slots[action][:PAD_SLOT]
        return [chord_label(chord) for chord in chords if chord]

    def _check_row(self, row: str, slots: Slots) -> None:
        for slot, chord in enumerate(slots):
            _check(row, self.names[row], slot, chord)
        if not _has_a_key(slots):
            raise BindingError(f"{self.names[row]} would have no key.")

    def _move_keys(self) -> list[str]:
        return [chord for action in MOVES for chord in self.slots[action] if chord]

    def _bindings(self, meanings: Mapping[str, str]) -> tuple[Binding, ...]:
        bindings: list[Binding] = []
        for meaning, action in meanings.items():
            for chord in filter(None, self.slots.get(action, ())):
                if ANY_MOVE in chord.split("+"):
                    chords = [chord.removesuffix(ANY_MOVE) + key for key in self._move_keys()]
                    bindings += bind(meaning, *chords, consumes=False)
                else:
                    bindings += bind(meaning, chord, resumes=action in _HELD_THROUGH_MENUS)
        return tuple(bindings)


def chord_label(chord: str) -> str:
    return "+".join("move" if key == ANY_MOVE else keys.label(key) for key in chord.split("+"))


def _defaults(preset: Preset, actions: Mapping[str, Action]) -> dict[str, Slots]:
    rows = {way: _slots(keys[1:] if preset == "left-handed" else keys, "") for way, keys in MOVE_KEYS.items()}
    for name, action in actions.items():
        chords = {"left-handed": action.left_handed_keys, "mouse": action.mouse_keys}.get(
            preset
        ) or action.keys
        rows[LOOKS.get(name, name)] = _slots(chords, action.pad)
    return rows


def _slots(chords: Sequence[str], pad: str) -> Slots:
    first, second, *_ = *chords, "", ""
    return first, second, pad


def _without_clashes(rows: Mapping[str, Slots], yielding: Sequence[str]) -> dict[str, Slots]:
    """Each of `yielding`, in turn, keeps only the chords that are still free."""
    kept = dict(rows)
    taken = {chord for row, slots in rows.items() if row not in yielding for chord in slots}
    for row in yielding:
        first, second, pad = ("" if chord in taken else chord for chord in rows[row])
        kept[row] = first, second, pad
        taken.update(kept[row])
    return kept


def _has_a_key(slots: Sequence[str]) -> bool:
    """The keyboard alone must do everything, so a mouse button is not enough."""
    return any(
        chord and set(keys.BUTTONS.values()).isdisjoint(chord.split("+")) for chord in slots[:PAD_SLOT]
    )


def _check(action: str, title: str, slot: int, chord: str) -> None:
    if action not in MOVES:
        chord = chord.removesuffix(f"+{ANY_MOVE}")
    elif chord.endswith(ANY_MOVE):
        raise BindingError("A direction cannot be a chord with another direction.")
    for key in chord.split("+") if chord else ():
        if not keys.exists(key):
            raise BindingError(f"{action} is bound to {key!r}, which is not the name of a key")
        if key in RESERVED:
            raise BindingError(f"That key is kept for something else, so {title} cannot have it.")
        if (key in keys.PAD_KEYS) != (slot == PAD_SLOT):
            wanted = "a pad's button" if slot == PAD_SLOT else "a key or a mouse button"
            raise BindingError(f"{title} needs {wanted} there.")

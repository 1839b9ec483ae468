"""The panel's keys."""

from game.lab.keys import LAB
from game.view.controls import MappingContext
from game.view.controls.defaults import TYPING
from game.view.controls.mapping import bind, shortcut

REPLAY_ACTIONS = ("what_if", "watch")
"""The lab's own, which close the panel."""

CLOSING = (
    *bind("close", "F2"),
    *(each for each in LAB.bindings if each.action in (*REPLAY_ACTIONS, "tables")),
)
_ROWS = (
    *bind("up", "UP", "PAD_UP", "PAD_LS_UP", repeats=True),
    *bind("down", "DOWN", "PAD_DOWN", "PAD_LS_DOWN", repeats=True),
    *bind("page_up", "PAGEUP", "PAD_LB", repeats=True),
    *bind("page_down", "PAGEDOWN", "PAD_RB", repeats=True),
)

BROWSING = MappingContext(
    priority=40,
    bindings=(
        *_ROWS,
        *bind("accept", "RETURN", "KP_ENTER", "PAD_A"),
        *bind("less", "LEFT", "PAD_LEFT", repeats=True),
        *bind("more", "RIGHT", "PAD_RIGHT", repeats=True),
        *bind("much_less", "LSHIFT+LEFT", "RSHIFT+LEFT", "PAD_LT"),
        *bind("much_more", "LSHIFT+RIGHT", "RSHIFT+RIGHT", "PAD_RT"),
        *bind("back", "ESCAPE", "BACKSPACE", "PAD_B", "RIGHT_CLICK"),
        *CLOSING,
        *bind("search", "SLASH"),
        *shortcut("search", "F"),
        *bind("type", "T"),
        *bind("changes", "C", "PAD_L3"),
        *bind("loop", "M", "PAD_Y"),
        *bind("play", "P", "PAD_START"),
        *bind("reset", "X"),
        *shortcut("undo", "Z"),
        *bind("undo", "PAD_X"),
        *shortcut("redo", "Y"),
        *shortcut("redo", "Z", shift=True),
        *shortcut("save", "S"),
        *bind("save", "PAD_R3"),
    ),
)
EDITING = TYPING._replace(bindings=(*TYPING.bindings, *_ROWS, *CLOSING))

_ARROWS = {"UP", "DOWN", "LEFT", "RIGHT"}
_STICK = {"PAD_LS_UP", "PAD_LS_DOWN"}  # It moves the hero without a binding.
_NEVER_GIVEN_UP = {"ESCAPE", "BACKSPACE", "F2", "F7", "P", "PAD_START"}


def without_fight_keys(fighting: MappingContext) -> MappingContext:
    """`BROWSING` without the keys that the fight needs. It can spare an arrow that is a second choice."""
    first = {binding.action: binding for binding in reversed(fighting.bindings)}
    needed = _STICK | {
        binding.chord[-1]
        for binding in fighting.bindings
        if binding is first[binding.action] or binding.chord[-1] not in _ARROWS
    }
    kept = (
        each
        for each in BROWSING.bindings
        if each.is_shortcut or each.chord[-1] not in needed - _NEVER_GIVEN_UP
    )
    return BROWSING._replace(bindings=tuple(kept))

"""The editor's keys. A pane adds its own in `Pane.keys`."""

from game.lab.tuning.keys import CLOSING
from game.view.controls import MappingContext
from game.view.controls.defaults import MENU, TYPING
from game.view.controls.mapping import bind, shortcut

GLOBAL_PRIORITY, EDITOR_PRIORITY, PANE_PRIORITY = 39, 40, 45
"""A pane's own keys come before the editor's. Its global keys come after, so that Ctrl+S is not read as S."""

STEPS = {"left": -1, "right": 1, "far_left": -10, "far_right": 10}
"""By action, how many steps it moves a number."""

_ALWAYS = (
    *CLOSING,
    *bind("up", "UP", "PAD_UP", "PAD_LS_UP", repeats=True),
    *bind("down", "DOWN", "PAD_DOWN", "PAD_LS_DOWN", repeats=True),
    *bind("page_up", "PAGEUP", repeats=True),
    *bind("page_down", "PAGEDOWN", repeats=True),
    *bind("next_pane", "TAB", "PAD_RB"),
    *bind("previous_pane", "LSHIFT+TAB", "RSHIFT+TAB", "PAD_LB"),
    *shortcut("fix", "E"),
    *shortcut("save", "S"),
)

EDITOR = MappingContext(
    priority=EDITOR_PRIORITY,
    bindings=(
        *_ALWAYS,
        *bind("accept", "RETURN", "KP_ENTER", "PAD_A"),
        *bind("back", "ESCAPE", "PAD_B"),
        *bind("left", "LEFT", "PAD_LEFT", repeats=True),
        *bind("right", "RIGHT", "PAD_RIGHT", repeats=True),
        *bind("far_left", "LSHIFT+LEFT", "RSHIFT+LEFT", "PAD_LT", repeats=True),
        *bind("far_right", "LSHIFT+RIGHT", "RSHIFT+RIGHT", "PAD_RT", repeats=True),
        *bind("home", "HOME"),
        *bind("end", "END"),
        *bind("add", "A"),
        *bind("delete", "DELETE", "BACKSPACE"),
        *bind("context", "RIGHT_CLICK"),
        *shortcut("undo", "Z"),
        *bind("undo", "PAD_X"),
        *shortcut("redo", "Y"),
        *shortcut("redo", "Z", shift=True),
        *bind("save", "PAD_R3"),
        *shortcut("new", "N"),
        *bind("pick", "O"),
        *bind("previous_section", "LEFTBRACKET"),
        *bind("next_section", "RIGHTBRACKET"),
        *bind("changes", "C", "PAD_L3"),
        *bind("tables", "PAD_Y"),
        *bind("scene", "V"),
    ),
)

EDITOR_TYPING = TYPING._replace(bindings=(*TYPING.bindings, *_ALWAYS))
"""In place of `EDITOR`, while a focused widget takes text."""

VALUES = MappingContext(PANE_PRIORITY, (*bind("revert", "R"), *bind("type", "T")))
"""In a list of values."""

PICKING = MENU._replace(bindings=(*MENU.bindings, *bind("back", "V", "F2"), *bind("right", "TAB")))
"""In the view of the fight."""

GUIDE_TITLE = "the move editor"
"""Of its page of keys."""

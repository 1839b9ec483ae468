"""The keys that cannot be changed. Those that fight are in `keymap`."""

from game.view.controls.mapping import MappingContext, bind, shortcut

MENU = MappingContext(
    priority=20,
    bindings=(
        *bind("up", "UP", "W", "PAD_UP", "PAD_LS_UP", repeats=True),
        *bind("down", "DOWN", "S", "PAD_DOWN", "PAD_LS_DOWN", repeats=True),
        *bind("left", "LEFT", "A", "PAD_LEFT", "PAD_LS_LEFT", repeats=True),
        *bind("right", "RIGHT", "D", "PAD_RIGHT", "PAD_LS_RIGHT", repeats=True),
        *bind("page_up", "PAGEUP", "PAD_LB", repeats=True),
        *bind("page_down", "PAGEDOWN", "PAD_RB", repeats=True),
        *bind("accept", "RETURN", "KP_ENTER", "PAD_A"),
        *bind("back", "ESCAPE", "PAD_B", "PAD_START", "RIGHT_CLICK"),
        *bind("clear", "DELETE", "PAD_X"),
        *bind("click", "LEFT_CLICK"),
    ),
)

TYPING = MappingContext(
    priority=40,
    bindings=(
        *bind("accept", "RETURN", "KP_ENTER", "PAD_A"),
        *bind("back", "ESCAPE", "PAD_B"),
        *bind("erase", "BACKSPACE", repeats=True),
        *bind("delete", "DELETE", repeats=True),
        *bind("left", "LEFT", "PAD_LEFT", repeats=True),
        *bind("right", "RIGHT", "PAD_RIGHT", repeats=True),
        *bind("home", "HOME"),
        *bind("end", "END"),
        *shortcut("select_all", "A"),
        *shortcut("paste", "V"),
        *bind("paste", "LSHIFT+INSERT", "RIGHT_CLICK", "PAD_X"),
    ),
)

# A pad has no digits, so it turns them like the wheels of a lock.
DIALLING = MappingContext(
    priority=40,
    bindings=(
        *bind("digit_up", "PAD_UP", "PAD_LS_UP", repeats=True),
        *bind("digit_down", "PAD_DOWN", "PAD_LS_DOWN", repeats=True),
        *bind("add_digit", "PAD_RB"),
        *bind("erase", "PAD_LB", repeats=True),
    ),
)

# Cards are chosen by the fight's own inputs, so that bots, replays and guests choose them the same way.
CHOOSING_A_CARD = MappingContext(
    priority=15,
    bindings=(
        *bind("previous", "LEFT", "PAD_LEFT"),
        *bind("next", "RIGHT", "PAD_RIGHT"),
        *bind("use", "RETURN", "KP_ENTER", "PAD_A"),
    ),
)

# Below the fight's, so that a player or a mod can give these keys to an action.
READING = MappingContext(
    priority=-2,
    bindings=(*bind("next_line", "RETURN", "KP_ENTER", "PAD_UP"), *bind("skip_lines", "N", "PAD_L3")),
)

# Below those in turn, so the D-pad goes on to the next line while someone is speaking.
OPENING_CHARACTER = MappingContext(priority=-3, bindings=(*bind("character", "G", "P", "PAD_UP"),))

CHARACTER_PAGES = MappingContext(
    priority=21,
    bindings=(
        *bind("left", "Q", "PAD_LB"),
        *bind("right", "E", "TAB", "PAD_RB"),
        *bind("other", "SPACE", "PAD_Y"),
        *bind("character", "G", "P"),
    ),
)

EVERYWHERE = MappingContext(
    priority=100, bindings=(*bind("help", "F1", "PAD_BACK"), *bind("fullscreen", "F11", "LALT+RETURN"))
)

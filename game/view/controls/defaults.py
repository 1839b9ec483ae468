"""The keys that cannot be changed. Those that fight are in `keymap`."""

from game.view.controls.mapping import MappingContext, bind

MENU = MappingContext(
    priority=20,
    bindings=(
        *bind("up", "UP", "W", "PAD_UP", "PAD_LS_UP"),
        *bind("down", "DOWN", "S", "PAD_DOWN", "PAD_LS_DOWN"),
        *bind("left", "LEFT", "A", "PAD_LEFT", "PAD_LS_LEFT"),
        *bind("right", "RIGHT", "D", "PAD_RIGHT", "PAD_LS_RIGHT"),
        *bind("accept", "RETURN", "KP_ENTER", "PAD_A"),
        *bind("back", "ESCAPE", "PAD_B", "PAD_START", "RIGHT_CLICK"),
        *bind("clear", "DELETE", "PAD_X"),
        *bind("click", "LEFT_CLICK"),
    ),
)

# Boons are chosen by the fight's own inputs, so that bots, replays and guests choose them the same way.
CHOOSING_A_BOON = MappingContext(
    priority=15,
    bindings=(
        *bind("previous", "LEFT", "PAD_LEFT"),
        *bind("next", "RIGHT", "PAD_RIGHT"),
        *bind("use", "RETURN", "KP_ENTER", "PAD_A"),
        *bind("click", "LEFT_CLICK"),
    ),
)

EVERYWHERE = MappingContext(
    priority=100, bindings=(*bind("help", "F1", "PAD_BACK"), *bind("fullscreen", "F11", "LALT+RETURN"))
)

"""The keys as shipped."""

from game.view.controls.mapping import MappingContext, bind

FIGHTING = MappingContext(
    priority=0,
    bindings=(
        *bind("move_up", "W", "UP", resumes=True),
        *bind("move_left", "A", "LEFT", resumes=True),
        *bind("move_down", "S", "DOWN", resumes=True),
        *bind("move_right", "D", "RIGHT", resumes=True),
        *bind("light", "J", "LEFT_CLICK"),
        *bind("heavy", "K", "RIGHT_CLICK"),
        *bind("roll", "SPACE"),
        *bind("block", "L", resumes=True),
        *bind("fireball", "Q"),
        *bind("lock", "I", "TAB"),
        *bind("look_left", "U"),
        *bind("look_right", "O"),
        *bind("pause", "ESCAPE"),
    ),
)

LOCKED_ON = MappingContext(priority=10, bindings=(*bind("previous", "U"), *bind("next", "O")))

MENU = MappingContext(
    priority=20,
    bindings=(
        *bind("up", "UP", "W"),
        *bind("down", "DOWN", "S"),
        *bind("accept", "RETURN", "KP_ENTER"),
        *bind("back", "ESCAPE"),
    ),
)

EVERYWHERE = MappingContext(
    priority=100, bindings=(*bind("help", "F1"), *bind("fullscreen", "F11", "LALT+RETURN"))
)

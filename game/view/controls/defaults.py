"""The keys as shipped."""

from game.view.controls.mapping import GuideRow, MappingContext, bind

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

MOVES = ("move_up", "move_left", "move_down", "move_right")

KEY_GUIDE = (
    GuideRow(FIGHTING, MOVES, "Move", "The arrow keys work too."),
    GuideRow(FIGHTING, ("light",), "Light attack", "Keep pressing for a chain of four."),
    GuideRow(FIGHTING, ("heavy",), "Heavy attack", "After three light attacks, a spinning finisher."),
    GuideRow(FIGHTING, ("roll",), "Roll", "Nothing can hurt you as it begins."),
    GuideRow(FIGHTING, ("block",), "Block (hold)", "Raise it just as a blow lands, then attack to counter."),
    GuideRow(FIGHTING, ("fireball",), "Fireball", "Costs mana, and sets enemies burning."),
    GuideRow(FIGHTING, ("lock",), "Lock on", "Face one enemy while you move."),
    GuideRow(FIGHTING, ("look_left", "look_right"), "Look aside", "While locked on, switch target."),
    GuideRow(FIGHTING, ("pause",), "Pause"),
    GuideRow(EVERYWHERE, ("fullscreen",), "Full screen"),
    GuideRow(EVERYWHERE, ("help",), "This page"),
)

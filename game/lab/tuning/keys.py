"""The panel's keys."""

from game.view.controls import MappingContext
from game.view.controls.mapping import bind, shortcut

_MOVING = (*bind("up", "UP"), *bind("down", "DOWN"), *bind("accept", "RETURN", "KP_ENTER"))

BROWSING = MappingContext(
    priority=40,
    bindings=(
        *_MOVING,
        *bind("page_up", "PAGEUP"),
        *bind("page_down", "PAGEDOWN"),
        *bind("less", "LEFT"),
        *bind("more", "RIGHT"),
        *bind("much_less", "LSHIFT+LEFT", "RSHIFT+LEFT"),
        *bind("much_more", "LSHIFT+RIGHT", "RSHIFT+RIGHT"),
        *bind("back", "ESCAPE", "BACKSPACE"),
        *bind("close", "F2"),
        *bind("search", "SLASH"),
        *shortcut("search", "F"),
        *bind("type", "T"),
        *bind("changes", "C"),
        *bind("loop", "M"),
        *bind("play", "P"),
        *bind("reset", "X"),
        *shortcut("undo", "Z"),
        *shortcut("save", "S"),
    ),
)

TYPING = MappingContext(
    priority=40,
    bindings=(
        *_MOVING,
        *bind("back", "ESCAPE"),
        *bind("close", "F2"),
        *bind("erase", "BACKSPACE"),
        *bind("delete", "DELETE"),
        *bind("left", "LEFT"),
        *bind("right", "RIGHT"),
        *bind("home", "HOME"),
        *bind("end", "END"),
    ),
)

REPEATING = {"up", "down", "page_up", "page_down", "less", "more", "erase", "delete", "left", "right"}
_ARROWS = {"UP", "DOWN", "LEFT", "RIGHT"}
_NEVER_GIVEN_UP = {"back", "close", "play"}


def without_fight_keys(fighting: MappingContext) -> MappingContext:
    """`BROWSING` without the keys that the fight needs. It can spare an arrow that is a second choice."""
    first = {binding.action: binding for binding in reversed(fighting.bindings)}
    needed = {
        binding.chord[-1]
        for binding in fighting.bindings
        if binding is first[binding.action] or binding.chord[-1] not in _ARROWS
    }
    kept = (
        each
        for each in BROWSING.bindings
        if each.action in _NEVER_GIVEN_UP or each.is_shortcut or each.chord[-1] not in needed
    )
    return BROWSING._replace(bindings=tuple(kept))

"""The keys and pad buttons that data may give an action. Keys are named as on a US keyboard."""

from string import ascii_uppercase, digits

KEYS = (
    *ascii_uppercase,
    *digits,
    *("SPACE", "TAB", "CAPSLOCK", "LSHIFT", "RSHIFT", "LCTRL", "RCTRL", "UP", "DOWN", "LEFT", "RIGHT"),
    *("GRAVE", "MINUS", "EQUALS", "LEFTBRACKET", "RIGHTBRACKET", "BACKSLASH", "SEMICOLON", "APOSTROPHE"),
    *("COMMA", "PERIOD", "SLASH", "INSERT", "DELETE", "HOME", "END", "PAGEUP", "PAGEDOWN"),
    *(f"KP_{name}" for name in (*digits, "PLUS", "MINUS", "MULTIPLY", "DIVIDE", "PERIOD")),
    *("LEFT_CLICK", "RIGHT_CLICK", "MIDDLE_CLICK", "MOUSE_4", "MOUSE_5"),
)
_WAYS = ("UP", "LEFT", "DOWN", "RIGHT")
PAD_BUTTONS = tuple(
    f"PAD_{name}"
    for name in ("A", "B", "X", "Y", "LB", "RB", "LT", "RT", "L3", "R3", *_WAYS, *(f"RS_{w}" for w in _WAYS))
)
MOVE_KEYS = {f"move_{way.lower()}": (letter, way) for letter, way in zip("WASD", _WAYS, strict=True)}
"""The standard keys that walk, which are no actions."""

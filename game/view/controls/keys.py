"""Keys are named by where they are on a US keyboard, and shown by what the user's layout prints there."""

import string

import pygame

SCANCODES = {name.removeprefix("KSCAN_"): code for name, code in vars(pygame).items() if "KSCAN_" in name}
KEY_AT = {code: name for name, code in SCANCODES.items()}
BUTTONS = {pygame.BUTTON_LEFT: "LEFT_CLICK", pygame.BUTTON_RIGHT: "RIGHT_CLICK"}
SYSTEM_KEYS = {"LALT", "RALT", "LGUI", "RGUI"}
_SHORT_LABELS = {"ESCAPE": "Esc", "RETURN": "Enter", "LALT": "Alt", "LSHIFT": "Shift"}
_SCANCODE_COUNT = 512


def exists(key: str) -> bool:
    return key in SCANCODES or key in BUTTONS.values()


def label(key: str) -> str:
    """On AZERTY, "W" is shown as Z. A key that prints no Latin character keeps its US name."""
    # The wrapper looks a character up by its scancode in the present layout; pygame has no other way to ask.
    scancode_of = pygame.key.ScancodeWrapper(range(_SCANCODE_COUNT))  # type: ignore[arg-type]
    for character in string.ascii_lowercase + string.punctuation:
        if scancode_of[ord(character)] == SCANCODES.get(key):
            return character.upper()
    return _SHORT_LABELS.get(key, key.replace("_", " ").capitalize())

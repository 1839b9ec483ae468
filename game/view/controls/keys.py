"""Keys are named by where they are on a US keyboard, and shown by what the user's layout prints there.

Mouse buttons count as keys. So do a gamepad's buttons, triggers and the directions of its sticks.
"""

import sys

import pygame

from game.view.controls import keyboard_layout

SCANCODES = {name.removeprefix("KSCAN_"): code for name, code in vars(pygame).items() if "KSCAN_" in name}
_OTHER_NAMES = ("LMETA", "RMETA", "LSUPER", "RSUPER")  # of LGUI and RGUI; a chord needs one name for a key
KEY_AT = {code: name for name, code in SCANCODES.items() if name not in _OTHER_NAMES}
BUTTONS = {
    pygame.BUTTON_LEFT: "LEFT_CLICK",
    pygame.BUTTON_RIGHT: "RIGHT_CLICK",
    pygame.BUTTON_MIDDLE: "MIDDLE_CLICK",
    pygame.BUTTON_X1: "MOUSE_4",
    pygame.BUTTON_X2: "MOUSE_5",
}
PAD_BUTTONS = {
    pygame.CONTROLLER_BUTTON_A: "PAD_A",
    pygame.CONTROLLER_BUTTON_B: "PAD_B",
    pygame.CONTROLLER_BUTTON_X: "PAD_X",
    pygame.CONTROLLER_BUTTON_Y: "PAD_Y",
    pygame.CONTROLLER_BUTTON_BACK: "PAD_BACK",
    pygame.CONTROLLER_BUTTON_START: "PAD_START",
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: "PAD_LB",
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: "PAD_RB",
    pygame.CONTROLLER_BUTTON_LEFTSTICK: "PAD_L3",
    pygame.CONTROLLER_BUTTON_RIGHTSTICK: "PAD_R3",
    pygame.CONTROLLER_BUTTON_DPAD_UP: "PAD_UP",
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: "PAD_DOWN",
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: "PAD_LEFT",
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: "PAD_RIGHT",
}
# For each axis, the key that each of its ends is.
PAD_AXES = {
    pygame.CONTROLLER_AXIS_LEFTX: {-1: "PAD_LS_LEFT", 1: "PAD_LS_RIGHT"},
    pygame.CONTROLLER_AXIS_LEFTY: {-1: "PAD_LS_UP", 1: "PAD_LS_DOWN"},
    pygame.CONTROLLER_AXIS_RIGHTX: {-1: "PAD_RS_LEFT", 1: "PAD_RS_RIGHT"},
    pygame.CONTROLLER_AXIS_RIGHTY: {-1: "PAD_RS_UP", 1: "PAD_RS_DOWN"},
    pygame.CONTROLLER_AXIS_TRIGGERLEFT: {1: "PAD_LT"},
    pygame.CONTROLLER_AXIS_TRIGGERRIGHT: {1: "PAD_RT"},
}
PAD_KEYS = {*PAD_BUTTONS.values(), *(key for ends in PAD_AXES.values() for key in ends.values())}
SYSTEM_KEYS = {"LALT", "RALT", "LGUI", "RGUI"}
SHORTCUT_KEYS = ("LCTRL", "RCTRL", "LGUI", "RGUI")

_ARROWS = {"UP": "↑", "DOWN": "↓", "LEFT": "←", "RIGHT": "→"}
_LABELS = {
    "ESCAPE": "Esc",
    "RETURN": "Enter",
    "KP_ENTER": "Enter",
    "LALT": "Alt",
    "LSHIFT": "Shift",
    "RSHIFT": "R Shift",
    "LCTRL": "Ctrl",
    "RCTRL": "R Ctrl",
    "PAGEUP": "PgUp",
    "PAGEDOWN": "PgDn",
    "LEFT_CLICK": "LMB",
    "RIGHT_CLICK": "RMB",
    "MIDDLE_CLICK": "MMB",
    "PAD_BACK": "Back",
    "PAD_START": "Start",
    "RALT": "R Alt",
    "LGUI": "Win",
    "RGUI": "R Win",
    **_ARROWS,
    **{
        f"PAD_{stick}{way}": f"{stick[:2] or 'D'}{arrow}"
        for stick in ("", "LS_", "RS_")
        for way, arrow in _ARROWS.items()
    },
}
_MAC_LABELS = {"LALT": "Option", "RALT": "R Option", "LGUI": "Cmd", "RGUI": "R Cmd"}


def exists(key: str) -> bool:
    return key in SCANCODES or key in BUTTONS.values() or key in PAD_KEYS


def label(key: str) -> str:
    """What is printed on it. On AZERTY, "W" is shown as Z."""
    if sys.platform == "darwin" and key in _MAC_LABELS:
        return _MAC_LABELS[key]
    if key in _LABELS or key in PAD_KEYS:
        return _LABELS.get(key, key.removeprefix("PAD_"))
    if SCANCODES.get(key) in keyboard_layout.US_LAYOUT:
        return keyboard_layout.printed()[SCANCODES[key]]
    return key.replace("KP_", "NUM_").replace("_", " ").capitalize()


def shortcut_label(letter: str) -> str:
    return f"{label('LGUI' if sys.platform == 'darwin' else 'LCTRL')}+{letter}"


def with_letter(letter: str) -> str:
    """The key that has a Latin letter on it. In a layout of another script, that is its US place."""
    return next((KEY_AT[code] for code, each in keyboard_layout.printed().items() if each == letter), letter)

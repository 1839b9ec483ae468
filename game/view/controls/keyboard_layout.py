"""What the user's keyboard layout prints on each key."""

import ctypes
import string
from functools import cache

import pygame

# The keys that differ between layouts, by scancode, each with what a US keyboard prints on it.
US_LAYOUT = {
    **dict(enumerate(string.ascii_uppercase + "1234567890", start=pygame.KSCAN_A)),
    **dict(enumerate("-=[]\\#;'`,./", start=pygame.KSCAN_MINUS)),
    pygame.KSCAN_NONUSBACKSLASH: "\\",
}
_SCANCODE_COUNT = 512
_CHARACTERS = range(ord("!"), ord("€") + 1)  # every alphabet that is typed directly, and its punctuation
_TURKISH_CAPITALS = {"i": "İ", "ı": "I"}  # noqa: RUF001

# A dead key types an accent for the next letter. These are the places where layouts have one.
_X11_KEYCODES = {
    pygame.KSCAN_MINUS: 20,
    pygame.KSCAN_EQUALS: 21,
    pygame.KSCAN_LEFTBRACKET: 34,
    pygame.KSCAN_RIGHTBRACKET: 35,
    pygame.KSCAN_SEMICOLON: 47,
    pygame.KSCAN_APOSTROPHE: 48,
    pygame.KSCAN_GRAVE: 49,
    pygame.KSCAN_BACKSLASH: 51,
    pygame.KSCAN_SLASH: 61,
}
_X11_ACCENTS = dict(enumerate("`´^~¯˘˙¨°˝ˇ¸˛", start=0xFE50))  # by keysym, from dead_grave on  # noqa: RUF001
_X11_CORE_KEYBOARD = 0x100
_X11_STATE_BYTES = 32  # room for an XkbStateRec, whose first byte says which layout is in use


@cache
def printed() -> dict[int, str]:
    """The character on each key, by scancode. Clear the cache when the layout changes."""
    # The wrapper looks a character up by its scancode in the present layout; pygame has no other way to ask.
    scancode_of = pygame.key.ScancodeWrapper(range(_SCANCODE_COUNT))  # type: ignore[arg-type]
    found = {int(scancode_of[code]): chr(code) for code in _CHARACTERS}
    typed = {scancode: found[scancode] for scancode in US_LAYOUT if scancode in found}
    capitals = _TURKISH_CAPITALS if _TURKISH_CAPITALS.keys() <= set(typed.values()) else {}
    unnamed = [scancode for scancode in _X11_KEYCODES if scancode not in typed]
    dead = _x11_dead_keys(unnamed) if unnamed and pygame.display.get_driver() == "x11" else {}
    return (
        US_LAYOUT
        | dead
        | {scancode: capitals.get(each) or _capital(each) for scancode, each in typed.items()}
    )


def _capital(character: str) -> str:
    """A letter such as ß has no capital of its own, and is printed as it is."""
    return character.upper() if character.upper().lower() == character else character


def _x11_dead_keys(scancodes: list[int]) -> dict[int, str]:
    """SDL names dead keys on Windows and macOS, but on X11 only Xlib knows them."""
    xlib = ctypes.CDLL("libX11.so.6")
    xlib.XOpenDisplay.restype = ctypes.c_void_p
    if not (display := ctypes.c_void_p(xlib.XOpenDisplay(None))):
        return {}
    state = (ctypes.c_ubyte * _X11_STATE_BYTES)()
    xlib.XkbGetState(display, _X11_CORE_KEYBOARD, state)
    keysyms = {each: xlib.XkbKeycodeToKeysym(display, _X11_KEYCODES[each], state[0], 0) for each in scancodes}
    xlib.XCloseDisplay(display)
    return {scancode: _X11_ACCENTS[keysym] for scancode, keysym in keysyms.items() if keysym in _X11_ACCENTS}

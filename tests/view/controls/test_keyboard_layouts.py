"""Real keyboard layouts, on a real X display."""

import pytest

from game.cli.options import Content
from game.cli.window import open_window
from game.lab.tuning.keys import BROWSING
from game.view.app import App, Screen
from game.view.controls import keys
from game.view.screens.help import HelpScreen
from game.view.ui import widgets

PLACES = "W A Z I 1 MINUS EQUALS LEFTBRACKET RIGHTBRACKET SEMICOLON APOSTROPHE GRAVE COMMA PERIOD SLASH"
PRINTED = {
    "us": "W A Z I 1 - = [ ] ; ' ` , . /",
    "de": "W A Y I 1 ß ´ Ü + Ö Ä ^ , . -",  # noqa: RUF001
    "fr": "Z Q W I 1 ) = ^ $ M Ù ² ; : !",
    "es": "W A Z I 1 ' ¡ ` + Ñ ´ º , . -",  # noqa: RUF001
    "ru": "Ц Ф Я Ш 1 - = Х Ъ Ж Э Ё Б Ю .",  # noqa: RUF001
    "tr": 'W A Z I 1 * - Ğ Ü Ş İ " Ö Ç .',
}
X_KEYCODES = {"Ctrl": 37, "Cmd": 133, "W": 25, "Y": 29, "Z": 52}  # by place on a US keyboard


def test_every_key_is_named_as_it_is_printed(x_display):
    for layout, printed in PRINTED.items():
        x_display.set_keyboard_layout(layout)
        with App():
            assert " ".join(map(keys.label, PLACES.split())) == printed


def test_the_page_of_keys_drops_none(x_display, monkeypatch):
    x_display.set_keyboard_layout("de")
    drawn, key_cap = [], widgets.key_cap
    monkeypatch.setattr(widgets, "key_cap", lambda label: drawn.append(label) or key_cap(label))
    with open_window(Content(None, {}), "training", seed=0) as lab:
        lab.app.change_settings(bindings={"standard": {"look_left": ("LSHIFT+KP_MULTIPLY", "", "")}})
        HelpScreen(lab.app).draw(lab.app.window.canvas, 0)
    assert {"Ü", "+", "Shift+Num multiply", "O", "F11", "Alt+Enter"} <= set(drawn)


@pytest.mark.parametrize(("layout", "place"), [("de", "Y"), ("fr", "W"), ("ru", "Z")])
def test_undo_is_on_the_letter_z_wherever_the_layout_has_it(x_display, layout, place):
    x_display.set_keyboard_layout(layout)
    with App() as app:
        screen, actions = Screen(), []
        screen.contexts, screen.on_action = lambda: [BROWSING], actions.append
        app.show(screen)
        for modifier in X_KEYCODES["Ctrl"], X_KEYCODES["Cmd"]:
            x_display.send(app, "mousemove", 700, 450, "key", f"{modifier}+{X_KEYCODES[place]}")
        assert actions == ["undo", "undo"]

"""The options. Each change takes effect, and is saved, at once."""

from collections.abc import Mapping, Sequence
from typing import Any

import pygame

from game.view.app import App, Screen
from game.view.controls import keys
from game.view.screens.menu_screen import MenuScreen
from game.view.screens.rebinding import RebindingScreen
from game.view.settings import MAX_SPEED, MIN_HUD_OPACITY, MIN_SPEED, PRESET_LABELS
from game.view.ui import widgets
from game.view.ui.menu import NOTCHES, MenuItem, Stepper, cycled

PANEL_WIDTH = 300
SAMPLE_RUMBLE = 0.15  # seconds


class OptionsScreen(MenuScreen):
    """`overlays` are those of the fight. Their keys cannot be given to anything else.

    `of_the_fight` are rows for the fight that is paused, if there is one.
    """

    def __init__(
        self, app: App, overlays: Sequence[Screen] = (), of_the_fight: Sequence[MenuItem] = ()
    ) -> None:
        presets = list(PRESET_LABELS)
        choices = [
            *of_the_fight,
            MenuItem(
                "Keys and buttons",
                lambda: app.push(RebindingScreen(app, overlays)),
                "Give any action a key or button of your own.",
            ),
            MenuItem(
                "Key layout",
                hint=f"Left hand: {' '.join(map(keys.label, 'ASDF'))} fight. Mouse: the cursor aims.",
                stepper=Stepper(
                    lambda: PRESET_LABELS[app.settings.preset],
                    lambda step: app.change_settings(preset=cycled(app.settings.preset, presets, step)),
                ),
            ),
            _switch(
                app,
                "Aim assist",
                "aim_assist",
                {"off": "Off", "normal": "Normal", "strong": "Strong"},
                "How far an attack turns to meet an enemy.",
            ),
            _switch(
                app,
                "Block",
                "toggle_block",
                {False: "Hold", True: "Toggle"},
                "Toggle: one press raises the shield, and the next lowers it.",
            ),
            _gauge(app, "Volume", "master_volume", "The volume of everything."),
            _gauge(app, "Music", "music_volume", "The volume of the music."),
            _gauge(app, "Sounds", "effect_volume", "The volume of blows, spells and menus."),
            _switch(
                app,
                "Damage numbers",
                "damage_numbers",
                {"merged": "Merged", "separate": "Each hit", "off": "Off"},
                "Merged: blows in quick succession add up into one number.",
            ),
            _gauge(app, "HUD opacity", "hud_opacity", "How solid the bars and icons are.", MIN_HUD_OPACITY),
            _gauge(app, "Screen shake", "shake", "How hard blows jolt the picture."),
            _gauge(app, "Flashes", "flash", "How brightly the screen flashes."),
            _gauge(app, "Rumble", "rumble", "How hard a gamepad shakes."),
            _gauge(
                app, "Game speed", "speed", "Slow the whole fight down, or speed it up.", MIN_SPEED, MAX_SPEED
            ),
            _switch(app, "Full screen", "fullscreen", {False: "Off", True: "On"}, "F11 does this anywhere."),
            MenuItem("Back", app.pop),
        ]
        super().__init__(app, choices, "Options")

    def draw(self, canvas: pygame.Surface, blend: float) -> None:
        widgets.darken(canvas, widgets.BEHIND_A_MENU)
        self._draw_panel(canvas, PANEL_WIDTH)


def _switch(app: App, label: str, setting: str, readings: Mapping[Any, str], hint: str) -> MenuItem:
    def flip(step: int) -> None:
        app.change_settings(**{setting: cycled(getattr(app.settings, setting), list(readings), step)})

    return MenuItem(label, hint=hint, stepper=Stepper(lambda: readings[getattr(app.settings, setting)], flip))


def _gauge(app: App, label: str, setting: str, hint: str, least: float = 0, most: float = 1) -> MenuItem:
    def value() -> float:
        return float(getattr(app.settings, setting))

    def turn(step: int) -> None:
        turned = pygame.math.clamp(value() + step / NOTCHES, least, most)
        app.change_settings(**{setting: round(turned, 2)})
        if setting == "rumble":
            app.gamepads.rumble(1, SAMPLE_RUMBLE)

    stepper = Stepper(lambda: f"{value():.0%}", turn, lambda: value() - (most - 1))
    return MenuItem(label, hint=hint, stepper=stepper)

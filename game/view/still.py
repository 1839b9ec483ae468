"""A picture of one moment of a fight, as a player would have seen it."""

from collections.abc import Callable, Iterable

import pygame

from game.content.units import TICK_RATE
from game.scene.frame import Frame, Map
from game.view.app import App
from game.view.hud.display import Hud
from game.view.scenery import Scenery
from game.view.screens.boons import BoonCards
from game.view.stage import Stage

LEAD_IN = 4 * TICK_RATE
"""The ticks before a moment that the camera, the bars and the effects depend on."""


def draw_still(frames: Iterable[Frame], sceneries: Callable[[Map], Scenery], app: App) -> pygame.Surface:
    """`frames` are those of the moment's lead-in, and then its own. It is drawn on the window's canvas."""
    first, *rest = frames
    stage, canvas = Stage(first, sceneries, app), app.window.canvas
    hud, cards = Hud(stage, app, teaches=False), BoonCards(app, stage)
    for frame in first, *rest:
        stage.advance(frame)
        stage.draw(canvas)
        (cards if cards.offer else hud).draw(canvas)
    return canvas

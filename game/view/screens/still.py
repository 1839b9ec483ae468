"""A picture of one moment of a fight, as a player would have seen it."""

from collections.abc import Callable, Iterable

import pygame

from game.content.units import TICK_RATE
from game.scene.frame import Frame, Map
from game.view.app import App
from game.view.hud.hud import Hud
from game.view.scenery import MapRenderer
from game.view.screens.offer import OfferCards
from game.view.world.world_view import WorldView

LEAD_IN = 4 * TICK_RATE
"""The ticks before a moment that the camera, the bars and the effects depend on."""


def draw_still(frames: Iterable[Frame], map_cache: Callable[[Map], MapRenderer], app: App) -> pygame.Surface:
    """`frames` are those of the moment's lead-in, and then its own. It is drawn on the window's canvas."""
    first, *rest = frames
    world, canvas = WorldView(first, map_cache, app), app.window.canvas
    hud, cards = Hud(world, app, teaches=False), OfferCards(app, world)
    for frame in first, *rest:
        world.advance(frame)
        world.draw(canvas)
        (cards if cards.offer else hud).draw(canvas)
    return canvas

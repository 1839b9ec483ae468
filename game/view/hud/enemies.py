"""Health bars over wounded enemies, and markers for those out of view."""

import math
from collections.abc import Iterable, Mapping

import pygame
from pygame import Vector2

from game.view.effects.visuals import effect_atlas
from game.view.figure import Figure
from game.view.picture import Picture
from game.view.ui.theme import NIGHT
from game.view.ui.widgets import Bar
from game.view.window import CANVAS_SIZE

BAR_SIZE, BAR_CLEARANCE = (26, 3), 6
BAR_SECONDS, BAR_FADE = 3.5, 0.5
MARKER = "enemy_marker"
MARKER_TRACK = pygame.Rect((0, 0), CANVAS_SIZE).inflate(-24, -24)
MARKER_DIRECTIONS = 24  # a crowd gets one marker for each direction, not one for each enemy


class EnemyBars:
    def __init__(self) -> None:
        self._bars: dict[int, tuple[Bar, float]] = {}

    def changed(self, actor: int, before: float, after: float, seconds: float) -> None:
        """Shows an actor's bar. `before` and `after` are shares of its health."""
        bar = self._bars[actor][0] if actor in self._bars else Bar("red", before)
        bar.set(after, seconds)
        self._bars[actor] = bar, seconds + (BAR_SECONDS if after > 0 else BAR_FADE)

    def add_to(self, picture: Picture, figures: Mapping[int, Figure]) -> None:
        self._bars = {actor: shown for actor, shown in self._bars.items() if shown[1] > picture.seconds}
        for actor, (bar, until) in self._bars.items():
            if figure := figures.get(actor):
                inside = pygame.Rect((1, 1), BAR_SIZE)
                image = pygame.Surface(inside.inflate(2, 2).size)
                image.fill(NIGHT)
                bar.draw(image, inside, picture.seconds)
                image.set_alpha(round(255 * min(1, (until - picture.seconds) / BAR_FADE)))
                height = figure.height + BAR_CLEARANCE
                picture.bars.append((image, picture.pixel(figure.position, height, image.get_rect().center)))


def draw_markers(canvas: pygame.Surface, pixels: Iterable[Vector2], seconds: float) -> None:
    """Points from the screen's edge at each of `pixels`, which lie beyond it."""
    middle = Vector2(MARKER_TRACK.center)
    by_direction = {
        round((pixel - middle).as_polar()[1] / 360 * MARKER_DIRECTIONS): pixel for pixel in pixels
    }
    for pixel in by_direction.values():
        away = pixel - middle
        reach = max(abs(away.x) / MARKER_TRACK.width, abs(away.y) / MARKER_TRACK.height) * 2
        image, origin = effect_atlas(MARKER).frame(MARKER, progress=seconds * 2 % 1, facing=(away.x, away.y))
        canvas.blit(image, round(middle + away / (reach or math.inf)) - origin)

"""The sign over a door, which shows what lies behind it."""

import math
from functools import lru_cache

import pygame

from game.scene.entities import Sign
from game.scene.values import Point
from game.view.assets import library
from game.view.render.render_queue import RenderQueue
from game.view.ui import text, text_layout, widgets
from game.view.ui.theme import PLATE

WIDTH, HEIGHT, LINE = 94, 72, 10
HOVER, BOB, BOBS = 40, 1.5, 0.5  # pixels, pixels either way, and times a second
RISING = 0.35  # seconds
ELITE_ICON, ELITE_WORD, ELITE_INK = "door_elite", "ELITE", "red"
UNKNOWN_ICON = "door_boon"


def add_sign(queue: RenderQueue, sign: Sign, at: Point, age: float) -> None:
    """It rises out of the door, `age` seconds after that opened."""
    picture, risen = _picture(sign, library.icon(sign.icon, UNKNOWN_ICON)), 1 - max(0, 1 - age / RISING) ** 3
    height = HOVER * risen + BOB * math.sin(queue.seconds * BOBS * math.tau + at[0])
    picture.set_alpha(round(255 * risen))
    left, top = queue.pixel(at, height, picture.get_rect().midbottom)
    # At the top of the screen it sinks as far as its door, so that it can be read whenever that is in view.
    queue.labels.append((picture, (left, max(top, min(0, queue.pixel(at)[1] - HEIGHT // 2)))))


@lru_cache(16)
def _picture(sign: Sign, icon: pygame.Surface) -> pygame.Surface:
    title = text.render(text_layout.ellipsize(sign.title, WIDTH * 4 // 5), sign.colour, "bold")
    caption = text.render(text_layout.ellipsize(sign.caption, WIDTH - 4)) if sign.caption else None
    lines = [*[text.render(ELITE_WORD, ELITE_INK, "bold")] * sign.elite, title, *filter(None, [caption])]
    picture = pygame.Surface((WIDTH, HEIGHT), pygame.SRCALPHA)
    plate = pygame.Rect(0, 0, max(line.width for line in lines) + 6, len(lines) * LINE + 4)
    plate.midbottom = picture.get_rect().midbottom
    pygame.draw.rect(picture, PLATE, plate, border_radius=3)
    for row, line in enumerate(lines):
        picture.blit(line, line.get_rect(midbottom=(plate.centerx, plate.y + (row + 1) * LINE + 3)))
    place = icon.get_rect(midbottom=plate.move(0, -2).midtop)
    widgets.frame(picture, place, ELITE_INK if sign.elite else "gold")
    picture.blit(icon, place)
    if sign.elite:
        mark = library.icon(ELITE_ICON)
        picture.blit(mark, mark.get_rect(center=place.move(2, 2).topright))
    return picture

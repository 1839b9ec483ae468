"""What the player might do next: the level's hint, what `use` would do, and the way to go."""

import re
from collections.abc import Callable
from functools import lru_cache

import pygame
from pygame import Vector2

from game.scene.hud import Prompt
from game.view.assets.library import effect_frame
from game.view.display.window import WIDTH
from game.view.projection import nearest, to_map
from game.view.render.fade import Fade
from game.view.ui import text, text_layout, widgets
from game.view.world.world_view import WorldView

KEY_NAME = re.compile(r"\{(\w+)\}")
WORD = re.compile(r"\S+", re.ASCII)  # so a no-break space does not end one
HINT_BOTTOM, HINT_WIDTH, HINT_LINE, HINT_PADDING, WORD_GAP = 304, 440, 14, 3, 2
HINT_FADE = 0.25  # seconds
PROMPT_DROP = 9  # pixels below the thing, where it covers no face
POINTER_DISTANCE, POINTER_NORTH = 40, 76  # units from the hero, and more to the north, to clear their head
POINTER_TURN = 10  # how quickly it swings round, per second


class Prompts:
    """`label` names the key for an action."""

    def __init__(self, world: WorldView, label: Callable[[str], str]) -> None:
        self._world, self._label = world, label
        self._hint, self._hint_since, self._drawn_at = "", 0.0, world.now()
        self._fade = Fade()
        self.pointing: Vector2 | None = None
        """The direction in which the pointer shows the way, while it does."""

    def draw(self, canvas: pygame.Surface, *, with_hint: bool = True) -> None:
        player = self._world.own
        self._draw_way(canvas, Vector2(player.way or (0, 0)))
        if player.panel.prompt:
            self._draw_use(canvas, player.panel.prompt)
        self._draw_hint(canvas, player.panel.hint if with_hint else "")

    def _draw_hint(self, canvas: pygame.Surface, words: str) -> None:
        world = self._world
        if words != self._hint:
            self._hint, self._hint_since = words, world.now()
        if words:
            pieces = self._with_keys(words)
            panel, shown = _hint_panel(tuple(pieces)), min(1.0, (world.now() - self._hint_since) / HINT_FADE)
            place = panel.get_rect(bottom=HINT_BOTTOM + round(HINT_LINE * (1 - shown) ** 2))
            words_area = place.inflate(HINT_WIDTH - WIDTH, 0)
            panel.set_alpha(round(255 * shown * self._fade.opacity(words_area, world.bodies, world.now())))
            canvas.blit(panel, place)

    def _with_keys(self, words: str) -> list[str]:
        """Text and keys' names by turns. Braces round what has no key stay as they are."""
        pieces, done = [], 0
        for found in KEY_NAME.finditer(words):
            if label := self._label(found[1]):
                pieces += [words[done : found.start()], label]
                done = found.end()
        return [*pieces, words[done:]]

    def _draw_use(self, canvas: pygame.Surface, prompt: Prompt) -> None:
        below = to_map(prompt.position, -PROMPT_DROP) - self._world.camera.corner
        cap, words = widgets.key_cap(self._label("use")), text.render(prompt.text, "gold")
        left, top = nearest(below - ((cap.width + WORD_GAP + words.width) / 2, 0))
        canvas.blit(cap, (left, top))
        canvas.blit(words, words.get_rect(bottomleft=(left + cap.width + WORD_GAP, top + cap.height)))

    def _draw_way(self, canvas: pygame.Surface, wanted: Vector2) -> None:
        world, now = self._world, self._world.now()
        elapsed, self._drawn_at = now - self._drawn_at, now
        if not wanted:
            self.pointing = None
            return
        turn = ((self.pointing or wanted).angle_to(wanted) + 180) % 360 - 180
        way = self.pointing = (self.pointing or wanted).rotate(turn * min(1, POINTER_TURN * elapsed))
        image, origin = effect_frame("way", now % 1, (way.x, way.y))
        away = POINTER_DISTANCE + POINTER_NORTH * min(way.y, 0) ** 4
        canvas.blit(image, nearest(to_map(world.focus + way * away) - world.camera.corner - origin))


def _words(piece: str) -> list[str]:
    """A word that is longer than a line, as in a script that has no spaces, is broken."""
    return [part for word in WORD.findall(piece) for part in text_layout.wrapped(word, HINT_WIDTH)]


@lru_cache(4)
def _hint_panel(pieces: tuple[str, ...]) -> pygame.Surface:
    """`pieces` are text and keys' names by turns."""
    lines: list[list[pygame.Surface]] = [[]]
    for index, piece in enumerate(pieces):
        for word in [widgets.key_cap(piece)] if index % 2 else map(text.render, _words(piece)):
            if sum(each.width + WORD_GAP for each in lines[-1]) + word.width > HINT_WIDTH:
                lines.append([])
            lines[-1].append(word)
    panel = widgets.ribbon(len(lines) * HINT_LINE + 2 * HINT_PADDING).copy()
    for row, line in enumerate(lines):
        x = (WIDTH - sum(word.width + WORD_GAP for word in line)) // 2
        for word in line:
            panel.blit(word, word.get_rect(bottomleft=(x, HINT_PADDING + (row + 1) * HINT_LINE)))
            x += word.width + WORD_GAP
    return panel

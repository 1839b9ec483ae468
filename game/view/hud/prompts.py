"""What the player might do next: the level's hint, what `use` would do, and the way to go."""

import re
from collections.abc import Callable
from functools import lru_cache

import pygame
from pygame import Vector2

from game.content.actions import ACTIONS, MOVE
from game.content.adventure import Item
from game.content.level import Point
from game.sim.fighter import Fighter
from game.sim.flow import waypoint
from game.sim.stage import Loot
from game.sim.usable import usable
from game.view.art import effect_frame
from game.view.projection import nearest, to_map
from game.view.stage import Stage
from game.view.ui import layout, text, widgets
from game.view.window import WIDTH

KEY_NAME = re.compile(r"\{(" + "|".join((*ACTIONS, MOVE)) + r")\}")
WORD = re.compile(r"\S+", re.ASCII)  # so a no-break space does not end one
HINT_BOTTOM, HINT_WIDTH, HINT_LINE, HINT_PADDING, WORD_GAP = 304, 440, 14, 3, 2
HINT_FADE = 0.25  # seconds
PROMPT_DROP = 9  # pixels below the thing, where it covers no face
IDLE_SECONDS, LOST_SECONDS = 1.5, 12  # of standing still, or of wandering, before the way is shown
POINTER_DISTANCE = 40  # units from the hero
POINTER_LOOKS = 4  # for the way, each second
POINTER_TURN = 10  # how quickly it swings round, per second


class Prompts:
    def __init__(self, stage: Stage, label: Callable[[str], str]) -> None:
        self._stage, self._label = stage, label
        self._hint, self._hint_since = "", 0.0
        self._moved_at = self._fought_at = self._looked_at = self._drawn_at = stage.now()
        self.offer: tuple[str, Point] | None = None
        """What `use` would do, and where."""
        self._way: Vector2 | None = None
        self.pointing: Vector2 | None = None
        """The direction in which the pointer shows the way, while it does."""

    def look_round(self, hero: Fighter | None) -> None:
        """Finds what `use` would act on. Call it a few times a second, and after a jump in time."""
        thing, self.offer = usable(hero) if hero else None, None
        if isinstance(thing, Loot):
            self.offer = self._stage.run.rules.get(Item, thing.item).title, thing.at
        elif thing:
            self.offer = "Use" if thing.alive else "Revive", thing.position

    def draw(self, canvas: pygame.Surface, hero: Fighter) -> None:
        self._draw_way(canvas, hero)
        self._draw_use(canvas)
        self._draw_hint(canvas)

    def _draw_hint(self, canvas: pygame.Surface) -> None:
        stage = self._stage
        hint = stage.run.hint(stage.player)
        if (words := hint.text if hint else "") != self._hint:
            self._hint, self._hint_since = words, stage.now()
        if words:
            pieces = KEY_NAME.split(words)
            pieces[1::2] = map(self._label, pieces[1::2])
            panel, shown = _hint_panel(tuple(pieces)), min(1.0, (stage.now() - self._hint_since) / HINT_FADE)
            panel.set_alpha(round(255 * shown))
            canvas.blit(panel, panel.get_rect(bottom=HINT_BOTTOM + round(HINT_LINE * (1 - shown) ** 2)))

    def _draw_use(self, canvas: pygame.Surface) -> None:
        if self.offer is None:
            return
        deed, at = self.offer
        below = to_map(at, -PROMPT_DROP) - self._stage.camera.corner
        cap, words = widgets.key_cap(self._label("use")), text.render(deed, "gold")
        left, top = nearest(below - ((cap.width + WORD_GAP + words.width) / 2, 0))
        canvas.blit(cap, (left, top))
        canvas.blit(words, words.get_rect(bottomleft=(left + cap.width + WORD_GAP, top + cap.height)))

    def _draw_way(self, canvas: pygame.Surface, hero: Fighter) -> None:
        stage, now = self._stage, self._stage.now()
        elapsed, self._drawn_at = now - self._drawn_at, now
        if hero.stick != (0, 0):
            self._moved_at = now
        if stage.run.encounter.name is not None:
            self._fought_at = self._moved_at = now
        if now - self._moved_at < IDLE_SECONDS and now - self._fought_at < LOST_SECONDS:
            self._way = None
        elif now - self._looked_at > 1 / POINTER_LOOKS:
            self._way, self._looked_at = _way_on(hero), now
        if not self._way:
            self.pointing = None
            return
        turn = ((self.pointing or self._way).angle_to(self._way) + 180) % 360 - 180
        way = self.pointing = (self.pointing or self._way).rotate(turn * min(1, POINTER_TURN * elapsed))
        image, origin = effect_frame("way", now % 1, (way.x, way.y))
        canvas.blit(
            image, nearest(to_map(stage.focus + way * POINTER_DISTANCE) - stage.camera.corner - origin)
        )


def _way_on(hero: Fighter) -> Vector2 | None:
    """The direction in which to walk toward the objective, round whatever is between."""
    objective = hero.run.objective()
    if objective is None or Vector2(objective.at).distance_to(hero.position) < POINTER_DISTANCE:
        return None
    step = waypoint(hero.run.terrain, hero.position, objective.at, hero.radius) or objective.at
    way = Vector2(step) - hero.position
    return way.normalize() if way else None


def _words(piece: str) -> list[str]:
    """A word that is longer than a line, as in a script that has no spaces, is broken."""
    return [part for word in WORD.findall(piece) for part in layout.wrapped(word, HINT_WIDTH)]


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

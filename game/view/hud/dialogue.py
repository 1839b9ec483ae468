"""Shows spoken lines one at a time, in a box that keeps clear of the fight."""

from functools import lru_cache

import pygame

from game.content.units import TICK_RATE
from game.scene.dialogue import SpokenLine
from game.scene.values import Timer
from game.view.app import App
from game.view.assets.library import PORTRAIT_SIZE, portrait
from game.view.controls.defaults import READING
from game.view.display.window import HEIGHT, WIDTH
from game.view.hud.title_card import draw_title_card
from game.view.projection import to_map
from game.view.ui import ornaments, text, text_layout, widgets
from game.view.ui.hints import HINT_HEIGHT, draw_hints, hint_width
from game.view.ui.theme import OUTLINE
from game.view.world.world_view import WorldView

BOX_SIZE = 372, 46
LOW = pygame.Rect((0, 0), BOX_SIZE).move_to(midbottom=(WIDTH // 2, HEIGHT - 62))
HIGH = pygame.Rect((0, 0), BOX_SIZE).move_to(midtop=(WIDTH // 2, 56))
PADDING, BORDER, ROWS = 7, 14, 3
FADE, SLIDE = 0.15, 6  # seconds; pixels
LETTERS_A_SECOND = 90
HERO_WEIGHT = 3  # how much worse it is to cover a hero than anyone else
SEE_THROUGH = 0.45  # its opacity over a fighter
OPACITY_RATE = 5  # a second


class DialogueBox:
    """Skipping is this view's own affair, so each player in co-op reads at their own pace."""

    def __init__(self, world: WorldView, app: App) -> None:
        self._world, self._app, self._jumps = world, app, world.jumps
        self._skipped: set[Timer] = set()
        self._began_early: dict[Timer, int] = {}
        """The ticks at which lines were shown ahead of their time."""
        self._placed: Timer | None = None
        self._opacity, self._drawn_at = 0.0, world.now()
        self.area = LOW
        self.shows_keys = False
        """Set it if the screen passes its actions on."""

    @property
    def line(self) -> SpokenLine | None:
        """The one that is showing."""
        world = self._world
        if self._jumps != world.jumps:
            self._jumps, self._skipped, self._began_early = world.jumps, set(), {}
        for line in world.frame.lines:
            if line.time not in self._skipped:
                if world.frame.tick < line.time.start:
                    self._began_early.setdefault(line.time, world.frame.tick)
                if self._seconds_left(line) > 0:
                    return line
        return None

    @property
    def hides_hints(self) -> bool:
        line = self.line
        return line is not None and (line.is_title_card or self.area == LOW)

    def on_action(self, action: str) -> None:
        """The `use` key also goes on to the next line, unless there is something to use."""
        if (line := self.line) is None:
            return
        if action == "next_line" or (action == "use" and not self._world.own.panel.prompt):
            self._skipped.add(line.time)
        elif action == "skip_lines":
            self._skipped.update(each.time for each in self._world.frame.lines)

    def draw(self, canvas: pygame.Surface) -> None:
        line, now = self.line, self._world.now()
        elapsed, self._drawn_at = now - self._drawn_at, now
        if line is None or line.is_title_card:
            self._placed, self._opacity = None, 0.0
        if line is None:
            return
        age, left = self._age(line), self._seconds_left(line)
        if line.is_title_card:
            draw_title_card(canvas, line.heading, line.text, age, left)
            return
        if self._placed != line.time:  # It moves only between lines, so never while one is being read.
            self._placed, self.area = line.time, min((self.area, LOW, HIGH), key=self._covered)
        wanted = SEE_THROUGH if self._covered(self.area) else 1.0
        self._opacity += pygame.math.clamp(
            wanted - self._opacity, *(OPACITY_RATE * elapsed * s for s in (-1, 1))
        )
        shown = min(1.0, left / FADE) if line is self._world.frame.lines[-1] else 1.0
        place = self.area.move(0, round(SLIDE * max(0.0, 1 - age / FADE) ** 2))
        self._draw_box(canvas, line, place, shown)
        _draw_words(canvas, line, _room(place, line), round(age * LETTERS_A_SECOND) if shown > 0.5 else 0)
        if self.shows_keys and shown == 1:
            self._draw_keys(canvas, place)

    def _draw_box(self, canvas: pygame.Surface, line: SpokenLine, place: pygame.Rect, shown: float) -> None:
        own, face = self._world.own, None
        if line.by_hero:
            face = portrait(own.character, own.sprite, own.livery, second=self._world.player > 0)
        elif line.portrait:
            face = portrait(line.portrait, line.portrait, second=False)
        box = _box(line.heading, line.colour, face)
        box.set_alpha(round(255 * max(self._opacity, SEE_THROUGH) * shown))
        canvas.blit(box, place.move(-BORDER, -BORDER))

    def _draw_keys(self, canvas: pygame.Surface, place: pygame.Rect) -> None:
        meanings = {"next_line": "next"} | ({"skip_lines": "skip"} if self._world.frame.lines[1:] else {})
        hints = self._app.hints(READING, meanings)
        row = pygame.Rect(0, 0, sum(hint_width(each) + PADDING for each in hints), HINT_HEIGHT)
        row.bottomright = place.move(-PADDING, -1).topright
        draw_hints(canvas, self._app.ui, row, hints)

    def _covered(self, area: pygame.Rect) -> int:
        """How much of the fight a box there would hide."""
        world, count = self._world, 0
        for sprite in world.fighter_views.in_view.values():
            body = pygame.Rect(0, 0, sprite.height * 0.6, sprite.height)
            if area.colliderect(body.move_to(midbottom=to_map(sprite.position) - world.camera.corner)):
                count += HERO_WEIGHT if sprite.hero_colour else 1
        return count

    def _age(self, line: SpokenLine) -> float:
        return (self._world.frame.tick - self._began_early.get(line.time, line.time.start)) / TICK_RATE

    def _seconds_left(self, line: SpokenLine) -> float:
        return (line.time.end - line.time.start) / TICK_RATE - self._age(line)


def _room(place: pygame.Rect, line: SpokenLine) -> pygame.Rect:
    """For the words."""
    indent = PORTRAIT_SIZE[0] + PADDING if line.by_hero or line.portrait else 0
    return pygame.Rect(place.x + PADDING + indent, place.y, place.width - 2 * PADDING - indent, place.height)


def _draw_words(canvas: pygame.Surface, line: SpokenLine, room: pygame.Rect, letters: int) -> None:
    rows = text_layout.wrapped(line.text, room.width)
    if rows[ROWS:]:
        rows = (*rows[: ROWS - 1], text_layout.ellipsize(" ".join(rows[ROWS - 1 :]), room.width))
    top = room.centery - len(rows) * text_layout.LINE_HEIGHT // 2
    for row in rows:
        if letters > 0:
            text.write(canvas, row[:letters], "bone" if line.heading else "dim", topleft=(room.x, top))
        letters, top = letters - len(row), top + text_layout.LINE_HEIGHT


@lru_cache(8)
def _box(name: str, colour: str, face: pygame.Surface | None) -> pygame.Surface:
    inside = pygame.Rect((BORDER, BORDER), BOX_SIZE)
    box = pygame.Surface(inside.inflate(2 * BORDER, 2 * BORDER).size, pygame.SRCALPHA)
    ornaments.panel(box, inside, "gold" if name else "iron")
    left = inside.x + PADDING
    if face:
        window = face.get_rect(midleft=(left, inside.centery))
        widgets.frame(box, window)
        box.fill(pygame.Color(colour).lerp(OUTLINE, 0.7), window)
        box.blit(face, window)
        left = window.right + PADDING
    if name:
        letters = text.render(name.upper(), colour, "bold")
        plate = letters.get_rect().inflate(8, -1).move_to(midleft=(left + 2, inside.y - 3))
        widgets.frame(box, plate)
        box.blit(letters, letters.get_rect(center=plate.move(0, 1).center))
    return box

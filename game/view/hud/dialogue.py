"""Shows spoken lines one at a time, in a box that keeps clear of the fight."""

from functools import lru_cache

import pygame

from game.content.units import TICK_RATE
from game.scene.dialogue import SpokenLine
from game.scene.values import Timer
from game.view.app import App
from game.view.assets.library import PORTRAIT_SIZE, portrait
from game.view.atlas import extent
from game.view.controls.defaults import READING
from game.view.display.window import HEIGHT, WIDTH
from game.view.hud.title_card import draw_title_card, title_card
from game.view.projection import to_map
from game.view.ui import ornaments, text, text_layout, widgets
from game.view.ui.hints import HINT_HEIGHT, draw_hints, hint_width
from game.view.ui.theme import OUTLINE
from game.view.world.framing import STEADY_CLIPS
from game.view.world.world_view import WorldView

BOX_HEIGHT, TEXT_WIDTHS = 46, (130, 170, 230, 320)
ROOM = pygame.Rect(12, 68, WIDTH - 24, HEIGHT - 132)  # between the bars and the icons
BOX_ANCHORS = "bottomleft", "bottomright", "midbottom", "topright", "topleft", "midtop"
CARD_ANCHORS = "midbottom", "bottomleft", "bottomright", "midtop", "topright", "topleft"
PADDING, BORDER, ROWS = 7, 14, 3
FADE, SLIDE = 0.15, 6  # seconds; pixels
LETTERS_A_SECOND = 90
CLEARANCE = 60, 40  # pixels, in which the fight may move before it is covered
HERO_WEIGHT, BOSS_WEIGHT = 3, 10  # how much worse it is to cover them than anyone else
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
        self._opacity, self._drawn_at = 1.0, world.now()
        self.area, self._anchor = pygame.Rect(), BOX_ANCHORS[0]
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
        return self.line is not None and self.area.bottom == ROOM.bottom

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
        if line is None:
            self._placed, self._opacity = None, 1.0
            return
        if self._placed != line.time:
            self._place(line)
        elif self._hides_boss(self.area) and not self._hides_boss(self._best_place(line)[1]):
            self._place(line)  # Nothing else moves it while a line is being read.
            self._opacity = 0.0
        age, left = self._age(line), self._seconds_left(line)
        wanted, most = SEE_THROUGH if self._covered(self.area) else 1.0, OPACITY_RATE * elapsed
        self._opacity += pygame.math.clamp(wanted - self._opacity, -most, most)
        if line.is_title_card:
            draw_title_card(canvas, title_card(line.heading, line.text), self.area, age, left, self._opacity)
            return
        shown = min(1.0, left / FADE) if line is self._world.frame.lines[-1] else 1.0
        place = self.area.move(0, round(SLIDE * max(0.0, 1 - age / FADE) ** 2))
        self._draw_box(canvas, line, place, shown)
        _draw_words(canvas, line, place, round(age * LETTERS_A_SECOND) if shown > 0.5 else 0)
        if self.shows_keys and shown == 1:
            self._draw_keys(canvas, place)

    def _place(self, line: SpokenLine) -> None:
        anchor, self.area = self._best_place(line)
        self._placed, self._anchor = line.time, BOX_ANCHORS[0] if line.is_title_card else anchor

    def _best_place(self, line: SpokenLine) -> tuple[str, pygame.Rect]:
        """Where it has the most room round it. Of equal places, the last line's comes first."""
        if line.is_title_card:
            size, anchors = title_card(line.heading, line.text).size, [*CARD_ANCHORS]
        else:
            size, anchors = _box_size(line), [self._anchor, *BOX_ANCHORS]
        places = {each: pygame.Rect((0, 0), size).move_to(**{each: getattr(ROOM, each)}) for each in anchors}

        def cost(anchor: str) -> tuple[bool, int]:
            near = places[anchor].inflate(CLEARANCE)
            return self._hides_boss(places[anchor]), self._covered(near) + BOSS_WEIGHT * self._hides_boss(
                near
            )

        best = min(places, key=cost)
        return best, places[best]

    def _hides_boss(self, area: pygame.Rect) -> bool:
        """A boss that is out of view counts as being at the edge, where the camera will bring it in."""
        world, boss = self._world, self._world.frame.boss
        if boss is None or (sprite := world.fighter_views.sprite(boss.fighter)) is None:
            return False
        left, top = world.camera.corner
        standing = extent(sprite.atlas, STEADY_CLIPS).move(to_map(sprite.position)).move(-left, -top)
        return area.colliderect(standing.clamp((0, 0, WIDTH, HEIGHT)))

    def _draw_box(self, canvas: pygame.Surface, line: SpokenLine, place: pygame.Rect, shown: float) -> None:
        own, face = self._world.own, None
        if line.by_hero:
            face = portrait(own.character, own.sprite, own.livery, second=self._world.player > 0)
        elif line.portrait:
            face = portrait(line.portrait, line.portrait, second=False)
        box = _box(place.size, line.heading, line.colour, face)
        box.set_alpha(round(255 * self._opacity * shown))
        canvas.blit(box, place.move(-BORDER, -BORDER))

    def _draw_keys(self, canvas: pygame.Surface, place: pygame.Rect) -> None:
        meanings = {"next_line": "next"} | ({"skip_lines": "skip"} if self._world.frame.lines[1:] else {})
        hints = self._app.hints(READING, meanings)
        row = pygame.Rect(0, 0, sum(hint_width(each) + PADDING for each in hints), HINT_HEIGHT)
        row.midright = place.move(-PADDING, 3).bottomright
        draw_hints(canvas, self._app.ui, row, hints)

    def _covered(self, area: pygame.Rect) -> int:
        """How much of the fight a box there would hide."""
        world, count = self._world, 0
        on_map = area.move(world.camera.corner)
        for sprite in world.fighter_views.in_view.values():
            if not sprite.hidden and on_map.colliderect(sprite.bounds()):
                count += HERO_WEIGHT if sprite.hero_colour else 1
        return count + sum(on_map.collidepoint(to_map(each.centre)) for each in world.frame.warnings)

    def _age(self, line: SpokenLine) -> float:
        return (self._world.frame.tick - self._began_early.get(line.time, line.time.start)) / TICK_RATE

    def _seconds_left(self, line: SpokenLine) -> float:
        return (line.time.end - line.time.start) / TICK_RATE - self._age(line)


def _indent(line: SpokenLine) -> int:
    return PADDING + (PORTRAIT_SIZE[0] + PADDING if line.by_hero or line.portrait else 0)


def _rows(words: str) -> tuple[str, ...]:
    """As narrow as they can be, which leaves the most of the fight in view."""
    for width in TEXT_WIDTHS:
        if len(rows := text_layout.wrapped(words, width)) <= ROWS:
            return rows
    return *rows[: ROWS - 1], text_layout.ellipsize(" ".join(rows[ROWS - 1 :]), TEXT_WIDTHS[-1])


def _box_size(line: SpokenLine) -> tuple[int, int]:
    name = text.render(line.heading.upper(), line.colour, "bold").width + PADDING
    words = max(TEXT_WIDTHS[0], name, *map(text_layout.width_of, _rows(line.text)))
    return min(_indent(line) + words + PADDING, ROOM.width), BOX_HEIGHT


def _draw_words(canvas: pygame.Surface, line: SpokenLine, place: pygame.Rect, letters: int) -> None:
    rows, left = _rows(line.text), place.x + _indent(line)
    top = place.centery - len(rows) * text_layout.LINE_HEIGHT // 2
    for row in rows:
        if letters > 0:
            text.write(canvas, row[:letters], "bone" if line.heading else "dim", topleft=(left, top))
        letters, top = letters - len(row), top + text_layout.LINE_HEIGHT


@lru_cache(8)
def _box(size: tuple[int, int], name: str, colour: str, face: pygame.Surface | None) -> pygame.Surface:
    inside = pygame.Rect((BORDER, BORDER), size)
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

"""A column of choices, with pages under it. Keys, a pad and the mouse all work it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple, TypeVar

import pygame
from pygame.typing import Point

from game.view.sound.audio import Audio
from game.view.ui import ornaments, text, text_layout
from game.view.ui.theme import BAR_BACKGROUND, OUTLINE, PALETTE

T = TypeVar("T")

ROW_HEIGHT = 17
INDENT = 12
NUDGE = 3  # pixels by which the selected row stands out
NOTCHES, NOTCH = 10, (5, 7)
READING_WIDTH = 38
STEPS = {"up": -1, "down": 1, "left": -1, "right": 1}


class Stepper(NamedTuple):
    """A value that left and right turn."""

    reading: Callable[[], str]
    turn: Callable[[int], None]
    fraction: Callable[[], float] | None = None
    """Shown as a gauge."""


class MenuItem(NamedTuple):
    label: str
    choose: Callable[[], None] | None = None
    hint: str = ""
    opens: Callable[[], Sequence["MenuItem"]] | None = None
    stepper: Stepper | None = None


def submenu(label: str, choices: Callable[[], Sequence[MenuItem]], hint: str = "") -> MenuItem:
    """`choices` is called each time the page is opened."""
    return MenuItem(label, hint=hint, opens=choices)


@dataclass
class _Page:
    heading: str
    choices: Sequence[MenuItem]
    selected: int = 0
    first_shown: int = 0


class Menu:
    def __init__(self, choices: Sequence[MenuItem], audio: Audio, heading: str = "") -> None:
        self._pages, self._audio = [_Page(heading, choices)], audio
        self._places: dict[int, pygame.Rect] = {}

    @property
    def heading(self) -> str:
        return self._pages[-1].heading

    @property
    def choices(self) -> Sequence[MenuItem]:
        return self._pages[-1].choices

    @property
    def selected(self) -> MenuItem:
        return self.choices[self._pages[-1].selected]

    @property
    def on_first_page(self) -> bool:
        return len(self._pages) == 1

    def on_action(self, action: str) -> None:
        choice = self.selected
        if action in ("up", "down"):
            self._select((self._pages[-1].selected + STEPS[action]) % len(self.choices))
        elif action in ("left", "right", "accept") and choice.stepper:
            choice.stepper.turn(STEPS.get(action, 1))
            self._audio.play("menu_move")
        elif action in ("back", "left") and not self.on_first_page:
            self._turn_to(self._pages[:-1])
        elif action in ("accept", "right") and choice.opens:
            page = _Page(choice.label, [*choice.opens(), MenuItem("Back", lambda: self.on_action("back"))])
            self._turn_to([*self._pages, page])
        elif action == "accept" and choice.choose:
            self._audio.play("menu_accept")
            choice.choose()

    def point_at(self, pixel: Point) -> bool:
        """Selects the row under a pixel, if there is one."""
        index = next((index for index, place in self._places.items() if place.collidepoint(pixel)), None)
        if index is not None and index != self._pages[-1].selected:
            self._select(index)
        return index is not None

    def click(self, pixel: Point) -> None:
        if self.point_at(pixel):
            gauge_middle = _gauge(self._places[self._pages[-1].selected]).centerx
            lowers = self.selected.stepper and self.selected.stepper.fraction and pixel[0] < gauge_middle
            self.on_action("left" if lowers else "accept")

    def draw(self, canvas: pygame.Surface, area: pygame.Rect) -> None:
        """As many rows as fit, scrolled to show the selected one."""
        page, room = self._pages[-1], area.height // ROW_HEIGHT
        first = page.first_shown = min(max(page.first_shown, page.selected - room + 1), page.selected)
        shown = range(first, min(first + room, len(page.choices)))
        self._places = {
            index: area.move_to(y=area.y + (index - first) * ROW_HEIGHT, height=ROW_HEIGHT - 1)
            for index in shown
        }
        for index, place in self._places.items():
            _draw_row(canvas, page.choices[index], place, index == page.selected)
        if len(page.choices) > room:
            track = pygame.Rect(area.right + 2, area.y, 2, room * ROW_HEIGHT)
            pitch = track.height / len(page.choices)
            canvas.fill(PALETTE["iron"].mid, track)
            canvas.fill(
                PALETTE["gold"].lit, (track.x, track.y + round(first * pitch), 2, round(room * pitch))
            )

    def _select(self, index: int) -> None:
        self._pages[-1].selected = index
        self._audio.play("menu_move")

    def _turn_to(self, pages: list[_Page]) -> None:
        self._pages, self._places = pages, {}
        self._audio.play("menu_move")


def _draw_row(canvas: pygame.Surface, choice: MenuItem, place: pygame.Rect, selected: bool) -> None:
    colour, top = "gold" if selected else "dim", place.y + 3
    if selected:
        canvas.blit(ornaments.highlight(place.size), place)
        ornaments.diamond(canvas, (place.x + 1, place.centery - 1), 4)
    corner, room = (place.x + INDENT + NUDGE * selected, top), place.width - INDENT - NUDGE
    if text.render(choice.label, colour, "bold").width <= room:
        label = text.write(canvas, choice.label, colour, "bold", topleft=corner)
    else:
        label = text.write(canvas, text_layout.ellipsize(choice.label, room), colour, topleft=corner)
    if choice.opens:
        text.write(canvas, "▸", colour, "bold", topleft=label.move(3, 0).topright)
    if choice.stepper and choice.stepper.fraction:
        text.write(
            canvas, choice.stepper.reading(), "bone" if selected else "dim", topright=(place.right - 4, top)
        )
        _draw_gauge(canvas, _gauge(place), choice.stepper.fraction(), "gold" if selected else "iron")
    elif choice.stepper:
        reading = text.write(canvas, choice.stepper.reading(), "bone", topright=(place.right - INDENT, top))
        if selected:
            text.write(canvas, "◂", "gold", topright=reading.move(-3, 0).topleft)
            text.write(canvas, "▸", "gold", topleft=reading.move(3, 0).topright)


def _gauge(row: pygame.Rect) -> pygame.Rect:
    width, height = NOTCH
    return pygame.Rect(0, 0, NOTCHES * (width + 1) + 1, height + 2).move_to(
        midright=row.move(-READING_WIDTH, 0).midright
    )


def _draw_gauge(canvas: pygame.Surface, place: pygame.Rect, fraction: float, colour: str) -> None:
    canvas.fill(OUTLINE, place)
    for index in range(NOTCHES):
        notch = pygame.Rect((place.x + 1 + index * (NOTCH[0] + 1), place.y + 1), NOTCH)
        lit = index < round(fraction * NOTCHES)
        canvas.fill(PALETTE[colour].lit if lit else BAR_BACKGROUND, notch)
        if lit:
            canvas.fill(PALETTE[colour].bright, notch.move_to(height=2))


def cycled(present: T, values: Sequence[T], step: int) -> T:
    """The value `step` places on, going round."""
    return values[(values.index(present) + step) % len(values) if present in values else 0]

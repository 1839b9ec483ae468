"""A list of choices, with pages under it."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, TypeVar

import pygame

from game.view.sound.audio import Audio
from game.view.ui import ornaments, text, text_layout
from game.view.ui.base import COLUMN_STEPS
from game.view.ui.list_view import ListView
from game.view.ui.theme import BAR_BACKGROUND, OUTLINE, PALETTE

T = TypeVar("T")

ROW_HEIGHT = 17
INDENT = 12
NUDGE = 3  # pixels by which the selected row stands out
NOTCHES, NOTCH = 10, (5, 7)
READING_WIDTH = 38


class Stepper(NamedTuple):
    """A value that left and right change."""

    reading: Callable[[], str]
    turn: Callable[[int], None]
    fraction: Callable[[], float] | None = None
    """Shown as a gauge."""


class MenuItem(NamedTuple):
    """A row that does something, opens a page or steps a value. `hint` describes it while it is selected."""

    label: str
    choose: Callable[[], None] | None = None
    hint: str = ""
    opens: Callable[[], Sequence["MenuItem"]] | None = None
    stepper: Stepper | None = None
    reading: Callable[[], str] | None = None
    """The present choice, for a row that has no stepper."""


def submenu(label: str, choices: Callable[[], Sequence[MenuItem]], hint: str = "") -> MenuItem:
    """`choices` is called each time the page is opened."""
    return MenuItem(label, hint=hint, opens=choices)


class _Page(NamedTuple):
    heading: str
    choices: Sequence[MenuItem]
    opened_from: int = 0


class Menu(ListView[MenuItem]):
    """It leaves "back" on its first page to the screen."""

    row_height = ROW_HEIGHT

    def __init__(self, choices: Sequence[MenuItem], audio: Audio, heading: str = "") -> None:
        super().__init__()
        self._pages, self._audio = [_Page(heading, choices)], audio

    @property
    def heading(self) -> str:
        return self._pages[-1].heading

    @property
    def selected(self) -> MenuItem:
        return self.items()[self.index]

    @property
    def on_first_page(self) -> bool:
        return len(self._pages) == 1

    def items(self) -> Sequence[MenuItem]:
        return self._pages[-1].choices

    def select(self, index: int) -> None:
        super().select(index)
        self._audio.play("menu_move")

    def choose(self) -> None:
        choice = self.selected
        if choice.stepper:
            self._step(choice.stepper, 1)
        elif choice.opens:
            self._pages.append(
                _Page(choice.label, [*choice.opens(), MenuItem("Back", self._back)], self.index)
            )
            self.select(0)
        elif choice.choose:
            self._audio.play("menu_accept")
            choice.choose()

    def on_action(self, action: str) -> bool:
        choice = self.selected
        if action in COLUMN_STEPS and choice.stepper:
            self._step(choice.stepper, COLUMN_STEPS[action])
        elif action in ("back", "left") and not self.on_first_page:
            self._back()
        elif action == "right" and choice.opens:
            self.choose()
        else:
            return super().on_action(action)
        return True

    def click_row(self, pixel: pygame.Vector2) -> None:
        stepper = self.selected.stepper
        if stepper and _decrease_area(stepper, self.place_of(self.index)).collidepoint(pixel):
            self._step(stepper, -1)
        else:
            self.choose()

    def draw_row(self, canvas: pygame.Surface, item: MenuItem, place: pygame.Rect, selected: bool) -> None:
        _draw_row(canvas, item, place.move_to(height=ROW_HEIGHT - 1), selected)

    def _step(self, stepper: Stepper, step: int) -> None:
        stepper.turn(step)
        self._audio.play("menu_move")

    def _back(self) -> None:
        self.select(self._pages.pop().opened_from)


def _decrease_area(stepper: Stepper, row: pygame.Rect) -> pygame.Rect:
    """All that is left of a gauge's middle, or the arrow before a reading."""
    if stepper.fraction:
        return row.move_to(width=_gauge(row).centerx - row.x)
    reading_left = row.right - INDENT - text_layout.width_of(stepper.reading())
    return row.move_to(left=reading_left - INDENT, width=INDENT)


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
    if choice.reading:
        chosen = text_layout.ellipsize(choice.reading(), place.right - label.right - 2 * INDENT)
        text.write(canvas, chosen, "bone", topright=(place.right - INDENT, top))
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

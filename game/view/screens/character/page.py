"""What the pages of the character screen share: a list, and the details of its selected row."""

from collections.abc import Mapping
from typing import Protocol, TypeVar

import pygame
from pygame import Rect

from game.scene.build import CharacterSheet, Comparison, GearRow
from game.scene.hud import Card
from game.view.app import App
from game.view.ui import cards, ornaments, text, widgets
from game.view.ui.list_view import ListView
from game.view.ui.text_layout import ellipsize

T = TypeVar("T")

GAP = 8


class CharacterSource(Protocol):
    """Where the screen reads a build, and sends the player's choices."""

    def sheet(self) -> CharacterSheet: ...

    def compare(self, row: GearRow, instead_of: str | None) -> Comparison:
        """What `change` would do."""

    def change(self, row: GearRow, instead_of: str | None) -> None:
        """Takes off a piece that is worn, or puts on one that is carried."""

    def put_on_key(self, skill: str, action: str) -> None: ...


class Page(ListView[T]):
    """A click shows a row, and a second click chooses it."""

    title: str
    when_empty = ""
    row_height = 33
    selects_on_hover = False

    def __init__(self, app: App, source: CharacterSource, sheet: CharacterSheet) -> None:
        super().__init__()
        self._app, self._source, self.sheet = app, source, sheet

    def follow(self, sheet: CharacterSheet) -> None:
        """Called when the build has changed."""
        self.sheet = sheet

    def draw_details(self, canvas: pygame.Surface, item: T, area: Rect) -> None:
        raise NotImplementedError

    def meanings(self) -> Mapping[str, str]:
        """By action, what it would do to the selected row."""
        return {}

    def on_action(self, action: str) -> bool:
        used = super().on_action(action)
        if used and action != "accept":
            self._app.audio.play("menu_move")
        return used


def draw_card_row(
    canvas: pygame.Surface, card: Card | None, place: Rect, note: str, *, selected: bool, margin: int = 0
) -> None:
    """Its icon and title, over a `note`. `margin` is kept clear at the right."""
    if selected:
        canvas.blit(ornaments.highlight(place.size), place)
    inside = Rect(0, 0, cards.MEDIUM, cards.MEDIUM).move_to(midleft=place.move(6, 0).midleft)
    if card:
        cards.draw_tile(canvas, card, inside, ranked=False)
    else:
        widgets.frame(canvas, inside, "iron")
    left = inside.right + GAP
    title, ink = (card.title, cards.colours_of(card)[0]) if card else ("Empty", "iron")
    text.write(canvas, ellipsize(title, place.right - left), ink, topleft=(left, inside.y + 1))
    text.write(canvas, ellipsize(note, place.right - left - margin), "dim", topleft=(left, inside.y + 14))
    if card and card.ranks > 1:
        cards.draw_small_pips(canvas, inside.move(0, -2), card.rank, card.ranks)


def draw_subheading(canvas: pygame.Surface, words: str, area: Rect, top: int) -> Rect:
    """Returns the room that is left under it."""
    ornaments.divider(canvas, (area.centerx, top + 6), area.width, "iron")
    below = text.write(canvas, words.upper(), "dim", topleft=(area.x, top + 12)).bottom + 2
    return Rect(area.x, below, area.width, area.bottom - below)

"""The list of the bots' fights: a row for each seed, with the old rules' fight beside the new rules'."""

from collections.abc import Callable, Sequence

import pygame
from pygame import Vector2

from game.lab.viewer.seek_bar import clock
from game.testing.balance.match import Failure
from game.testing.balance.rematch import SIDES, RematchResult, Side
from game.testing.balance.rematches import Rematches
from game.view.ui import layout, text
from game.view.ui.base import COLUMN_STEPS
from game.view.ui.list_view import ListView
from game.view.ui.panel import ROW_HEIGHT
from game.view.ui.theme import PALETTE

SEED_WIDTH = 26
_OUTCOMES = {"won": ("won", "green"), "lost": ("lost", "red"), "timeout": ("time up", "dim")}


def cells(place: pygame.Rect) -> list[pygame.Rect]:
    """The seed's, and then each side's."""
    return layout.columns(place, SEED_WIDTH, layout.FILL, layout.FILL, gap=2)


class BotFightList(ListView[int]):
    """Left and right choose the side. `watch` is called with the fight that is chosen."""

    row_height = ROW_HEIGHT

    def __init__(self, rematches: Callable[[], Rematches], watch: Callable[[Side, int], None]) -> None:
        super().__init__()
        self._rematches, self._watch = rematches, watch
        self.side: Side = "new"

    def items(self) -> Sequence[int]:
        return self._rematches().seeds

    def choose(self) -> None:
        self._watch(self.side, self.items()[self.index])

    def on_action(self, action: str) -> bool:
        if action in COLUMN_STEPS:
            self.side = SIDES[COLUMN_STEPS[action] > 0]
            return True
        return super().on_action(action)

    def on_hover(self, pixel: Vector2) -> None:
        super().on_hover(pixel)
        self.side = self._side_at(pixel)

    def click_row(self, pixel: Vector2) -> None:
        self.side = self._side_at(pixel)
        self.choose()

    def tooltip(self, pixel: Vector2) -> str:
        if (index := self.index_at(pixel)) is None:
            return ""
        result = self._rematches().results.get((self._side_at(pixel), self.items()[index]))
        if isinstance(result, RematchResult):
            match = result.match
            killer = f", and was killed by {match.killed_by}" if match.killed_by else ""
            return f"It took {sum(match.taken.values()):.0f} damage{killer}."
        return result.error if result else ""

    def draw_row(self, canvas: pygame.Surface, item: int, place: pygame.Rect, selected: bool) -> None:
        number, *sides = cells(place)
        text.write(canvas, str(item), "dim", topright=number.move(-6, 0).topright)
        for side, cell in zip(SIDES, sides, strict=True):
            if selected and side == self.side:
                canvas.fill(PALETTE["iron"].mid, cell)
                canvas.fill(PALETTE["gold"].lit, cell.move_to(width=2))
            result, room = self._rematches().results.get((side, item)), cell.inflate(-8, 0)
            if isinstance(result, RematchResult):
                text.write(canvas, *_OUTCOMES[result.match.outcome], "small", topleft=room.topleft)
                if result.match.outcome != "timeout":
                    text.write(canvas, clock(result.match.ticks), topright=room.topright)
            elif isinstance(result, Failure):
                text.write(canvas, "failed", "ember", topleft=room.topleft)
            else:
                text.write(canvas, "...", "iron", topleft=room.topleft)

    def _side_at(self, pixel: Vector2) -> Side:
        return SIDES[pixel.x >= cells(self.area)[-1].left]

"""Pictures that are made only as the camera nears them, so that a large map loads as fast as a small one."""

from collections.abc import Callable, Iterable
from itertools import product
from typing import Generic, TypeVar

import pygame

T = TypeVar("T")

CHUNK = (256, 144)
# Each look also makes one thing within this many pixels of the view, which spreads the work over frames.
LOOK_AHEAD = (192, 108)
MAX_CHUNKS = 48  # of 150 kB each; the view and its look-ahead need up to 30


class ChunkCache(Generic[T]):
    """The whole plane, in chunks. With `repeated`, that one chunk covers it."""

    def __init__(self, make: Callable[[pygame.Rect], T], repeated: pygame.Rect | None = None) -> None:
        self._make, self._repeats = make, repeated is not None
        self._first = repeated or pygame.Rect((0, 0), CHUNK)
        self._made: dict[tuple[int, int], T] = {}
        self._all_made = range(0), range(0)

    def at(self, x: int, y: int) -> tuple[T, int, int]:
        """The chunk that holds a pixel, and the pixel's place in it."""
        left, top, width, height = self._first
        (column, x), (row, y) = divmod(x - left, width), divmod(y - top, height)
        return self._chunk(column, row), x, y

    def within(self, view: pygame.Rect) -> list[tuple[T, tuple[int, int]]]:
        """Each chunk in view, with its top left measured from the view's."""
        if (wider := self._span(_widened(view))) != self._all_made:
            if ahead := next((place for place in product(*wider) if place not in self._made), None):
                self._chunk(*ahead)
            else:
                self._all_made = wider
                self._forget_far_from(view)
        left, top, width, height = self._first
        left, top = left - view.x, top - view.y
        return [
            (self._chunk(column, row), (left + column * width, top + row * height))
            for column, row in product(*self._span(view))
        ]

    def _forget_far_from(self, view: pygame.Rect) -> None:
        if len(self._made) > MAX_CHUNKS:
            near = product(*self._span(_widened(view)))
            self._made = {place: self._made[place] for place in near}

    def _span(self, view: pygame.Rect) -> tuple[range, range]:
        """The columns and rows of the chunks in it."""
        left, top, width, height = self._first
        columns = range((view.left - left) // width, (view.right - 1 - left) // width + 1)
        return columns, range((view.top - top) // height, (view.bottom - 1 - top) // height + 1)

    def _chunk(self, column: int, row: int) -> T:
        place = (0, 0) if self._repeats else (column, row)
        if place not in self._made:
            first = self._first
            self._made[place] = self._make(first.move(place[0] * first.width, place[1] * first.height))
        return self._made[place]


class LazyObjects(Generic[T]):
    """Things here and there, each given as the pixels that it may cover and a way to make it."""

    def __init__(self, things: Iterable[tuple[pygame.Rect, Callable[[], T]]]) -> None:
        self._things = list(things)
        self._rects = [rect for rect, _ in self._things]
        self._made: dict[int, T] = {}

    def within(self, view: pygame.Rect) -> list[T]:
        seen = view.collidelistall(self._rects)
        if len(self._made) < len(self._things):
            ahead = [index for index in _widened(view).collidelistall(self._rects) if index not in self._made]
            for index in (*seen, *ahead[:1]) if ahead else ():
                if index not in self._made:
                    self._made[index] = self._things[index][1]()
        return [self._made[index] for index in seen]


def _widened(view: pygame.Rect) -> pygame.Rect:
    return view.inflate(2 * LOOK_AHEAD[0], 2 * LOOK_AHEAD[1])

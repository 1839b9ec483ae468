"""Pictures that are made only as the camera nears them, so that a large map loads as fast as a small one."""

from collections.abc import Callable, Iterable, Iterator
from itertools import product
from typing import Generic, TypeVar

import pygame

T = TypeVar("T")
Place = tuple[int, int]

CHUNK = (256, 144)
# Each look also does one step of the work within this many pixels of the view, which spreads it over frames.
LOOK_AHEAD = (192, 108)
KEPT = (384, 216)  # An object that is further than this from the view is forgotten.
MAX_CHUNKS = 48  # of 150 kB each; the view and its look-ahead need up to 30
SLACK = 32  # pixels that the view may move before anything looks ahead again


class ChunkCache(Generic[T]):
    """The whole plane, in chunks. With `repeated`, that one chunk covers it.

    `make` works in steps: it yields None after each, and the chunk at the end.
    """

    def __init__(
        self, make: Callable[[pygame.Rect], Iterator[T | None]], repeated: pygame.Rect | None = None
    ) -> None:
        self._make, self._repeats = make, repeated is not None
        self._first = repeated or pygame.Rect((0, 0), CHUNK)
        self._made: dict[Place, T] = {}
        self._begun: dict[Place, Iterator[T | None]] = {}
        self._ready = pygame.Rect()
        """A view within this has nothing left to make round it."""
        self._shown: tuple[tuple[range, range], list[tuple[T, int, int]]] = (range(0), range(0)), []

    def at(self, x: int, y: int) -> tuple[T, int, int]:
        """The chunk that holds a pixel, and the pixel's place in it."""
        left, top, width, height = self._first
        (column, x), (row, y) = divmod(x - left, width), divmod(y - top, height)
        return self._chunk((column, row)), x, y

    def within(self, view: pygame.Rect) -> list[tuple[T, int, int]]:
        """Each chunk in view, with its top left."""
        if not self._ready.contains(view):
            self._look_ahead(view)
        if (span := self._span(view)) != self._shown[0]:
            self._shown = span, [(self._chunk(place), *self._area(place).topleft) for place in product(*span)]
        return self._shown[1]

    def _look_ahead(self, view: pygame.Rect) -> None:
        near = {self._key(place) for place in product(*self._span(_widened(view)))}
        if len(self._made) + len(self._begun) > MAX_CHUNKS:
            self._made, self._begun = {place: self._made[place] for place in near & self._made.keys()}, {}
        if missing := near - self._made.keys():
            self._step(min(missing, key=lambda place: _gap(view, self._area(place))))
        self._ready = pygame.Rect() if missing else view.inflate(2 * SLACK, 2 * SLACK)

    def _span(self, view: pygame.Rect) -> tuple[range, range]:
        """The columns and rows of the chunks in it."""
        left, top, width, height = self._first
        columns = range((view.left - left) // width, (view.right - 1 - left) // width + 1)
        return columns, range((view.top - top) // height, (view.bottom - 1 - top) // height + 1)

    def _key(self, place: Place) -> Place:
        return (0, 0) if self._repeats else place

    def _area(self, place: Place) -> pygame.Rect:
        return self._first.move(place[0] * self._first.width, place[1] * self._first.height)

    def _chunk(self, place: Place) -> T:
        place = self._key(place)
        while place not in self._made:
            self._step(place)
        return self._made[place]

    def _step(self, place: Place) -> None:
        steps = self._begun.pop(place, None) or self._make(self._area(place))
        if (chunk := next(steps)) is None:
            self._begun[place] = steps
        else:
            self._made[place] = chunk


class LazyObjects(Generic[T]):
    """Things here and there, each given as the pixels that it may cover and a way to make it."""

    def __init__(self, things: Iterable[tuple[pygame.Rect, Callable[[], T]]]) -> None:
        self._things = list(things)
        self._rects = [rect for rect, _ in self._things]
        self._made: dict[int, T] = {}
        self._ready = pygame.Rect()

    def within(self, view: pygame.Rect) -> list[T]:
        seen = view.collidelistall(self._rects)
        if not self._ready.contains(view):
            ahead = [index for index in _widened(view).collidelistall(self._rects) if index not in self._made]
            self._ready = pygame.Rect() if ahead else view.inflate(2 * SLACK, 2 * SLACK)
            if not ahead:
                near = view.inflate(2 * KEPT[0], 2 * KEPT[1]).collidelistall(self._rects)
                self._made = {index: self._made[index] for index in near if index in self._made}
            for index in *seen, *ahead[:1]:
                if index not in self._made:
                    self._made[index] = self._things[index][1]()
        return [self._made[index] for index in seen]


def _widened(view: pygame.Rect) -> pygame.Rect:
    return view.inflate(2 * LOOK_AHEAD[0], 2 * LOOK_AHEAD[1])


def _gap(view: pygame.Rect, area: pygame.Rect) -> int:
    return max(area.left - view.right, view.left - area.right, area.top - view.bottom, view.top - area.bottom)

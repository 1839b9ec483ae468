"""The plane geometry that turns drawn shapes into few convex walls."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations

import numpy as np

from game.content.level import Area, Point

Polygon = tuple[Point, ...]
_Rectangle = tuple[float, float, float, float]

# Cross products this near zero come from rounding: the points are in line.
_COLLINEAR_TOLERANCE = 0.5


def _edges(polygon: Polygon) -> Iterable[tuple[Point, Point]]:
    return zip(polygon, polygon[1:] + polygon[:1], strict=True)


def _side(start: Point, end: Point, point: Point) -> float:
    return (end[0] - start[0]) * (point[1] - start[1]) - (end[1] - start[1]) * (point[0] - start[0])


def _double_area(polygon: Polygon) -> float:
    return sum(_side(polygon[0], start, end) for start, end in _edges(polygon))


def clockwise(polygon: Polygon) -> Polygon:
    """As seen on screen, where y runs down, and with no corner repeated."""
    distinct = tuple(dict.fromkeys(polygon))
    return distinct if _double_area(distinct) > 0 else distinct[::-1]


def contains(polygon: Polygon, point: Point) -> bool:
    """Whether a clockwise convex polygon holds `point`, its edge included."""
    start = polygon[-1]
    for end in polygon:
        if _side(start, end, point) < -_COLLINEAR_TOLERANCE:
            return False
        start = end
    return True


def is_convex(polygon: Polygon) -> bool:
    return _double_area(polygon) > _COLLINEAR_TOLERANCE and all(
        contains(polygon, corner) for corner in polygon
    )


def convex_pieces(polygon: Polygon) -> list[Polygon]:
    """A clockwise polygon, whole if it is convex and else as triangles. Empty if it crosses itself."""
    if is_convex(polygon):
        return [polygon]
    if any(_cross(*first, *second) for first, second in combinations(_edges(polygon), 2)):
        return []
    corners, pieces = list(polygon), []
    while len(corners) >= 3 and (ear := next(_ears(corners), None)):
        corners.remove(ear[1])
        pieces.append(ear)
    return [piece for piece in pieces if is_convex(piece)] if len(corners) < 3 else []


def _cross(start: Point, end: Point, other_start: Point, other_end: Point) -> bool:
    return (
        _side(start, end, other_start) * _side(start, end, other_end) < 0
        and _side(other_start, other_end, start) * _side(other_start, other_end, end) < 0
    )


def _ears(corners: list[Point]) -> Iterator[Polygon]:
    """Triangles of three corners in a row that can be cut off."""
    for index in range(len(corners)):
        ear = corners[index - 2], corners[index - 1], corners[index]
        area = _double_area(ear)
        holds_another = (contains(ear, corner) for corner in corners if corner not in ear)
        if abs(area) <= _COLLINEAR_TOLERANCE or (area > 0 and not any(holds_another)):
            yield ear


class BoundsIndex:
    """Finds polygons by their bounding boxes, so that a large map need not test every pair."""

    def __init__(self, polygons: Sequence[Polygon]) -> None:
        self._polygons = polygons
        self._sides = np.array([Area(each).bounds for each in polygons]).reshape(-1, 4).T.copy()

    def near(self, *points: Point) -> list[Polygon]:
        """Those whose boxes come within a unit of the box around `points`."""
        (left, top, right, bottom), sides = Area(points).bounds, self._sides
        meet = (
            (sides[0] <= right + 1)
            & (sides[1] <= bottom + 1)
            & (sides[2] >= left - 1)
            & (sides[3] >= top - 1)
        )
        return [self._polygons[index] for index in meet.nonzero()[0].tolist()]


def merged(polygons: Iterable[Polygon]) -> list[Polygon]:
    """The same ground, with upright rectangles that share a side joined, and what they cover dropped."""
    rectangles: list[_Rectangle] = []
    others: list[Polygon] = []
    for polygon in polygons:
        xs, ys = zip(*polygon, strict=True)
        box = min(xs), min(ys), max(xs), max(ys)
        if set(polygon) == set(_corners(box)):
            rectangles.append(box)
        else:
            others.append(polygon)
    columns = _join_across(map(_transposed, _join_across(rectangles)))
    joined = [_corners(_transposed(box)) for box in columns]
    near = BoundsIndex(joined).near
    return joined + [other for other in others if not any(_covers(box, other) for box in near(*other))]


def _covers(outer: Polygon, inner: Polygon) -> bool:
    return all(contains(outer, corner) for corner in inner)


def _join_across(rectangles: Iterable[_Rectangle]) -> list[_Rectangle]:
    joined: list[_Rectangle] = []
    for left, top, right, bottom in sorted(rectangles, key=lambda box: (box[1], box[3], box[0])):
        if joined and joined[-1][1::2] == (top, bottom) and left <= joined[-1][2]:
            joined[-1] = joined[-1][0], top, max(right, joined[-1][2]), bottom
        else:
            joined.append((left, top, right, bottom))
    return joined


def _transposed(box: _Rectangle) -> _Rectangle:
    return box[1], box[0], box[3], box[2]


def _corners(box: _Rectangle) -> Polygon:
    left, top, right, bottom = box
    return (left, top), (right, top), (right, bottom), (left, bottom)

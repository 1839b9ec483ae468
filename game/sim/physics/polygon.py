"""Convex polygons: the nearest point, and where a line first meets one.

pymunk can answer both, but on some processors its compiler fuses multiplications with additions, which
changes the last bits. These answers move bodies, so they are worked out here. The order of the operations
is Chipmunk's, and recordings depend on it: do not simplify the arithmetic.
"""

from collections.abc import Sequence
from math import inf, sqrt

from game.sim.physics.geometry import Vec

# Nearer to an edge than this, the way out is the edge's normal. It also tells a parallel line.
_EPSILON = 1e-5


class Polygon:
    """The convex hull of some points. It may be as little as a line or a point."""

    def __init__(self, points: Sequence[Vec]) -> None:
        self.corners = corners = _convex_hull(points)
        self._edges: list[tuple[float, ...]] = []
        """Each edge's end, the way back to its start, the square of its length, and its outward normal."""
        last_x, last_y = corners[-1]
        for x, y in corners:
            back_x, back_y, last_x, last_y = last_x - x, last_y - y, x, y
            square = back_x * back_x + back_y * back_y
            scale = 1 / sqrt(square) if square else 0.0
            self._edges.append((x, y, back_x, back_y, square or 1.0, -back_y * scale, back_x * scale))

    def nearest(self, point: Vec, reach: float = inf) -> tuple[float, Vec]:
        """The distance from the outline to a point, negative inside, and the direction in which it grows.

        A distance of more than `reach` may be given as greater than it is, which is quicker to find.
        """
        px, py = point
        least, outside = inf, len(self._edges) == 1
        away = normal = (0.0, 0.0)
        for x, y, back_x, back_y, square, normal_x, normal_y in self._edges:
            dx, dy = px - x, py - y
            if (height := normal_x * dx + normal_y * dy) > 0:
                if height > reach:
                    return inf, normal
                outside = True
            elif height < -reach:
                continue
            share = (back_x * dx + back_y * dy) / square
            if share > 0:
                share = share if share < 1 else 1.0
                dx, dy = px - (x + back_x * share), py - (y + back_y * share)
            gap = sqrt(dx * dx + dy * dy)
            if gap < least:
                least, away, normal = gap, (dx, dy), (normal_x, normal_y)
        if not outside and least >= reach - _EPSILON and reach < inf:
            return self.nearest(point)  # Deep inside, where the edges that were passed over may count.
        gap = least if outside else -least
        return gap, (away[0] * (1 / gap), away[1] * (1 / gap)) if least > _EPSILON else normal

    def first_contact(self, start: Vec, end: Vec, radius: float) -> float:
        """The share of the way from `start` to `end` at which a circle first touches it, or else 1."""
        if self.nearest(start, radius + _EPSILON)[0] <= radius:
            return 0.0
        (ax, ay), (bx, by), (last_x, last_y), first = start, end, self.corners[-1], 1.0
        for x, y, _, _, _, normal_x, normal_y in self._edges:
            height = ax * normal_x + ay * normal_y
            gap = height - (x * normal_x + y * normal_y) - radius
            closing = height - (bx * normal_x + by * normal_y)
            if gap >= 0 and closing >= _EPSILON and (share := gap / closing) <= 1:
                at_x, at_y = ax * (1 - share) + bx * share, ay * (1 - share) + by * share
                sideways = normal_x * at_y - normal_y * at_x
                if normal_x * last_y - normal_y * last_x <= sideways <= normal_x * y - normal_y * x:
                    first = share
            last_x, last_y = x, y
        for x, y in self.corners if radius else ():
            first = min(first, _circle_contact(ax - x, ay - y, bx - x, by - y, radius))
        return first


class Hull:
    """The convex shape round some points, thickened by `margin`."""

    def __init__(self, points: Sequence[Vec], margin: float = 0.0) -> None:
        corners = list(dict.fromkeys(points))
        self._polygon, self._margin, self._is_line = Polygon(corners), margin, len(corners) == 2

    def touches(self, centre: Vec, radius: float) -> bool:
        gap = self._polygon.nearest(centre, radius + self._margin + _EPSILON)[0]
        return (abs(gap) if self._is_line else gap) - self._margin <= radius


def _circle_contact(ax: float, ay: float, bx: float, by: float, radius: float) -> float:
    """The share of the way from a to b at which it comes within `radius` of the origin, or else 1."""
    start, mixed = ax * ax + ay * ay, ax * bx + ay * by
    square, linear = start - 2 * mixed + (bx * bx + by * by), mixed - start
    discriminant = linear * linear - square * (start - radius * radius)
    share = (-linear - sqrt(discriminant)) / square if discriminant >= 0 and square else 1.0
    return share if 0 <= share < 1 else 1.0


def _convex_hull(points: Sequence[Vec]) -> list[Vec]:
    """Quickhull: clockwise on the screen, from the leftmost point."""
    rest = [(float(x), float(y)) for x, y in points]
    left, right = min(rest), max(rest)
    if left == right:
        return [left]
    for place, end in enumerate((left, right)):
        found = rest.index(end)
        rest[place], rest[found] = end, rest[place]
    return [left, *_corners_between(left, right, left, rest[2:])]


def _corners_between(first: Vec, middle: Vec, last: Vec, points: list[Vec]) -> list[Vec]:
    """The hull's corners after `first` and before `last`. `middle` is one of them."""
    if not points:
        return [middle]
    before, rest = _beyond(first, middle, points)
    after = _beyond(middle, last, rest)[0] if rest else []
    corners = _corners_between(first, before[0], middle, before[1:]) if before else []
    corners.append(middle)
    if after:
        corners += _corners_between(middle, after[0], last, after[1:])
    return corners


def _beyond(start: Vec, end: Vec, points: list[Vec]) -> tuple[list[Vec], list[Vec]]:
    """The points outside a line, the farthest first, and the others. `points` is reordered."""
    start_x, start_y = start
    across, down = end[0] - start_x, end[1] - start_y
    count, last, farthest, most = 0, len(points) - 1, 0, 0.0
    while count <= last:
        x, y = points[count]
        height = (x - start_x) * down - (y - start_y) * across
        if height > most:
            farthest, most = count, height
        if height > 0:
            count += 1
        else:
            points[count], points[last] = points[last], points[count]
            last -= 1
    if farthest:
        points[0], points[farthest] = points[farthest], points[0]
    return points[:count], points[count:]

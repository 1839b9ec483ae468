"""Vectors on the ground plane, in arithmetic that gives the same bits on every machine.

y runs down the screen, so a positive angle turns clockwise: toward a fighter's right.
"""

from functools import lru_cache
from math import pi, sqrt

Vec = tuple[float, float]

_SERIES_TERMS = 8
_QUARTER_TURNS: tuple[Vec, ...] = ((1.0, 0.0), (0.0, 1.0), (-1.0, 0.0), (0.0, -1.0))


@lru_cache(maxsize=1024)
def from_angle(degrees: float) -> Vec:
    """The unit vector at an angle. A series, because the C library's sine differs between processors."""
    quarters = round(degrees / 90)
    angle = (degrees - 90 * quarters) * (pi / 180)
    square, cosine, sine = angle * angle, 1.0, 1.0
    for term in range(2 * _SERIES_TERMS, 0, -2):
        cosine = 1.0 - cosine * square / (term * (term - 1))
        sine = 1.0 - sine * square / (term * (term + 1))
    return rotate((cosine, sine * angle), _QUARTER_TURNS[quarters % 4])


def rotate(vector: Vec, by: Vec) -> Vec:
    """`vector` turned by the angle of the unit vector `by`."""
    return vector[0] * by[0] - vector[1] * by[1], vector[0] * by[1] + vector[1] * by[0]


def turned_toward(direction: Vec, wanted: Vec, degrees: float) -> Vec:
    """A unit vector turned toward another, by no more than an angle of at most 180°."""
    cosine, sine = from_angle(degrees)
    if dot(direction, wanted) >= cosine:
        return wanted
    return rotate(direction, (cosine, sine if cross(direction, wanted) >= 0 else -sine))


def add_scaled(start: Vec, direction: Vec, distance: float) -> Vec:
    return start[0] + direction[0] * distance, start[1] + direction[1] * distance


def vector_between(start: Vec, end: Vec) -> Vec:
    return end[0] - start[0], end[1] - start[1]


def length(vector: Vec) -> float:
    return sqrt(vector[0] * vector[0] + vector[1] * vector[1])


def distance(start: Vec, end: Vec) -> float:
    across, down = end[0] - start[0], end[1] - start[1]
    return sqrt(across * across + down * down)


def normalize(vector: Vec, otherwise: Vec = (1.0, 0.0)) -> Vec:
    return unit(vector) or otherwise


def unit(vector: Vec) -> Vec | None:
    """None for a vector that is too short to have a direction."""
    x, y = vector[0], vector[1]
    size = sqrt(x * x + y * y)
    return (x / size, y / size) if size > 1e-9 else None


def dot(a: Vec, b: Vec) -> float:
    return a[0] * b[0] + a[1] * b[1]


def side_of(facing: Vec, direction: Vec) -> str:
    """Within 45° of forward is the front; up to 135° is the fighter's own left or right."""
    ahead, rightward = dot(facing, direction), cross(facing, direction)
    if ahead >= abs(rightward):
        return "Front"
    if -ahead > abs(rightward):
        return "Back"
    return "Right" if rightward > 0 else "Left"


def cross(a: Vec, b: Vec) -> float:
    """Positive if `b` points to the right of `a`."""
    return a[0] * b[1] - a[1] * b[0]

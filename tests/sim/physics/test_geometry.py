"""The simulation's geometry agrees with pymunk's, and does not depend on how pymunk rounds."""

from random import Random

import pymunk
import pytest

from game.content.level import Wall
from game.sim.physics.polygon import Hull, Polygon
from game.sim.physics.terrain import Terrain


def points(random, count, spread=50, centre=(0, 0)):
    return [tuple(middle + random.uniform(-spread, spread) for middle in centre) for _ in range(count)]


@pytest.mark.parametrize("seed", range(5))
def test_a_polygon_answers_as_pymunk_does(seed):
    random = Random(seed)
    for _ in range(200):
        corners, (start, end) = points(random, random.randint(3, 9)), points(random, 2, 120)
        polygon, shape, radius = Polygon(corners), pymunk.Poly(None, corners), random.choice([0, 12])
        shape.update(pymunk.Transform())
        nearest, hit = shape.point_query(start), shape.segment_query(start, end, radius)
        gap, outward = polygon.nearest(start)
        assert (gap, *outward) == pytest.approx((nearest.distance, *nearest.gradient))
        assert polygon.first_contact(start, end, radius) == pytest.approx(hit.alpha if hit else 1)


@pytest.mark.parametrize("corners", [[(0, 0)], [(-10, 0), (0, 0)], [(-10, -5), (0, 0), (-10, 5)]])
def test_a_hull_of_a_point_a_line_or_more_reaches_as_far_as_its_margin(corners):
    assert [Hull(corners, 3).touches((x, 0), 2) for x in (5, 5.01)] == [True, False]


def test_no_answer_changes_when_pymunk_errs_in_its_last_digits(monkeypatch):
    random = Random(1)
    walls = [Wall(tuple(points(random, 5, 40, centre))) for centre in points(random, 15, 200)]
    ways = [points(random, 2, 30, centre) for centre in points(random, 300, 200)]

    def answers():
        terrain = Terrain(walls)
        return [
            (
                terrain.slide(*way, 12),
                terrain.first_wall(*way),
                terrain.can_walk(*way, 9),
                terrain.clearance(way[0]),
            )
            for way in ways
        ]

    exact, poly = answers(), pymunk.Poly
    monkeypatch.setattr(pymunk, "Poly", lambda body, corners: poly(body, [(x + 1e-9, y) for x, y in corners]))
    assert answers() == exact

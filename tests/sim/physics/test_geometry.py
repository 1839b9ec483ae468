"""The simulation's geometry agrees with pymunk's, and does not depend on how pymunk rounds."""

from random import Random

import numpy as np
import pymunk
import pytest

from game.content.level import Wall
from game.sim.physics.grids import FineGrid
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


def test_a_reach_changes_no_answer_within_it():
    random = Random(1)
    for _ in range(1000):
        polygon, (point,), reach = Polygon(points(random, 4)), points(random, 1), random.choice([0, 5, 20])
        exact, quick = polygon.nearest(point), polygon.nearest(point, reach)
        assert quick == exact or min(quick[0], exact[0]) > reach


def scattered_walls(random):
    return Terrain([Wall(tuple(points(random, 4, 25, centre))) for centre in points(random, 12, 130)])


def test_the_open_radius_errs_low_and_is_the_same_for_many_points_at_once():
    random = Random(2)
    terrain, places = scattered_walls(random), points(random, 200, 300)
    radii = terrain.open_radii(np.array(places).T).tolist()
    assert radii == [terrain.open_radius(place) for place in places]
    assert all(
        0 <= terrain.clearance(place) - radius < 25 for place, radius in zip(places, radii, strict=True)
    )


@pytest.mark.parametrize("radius", [7, 14, 20])
def test_a_grid_has_the_same_steps_if_each_is_tested_in_full(radius):
    class ThoroughGrid(FineGrid):
        def _measure_open_stretch(self, cell):
            return 0.0

    random = Random(radius)
    # Two points, with a gap between them that the body nearly fits.
    spikes = [Wall(((192, 8 + y), (187, 8 + 4 * y), (197, 8 + 4 * y))) for y in (0.5 - radius, radius - 0.5)]
    terrain = Terrain([*scattered_walls(random).walls, *spikes])
    places = [*points(random, 200, 130), *points(random, 50, 24, (192, 8))]
    grid, thorough = FineGrid(terrain, radius), ThoroughGrid(terrain, radius)
    cells = list(filter(None, map(grid.goal_cell, places)))
    assert cells
    assert list(map(grid.steps, cells)) == list(map(thorough.steps, cells))

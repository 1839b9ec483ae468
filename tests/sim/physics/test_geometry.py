"""The simulation's geometry agrees with pymunk's, and does not depend on how pymunk rounds."""

import math
from random import Random

import numpy as np
import pymunk
import pytest

from game.content.fighters import SwingPath
from game.content.level import Wall
from game.sim.physics.geometry import add_scaled, from_angle
from game.sim.physics.grids import FineGrid
from game.sim.physics.polygon import Hull, Polygon
from game.sim.physics.swept_area import MAX_CORNERS, SweptArea, simplified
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


@pytest.mark.parametrize("step", [0.0, 14.0])
def test_the_outline_of_a_straight_thrust_reaches_as_far_as_it_hits(step):
    thrust = SwingPath("thrust", path=((0, 8, 30), (0, 8, 30), (0, 8, 90)), thickness=6)
    area, reach = SweptArea(thrust, (((0.0, 0.0), (step, 0.0)),)), step + 90 + 6
    assert max(area.outline) == pytest.approx((reach, 0))
    assert [area.first_touch((reach + beyond, 0), 5) for beyond in (4.9, 5.1)] == [1, None]


def test_a_blade_that_is_carried_far_leaves_no_gaps_in_what_it_sweeps():
    held_out = SwingPath("held out", path=((90, 8, 60), (90, 8, 60)), thickness=2)
    area = SweptArea(held_out, (((0.0, 0.0), (240.0, 0.0)),))
    places = range(0, 241, 5)
    assert [area.first_touch((x, 34), 6) for x in places] == pytest.approx(
        [x / 240 for x in places], abs=0.05
    )


def test_an_outline_loses_corners_that_matter_only_if_it_has_too_many():
    def star(corners):
        return [
            add_scaled((0, 0), from_angle(360 * n / corners), 80 + n % 2 * (n + 5)) for n in range(corners)
        ]

    assert len(simplified(star(MAX_CORNERS))) == MAX_CORNERS
    assert MAX_CORNERS / 2 < len(simplified(star(MAX_CORNERS + 20))) <= MAX_CORNERS


def test_the_series_for_an_angle_agrees_with_the_sine_and_cosine():
    for degrees in range(-400, 400, 7):
        angle = math.radians(degrees)
        assert from_angle(degrees) == pytest.approx((math.cos(angle), math.sin(angle)), abs=1e-12)


def test_sight_is_blocked_exactly_where_a_wall_is_in_the_way():
    random = Random(3)
    terrain = scattered_walls(random)
    ways = [points(random, 2, 60, centre) for centre in points(random, 200, 130)]
    seen = [terrain.can_see(*way) for way in ways]
    assert seen == [terrain.first_wall(*way) is None for way in ways]
    assert set(seen) == {True, False}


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

"""Whoever can reach the hero does."""

from math import cos, radians, sin
from random import Random

import numpy as np
import pytest
from scipy import ndimage

from game.content.level import Area, Level, Spawn, Start, Wall, Wave
from game.sim.physics.terrain import Terrain

pytestmark = pytest.mark.pinned("combat")

SIZE = 400
HERO = 12


def box(left, top, right, bottom, low=False):
    return Wall(Area.box(left, top, right, bottom).corners, low)


def chase(new_fight, walls, hero, enemy, radius=12, ground=None):
    """One enemy, which has to touch the hero to attack, and seldom looks at its way."""
    waves = (Wave((Spawn("weakling", enemy),)),)
    overrides = {
        "characters.weakling.radius": radius,
        "abilities.weakling_mind.settings.attacks.0.range": radius + HERO + 4,
        "combat.default.first_wave_delay": 0.1,
    }
    level = Level("yard", starts=(Start(hero),), walls=tuple(walls), waves=waves, ground=ground)
    return new_fight(level=level, overrides=overrides, invulnerable=True)


def arrives(fight, seconds=30):
    for _ in range(seconds * 2):
        fight.run(ticks=30)
        if fight.activations.where(ability="club_swipe"):
            return True
    return False


def random_prop(random):
    x, y, angle = (
        random.uniform(0, SIZE),
        random.uniform(0, SIZE),
        radians(random.choice([0, random.uniform(0, 90)])),
    )
    long, wide = random.uniform(5, 70), random.uniform(2, 16)
    corners = [(-long, -wide), (long, -wide), (long, wide), (-long, wide)]
    corners = corners[: random.choice([3, 4, 4])]
    if random.random() < 0.5:
        corners = [(-down, across) for across, down in corners]
    turned = tuple(
        (x + a * cos(angle) - b * sin(angle), y + a * sin(angle) + b * cos(angle)) for a, b in corners
    )
    return Wall(turned, low=random.random() < 0.5)


def clearances(walls):
    """For each whole x and y, the distance to the nearest wall, to within a unit."""
    x, y = np.mgrid[: SIZE + 1, : SIZE + 1]
    floor = (x % SIZE > 0) & (y % SIZE > 0)
    for wall in walls:
        inside = np.ones_like(floor)
        for (x1, y1), (x2, y2) in zip(wall.corners, wall.corners[1:] + wall.corners[:1], strict=True):
            inside &= (x2 - x1) * (y - y1) - (y2 - y1) * (x - x1) > -0.75 * np.hypot(x2 - x1, y2 - y1)
        floor &= ~inside
    return ndimage.distance_transform_edt(floor)


@pytest.mark.parametrize("seed", range(10))
def test_an_enemy_finds_the_hero_among_random_props(new_fight, seed):
    random = Random(seed)
    radius, walls = (
        random.choice([12, 12, 14, 20]),
        [random_prop(random) for _ in range(random.randint(12, 26))],
    )
    regions, _ = ndimage.label(clearances(walls) >= radius + 0.5)
    largest = np.bincount(regions[regions > 0]).argmax()
    places = [tuple(map(float, place)) for place in np.argwhere(regions == largest)]
    hero = random.choice(places)
    enemy = max(random.sample(places, 5), key=lambda place: np.hypot(*np.subtract(place, hero)))
    assert arrives(chase(new_fight, walls, hero, enemy, radius, Area.box(0, 0, SIZE, SIZE)))


def test_an_enemy_comes_out_from_behind_a_low_wall(new_fight):
    assert arrives(chase(new_fight, [box(1077, 709, 1099, 731, low=True)], (1000.0, 711.0), (1112.0, 712.0)))


@pytest.mark.parametrize("top", [200, 203, 208, 213])
@pytest.mark.parametrize(("radius", "gap"), [(12, 24.5), (20, 41)])
def test_an_enemy_takes_a_doorway_that_it_just_fits_wherever_that_lies(new_fight, radius, gap, top):
    walls = [box(192, 0, 224, top), box(192, top + gap, 224, SIZE)]
    assert arrives(chase(new_fight, walls, (96.0, 96.0), (340.0, 96.0), radius, Area.box(0, 0, SIZE, SIZE)))


@pytest.mark.parametrize("gap", [19, 23.5])
def test_an_enemy_goes_round_a_gap_that_it_nearly_fits(new_fight, gap):
    walls = [box(198, 0, 202, 104 - gap / 2), box(198, 104 + gap / 2, 202, 300)]
    assert arrives(chase(new_fight, walls, (96.0, 104.0), (340.0, 104.0), ground=Area.box(0, 0, SIZE, SIZE)))


OPEN_MAP = """<map orientation="orthogonal" width="12" height="12" tilewidth="32" tileheight="18">
<properties><property name="mode" value="training"/>
<property name="endless" type="bool" value="{}"/></properties>
<objectgroup id="1"><object type="start" x="192" y="108"><point/></object></objectgroup></map>"""


@pytest.mark.parametrize("way", [(1, 0), (-1, 0), (0, 1), (0, -1), (1, 1), (-1, -1)])
@pytest.mark.parametrize("endless", [False, True])
def test_the_edge_of_a_map_stops_a_hero_unless_it_is_endless(new_fight, tmp_path, way, endless):
    (tmp_path / "open.tmx").write_text(OPEN_MAP.format(str(endless).lower()))
    fight = new_fight(level=tmp_path / "open.tmx")
    fight.move(*way)
    fight.run(ticks=180)
    at_the_edge = tuple(192 + (192 - HERO) * lean for lean in way)
    assert (fight.hero.position == pytest.approx(at_the_edge, abs=0.01)) != endless


def test_an_enemy_is_not_knocked_off_the_map(new_fight):
    fight = new_fight(level=Level("yard", ground=Area.box(-100, -100, 55, 100), mode="training"))
    guardian = fight.spawn("guardian", at=(40, 0), ai=False)
    fight.tap("heavy")
    fight.run(ticks=60)
    assert guardian.position[0] == pytest.approx(55 - 12, abs=0.01)


@pytest.mark.parametrize("far", [1e3, 1e15])
def test_a_slide_of_any_length_ends_at_the_wall(far):
    """Bots ask where a roll would end, however far the data says that it goes."""
    terrain = Terrain([box(100, -1e5, 101, 1e5)])
    assert terrain.slide((0.0, 0.0), (far, far / 100), 12)[0] == pytest.approx(88, abs=0.01)


def test_no_speed_carries_a_hero_through_a_wall(new_fight):
    fight = new_fight(overrides={"characters.hero.acceleration": 1e15})
    fight.wall((100, -500), (101, 500))
    fight.hero["move_speed"] = 1e12
    fight.move(1, 0)
    fight.run(ticks=5)
    assert fight.hero.position == pytest.approx((88, 0), abs=0.01)

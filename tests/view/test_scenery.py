"""A map is drawn as Tiled draws it, then lit, and what is shown depends only on camera and time."""

import shutil
from pathlib import Path

import numpy as np
import pygame
import pytest

from game.content.errors import ContentError
from game.content.paths import LEVELS
from game.view.render.render_queue import RenderQueue
from game.view.scenery import Light, MapRenderer, Shadow, SortedSprite

ARENA, TEMPLE = LEVELS / "arena.tmx", LEVELS / "temple"
SCREEN = (640, 360)
PROPS = 2000
BRAZIER, PILLAR, URN = PROPS, PROPS + 32, PROPS + 112
FLAGSTONE, SHORE, WATER = 1, 440, 505


@pytest.fixture(autouse=True)
def _display(no_devices):
    pygame.display.init()
    pygame.display.set_mode(SCREEN)
    yield
    pygame.display.quit()


@pytest.fixture
def room(tmp_path):
    """Writes a dim map the size of the screen. Its `cells` repeat to fill it."""

    def room(objects="", cells=(FLAGSTONE,), temple=TEMPLE, layer=""):
        csv = ",".join(str(cells[index % len(cells)]) for index in range(400))
        (tmp_path / "room.tmx").write_text(
            '<map orientation="orthogonal" width="20" height="20" tilewidth="32" tileheight="18">'
            '<properties><property name="ambient" type="color" value="#ff303030"/></properties>'
            f'<tileset firstgid="1" source="{temple / "tiles.tsx"}"/>'
            f'<tileset firstgid="{PROPS}" source="{temple / "props.tsx"}"/>'
            f'<layer name="ground" width="20" height="20" {layer}><data encoding="csv">{csv}</data></layer>'
            f"<objectgroup>{objects}</objectgroup></map>",
            encoding="utf-8",
        )
        return tmp_path / "room.tmx"

    return room


def prop(gid, x, y):
    return f'<object gid="{gid}" x="{x}" y="{y}"/>'


def pixels(surface):
    return pygame.surfarray.array3d(surface).astype(int)


def ground(scenery, camera=(0, 0), seconds=0.0, **moving):
    canvas = pygame.Surface(SCREEN)
    scenery.draw_ground(canvas, camera, seconds, **moving)
    return pixels(canvas)


def frame(scenery, camera, seconds):
    canvas = pygame.Surface(SCREEN)
    scenery.draw_ground(canvas, camera, seconds)
    canvas.fblits((image, position) for _, image, position in scenery.standing(canvas, camera, seconds))
    scenery.draw_overlay(canvas, camera, seconds)
    return pixels(canvas)


def standing(scenery, fighters=(), seconds=0.0):
    return [
        SortedSprite(*each) for each in scenery.standing(pygame.Surface(SCREEN), (0, 0), seconds, fighters)
    ]


def test_a_frame_is_the_same_however_the_camera_came_to_it():
    travelled = MapRenderer(LEVELS / "gate.tmx")
    for x in range(0, 900, 300):
        frame(travelled, (x, 30), x / 150)
    assert (frame(travelled, (900, 30), 6.0) == frame(MapRenderer(LEVELS / "gate.tmx"), (900, 30), 6.0)).all()


def test_a_frame_does_not_depend_on_what_was_drawn_before():
    scenery = MapRenderer(ARENA)
    first = frame(scenery, (96, 90), 1.0)
    assert (frame(scenery, (96, 90), 7.7) != first).any()
    frame(scenery, (0, 0), 1.0)
    assert (frame(scenery, (96, 90), 1.0) == first).all()


def test_the_whole_picture_moves_with_the_camera():
    scenery = MapRenderer(ARENA)
    assert (frame(scenery, (50, 40), 2.0)[7:, 3:] == frame(scenery, (57, 43), 2.0)[:-7, :-3]).all()


def test_bounds_are_the_map_and_beyond_them_nothing_is_left_over():
    scenery, canvas = MapRenderer(ARENA), pygame.Surface(SCREEN)
    canvas.fill("magenta")
    scenery.draw_ground(canvas, (-100, 0), 0)
    assert scenery.bounds == (0, 0, 832, 450)
    assert pixels(canvas)[:50].max() < 40


@pytest.mark.parametrize("camera", [(0, 0), (-1, -1), (-5000, 77777)])
def test_the_open_floor_has_no_edge(camera):
    scenery = MapRenderer()
    assert scenery.bounds is None
    seen = ground(scenery, camera)
    assert seen.min() > 0
    assert (seen[200:, 100:] == ground(scenery, (camera[0] + 200, camera[1] + 100))[:-200, :-100]).all()


def test_water_moves_and_stone_does_not(room):
    scenery = MapRenderer(room(cells=(FLAGSTONE, WATER)))
    changed = ground(scenery) != ground(scenery, seconds=0.5)
    assert changed[32:64].any()
    assert not changed[:32].any()


def test_foam_laps_at_a_shore(room):
    scenery = MapRenderer(room(cells=[SHORE]))
    assert (ground(scenery) != ground(scenery, seconds=0.6)).any()


def test_lava_glows_in_the_dark_where_water_does_not(room):
    lava, water = (
        ground(MapRenderer(room(cells=[WATER], temple=LEVELS / name))) for name in ("throne", "temple")
    )
    assert lava.max() > 200 > 100 > water.max()


def test_a_layer_with_parallax_scrolls_at_its_own_rate(room):
    scenery = MapRenderer(room(cells=range(1, 8), layer='parallaxx="0.5"'))
    assert (ground(scenery, (300, 0))[20:300] == ground(scenery, (340, 0))[:280]).all()


def test_a_moving_light_and_a_shadow_fall_where_they_are_in_the_world(room):
    scenery, camera = MapRenderer(room()), (20, 10)
    moving = {"lights": [Light(220, 320, 40, (128, 0, 0))], "shadows": [Shadow(420, 320, 12)]}
    change = ground(scenery, camera, **moving) - ground(scenery, camera)
    assert change[195:205, 165:175, 0].min() > 0
    assert change[397:403, 168:172].max() < 0
    assert not change[..., 1:][:380].any()
    assert not change[245:380].any()


@pytest.mark.parametrize("endless", [False, True])
def test_the_ground_is_the_same_however_the_camera_came_there(room, endless):
    path = None if endless else room(prop(BRAZIER, 320, 180))
    travelled = MapRenderer(path)
    for camera in (0, 0), (-700, 300), (250, -140), (1100, 600), (-37, -61):
        seen = ground(travelled, camera)
    assert (seen == ground(MapRenderer(path), camera)).all()
    assert (seen[10:, 7:] == ground(travelled, (-27, -54))[:-10, :-7]).all()


def test_a_steady_light_looks_like_any_other_and_leaves_nothing_behind(room):
    scenery, camera = MapRenderer(room()), (20, 10)
    dark, fixed, moving = (
        ground(scenery, camera),
        Light(250, 260, 90, (90, 0, 0)),
        Light(300, 300, 40, (0, 0, 90)),
    )
    expected = ground(scenery, camera, lights=[fixed, moving])
    assert (ground(scenery, camera, lights=[fixed._replace(steady=True), moving]) == expected).all()
    assert (ground(scenery, camera) == dark).all()
    assert (expected != dark).any()


def test_a_brazier_brings_its_own_warm_flickering_light(room):
    scenery = MapRenderer(room(prop(BRAZIER, 320, 180)))
    red, _, blue = ground(scenery)[345:365, 175:185].mean(axis=(0, 1))
    assert red > blue
    assert len({ground(scenery, seconds=tenth / 10)[375:385, 175:185].sum() for tenth in range(10)}) > 1
    near, far = scenery.tint_at(340, 320), scenery.tint_at(-900, 9000)
    assert near[0] > far[0] > 200


def test_a_pillar_is_lit_on_the_side_toward_a_fire_and_shades_the_floor_behind(room):
    fire = prop(BRAZIER, 260, 180)
    unshaded = ground(MapRenderer(room(fire)))
    scenery = MapRenderer(room(fire + prop(PILLAR, 320, 180)))
    assert (ground(scenery) - unshaded)[355:375, 176:184, 0].max() < 0
    red = pixels(max((image for _, image, _ in standing(scenery)), key=lambda image: image.height))[..., 0]
    assert red[: len(red) // 2].mean() > 1.5 * red[len(red) // 2 :].mean()


def test_props_in_view_come_back_to_front_at_their_world_depth(room):
    scenery = MapRenderer(room(prop(URN, 100, 180) + prop(URN, 200, 90) + prop(URN, 900, 135)))
    assert [depth for depth, _, _ in standing(scenery)] == [160, 320]


@pytest.mark.parametrize(
    ("gid", "fighter", "fades"),
    [
        (PILLAR, (320, 280), True),
        (PILLAR, (320, 350), False),
        (PILLAR, (380, 280), False),
        (URN, (320, 300), False),
    ],
    ids=["behind", "in front", "beside", "behind something low"],
)
def test_a_tall_prop_fades_only_while_it_hides_a_fighter(room, gid, fighter, fades):
    scenery = MapRenderer(room(prop(gid, 320, 180)))
    seen, alone = (pygame.surfarray.array_alpha(standing(scenery, near)[0].image) for near in ([fighter], []))
    assert (seen.sum() < 0.8 * alone.sum()) if fades else np.array_equal(seen, alone)


def test_a_damaged_image_is_named(room, tmp_path):
    temple = Path(shutil.copytree(TEMPLE, tmp_path / "temple"))
    (temple / "tiles.png").write_text("not a picture")
    with pytest.raises(ContentError, match=r"tiles\.png: image: is unreadable"):
        MapRenderer(room(temple=temple))


DOORWAY = ((100, 200), (200, 200), (200, 216), (100, 216))
SQUARE = ((96, 96), (160, 96), (160, 160), (96, 160))


@pytest.fixture
def fixture():
    """Adds a fixture to a new picture, and returns the picture."""
    fixtures = MapRenderer().dynamic_props

    def fixture(kind, *arguments, camera=(0, 0)):
        picture = RenderQueue(camera, 0.0)
        getattr(fixtures, kind)(picture, *arguments)
        return picture

    return fixture


def painted(picture):
    canvas = pygame.Surface(SCREEN, pygame.SRCALPHA)
    canvas.fblits([*picture.ground, *((image, corner) for _, image, corner in picture.standing)])
    return canvas


@pytest.mark.parametrize("corners", [DOORWAY, tuple((y, x) for x, y in DOORWAY)], ids=["across", "down"])
def test_a_door_sinks_as_it_opens_until_nothing_stands(fixture, corners):
    shut, opening, gone = (fixture("door", corners, openness) for openness in (0, 0.6, 1))
    tops = [painted(picture).get_bounding_rect().top for picture in (shut, opening, gone)]
    assert tops[0] < tops[1] < tops[2]
    assert shut.standing
    assert not gone.standing


@pytest.mark.parametrize("look", ["spikes", "flames", "poison"])
def test_a_hazard_covers_its_ground_and_shows_its_state(fixture, look):
    idle, warning, active = (
        fixture("hazard", look, SQUARE, state, 0.5) for state in ("idle", "warning", "active")
    )
    assert painted(idle).get_bounding_rect().contains((97, 55, 62, 34))
    assert len({(pixels(painted(each)).tobytes(), *each.lights) for each in (idle, warning, active)}) == 3


@pytest.mark.parametrize("kind", ["checkpoint", "exit"])
def test_a_checkpoint_or_an_exit_gives_light_once_it_wakes(fixture, kind):
    assert [len(fixture(kind, (100, 100), awake).lights) for awake in (False, True)] == [0, 1]


def test_a_pots_shards_fly_then_lie_still(fixture):
    whole, flying, fallen, later = (fixture("pot", (100, 200), age) for age in (None, 0.1, 2, 1e9))
    assert len(whole.standing) == 1 < len(flying.standing)
    assert not fallen.standing
    assert fallen.ground == later.ground


def test_a_fixture_out_of_view_adds_nothing(fixture):
    assert fixture("hazard", "flames", SQUARE, "active", 0.5, camera=(900, 0)) == RenderQueue((900, 0), 0.0)

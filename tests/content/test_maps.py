"""Tiled maps become levels, and whatever cannot be read rightly is refused with its place and its cure."""

import base64
import gzip
import random
import re
import shutil
import struct
import subprocess
import sys
import zlib

import pygame
import pymunk
import pytest
from pymunk import Vec2d

from game.content import links
from game.content.errors import ContentError
from game.content.level import TILE, Spawn, Start
from game.content.paths import LEVELS
from game.content.tiled import load_level, read_map
from game.content.tiled.adapter import zstd

ARENA = LEVELS / "arena.tmx"
START = '<object id="1" type="start" x="240" y="126"><point/></object>'
SOLID, WATER, POST = 1, 2, 3
MIRRORED, UPSIDE_DOWN = 1 << 31, 1 << 30
TILES = """name="t" tilewidth="32" tileheight="18" tilecount="4" columns="4">
<image source="tiles.png" width="128" height="18"/>
<tile id="0"><objectgroup><object id="1" width="32" height="18"/></objectgroup></tile>
<tile id="1"><objectgroup><object id="1" width="32" height="18">
<properties><property name="low" type="bool" value="true"/></properties></object></objectgroup></tile>
<tile id="2"><objectgroup><object id="1" width="9" height="9"/></objectgroup></tile>
</tileset>"""


def properties(**values):
    entries = "".join(f'<property name="{name}" value="{value}"/>' for name, value in values.items())
    return f"<properties>{entries}</properties>"


def spawner(x=100, y=90, **values):
    return f'<object id="7" type="spawner" x="{x}" y="{y}">{properties(**values)}<point/></object>'


def objects(*entries):
    return f"<objectgroup>{''.join(entries)}</objectgroup>"


def layer(*rows, attributes=""):
    cells = ",".join(str(gid) for row in rows for gid in row)
    size = f'width="{len(rows[0])}" height="{len(rows)}"'
    return f'<layer name="ground" {size} {attributes}><data encoding="csv">{cells}</data></layer>'


def boxes(level):
    """Left, top, right and bottom of each wall."""
    spans = [list(zip(*wall.corners, strict=True)) for wall in level.walls]
    return sorted((min(xs), min(ys), max(xs), max(ys)) for xs, ys in spans)


@pytest.fixture
def write(tmp_path):
    """Writes an 8 × 8 map whose `body` is on line 3, then makes each of the `changes` to its text."""
    pygame.image.save(pygame.Surface((128, 18)), tmp_path / "tiles.png")
    (tmp_path / "t.tsx").write_text(f"<tileset {TILES}")

    def write(body="", *changes):
        text = (
            '<map orientation="orthogonal" width="8" height="8" tilewidth="32" tileheight="18">\n'
            f'<tileset firstgid="1" source="t.tsx"/>\n{body}\n{objects(START)}</map>'
        )
        for old, new in changes:
            text = text.replace(old, new)
        (tmp_path / "room.tmx").write_text(text, encoding="utf-8")
        return tmp_path / "room.tmx"

    return write


def problems(path):
    with pytest.raises(ContentError) as raised:
        load_level(path)
    return raised.value.problems


def test_map_pixels_become_world_units(write):
    level = load_level(write(properties(title="A Room"), ("<point/>", properties(facing=90))))
    assert (level.name, level.title) == ("room", "A Room")
    assert level.starts == (Start((240, 224), (0, 1)),)


def test_spawners_are_grouped_by_wave_and_ordered_by_delay(write):
    entries = spawner(character="c", wave=2), spawner(character="b", delay=1.5), spawner(character="a")
    first, second = load_level(write(objects(*entries))).waves
    assert first.spawns == (Spawn("a", (100, 160)), Spawn("b", (100, 160), 1.5))
    assert second.spawns == (Spawn("c", (100, 160)),)


def test_neighbouring_tiles_merge_but_low_ones_stay_apart(write):
    level = load_level(write(layer([SOLID, SOLID, WATER], [SOLID, SOLID, WATER])))
    assert boxes(level) == [(0, 0, 64, 64), (64, 0, 96, 64)]
    assert [wall.low for wall in level.walls] == [False, True]


@pytest.mark.parametrize("seed", range(10))
def test_merged_walls_cover_each_blocked_cell_once_and_no_other(write, seed):
    choose = random.Random(seed).choice
    rows = [[choose([0, SOLID, SOLID]) for _ in range(6)] for _ in range(6)]
    walls = boxes(load_level(write(layer(*rows))))
    for row, column in ((row, column) for row in range(6) for column in range(6)):
        x, y = (column + 0.5) * TILE, (row + 0.5) * TILE
        assert (
            sum(left < x < right and top < y < bottom for left, top, right, bottom in walls)
            == rows[row][column]
        )


@pytest.mark.parametrize(
    ("flip", "box"),
    [(0, (0, 0, 9, 16)), (MIRRORED, (23, 0, 32, 16)), (UPSIDE_DOWN, (0, 16, 9, 32))],
)
def test_a_flipped_tile_flips_its_collision_shape(write, flip, box):
    assert boxes(load_level(write(layer([POST | flip])))) == [box]


def test_an_embedded_tilesets_shapes_are_only_where_its_tiles_are(write):
    path = write(layer([0, SOLID]), ('source="t.tsx"/>', TILES))
    assert boxes(load_level(path)) == [(32, 0, 64, 32)]


def test_a_prop_carries_its_footprint_with_alignment_and_offset(write, tmp_path):
    placed = TILES.replace(">", ' objectalignment="bottom"><tileoffset x="2" y="9"/>', 1)
    (tmp_path / "t.tsx").write_text(f"<tileset {placed}")
    path = write(objects(f'<object id="2" gid="{SOLID}" x="100" y="45"/>'))
    assert boxes(load_level(path)) == [(86, 64, 118, 96)]


def test_groups_pass_on_their_offset_and_hidden_walls_still_block(write):
    inner = layer([SOLID], attributes='offsetx="0.5"')
    path = write(f'<group offsetx="10" visible="0"><group offsety="9">{inner}</group></group>')
    assert boxes(load_level(path)) == [(10.5, 16, 42.5, 48)]
    assert not read_map(path).layers[0].style.visible


def test_turned_and_round_walls_keep_their_shape(write):
    turned = '<object id="2" x="50" y="0" width="18" height="10" rotation="90"/>'
    ellipse = '<object id="3" x="100" y="0" width="32" height="18"><ellipse/></object>'
    level = load_level(write(objects(turned, ellipse)))
    assert boxes(level) == [(40, 0, 50, 32), (100, 0, 132, 32)]
    assert [len(wall.corners) for wall in level.walls] == [4, 8]


def test_a_capsule_has_round_ends_and_straight_sides(write):
    (wall,) = load_level(write(objects('<object id="2" width="100" height="18"><capsule/></object>'))).walls
    along_the_top = [x for x, y in wall.corners if y == 0]
    assert 85 < max(along_the_top) - min(along_the_top) < 100


@pytest.mark.parametrize(
    ("change", "box"),
    [
        ('width="64" height="36"', (100, 96, 118, 128)),
        ('rotation="90"', (109, 160, 118, 176)),
        ('width="64" height="18" rotation="180"', (82, 176, 100, 192)),
    ],
)
def test_a_turned_or_stretched_prop_takes_its_footprint_along(write, change, box):
    assert boxes(load_level(write(objects(f'<object gid="{POST}" x="100" y="90" {change}/>')))) == [box]


@pytest.mark.parametrize("seed", range(10))
def test_a_concave_wall_blocks_what_was_drawn_and_no_more(write, seed):
    reach = random.Random(seed).uniform
    star = [Vec2d(reach(15, 60), 0).rotated_degrees(angle) for angle in range(0, 360, 30)]
    points = " ".join(f"{x},{y}" for x, y in star)
    walls = load_level(write(objects(f'<object x="70" y="70"><polygon points="{points}"/></object>'))).walls
    area = sum(pymunk.area_for_poly(wall.corners) for wall in walls)
    assert area == pytest.approx(pymunk.area_for_poly(star) * TILE / 18, rel=1e-3)


def test_a_template_gives_what_its_instance_does_not_say(write, tmp_path):
    (tmp_path / "foe.tx").write_text(f"<template>{spawner(character='brute', delay=1)}</template>")
    instance = f'<object id="2" template="foe.tx" x="32" y="18">{properties(delay=2)}</object>'
    assert load_level(write(objects(instance))).waves[0].spawns == (Spawn("brute", (32, 32), 2),)


def test_a_tile_template_is_renumbered_for_the_map(write, tmp_path):
    template = f'<template><tileset firstgid="1" source="t.tsx"/><object gid="{POST}"/></template>'
    (tmp_path / "post.tx").write_text(template)
    path = write(objects('<object id="2" template="post.tx" y="18"/>'), ('firstgid="1"', 'firstgid="50"'))
    assert boxes(load_level(path)) == [(0, 0, 9, 16)]


def test_class_as_tiled_1_9_saves_it(write):
    assert len(load_level(write("", ('type="start"', 'class="start"'))).starts) == 1


def test_properties_may_have_any_name_or_be_classes(write):
    nested = f'<property name="loot" type="class" propertytype="Loot">{properties(gold=3)}</property>'
    body = properties(width="wide", layers=2).replace("</properties>", f"{nested}</properties>")
    assert read_map(write(body)).properties == {"width": "wide", "layers": "2", "loot.gold": "3"}


PACKERS = {"": bytes, "zlib": zlib.compress, "gzip": gzip.compress, "zstd": zstd.compress}


def packed_layer(name, packed):
    return layer([0, 0]).replace(
        '"csv">0,0', f'"base64" compression="{name}">{base64.b64encode(packed).decode()}'
    )


@pytest.mark.parametrize("name", PACKERS)
def test_packed_layers(write, name):
    path = write(packed_layer(name, PACKERS[name](struct.pack("<2L", 0, SOLID | MIRRORED))))
    assert boxes(load_level(path)) == [(32, 0, 64, 32)]


@pytest.mark.parametrize("name", ["zlib", "gzip", "zstd"])
def test_a_packed_layer_that_is_too_large_cut_off_or_garbled_is_refused(write, name):
    pack = PACKERS[name]
    for packed, cause in [
        (pack(bytes(2**20)), "more than its 2 cells"),
        (pack(bytes(8))[:-1], "cut off"),
        (pack(bytes(7)), "is damaged"),
        (b"not packed at all", "is damaged"),
    ]:
        (problem,) = problems(write(packed_layer(name, packed)))
        assert cause in problem.message


def only_picture(path):
    (placed,) = read_map(path).layers[0].tiles
    return placed.tile.frames[0].picture


@pytest.mark.parametrize(
    ("size", "corner"), [((128, 36), (0, 18)), ((160, 18), (128, 0)), ((64, 54), (0, 36))]
)
def test_tiles_are_counted_on_the_picture_and_not_on_its_written_size(write, tmp_path, size, corner):
    path = write(layer([5]))
    assert "has no tile 4" in problems(path)[0].message
    pygame.image.save(pygame.Surface(size), tmp_path / "tiles.png")
    assert only_picture(path).box == (*corner, 32, 18)


@pytest.mark.parametrize(
    "body",
    [
        f'<tileset firstgid="9"><tile id="0">IMAGE</tile></tileset>{layer([9])}',
        "<imagelayer>IMAGE</imagelayer>",
    ],
    ids=["collection", "image layer"],
)
def test_a_single_picture_has_its_own_size(write, tmp_path, body):
    pygame.image.save(pygame.Surface((40, 50)), tmp_path / "grown.png")
    path = write(body.replace("IMAGE", '<image source="grown.png" width="20" height="20"/>'))
    assert only_picture(path).box == (0, 0, 40, 50)


def test_a_shipped_template_works_with_the_shipped_tileset_or_a_copy_of_it(tmp_path, write, monkeypatch):
    shipped, own = tmp_path / "game/levels/theme", tmp_path / "mine/levels/theme"
    monkeypatch.setattr(links, "LEVELS", shipped.parent)
    for folder in shipped, own:
        folder.mkdir(parents=True)
    for name in "t.tsx", "tiles.png":
        shutil.move(tmp_path / name, shipped)
    template = f'<template><tileset firstgid="1" source="t.tsx"/><object gid="{POST}"/></template>'
    (shipped / "post.tx").write_text(template)
    path = write(objects('<object id="2" template="theme/post.tx" y="18"/>'), ("t.tsx", "theme/t.tsx"))
    path = path.rename(own.parent / path.name)
    assert boxes(load_level(path)) == [(0, 0, 9, 16)]

    (own / "t.tsx").write_text("<tileset " + TILES.replace('width="9"', 'width="20"'))
    assert boxes(load_level(path)) == [(0, 0, 20, 16)]
    assert only_picture(path).file == shipped / "tiles.png"


def test_an_infinite_map_reaches_as_far_as_the_16_by_16_chunks_that_it_uses(write):
    chunks = (f'<chunk x="{x}" y="{x}" width="2" height="1">{SOLID},0</chunk>' for x in (-2, 8))
    path = write(
        f'<layer><data encoding="csv">{"".join(chunks)}</data></layer>', ("<map", '<map infinite="1"')
    )
    assert boxes(load_level(path)) == [(-64, -64, -32, -32), (256, 256, 288, 288)]
    assert read_map(path).bounds == (-16 * 32, -16 * 18, 32 * 32, 32 * 18)


@pytest.mark.parametrize(
    ("body", "advice"),
    [
        (layer([0]).replace('"csv"', '"base64" compression="lzma"'), "Tile Layer Format"),
        (layer([0], attributes='parallaxx="far"'), "not a number"),
        (layer([0], attributes='tintcolor="red"'), "is damaged"),
        (layer([99]), "no tile 98"),
        ('<imagelayer><image source="gone.png"/></imagelayer>', "gone.png"),
        ("<layer></data>", "bad XML"),
        ('<tileset firstgid="9" source="gone.tsx"/>', "gone.tsx"),
        ('<tileset firstgid="9"><image source="gone.png"/></tileset>', "gone.png"),
        (objects('<object template="gone.tx"/>'), "gone.tx"),
        (objects('<object gid="1" width="64000" height="18"/>'), "64000 × 18"),
        (objects('<object gid="4" type="spawner"/>'), "a tile cannot be a spawner"),
        (objects('<object type="spawnr"/>'), "did you mean spawner?"),
        (objects('<object type="wall" x="nan"/>'), "not a number"),
        (objects('<object><polyline points="0,0 9,9"/></object>'), "no area"),
        (objects('<object><polygon points="0,0 20,0 0,20 30,30"/></object>'), "crosses itself"),
        (objects(spawner()), "character"),
        (objects(spawner(character="a", dealy=1)), "dealy"),
        (objects(spawner(character="a", delay=-1)), "delay"),
        (objects(spawner(character="a", wave=3)), "no wave 2"),
        (objects(spawner(x=999, character="a")), "outside the map"),
        (layer([WATER]) + objects(spawner(x=9, y=9, character="a")), "inside a wall"),
    ],
)
def test_a_mistake_is_reported_on_its_line(write, body, advice):
    path = write(body)
    (problem,) = problems(path)
    assert (problem.file, problem.line) == (str(path), 3)
    assert advice in problem.message


@pytest.mark.parametrize(
    ("change", "advice"),
    [
        (("orthogonal", "isometric"), "Orientation"),
        ((' width="8"', ' width="80000"'), "Resize Map"),
        (("<map", '{"map":'), "JSON"),
        ((START, ""), "no hero start"),
    ],
)
def test_an_unusable_map_says_what_to_change(write, change, advice):
    (problem,) = problems(write("", change))
    assert advice in problem.message


def test_every_misplaced_object_is_listed_at_once(write):
    path = write(objects(spawner(x=-5, character="a"), "\n", spawner(character="a", wave=5)))
    with pytest.raises(ContentError) as raised:
        load_level(path)
    assert str(raised.value).splitlines() == [
        f"{path}:3: object 7: this spawner is outside the map",
        f"{path}:4: object 7: is in wave 5, but there is no wave 4",
    ]


def test_a_damaged_map_gives_a_level_or_a_content_error(write):
    polygon = '<object id="3" type="wall" x="9"><polygon points="0,0 9,0 0,9"/></object>'
    body = layer([SOLID, POST]) + objects(spawner(character="a", wave=1), '<object gid="2" y="40"/>', polygon)
    path = write(body, ('source="t.tsx"/>', TILES))
    text, choose = path.read_text(), random.Random(1).choice
    attribute, its_value, cells = r'\w+="[^"]*"', r'(?<==")[^"]*', r"(?<=>)[\d,]+"
    values = [found for part in (attribute, its_value, cells) for found in re.finditer(part, text)]
    outcomes = set()
    for _ in range(200):
        value = choose(values)
        damage = choose(["", "0", "-1", "1e308", "inf", "x", "1.5", "9" * 30, "1,2"])
        path.write_text(text[: value.start()] + damage + text[value.end() :])
        try:
            outcomes.add(load_level(path).name)
        except ContentError:
            outcomes.add("refused")
    assert outcomes == {"room", "refused"}


def test_loading_a_level_prints_nothing(monkeypatch):
    monkeypatch.delenv("PYGAME_HIDE_SUPPORT_PROMPT", raising=False)
    script = f"import pathlib, game.content.tiled as tiled; tiled.load_level(pathlib.Path({str(ARENA)!r}))"
    assert subprocess.run([sys.executable, "-c", script], capture_output=True, check=True).stdout == b""


def test_the_arena_has_two_starts_and_three_growing_waves():
    arena = load_level(ARENA)
    assert (arena.title, len(arena.starts)) == ("The Sunken Temple", 2)
    assert [len(wave.spawns) for wave in arena.waves] == [4, 6, 9]

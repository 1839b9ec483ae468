"""`preview` draws any orthogonal map, and with --tiles-only, draws it as Tiled does."""

import os
import shutil
import subprocess

import numpy as np
import pygame
import pytest
from click.testing import CliRunner
from PIL import Image

from game.cli.main import main
from game.content.paths import LEVELS

MIRRORED, TRANSPOSED = 1 << 31, 1 << 29
SHEET = np.dstack([np.random.default_rng(0).integers(256, size=(32, 64, 3)), np.full((32, 64), 255)])
CELLS = "1,2,3,4,5,6,7,8"
LAYER = f'<layer name="ground" width="4" height="2"><data encoding="csv">{CELLS}</data></layer>'
MAP = f"""<map orientation="orthogonal" renderorder="right-down"
width="4" height="2" tilewidth="16" tileheight="16">
<tileset firstgid="1" name="sheet" tilewidth="16" tileheight="16" tilecount="8" columns="4">
<image source="sheet.png" width="64" height="32"/></tileset>
<tileset firstgid="9" name="images" tilewidth="64" tileheight="32" tilecount="1" columns="0">
<tile id="0"><image source="sheet.png" width="64" height="32"/></tile></tileset>
{LAYER}</map>"""

needs_tiled = pytest.mark.skipif(not shutil.which("tmxrasterizer"), reason="needs Tiled's tmxrasterizer")


@pytest.fixture
def write(tmp_path):
    """Writes MAP with each old text replaced by the new one after it."""
    folder = tmp_path / "níveau 地図"
    folder.mkdir()
    Image.fromarray(SHEET.astype(np.uint8)).save(folder / "sheet.png")

    def write(*changes):
        text = MAP
        for old, new in zip(changes[::2], changes[1::2], strict=True):
            assert old in text
            text = text.replace(old, new, 1)
        (folder / "carte é.tmx").write_text(text, encoding="utf-8")
        return folder / "carte é.tmx"

    return write


@pytest.fixture
def preview(tmp_path, no_devices):
    def preview(path, *options):
        result = CliRunner().invoke(
            main, ["preview", str(path), "--png", str(tmp_path / "ours.png"), *options]
        )
        assert result.exit_code == 0, result.output
        return rgba(tmp_path / "ours.png")

    yield preview
    pygame.display.quit()


def rgba(path):
    with Image.open(path) as image:
        return np.array(image.convert("RGBA")).astype(int)


def tiled_export(path, png):
    hidden = [f"--hide-layer={name}" for name in ("props", "lights", "fight")]
    offscreen = os.environ | {"QT_QPA_PLATFORM": "offscreen"}
    subprocess.run(
        ["tmxrasterizer", "--no-smoothing", *hidden, path, png],
        env=offscreen,
        check=True,
        capture_output=True,
    )
    return rgba(png)


OVERLAPPING = CELLS, f"9,1,{9 | TRANSPOSED},2,3,{9 | MIRRORED},4,5"
CASES = {
    "flips": (CELLS, ",".join(str(1 | flip << 29) for flip in range(8))),
    "large tiles": OVERLAPPING,
    "render order": (*OVERLAPPING, "right-down", "left-up"),
    "small cells": ('tilewidth="16" tileheight="16"', 'tilewidth="10" tileheight="7"'),
    "margin and spacing": (
        'tileheight="16" tilecount',
        'tileheight="12" margin="2" spacing="3" tilecount',
        "7,8",
        "1,2",
    ),
    "tile offset": ("</tileset>", '<tileoffset x="2" y="-3"/></tileset>'),
    "layer offset": ("<layer", '<layer offsetx="-3.5" offsety="2.25"'),
    "group": (LAYER, f'<group offsetx="8" opacity="0.5" tintcolor="#ff8040">{LAYER}</group>'),
    "hidden layer": ("<layer", '<layer visible="0"'),
    "parallax": ("<layer", '<layer parallaxx="0.5"'),
    "unmeasured image": (' width="64" height="32"', ""),
    "clear colour": ("<image", '<image trans="{:02x}{:02x}{:02x}"'.format(*SHEET[3, 3])),
    "infinite": (
        "<map",
        '<map infinite="1"',
        CELLS,
        f'<chunk x="-18" y="3" width="4" height="2">{CELLS}</chunk>',
    ),
}


@needs_tiled
@pytest.mark.parametrize("case", CASES)
def test_tiles_only_matches_tileds_export(write, preview, tmp_path, case):
    path = write(*CASES[case])
    ours, theirs = preview(path, "--tiles-only"), tiled_export(path, tmp_path / "tiled.png")
    np.testing.assert_allclose(ours, theirs, atol=2)  # the two round see-through colours differently


@needs_tiled
@pytest.mark.parametrize("name", ["arena", "training"])
def test_a_shipped_map_draws_as_it_does_in_tiled(preview, tmp_path, name):
    path = LEVELS / f"{name}.tmx"
    assert abs(preview(path, "--tiles-only") - tiled_export(path, tmp_path / "tiled.png")).max() <= 2


def test_a_map_that_is_no_level_is_drawn_in_its_own_colours(write, preview):
    path = write("</map>", '<objectgroup><object type="dragon" x="3"/></objectgroup></map>')
    assert abs(preview(path) - SHEET).max() <= 2


def test_an_image_layer_repeats_and_is_not_a_tile_layer(write, preview):
    path = write(LAYER, '<imagelayer offsetx="5" repeatx="1"><image source="sheet.png"/></imagelayer>')
    assert abs(preview(path) - np.roll(SHEET, 5, axis=1)).max() <= 2
    assert not preview(path, "--tiles-only").any()


def test_a_tile_object_is_turned_and_stretched(write, preview):
    path = write(LAYER, '<objectgroup><object gid="1" width="32" height="32" rotation="90"/></objectgroup>')
    assert abs(preview(path)[:32:2, :32:2] - np.rot90(SHEET[:16, :16], -1)).max() <= 2


def test_a_tile_may_be_part_of_an_image_and_shrink_to_the_grid(write, preview):
    part = '<tile id="0"', '<tile id="0" x="32" width="32"', 'name="images"', 'tilerendersize="grid"'
    ours = preview(write(*part, CELLS, "9,0,0,0,0,0,0,0"), "--tiles-only")
    assert {*map(tuple, ours[:16, :16].reshape(-1, 4))} <= {*map(tuple, SHEET[:, 32:].reshape(-1, 4))}
    assert not ours[:, 16:].any()


@pytest.mark.parametrize("options", [[], ["--tiles-only"]])
def test_a_layer_blends_in_its_mode(write, preview, options):
    path = write(LAYER, LAYER + LAYER.replace("<layer", '<layer mode="multiply"'))
    assert abs(preview(path, *options) - SHEET**2 / 255).max() <= 3


def test_a_map_that_cannot_be_drawn_names_the_setting_to_change(write, tmp_path):
    path = write("orthogonal", "isometric")
    result = CliRunner().invoke(main, ["preview", str(path), "--png", str(tmp_path / "out.png")])
    assert result.exit_code == 2
    assert "Map Properties > Orientation" in result.output
    assert not (tmp_path / "out.png").exists()

"""No command destroys a file, or leaves half of one."""

import errno
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner
from PIL import Image

from game.cli import main
from game.content.paths import ROOT
from game.driver.loading import read_replay
from game.sim.registry import CODE
from tools import capture, contact_sheet

MAP = """<map orientation="orthogonal" width="4" height="4" tilewidth="32" tileheight="18">
<tileset firstgid="1" name="own" tilewidth="32" tileheight="18" tilecount="1" columns="1">
<image source="tiles.png" width="32" height="18"/></tileset>
<objectgroup><object type="start" x="40" y="40"/><object type="exit" width="9" height="9"/></objectgroup>
</map>"""
SIM = "sim yard.tmx --bot idle --ticks 1 --record"
PREVIEW = "preview yard.tmx --png"
PLAY = "play yard.tmx --ticks 1"
BALANCE = "balance yard.tmx --bot idle --runs 1 --ticks 1 --workers 1 --html"
OUTPUTS = [
    (main, f"{SIM} FILE", ".axr"),
    (main, f"{PLAY} --record FILE", ".axr"),
    (main, f"{PLAY} --screenshot FILE", ".png"),
    (main, f"{PREVIEW} FILE", ".png"),
    (main, f"{BALANCE} FILE", ".html"),
    (capture.main, "--level yard.tmx shot FILE 1", ".png"),
    (capture.main, "--level yard.tmx film FILE 0 2", ".webp"),
    (contact_sheet.main, "hero light_1 --every 8 --out FILE", ".png"),
]
each_output = pytest.mark.parametrize(("program", "line", "suffix"), OUTPUTS, ids=[row[1] for row in OUTPUTS])
needs_dev_full = pytest.mark.skipif(sys.platform != "linux", reason="only Linux has /dev/full")


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch, no_devices):
    monkeypatch.chdir(tmp_path)
    Path("yard.tmx").write_text(MAP)
    Image.new("RGB", (32, 18), "green").save("tiles.png")


def run(line, program=main):
    return CliRunner().invoke(program, line.split(), catch_exceptions=False)


def files():
    return {path: path.read_bytes() for path in Path().rglob("*") if path.is_file()}


def fill_disk(monkeypatch, room=0):
    """Files of more than `room` bytes no longer fit."""

    def fsync(descriptor):
        if os.fstat(descriptor).st_size > room:
            raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "fsync", fsync)


@each_output
def test_an_earlier_output_is_kept_beside_the_new_one(program, line, suffix):
    Path(f"out{suffix}").write_bytes(b"the earlier one")
    result = run(line.replace("FILE", f"out{suffix}"), program)

    assert result.exit_code == 0
    assert Path(f"out{suffix}").stat().st_size > 100
    assert Path(f"out.1{suffix}").read_bytes() == b"the earlier one"
    assert f"kept as out.1{suffix}" in result.stderr


@pytest.mark.parametrize("name", ["notes.md", "yard.tmx"])
@pytest.mark.parametrize(
    "line", [SIM, PREVIEW, BALANCE, f"{PLAY} --screenshot", f"{PLAY} --record", "host --headless --record"]
)
def test_a_file_of_another_kind_is_refused(line, name):
    Path("notes.md").write_text("Ideas")
    before = files()
    result = run(f"{line} {name}")

    assert (result.exit_code, files()) == (2, before)
    assert f"{name} is not a" in result.stderr


@pytest.mark.parametrize("line", [PREVIEW, f"{PLAY} --screenshot"])
def test_the_maps_own_image_is_refused(line):
    before = files()
    result = run(f"{line} tiles.png")

    assert (result.exit_code, files()) == (2, before)
    assert "tiles.png is an image that yard.tmx uses" in result.stderr


def test_a_map_with_a_shipped_tileset_can_be_previewed_again():
    Path("levels").mkdir()
    shutil.copy(ROOT / "levels/training.tmx", "levels/mine.tmx")
    Path("mine.png").write_bytes(b"the earlier one")
    assert run("preview levels/mine.tmx --tiles-only --png mine.png").exit_code == 0


def test_the_games_own_art_is_refused(monkeypatch):
    Path("assets").mkdir()
    shutil.copy("tiles.png", "assets/hero.png")
    monkeypatch.setattr("game.cli.outputs.ASSETS", Path("assets").resolve())
    before = files()

    assert (run(f"{PREVIEW} assets/hero.png").exit_code, files()) == (2, before)


def test_two_outputs_cannot_share_a_file():
    assert "the same file" in run(f"{PLAY} --record out --screenshot ./out").stderr


@pytest.mark.parametrize("name", ["fight.axr", "fight"])
def test_every_recording_to_one_path_survives_and_the_newest_has_the_path(name):
    for seed in (1, 2, 3):
        assert run(f"{SIM} {name} --seed {seed}").exit_code == 0

    kept = [name.replace("fight", stem) for stem in ("fight.1", "fight.2", "fight")]
    assert [read_replay(Path(each), CODE).seed for each in kept] == [1, 2, 3]


@pytest.mark.parametrize("more", ["", "--bot nobody"])
def test_the_same_result_or_a_mistake_leaves_no_copy(more):
    run(f"{SIM} fight.axr")
    before = files()
    result = run(f"{SIM} fight.axr {more}")

    assert files() == before
    assert "kept" not in result.stderr


@pytest.mark.parametrize(
    ("program", "line", "name"),
    [
        (main, PREVIEW, "map.png"),
        (main, BALANCE, "page.html"),
        (contact_sheet.main, "hero light_1 --every 8 --out", "sheet.png"),
    ],
)
def test_a_full_disk_is_an_error_and_the_earlier_file_stays(monkeypatch, program, line, name):
    Path(name).write_bytes(b"the earlier one")
    before = files()
    fill_disk(monkeypatch, room=100)
    result = run(f"{line} {name}", program)

    assert (result.exit_code, files()) == (2, before)
    assert result.stderr.endswith(f"Error: {name}: No space left on device\n")


def test_a_sweep_is_still_printed_when_its_page_cannot_be_written(monkeypatch):
    fill_disk(monkeypatch)
    assert "0/1" in run(f"{BALANCE} page.html").stdout


def test_init_on_a_full_disk_leaves_whole_files_and_a_second_init_adds_the_rest(monkeypatch):
    with monkeypatch.context() as patch:
        fill_disk(patch, room=8192)
        result = run("init mine")
    assert result.exit_code == 2
    assert result.stderr.startswith("Error: mine")

    fill_disk(monkeypatch, room=2**30)
    run("init mine")
    run("init whole")
    mine, whole = (
        {path.parts[1:]: data for path, data in files().items() if path.parts[0] == top}
        for top in ("mine", "whole")
    )
    assert mine == whole != {}


def test_the_command_that_init_prints_can_be_pasted(words_of, monkeypatch):
    fill_disk(monkeypatch, room=2**30)
    name = "my $HOME & %PATH% (it's)"
    printed = CliRunner().invoke(main, ["init", name]).stdout.splitlines()[-1]
    assert words_of(printed.partition(": ")[2]) == ["axefall", "play", "--content", name]


@needs_dev_full
@pytest.mark.parametrize("line", [SIM, PREVIEW])
def test_a_device_is_written_to_and_its_error_is_named(line):
    result = run(f"{line} /dev/full")
    assert (result.exit_code, result.stderr) == (2, "Error: /dev/full: No space left on device\n")


@needs_dev_full
def test_printing_to_a_full_disk_is_an_error():
    with Path("/dev/full").open("wb") as full:
        done = subprocess.run(
            [sys.executable, ROOT / "main.py", "--help"], stdout=full, stderr=subprocess.PIPE
        )
    assert (done.returncode, done.stderr) == (2, b"Error: cannot write the output: No space left on device\n")

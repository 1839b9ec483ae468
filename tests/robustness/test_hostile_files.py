"""Files made to exhaust the machine, opened by a process that has little memory and time."""

import base64
import gzip
import subprocess
import sys
import zlib

import pytest

from game.content.errors import ContentError
from game.content.paths import ROOT
from game.content.tiled import load_level
from game.content.tiled.adapter import zstd
from game.driver.loading import read_replay
from game.replay.records import ReplayError
from game.sim.registry import CODE

CAPPED = """
import os, resource, sys
os.environ["OPENBLAS_NUM_THREADS"] = "1"
resource.setrlimit(resource.RLIMIT_DATA, (2**30, 2**30))
resource.setrlimit(resource.RLIMIT_CPU, (30, 30))
from click.testing import CliRunner
from game.cli import main
from game.replay import watchdog
watchdog.MAX_SECONDS = 1
for file in sys.argv[1:]:
    command = ["replay", file, "--headless"] if file.endswith(".axr") else ["sim", file, "--bot", "idle"]
    result = CliRunner().invoke(main, command, catch_exceptions=False)
    print(result.exit_code, " ".join(result.stderr.split()))
"""


def tmx(body, side=8):
    size = f'width="{side}" height="{side}" tilewidth="32" tileheight="18"'
    start = '<objectgroup><object type="start" x="40" y="40"><point/></object></objectgroup>'
    return f'<map orientation="orthogonal" {size}>{body}{start}</map>'


def effects_that_each_apply_a_hundred(header, tables, stretch):
    tables["effects"] |= {f"fan{n}": {"also": [f"fan{n + 1}"] * 100} for n in range(9)} | {"fan9": {}}
    stretch["commands"].append([5, {"type": "apply effect", "actor": 1, "effect": "fan0"}])


def effects_that_pile_up(header, tables, stretch):
    tables["effects"] |= {"pile": {"also": ["lump"] * 2001}, "lump": {"duration": "infinite"}}
    stretch["commands"].append([0, {"type": "apply effect", "actor": 1, "effect": "pile"}])


@pytest.mark.skipif(
    sys.platform != "linux", reason="only Linux lets a process cap its memory with RLIMIT_DATA"
)
def test_each_is_refused_within_the_caps(forged, tmp_path):
    header = gzip.decompress(forged(lambda *_: None).read_bytes()).splitlines(keepends=True)[0]
    wide = b'{"line":"resource","key":"","value":[' + b"0," * 4_000_000 + b"0]}\n"
    (tmp_path / "wide.axr").write_bytes(gzip.compress(header + wide * 5, 1))
    bomb = base64.b64encode(zlib.compress(bytes(2**24), 1)).decode()
    layer = f'<layer width="8" height="8"><data encoding="base64" compression="zlib">{bomb}</data></layer>'
    (tmp_path / "bomb.tmx").write_text(tmx(layer))
    packer, zeros = zstd.ZstdCompressor(1), bytes(2**20)
    packed = b"".join(packer.compress(zeros) for _ in range(1100)) + packer.flush()
    layer = layer.replace("zlib", "zstd").replace(bomb, base64.b64encode(packed).decode())
    (tmp_path / "zstd.tmx").write_text(tmx(layer))
    entities = "".join(f'<!ENTITY e{n} "{f"&e{n + 1};" * 10}">' for n in range(12))
    (tmp_path / "laughs.tmx").write_text(f'<!DOCTYPE map [{entities}<!ENTITY e12 "ha">]>{tmx("&e0;")}')
    causes = {
        forged(effects_that_each_apply_a_hundred, "fan.axr"): "steps was stopped: fan0 → fan1",
        forged(effects_that_pile_up, "pile.axr"): "at most 2,000 effects on actor 1",
        tmp_path / "wide.axr": "more than 16,000,000 values",
        tmp_path / "bomb.tmx": "unpacks to more than its 64 cells",
        tmp_path / "zstd.tmx": "unpacks to more than its 64 cells",
        tmp_path / "laughs.tmx": "bad XML",
    }
    done = subprocess.run([sys.executable, "-c", CAPPED, *causes], capture_output=True, text=True, cwd=ROOT)
    assert done.returncode == 0, done.stderr
    for line, (path, cause) in zip(done.stdout.splitlines(), causes.items(), strict=True):
        assert line.startswith("2 ")
        assert cause in line
        assert path.name in line


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda header, tables, stretch: header.update(difficulty="hrad"), "did you mean 'hard'"),
        (lambda header, tables, stretch: header.update(seed=10**400), "seed"),
        (lambda header, tables, stretch: stretch["commands"][0][1].update(player=3), "a player joining"),
        (lambda header, tables, stretch: stretch["records"][0][0].extend([[]] * 8), "length <= 8"),
        (lambda header, tables, stretch: tables["swings"]["axe_wide"].update(path=[[0, 1, 2]] * 65), "64"),
    ],
    ids=["difficulty", "seed", "no hero", "nine players", "long swing"],
)
def test_a_replay_out_of_bounds_is_refused_before_it_is_played(forged, change, cause):
    with pytest.raises(ReplayError, match=rf"(?s)forged\.axr: .*{cause}"):
        read_replay(forged(change), CODE)


SPAWNER = (
    '<object type="spawner" x="9" y="9"><properties><property name="character" value="weakling"/>'
    '<property name="count" value="5000"/></properties><point/></object>'
)
LAKE = (
    '<object type="hazard" width="5000" height="5000">'
    '<properties><property name="kind" value="mire"/></properties></object>'
)
ZIGZAG = " ".join(f"{n},{n % 2}" for n in range(300))


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ('<layer width="9999" height="9999"><data encoding="csv">0</data></layer>', "4,000,000 cells"),
        (f"<objectgroup>{SPAWNER * 5}</objectgroup>", "20,000 enemies"),
        (f'<objectgroup><object><polygon points="{ZIGZAG}"/></object></objectgroup>', "256 corners"),
        ("<group>" * 5000 + "</group>" * 5000, "is damaged"),
        (f"<objectgroup>{LAKE}</objectgroup>", "16,000 tiles"),
    ],
    ids=["cells", "enemies", "corners", "nesting", "hazards"],
)
def test_a_map_past_a_limit_is_refused(tmp_path, body, cause):
    (tmp_path / "big.tmx").write_text(tmx(body))
    with pytest.raises(ContentError, match=rf"big\.tmx:1: .*{cause}"):
        load_level(tmp_path / "big.tmx")


def test_mistakes_in_properties_places_and_the_route_come_in_one_round(tmp_path, rules):
    def spawner(x, **values):
        entries = "".join(f'<property name="{name}" value="{value}"/>' for name, value in values.items())
        return f'\n<object type="spawner" x="{x}" y="40"><properties>{entries}</properties><point/></object>'

    objects = (
        spawner(60, character="guardian", dealy=1, count=-1),
        spawner(60, character="guardain"),
        spawner(220, character="brute"),
        '\n<object type="wall" x="128" y="-9" width="32" height="200"/>',
    )
    (tmp_path / "map.tmx").write_text(tmx(f"<objectgroup>{''.join(objects)}</objectgroup>"))
    with pytest.raises(ContentError) as raised:
        load_level(tmp_path / "map.tmx", rules)
    causes = [(2, "did you mean 'delay'"), (2, "count is '-1'"), (3, "'guardian'"), (4, "no hero can walk")]
    for problem, (line, cause) in zip(raised.value.problems, causes, strict=True):
        assert problem.line == line
        assert cause in problem.message

"""Files made to exhaust the machine, opened by a process that has little memory and time."""

import base64
import gzip
import subprocess
import sys
import zlib

import pytest

from game.content.paths import ROOT
from game.content.tiled.adapter import zstd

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


def effects_that_each_apply_a_hundred(header, tables, stretch):
    tables["effects"] |= {f"fan{n}": {"also": [f"fan{n + 1}"] * 100} for n in range(9)} | {"fan9": {}}
    stretch["commands"].append([5, {"type": "apply effect", "actor": 1, "effect": "fan0"}])


def effects_that_pile_up(header, tables, stretch):
    tables["effects"] |= {"pile": {"also": ["lump"] * 2001}, "lump": {"duration": "infinite"}}
    stretch["commands"].append([0, {"type": "apply effect", "actor": 1, "effect": "pile"}])


@pytest.mark.skipif(
    sys.platform != "linux", reason="only Linux lets a process cap its memory with RLIMIT_DATA"
)
def test_each_is_refused_within_the_caps(forged, tmx, tmp_path):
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

"""The real game in its window: frames, waits and memory. Each run is a process of its own."""

import json
import os
import subprocess
import sys
import time
from functools import partial
from itertools import product
from pathlib import Path
from tempfile import TemporaryDirectory
from timeit import repeat
from typing import Any

from rich.table import Table

from game.content.paths import ROOT
from game.content.units import TICK_RATE
from game.testing import Fight
from tools.benchmarks.baselines import pymunk_baseline
from tools.benchmarks.plays import LATE_BUILD, times_real_time
from tools.benchmarks.timing import best_seconds

# By level: the ticks to draw, and the build.
FRAME_RUNS = {
    "throne": (3000, "none"),
    "horde": (900, "none"),
    "sanctum_nave": (1500, LATE_BUILD),
}
QUICK_COMMANDS = ("--help", "sim arena --bot expert --ticks 1", "check")
RECORDINGS = {"arena": 15, "survival": 15, "campaign": 15, "horde": 1}  # minutes, unless it is won sooner
ENDLESS = {"arena": {"effects.guardian_stats.modifiers.0.magnitude": 10**9}}
MINUTE = 60 * TICK_RATE
ROUNDS = 3


def frames() -> Table:
    table = Table("level", "bot", "median, ms", "× bare 500", "p99 ÷ median", title="A drawn frame")
    for (level, (ticks, build)), bot in product(FRAME_RUNS.items(), ("expert", "masher", None)):
        command = "main.py", "play", level, *(("--bot", bot) if bot else ()), "--ticks", str(ticks), "--json"
        runs = (json.loads(_python(*command, "--build", build)) for _ in range(ROUNDS))
        best = min(runs, key=lambda run: run["frame_ms_median"])
        median, bare = best["frame_ms_median"], best_seconds(pymunk_baseline(500)) * 1000
        figures = (
            f"{median:.2f}",
            f"{median / bare:.2f}",
            f"{best['frame_ms_p99'] / median:.1f}",
        )
        table.add_row(level, bot or "none", *figures)
    return table


def waits() -> Table:
    table = Table("what", "figure", title="Waits")
    launches = [_probe("launch") for _ in range(ROUNDS)]
    table.add_row("launch to title", f"{min(each['at'] for each in launches):.2f} s")
    table.add_row("until the rules have loaded", f"{min(each['loaded'] for each in launches):.2f} s")
    changes = [_probe("level_change") for _ in range(ROUNDS)]
    for what in ("campaign", "level", "descent"):
        table.add_row(f"from the menu into a {what}", f"{min(each[what] for each in changes):.2f} s")
    for command in QUICK_COMMANDS:
        seconds = min(repeat(partial(_python, "main.py", *command.split()), number=1, repeat=ROUNDS))
        table.add_row(f"axefall {command}", f"{seconds:.2f} s")
    table.add_row("a new Fight", f"{best_seconds(Fight) * 1000:.2f} ms")
    table.add_row("sim arena", f"{times_real_time('arena'):.0f} × real time")
    return table


def memory() -> Table:
    table = Table("what", "figure", title="Long plays")
    for level in "campaign", "descent":
        played = _probe(level)
        table.add_row(f"the {level}, drawn, at its peak", f"{played['megabytes']:.0f} MB")
        table.add_row("its slowest level change", f"{played['change']:.2f} s")
    table.add_row("growth over an hour of survival", f"{_probe('survival')['grown']:.0f} MB")
    return table


def viewer() -> Table:
    table = Table("recording", "minutes", "MB", "median seek, ms", "slowest, ms", title="The viewer")
    for level, most_minutes in RECORDINGS.items():
        session = Fight(level=level, bot="expert", invulnerable=True, overrides=ENDLESS.get(level)).session
        session.play_out(most_minutes * MINUTE)
        with TemporaryDirectory() as folder:
            session.save(file := Path(folder, "long.axr"))
            found = _probe("viewer", str(file))
        seeks = (f"{found[which] * 1000:.0f}" for which in ("median", "slowest"))
        table.add_row(level, f"{session.run.tick / MINUTE:.1f}", f"{found['megabytes']:.0f}", *seeks)
    return table


def _probe(name: str, *arguments: str) -> Any:
    return json.loads(_python("-m", "tools.benchmarks.probes", name, repr(time.time()), *arguments))


def _python(*arguments: str) -> bytes:
    """Bytecode is cached whatever this shell says, as it is for a player from the second launch on."""
    with TemporaryDirectory() as home:
        unseen = {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy", "AXEFALL_HOME": home}
        environment = os.environ | unseen | {"PYTHONDONTWRITEBYTECODE": ""}
        return subprocess.check_output([sys.executable, *arguments], cwd=ROOT, env=environment)

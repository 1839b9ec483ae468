"""The real game in its window: frames, waits and memory. Each run is a process of its own."""

import json
import os
import subprocess
import sys
import time
from tempfile import TemporaryDirectory
from typing import Any

from rich.table import Table

from game.content.paths import ROOT
from game.content.units import TICK_RATE
from game.testing import Fight
from tools.benchmarks.timing import best_seconds
from tools.benchmarks.yardsticks import bare_crowd

FRAME_TARGETS = {"throne": (1.25, 3000), "horde": (4.0, 900)}
ROUNDS = 3


def frames() -> Table:
    table = Table("level", "median, ms", "× bare 500", "target", "p99 ÷ median", title="A drawn frame")
    for level, (target, ticks) in FRAME_TARGETS.items():
        command = "main.py", "play", level, "--bot", "expert", "--ticks", str(ticks), "--json"
        best = min((_python(*command) for _ in range(ROUNDS)), key=lambda run: run["frame_ms_median"])
        median, bare = best["frame_ms_median"], best_seconds(bare_crowd(500)) * 1000
        spread = best["frame_ms_p99"] / median
        table.add_row(level, f"{median:.2f}", f"{median / bare:.2f}", f"≤ {target:g}", f"{spread:.1f}")
    return table


def waits() -> Table:
    table = Table("what", "figure", "target", title="Waits")
    launch = min(_probe("launch")["at"] for _ in range(ROUNDS))
    table.add_row("launch to title", f"{launch:.2f} s", "0.5 s")
    table.add_row("a level change", f"{_probe('level_change')['seconds']:.2f} s", "0.3 s")
    table.add_row("a new Fight", f"{best_seconds(Fight) * 1000:.2f} ms", "2 ms")
    table.add_row("sim arena", f"{max(map(_times_real_time, range(ROUNDS))):.0f} × real time", "100 ×")
    return table


def memory() -> Table:
    table = Table("what", "figure", "target", title="Memory")
    table.add_row("the campaign, drawn, at its peak", f"{_probe('campaign')['megabytes']:.0f} MB", "300 MB")
    hour = _probe("survival")
    table.add_row("growth over an hour of survival", f"{hour['grown']:.0f} MB", "")
    table.add_row("of which the recording", f"{hour['recording']:.0f} MB", "all of it")
    return table


def _times_real_time(seed: int) -> float:
    session = Fight(seed, level="arena", bot="expert").session
    start = time.process_time()
    session.play_out(10**5)
    return session.run.tick / TICK_RATE / (time.process_time() - start)


def _probe(name: str) -> Any:
    return _python("-m", "tools.benchmarks.probes", name, repr(time.time()))


def _python(*arguments: str) -> Any:
    with TemporaryDirectory() as home:
        unseen = {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy", "AXEFALL_HOME": home}
        output = subprocess.check_output([sys.executable, *arguments], cwd=ROOT, env=os.environ | unseen)
    return json.loads(output)

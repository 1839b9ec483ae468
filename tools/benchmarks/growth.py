"""The tools at their usual size and at ten times it. No cost should grow faster than its job."""

import random
import re
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

import tomlkit
from rich.table import Table

from game.checking.report import warnings_for
from game.content.folders import DATA
from game.content.loader import ContentLoader
from game.content.overrides import with_overrides
from game.content.paths import LEVELS
from game.content.tiled import load_level, read_map
from game.driver import Session
from game.driver.what_if import WhatIf
from game.lab.reloading.live_content import LiveContent
from game.sim.registry import CODE
from game.sim.snapshot import restore, take_snapshot
from game.testing import Fight
from game.testing.balance import Sweep, run_sweep
from tools.benchmarks.crowds import grid, melee
from tools.benchmarks.timing import Job

Sized = Callable[[int, Path], Job]
"""Makes a job of some multiple of the usual size. It may keep files in the folder."""

MINUTE = 3600
ROUNDS, SEEKS = 3, 60
# One combat entry and the characters' attribute set serve any amount of content.
_COPIED_TABLES = (
    "abilities",
    "ability_sets",
    "characters",
    "effects",
    "montages",
    "projectiles",
    "swings",
    "weapons",
)


def growth() -> Table:
    table = Table("job", "what grows", "usual, ms", "× 10, ms", "ratio", title="Ten times the job")
    for name, grows, make in _JOBS:
        usual, large = (_best(make, times) for times in (1, 10))
        table.add_row(name, grows, f"{usual * 1000:,.1f}", f"{large * 1000:,.1f}", f"{large / usual:.1f}")
    usual, large = (max(_seeks(times)) for times in (1, 10))
    table.add_row(
        "slowest seek",
        "1.5 → 15 minutes",
        f"{usual * 1000:,.1f}",
        f"{large * 1000:,.1f}",
        f"{large / usual:.1f}",
    )
    return table


def _best(make: Sized, times: int) -> float:
    with TemporaryDirectory() as folder:
        job = make(times, Path(folder))
        return min(_seconds(job) for _ in range(ROUNDS))


def _seconds(job: Job) -> float:
    start = time.process_time()
    job()
    return time.process_time() - start


def _more_content(times: int, folder: Path) -> ContentLoader:
    (folder / DATA).mkdir(parents=True)
    shipped = ContentLoader(CODE).rules().data
    for copy in range(1, times):
        tables = {
            t: {f"{name}_copy{copy}": entry for name, entry in shipped[t].items()} for t in _COPIED_TABLES
        }
        (folder / DATA / f"copy{copy}.toml").write_text(tomlkit.dumps(tables), encoding="utf-8")
    return ContentLoader(CODE, folder)


def _reload(times: int, folder: Path) -> Job:
    live_content = LiveContent(_more_content(times, folder), {}, "arena")
    edited = folder / DATA / "edited.toml"
    session, durations = Session(live_content.rules, live_content.level), iter(range(1, 100))

    def reload() -> None:
        edited.write_text(f"[effects.edited]\nduration = {next(durations)}", encoding="utf-8")
        live_content.adopt(live_content.read_disk())
        live_content.apply_to(session)

    return reload


def _check(times: int, folder: Path) -> Job:
    loader = _more_content(times, folder)
    return lambda: warnings_for(loader.rules())


def _map(times: int, folder: Path) -> Job:
    """The arena's tile layers and props, repeated downward."""
    text = (
        (LEVELS / "arena.tmx")
        .read_text(encoding="utf-8")
        .replace('source="', f'source="{LEVELS.as_posix()}/')
    )
    height = read_map(LEVELS / "arena.tmx").bounds[3]

    def lowered(prop: re.Match[str]) -> str:
        return "".join(f"{prop[1]}{float(prop[2]) + copy * height}{prop[3]}" for copy in range(times))

    text = re.sub(r'(<object [^>]*gid=[^>]*? y=")([^"]+)("[^>]*/>)', lowered, text)
    text = re.sub(r'(<(?:map|layer) [^>]*? height=")(\d+)', lambda m: f"{m[1]}{int(m[2]) * times}", text)
    text = re.sub(
        r'(?s)(?<=encoding="csv">)(.*?)(?=</data>)', lambda m: ",".join([m[1].strip()] * times), text
    )
    (folder / "large.tmx").write_text(text, encoding="utf-8")
    return lambda: load_level(folder / "large.tmx")


def _spawn(actors: int) -> Job:
    fights = iter([Fight(invulnerable=True) for _ in range(ROUNDS)])

    def spawn() -> None:
        fight = next(fights)
        for place in grid(actors):
            fight.spawn("guardian", at=place)

    return spawn


def _snapshot(actors: int, effects: int) -> Job:
    buff = {"duration": 999, "modifiers": [{"attribute": "attack_power", "op": "add", "magnitude": 1}]}
    fight = Fight(invulnerable=True, overrides={"effects.buff": buff})
    for index in range(actors):
        guardian = fight.spawn("guardian", at=(60 + index % 10 * 40, index // 10 * 40))
        for _ in range(effects):
            guardian.apply("buff")
    fight.run(ticks=60)
    return lambda: restore(fight.session.run, take_snapshot(fight.session.run))


@cache
def _recorded(times: int) -> Session:
    """A fight that never ends: the hero cannot be hurt, and hardly hurts."""
    harmless = {f"effects.{name}_stats.modifiers.0.magnitude": 10**9 for name in ("guardian", "hero")}
    session = Fight(level="arena", bot="expert", overrides=harmless).session
    session.play_out(times * MINUTE * 3 // 2)
    return session


def _seeks(times: int) -> Iterator[float]:
    viewer, chance = Session.of(_recorded(times).recording), random.Random(times)
    viewer.index(viewer.recording.ticks)
    for _ in range(SEEKS):
        yield _seconds(lambda: viewer.seek(chance.randrange(viewer.recording.ticks)))


def _what_if(times: int, _: Path) -> Job:
    """Until the first change is found, in the last half minute."""
    viewer = Session.of(_recorded(times).recording)
    ticks = viewer.recording.ticks
    viewer.index(ticks)
    changed = with_overrides(viewer.run.rules, {"weapons.axe.base_damage": 99})
    return lambda: WhatIf(viewer, lambda _: changed, ticks - MINUTE // 2).compare(ticks, until_change=True)


def _balance(times: int, _: Path) -> Job:
    return lambda: run_sweep(Sweep("arena", ["idle"], runs=2 * times), ThreadPoolExecutor(1))


_JOBS: list[tuple[str, str, Sized]] = [
    ("reload", "content", _reload),
    ("check of the data", "content", _check),
    ("compile a map", "area, walls, props", _map),
    ("two seconds of a fight", "50 → 500 actors", lambda times, _: melee(grid(50 * times))),
    ("spawning", "50 → 500 actors", lambda times, _: _spawn(50 * times)),
    ("snapshot and restore", "10 → 100 actors", lambda times, _: _snapshot(10 * times, 1)),
    ("snapshot and restore", "10 → 100 effects each", lambda times, _: _snapshot(10, 10 * times)),
    ("what-if", "1.5 → 15 minutes", _what_if),
    ("balance", "2 → 20 fights", _balance),
]

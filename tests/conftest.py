import ctypes
import gc
import gzip
import json
import os
import subprocess
import sys
import tomllib
from functools import cache
from itertools import count
from pathlib import Path

import msgspec
import pytest

from game.bots import make_bot
from game.content.last_build import LastBuild
from game.content.level import Level
from game.content.loader import DATA, ContentLoader
from game.content.overrides import with_overrides
from game.content.paths import LEVELS
from game.content.tiled import compiler
from game.driver import Session
from game.shell import command_line
from game.sim.registry import CODE
from gas.schema import dotted

pytest_plugins = ["pytester", "tests.desktop", "tests.fuzzing", "tests.person"]

MAX_SHARED_RULES = 32
_homes = count()

UNDER_WINE = sys.platform == "win32" and hasattr(ctypes.cdll.ntdll, "wine_get_version")
WINE_LACKS = {
    "test_a_dask_cluster_gives_the_same_report_without_the_callers_files": (
        "the coarse clock of Windows; Dask waits for ever for five equal readings"
    ),
}
"""By a test's name, what it needs that Windows has and Wine does not."""


@pytest.fixture(autouse=True)
def private_home(tmp_path_factory, monkeypatch):
    """Keeps saved games, settings and replays out of the real user folders."""
    home = tmp_path_factory.getbasetemp() / "homes" / str(next(_homes))
    home.mkdir(parents=True)
    monkeypatch.setenv("AXEFALL_HOME", str(home))
    return home


@pytest.fixture(scope="session")
def pinned():
    """Reads a file of tests/pinned as overrides: numbers that stay put when the shipped game is tuned."""

    def overrides(table, *path):
        for key, value in table.items():
            if not path and "." in key:
                yield key, value
            elif isinstance(value, dict):
                yield from overrides(value, *path, key)
            else:
                yield dotted(*path, key), value

    def pinned(name):
        file = Path(__file__).with_name("pinned") / f"{name}.toml"
        return dict(overrides(tomllib.loads(file.read_text(encoding="utf-8"))))

    return pinned


@pytest.fixture(scope="module")
def fight_options(request, pinned):
    """Fights play by the numbers that their module's `pinned` marker names, or else by the shipped ones."""
    marker = request.node.get_closest_marker("pinned")
    return {"overrides": pinned(*marker.args)} if marker else {}


@pytest.fixture(scope="session")
def shipped():
    return ContentLoader(CODE).rules()


@pytest.fixture
def mod(tmp_path):
    """Writes a data file into a content folder, and returns a loader of that folder."""

    def mod(text, name="mine.toml"):
        (tmp_path / DATA).mkdir(parents=True, exist_ok=True)
        (tmp_path / DATA / name).write_text(text, encoding="utf-8")
        return ContentLoader(CODE, tmp_path)

    return mod


@pytest.fixture
def mod_folder(tmp_path):
    """Makes a content folder that holds this TOML, and returns its path."""

    def write(text):
        data = tmp_path / "mod" / DATA
        data.mkdir(parents=True, exist_ok=True)
        (data / "mod.toml").write_text(text, encoding="utf-8")
        return tmp_path / "mod"

    return write


@pytest.fixture(scope="session")
def tmx():
    """The text of a square map with a hero start and this XML."""

    def tmx(body, side=8):
        size = f'width="{side}" height="{side}" tilewidth="32" tileheight="18"'
        start = '<objectgroup><object type="start" x="40" y="40"><point/></object></objectgroup>'
        return f'<map orientation="orthogonal" {size}>{body}{start}</map>'

    return tmx


@pytest.fixture(scope="session")
def recorded_rules(shipped):
    return with_overrides(shipped, {"weapons.axe.base_damage": 16})


@pytest.fixture(scope="session")
def recorded(recorded_rules, tmp_path_factory):
    """A replay file of ten seconds of a bot's play in the arena."""
    path = tmp_path_factory.mktemp("replays") / "fight.axr"
    arena = ContentLoader(CODE).level("arena", recorded_rules)
    with Session(recorded_rules, arena, 1, bot=make_bot("expert", 1)) as session:
        session.record_to(path)
        session.play_out(600)
    return path


@pytest.fixture
def forged(shipped, tmp_path):
    """Writes a replay of standing still, after `change(header, tables, stretch)` has edited it."""

    def forged(change, name="forged.axr"):
        session, path = Session(shipped, Level("floor")), tmp_path / name
        session.play_out(120)
        session.save(path)
        header, revision, stretch, *rest = map(json.loads, gzip.decompress(path.read_bytes()).splitlines())
        change(header, revision["tables"], stretch)
        lines = "".join(json.dumps(line) + "\n" for line in (header, revision, stretch, *rest))
        path.write_bytes(gzip.compress(lines.encode(), 1))
        return path

    return forged


@pytest.fixture(scope="session")
def words_of():
    """The words that a program receives when a line is pasted into sh, or into cmd.exe on Windows."""
    echo = command_line(sys.executable, "-S", "-c", "import json, sys; print(json.dumps(sys.argv[1:]))")

    def words_of(line):
        return json.loads(
            subprocess.run(f"{echo} {line}", shell=True, capture_output=True, check=True).stdout
        )

    return words_of


def pytest_configure(config):
    gc.disable()  # One collection for each test is enough, and saves a tenth of the time.
    config.addinivalue_line("markers", "pinned(name): a module's fights play by tests/pinned/NAME.toml")


def pytest_runtest_setup(item):
    if UNDER_WINE and item.name in WINE_LACKS:
        pytest.skip(f"Wine lacks {WINE_LACKS[item.name]}")


@pytest.hookimpl(tryfirst=True)
def pytest_cmdline_main(config):
    """The whole suite runs on up to four cores, unless `-n 0` says otherwise."""
    option = config.option
    whole = not (option.file_or_dir or option.keyword or option.usepdb or hasattr(config, "workerinput"))
    if whole and getattr(option, "numprocesses", 0) is None:
        option.numprocesses, option.maxprocesses, option.dist = "auto", 4, "loadfile"
        os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # Its idle threads spin, on cores that are busy.


@pytest.fixture(scope="session", autouse=True)
def _equal_rules_are_checked_once():
    """Commands, replays and guests mostly load the same rules again, so they share one frozen library."""
    build, built = LastBuild.library, {}

    def library(last_build, documents, code, kinds):
        if documents._problems or documents.cache:
            return build(last_build, documents, code, kinds)
        key = msgspec.json.encode(documents.data), *code.items()
        data, library = built.pop(key, (None, None))
        if data != documents.data:  # JSON has no infinities or dates.
            data, library = documents.data, build(last_build, documents, code, kinds)
        built[key] = data, library
        if len(built) > MAX_SHARED_RULES:
            del built[next(iter(built))]
        return library

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(LastBuild, "library", library)
        yield


@pytest.fixture(scope="session", autouse=True)
def _shipped_maps_are_read_once():
    """Each `check` reads every one of them."""
    read, read_once = compiler.read_map, cache(compiler.read_map)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(
            compiler, "read_map", lambda path: (read_once if LEVELS in path.parents else read)(path)
        )
        yield


@pytest.fixture(scope="session", autouse=True)
def _frozen_objects_stay_frozen():
    """A full collection of garbage would search all that earlier tests have cached, which takes seconds."""
    gc.freeze()
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(gc, "unfreeze", lambda: None)
        yield


@pytest.fixture(autouse=True)
def _garbage_is_collected_between_tests():
    gc.collect()
    gc.freeze()


@pytest.fixture
def assert_restores():
    """Plays so many ticks twice, from one snapshot, and leaves the fight at their end."""

    def check(fight, ticks):
        __tracebackhide__ = True
        saved = fight.snapshot()
        fight.run(ticks)
        first = fight.checksum()
        fight.restore(saved)
        fight.run(ticks)
        assert fight.checksum() == first, "the restored fight went differently"

    return check

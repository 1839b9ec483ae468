import ctypes
import sys
from itertools import count

import pytest

pytest_plugins = ["pytester", "tests.desktop"]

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

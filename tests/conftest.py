from itertools import count

import pytest

pytest_plugins = ["pytester", "tests.desktop"]

_homes = count()


@pytest.fixture(autouse=True)
def private_home(tmp_path_factory, monkeypatch):
    """Keeps saved games, settings and replays out of the real user folders."""
    home = tmp_path_factory.getbasetemp() / "homes" / str(next(_homes))
    home.mkdir(parents=True)
    monkeypatch.setenv("AXEFALL_HOME", str(home))
    return home

import gzip
import json

import pytest

from game.content.level import Level
from game.content.loader import ContentLoader
from game.driver import Session
from game.sim.registry import CODE


@pytest.fixture(scope="session")
def rules():
    return ContentLoader(CODE).rules()


@pytest.fixture
def forged(rules, tmp_path):
    """Writes a replay of standing still, after `change(header, tables, stretch)` has edited it."""

    def forged(change, name="forged.axr"):
        session, path = Session(rules, Level("floor")), tmp_path / name
        session.play_out(120)
        session.save(path)
        header, revision, stretch, *rest = map(json.loads, gzip.decompress(path.read_bytes()).splitlines())
        change(header, revision["tables"], stretch)
        lines = "".join(json.dumps(line) + "\n" for line in (header, revision, stretch, *rest))
        path.write_bytes(gzip.compress(lines.encode(), 1))
        return path

    return forged

import pytest

from game.content.loader import DATA, ContentLoader
from game.sim.registry import CODE


@pytest.fixture(scope="session")
def shipped():
    return ContentLoader(CODE).rules()


@pytest.fixture
def mod(tmp_path):
    """Writes a data file into a content folder, and returns the folder's catalogue."""

    def mod(text, name="mine.toml"):
        (tmp_path / DATA).mkdir(parents=True, exist_ok=True)
        (tmp_path / DATA / name).write_text(text, encoding="utf-8")
        return ContentLoader(CODE, tmp_path)

    return mod

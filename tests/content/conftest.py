import pytest

from game.content.catalogue import DATA, Catalogue
from game.sim.behaviours import CODE


@pytest.fixture(scope="session")
def shipped():
    return Catalogue(CODE).rules()


@pytest.fixture
def mod(tmp_path):
    """Writes a data file into a content folder, and returns the folder's catalogue."""

    def mod(text, name="mine.toml"):
        (tmp_path / DATA).mkdir(parents=True, exist_ok=True)
        (tmp_path / DATA / name).write_text(text, encoding="utf-8")
        return Catalogue(CODE, tmp_path)

    return mod

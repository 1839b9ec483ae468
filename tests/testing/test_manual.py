import re
from pathlib import Path

import pytest
from click.testing import CliRunner

from game.cli import main
from game.testing import Actor, Fight

DOCS = Path(__file__).resolve().parents[2] / "docs"
PAGE = (DOCS / "testing.md").read_text(encoding="utf-8")


def test_the_examples_pass_as_another_projects_tests(pytester, monkeypatch):
    monkeypatch.setenv("PYTEST_DISABLE_PLUGIN_AUTOLOAD", "1")
    examples = re.findall(r"^```python\n(.*?)^```$", PAGE, re.MULTILINE | re.DOTALL)
    pytester.makepyfile("\n\n".join(examples))
    pytester.runpytest("-p", "axefall").assert_outcomes(passed=len(examples))


def test_the_page_has_every_public_member():
    members = {name for kind in (Fight, Actor) for name in dir(kind) if not name.startswith("_")}
    assert members - set(re.findall(r"`(\w+)[`(]", PAGE)) == set()


@pytest.fixture
def pit(tmp_path):
    """The level that the manual writes as text."""
    (example,) = re.findall(r"^```xml\n(.*?)^```$", (DOCS / "levels.md").read_text("utf-8"), re.M | re.S)
    (tmp_path / "pit.tmx").write_text(example)
    return tmp_path / "pit.tmx"


def test_the_level_written_as_text_can_be_fought_in(pit):
    fight = Fight(level=pit)
    fight.run_until(lambda: len(fight.enemies) == 2)
    assert fight.hero.position == (64, 192)


def test_preview_draws_a_level_with_a_mistake_and_names_it(pit, no_devices):
    command = ["preview", str(pit), "--png", str(pit.with_suffix(".png"))]
    assert CliRunner().invoke(main, command).output == ""
    pit.write_text(pit.read_text().replace("spawner", "spwaner"))
    result = CliRunner().invoke(main, command)
    assert result.exit_code == 0
    assert 'pit.tmx:5: object 3: unknown Class "spwaner"' in result.stderr

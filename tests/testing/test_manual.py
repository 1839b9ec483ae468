import re
from pathlib import Path

from game.testing import Actor, Fight

PAGE = (Path(__file__).resolve().parents[2] / "docs" / "testing.md").read_text(encoding="utf-8")


def test_the_examples_pass_as_another_projects_tests(pytester, monkeypatch):
    monkeypatch.setenv("PYTEST_DISABLE_PLUGIN_AUTOLOAD", "1")
    examples = re.findall(r"^```python\n(.*?)^```$", PAGE, re.MULTILINE | re.DOTALL)
    pytester.makepyfile("\n\n".join(examples))
    pytester.runpytest("-p", "axefall").assert_outcomes(passed=len(examples))


def test_the_page_has_every_public_member():
    members = {name for kind in (Fight, Actor) for name in vars(kind) if not name.startswith("_")}
    assert members - set(re.findall(r"`(\w+)[`(]", PAGE)) == set()

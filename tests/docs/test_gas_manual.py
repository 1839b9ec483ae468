"""The manual's examples run as shown.

A page's blocks run in order, in one module. A TOML block is written to the file that its first line names,
as a comment. What a Python block prints must be exactly the text block that follows it.
"""

import re
import sys
from pathlib import Path
from types import ModuleType

import pytest

import gas
import gas.net
import gas.schema
from tests.docs.pages import FENCE, text_of

MANUAL = Path(__file__).resolve().parents[2] / "docs" / "gas"
PAGES = sorted(MANUAL.glob("*.md"))


def blocks_of(page):
    text = text_of(page)
    return [(found[1], found[2], text.count("\n", 0, found.start(2))) for found in FENCE.finditer(text)]


@pytest.mark.parametrize("page", [page for page in PAGES if blocks_of(page)], ids=lambda page: page.name)
def test_examples_run_and_print_what_the_page_shows(page, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    module = ModuleType("manual_page")
    monkeypatch.setitem(sys.modules, module.__name__, module)
    printed = ""
    for language, body, lines_before in blocks_of(page):
        place = f"{page.name}:{lines_before}"
        if language == "text":
            assert printed == body, f"{place} is not what the example prints"
            printed = ""
            continue
        assert not printed, f"the example before {place} prints something that the page does not show"
        if language == "toml":
            name = re.match(r"# (\S+\.toml)\n", body)
            assert name, f"{place} should start with its file's name, as a comment"
            Path(name[1]).write_text(body, encoding="utf-8")
        else:
            assert language == "python", f"{place} is in a language that nothing here checks"
            # The padding makes a traceback point at the page's own line.
            exec(compile("\n" * lines_before + body, str(page), "exec"), vars(module))
            printed = capsys.readouterr().out
    assert not printed, f"the last example of {page.name} prints something that the page does not show"


@pytest.mark.parametrize(
    ("package", "page"), [(gas, "reference.md"), (gas.schema, "reference.md"), (gas.net, "network.md")]
)
def test_the_reference_has_every_public_name(package, page):
    quoted = set(re.findall(r"`(\w+)[`(]", text_of(MANUAL / page)))
    assert sorted(set(package.__all__) - quoted) == []

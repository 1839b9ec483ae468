"""Every link, file and command that the manual names is real."""

import re

import click
import pytest

from game.cli import main
from game.content.paths import ROOT
from tests.docs.pages import text_of

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
FOLDERS = ("assets", "docs", "game", "gas", "levels", "tests", "tools")
LINK = re.compile(r"\]\(([\w./-]*)(?:#([\w-]+))?\)")
PATH = re.compile(r"`([a-z_/.-]*(?:/[a-z_.-]*|\.py))`")
COMMAND = re.compile(r"(?:\baxefall|main\.py) ([a-z]+)\b([^`#\n]*)")
READERS_OWN = (
    ".bake_cache",
    "mine/",
    "test_switch.py",
    "mod/",
    "replays/",
    "levels/pit.tmx",
    "assets/data/tuned.toml",
    "behaviours.py",
)
"""Files that a page has the reader, or the game, make."""

each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.relative_to(ROOT).as_posix())


def prose_of(page):
    return re.sub(r"(?ms)^ *```.*?^ *```$", "", text_of(page))


def anchors_of(page):
    headings = re.findall(r"^#+ (.+)$", prose_of(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


@pytest.fixture(scope="module")
def tree():
    return [f"/{path.relative_to(ROOT).as_posix()}" for top in FOLDERS for path in (ROOT / top).rglob("*")]


@each_page
def test_links_lead_somewhere(page):
    for file, anchor in LINK.findall(prose_of(page)):
        target = page.parent / file if file else page
        assert target.exists()
        assert not anchor or anchor in anchors_of(target)


@each_page
def test_named_files_exist(page, tree):
    """A page may leave out the folders that its text has made plain."""
    named = {name.rstrip("/") for name in PATH.findall(prose_of(page)) if not name.startswith(READERS_OWN)}
    elsewhere = {name for name in named if not (ROOT / name).exists()}
    assert {name for name in elsewhere if not any(path.endswith(f"/{name}") for path in tree)} == set()


@each_page
def test_commands_have_the_options_shown(page):
    for name, arguments in COMMAND.findall(text_of(page)):
        command = main.get_command(click.Context(main), name)
        options = {spelling for parameter in command.params for spelling in parameter.opts}
        assert set(re.findall(r"--[a-z-]+", arguments)) <= options

import os
import shutil
import subprocess
import sys
from base64 import b64decode
from html.parser import HTMLParser
from xml.etree import ElementTree

import numpy as np
import pytest
from PIL import Image

from game.testing.balance.charts import Bar, Chart

MARKUP = "<script>go()</script>"
FLAGS = (
    *("headless", "window-size=1000,1600", "no-first-run", "disable-gpu", "disable-quic"),
    *("disable-background-networking", "disable-component-update", "disable-sync"),
)
BAR = (0x3C, 0x78, 0xCC)


class Page(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.tags, self.links, self.text = set(), [], ""
        self.feed(path.read_text(encoding="utf-8"))

    def handle_starttag(self, tag, attributes):
        self.tags.add(tag)
        self.links += [value for name, value in attributes if name in ("src", "href")]

    def handle_data(self, data):
        self.text += data


@pytest.fixture
def page(yard, tmp_path):
    path = tmp_path / "report.html"
    yard.balance(f"--html={path}", "--bot=idle", f"--vary=characters.brute.team='{MARKUP}'", bot="Faulty")
    return path


def test_the_page_holds_its_charts_and_keeps_users_text_as_text(page):
    parsed = Page(page)

    assert not parsed.tags & {"script", "b"}
    assert all(text in parsed.text for text in (MARKUP, "<b>no</b>", "2/2", "0/3", "--seed 2"))
    assert all(text in parsed.text for text in ("A = characters.brute.team", "botAwins"))
    assert [link.partition(",")[0] for link in parsed.links] == ["data:image/svg+xml;base64"] * 5
    for link in parsed.links:
        chart = ElementTree.fromstring(b64decode(link.partition(",")[2]))
        assert any(MARKUP in (label.text or "") for label in chart.iterfind(".//{*}text"))


def test_bars_are_as_long_as_their_values_on_the_charts_axis(page):
    win_rates = ElementTree.fromstring(b64decode(Page(page).links[0].partition(",")[2]))
    marks = {
        group.findtext("{*}text"): float(group.get("transform").removeprefix("translate(").split()[0])
        for group in win_rates.iterfind("{*}g/{*}line/..")
    }
    lengths = [float(bar.get("width")) for bar in win_rates.iterfind(".//{*}rect")]
    assert lengths == pytest.approx([marks["100"] - marks["0"], 0])


@pytest.mark.parametrize(
    ("parts", "grid"),
    [
        ({"a": 0}, [0, 1]),
        ({"a": 1, "b": 2}, [0, 1, 2, 3]),
        ({"a": 9}, [0, 2, 4, 6, 8, 10]),
        ({"a": 4000, "b": 100.5}, [0, 1000, 2000, 3000, 4000, 5000]),
    ],
)
def test_the_axis_holds_the_longest_bar_in_round_steps(parts, grid):
    assert Chart([Bar("short", {}), Bar("long", parts)]).grid == grid


def test_the_page_is_written_even_if_nobody_reads_the_tables(yard, tmp_path):
    command = [sys.executable, "main.py", *yard.arguments(f"--html={tmp_path / 'page.html'}", "--ticks=1")]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
        process.stdout.close()

    assert "0/3" in Page(tmp_path / "page.html").text


def test_a_browser_draws_the_charts(page, tmp_path):
    browser = shutil.which("chromium") or shutil.which("google-chrome")
    if not browser:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("Chromium is not on PATH")
    shot = tmp_path / "page.png"
    flags = [f"--{flag}" for flag in FLAGS]
    flags += ["--no-sandbox"] if hasattr(os, "geteuid") and os.geteuid() == 0 else []
    files = [f"--user-data-dir={tmp_path / 'profile'}", f"--screenshot={shot}", page.as_uri()]
    subprocess.run([browser, *flags, *files], check=True, capture_output=True, timeout=120)

    pixels = np.asarray(Image.open(shot).convert("RGB"), dtype=int)
    lines_with_a_bar = (abs(pixels - BAR).max(axis=2) < 8).sum(axis=1) > 100
    bars = np.count_nonzero(np.diff(lines_with_a_bar.astype(int)) == 1)
    assert bars >= 5

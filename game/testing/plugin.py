"""The pytest plugin. Every pytest run in the environment loads this file, so it imports none of the game."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Generator
from inspect import signature
from typing import TYPE_CHECKING, Any

import pytest

from game.testing.hooks import watchers

if TYPE_CHECKING:
    from game.testing.fight import Fight

_MAX_FIGHTS_REPORTED = 2


def pytest_addoption(parser: pytest.Parser) -> None:
    parser.getgroup("axefall").addoption(
        "--fight-replays", metavar="DIR", help="where failed fights are saved (default: a temporary folder)"
    )


def pytest_configure(config: pytest.Config) -> None:
    config.addinivalue_line(
        "markers", "fight(**options): what the `fight` and `new_fight` fixtures pass to Fight"
    )
    config.pluginmanager.register(FailedFights())


@pytest.fixture
def fight_options() -> dict[str, Any]:
    """Arguments for every fight from a fixture. Redefine it in a conftest.py to share them in a folder."""
    return {}


@pytest.fixture
def new_fight(request: pytest.FixtureRequest, fight_options: dict[str, Any]) -> Callable[..., Fight]:
    """Makes fights. Its keywords go over those of `fight` markers, and those over `fight_options`."""
    from game.testing.fight import Fight
    from game.testing.validation import check_name

    markers = list(request.node.iter_markers("fight"))[::-1]
    if any(marker.args for marker in markers):
        pytest.fail("the fight marker takes keywords only, as in fight(seed=3)", pytrace=False)

    def make(**own: Any) -> Fight:
        __tracebackhide__ = True
        options: dict[str, Any] = {}
        for layer in (fight_options, *(marker.kwargs for marker in markers), own):
            overrides = {**options.get("overrides", {}), **(layer.get("overrides") or {})}
            options |= {**layer, "overrides": overrides}
        for keyword in options:
            check_name("fight option", keyword, signature(Fight).parameters)
        return Fight(**options)

    return make


@pytest.fixture
def fight(new_fight: Callable[..., Fight]) -> Fight:
    """A fresh Axefall fight: an open floor, with the hero at (0, 0). The `fight` marker gives it options."""
    return new_fight()


class FailedFights:
    """Adds a test's last fights to its failure, whether a fixture made them or the test did."""

    def __init__(self) -> None:
        self._fights: deque[Fight] = deque(maxlen=_MAX_FIGHTS_REPORTED)

    @pytest.hookimpl(wrapper=True)
    def pytest_runtest_protocol(self) -> Generator[None, object, object]:
        watchers.append(self._fights.append)
        try:
            return (yield)
        finally:
            watchers.remove(self._fights.append)
            self._fights.clear()

    @pytest.hookimpl(wrapper=True)
    def pytest_runtest_makereport(
        self, item: pytest.Item, call: pytest.CallInfo[None]
    ) -> Generator[None, pytest.TestReport, pytest.TestReport]:
        report = yield
        if report.failed and self._fights and call.excinfo:
            from game.testing.failures import sections

            chosen = item.config.getoption("fight_replays")
            folder = item.config.invocation_params.dir / chosen if chosen else None
            report.sections += sections(self._fights, item.nodeid, str(call.excinfo.value), folder)
        return report

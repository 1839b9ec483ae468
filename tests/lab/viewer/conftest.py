"""A window with the lab attached, on the arena."""

from contextlib import ExitStack
from copy import copy

import pygame
import pytest

from game.cli.options import Content
from game.cli.window import open_window
from game.lab.reloading.live_content import LiveContent

_contents = {}


def shared_content(loader, overrides, level, **options):
    """Reading the rules is most of what opening a window costs, so tests get copies of one reading."""
    key = loader.folders, str(overrides), level
    if key not in _contents:
        _contents[key] = LiveContent(loader, overrides, level, **options)
    content = copy(_contents[key])
    content.listeners = []
    return content


@pytest.fixture
def open_lab(monkeypatch):
    def open_lab(overrides=None, folder=None, **options):
        lab = stack.enter_context(open_window(Content(folder, overrides or {}), "arena", seed=1, **options))
        pygame.event.clear()
        lab.game.start("arena")
        return lab

    monkeypatch.setattr("game.cli.window.LiveContent", shared_content)
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_AUDIODRIVER", "none")
    # Or SDL turns the signal that ends a test run into a quit event, and only the present test fails.
    monkeypatch.setenv("SDL_NO_SIGNAL_HANDLERS", "1")
    with ExitStack() as stack:
        yield open_lab


@pytest.fixture
def lab(open_lab):
    """After five seconds of a bot's play."""
    lab = open_lab({"weapons.axe.base_damage": 16}, bot="expert")
    lab.app.tick()
    lab.game.fight.session.play_out(299)
    lab.app.tick()
    return lab

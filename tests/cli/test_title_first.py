"""From the second launch on, the title answers keys while the rules load behind it."""

import sys
from contextlib import contextmanager

import pygame
import pytest

from game.cli import window
from game.cli.options import Content
from game.content.errors import ContentError, Problem
from game.content.loader import ContentLoader
from game.content.paths import own_content_folder


@pytest.fixture
def title(no_devices, tmp_path, monkeypatch):
    monkeypatch.setattr(window, "cache_path", lambda name: tmp_path / name)
    monkeypatch.setattr(sys, "dont_write_bytecode", False)

    @contextmanager
    def title():
        with window.open_window(Content(None, {}), title_first=True) as lab:
            lab.game.show_title()
            lab.app.draw()
            yield lab

    return title


def picture(lab):
    return pygame.image.tobytes(lab.app.window.canvas, "RGB")


def test_the_early_title_is_the_same_and_a_choice_waits_for_the_rules(title, user_of):
    with title() as lab:
        assert lab.live_content.loading.is_finished
        usual, actions = picture(lab), lab.app.keymap.actions
    with title() as lab:
        user, menu = user_of(lab.app), lab.app.screens[-1].menu
        assert picture(lab) == usual
        user.down("DOWN")
        assert menu.selected.label == "Descent"
        assert not lab.live_content.loading.is_finished
        lab.app.tick()
        lab.game.start("training")
        assert lab.app.keymap.actions == actions
        assert lab.game.fight.run.level.name == "training"


def test_a_changed_file_is_read_first_and_its_mistake_is_shown_at_every_launch(title):
    (file := own_content_folder() / "assets/data/mine.toml").parent.mkdir(parents=True)
    file.write_text("")
    with title():
        file.write_text("[abilities")
    for _ in range(2):
        with title() as lab:
            assert lab.live_content.loading.is_finished
            lab.app.tick()
            assert "mine.toml" in lab.app.toasts.pinned.details[0]


def test_a_failure_behind_the_title_closes_the_window_and_is_reported(title, monkeypatch):
    def fail(*_):
        raise ContentError([Problem("arena.tmx", 3, "", "is broken")])

    with title():
        monkeypatch.setattr(ContentLoader, "level", fail)
    with pytest.raises(ContentError, match="is broken"), title() as lab:
        lab.app.run()

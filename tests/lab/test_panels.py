from itertools import count

import pygame
import pytest

from game.cli.options import Content
from game.cli.window import open_window
from game.replay.records import InputRecord
from game.view.controls.keymap import Keymap
from game.view.controls.keys import SCANCODES


@pytest.fixture
def lab(folder, monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    with open_window(Content(folder, {"weapons.axe.base_damage": 16}), "yard", seed=1, uncapped=True) as lab:
        lab.game.start("yard")
        pygame.event.clear()
        yield lab


def press(lab, *keys, types=False):
    """Each key takes a tick."""
    for key in keys:
        for kind in pygame.KEYDOWN, pygame.KEYUP:
            pygame.event.post(pygame.Event(kind, scancode=SCANCODES["SPACE" if key == " " else key], mod=0))
        if types:
            pygame.event.post(pygame.Event(pygame.TEXTINPUT, text=key.lower()))
        lab.app.handle_events()
        lab.app.tick()
    lab.app.draw()


def test_typing_pauses_the_fight_and_the_loop_leaves_it_alone(lab):
    session = lab.game.fight.session
    press(lab, "F2", "P", "DOWN", "SLASH")
    panel = lab.app.screens[-1]
    assert session.run.tick == 2

    press(lab, *"AXE BASE", types=True)
    press(lab, "RETURN", "M")
    assert session.run.tick == 3, "only Enter, which ended the typing, let it move"
    before = session.checksum()
    press(lab, "RIGHT")
    for _ in range(50):
        lab.app.tick()
    lab.app.draw()
    assert panel.preview.move_preview.session.run.rules.data["weapons"]["axe"]["base_damage"] == 17
    assert panel.preview.move_preview.hits
    assert session.checksum() == before

    press(lab, "F2")
    assert session.run.rules is lab.live_content.rules
    assert {frame.inputs[0] for frame in session.recording.records} == {InputRecord()}


def test_the_inspector_takes_the_arrows_and_shows_every_page(lab):
    press(lab, "F3", "F4", "J")
    inspection, titles = lab.inspector.inspection, []
    for _ in inspection.pages:
        press(lab, "RIGHT", "DOWN")
        titles.append(inspection.page.title)
    assert sorted(titles) == sorted(page.title for page in inspection.pages)
    assert {frame.inputs[0].move for frame in lab.game.fight.session.recording.records} == {(0, 0)}


def test_beside_the_panel_the_fight_keeps_its_rebound_keys(lab):
    lab.app.keymap = Keymap("left-handed", {})
    press(lab, "F2", "P", "C", "RIGHT")
    panel = lab.app.screens[-1]
    assert not panel.editor.browser.place.changes_only
    assert lab.game.fight.session.recording.records[-1].inputs[0].move[0] > 0
    press(lab, "P", "C")
    assert panel.editor.browser.place.changes_only


def test_a_held_key_is_one_undo_and_one_revision(lab, monkeypatch):
    monkeypatch.setattr(pygame.time, "get_ticks", count(step=1000).__next__)  # A repeat is always due.
    session = lab.game.fight.session
    press(lab, "F2", "SLASH")
    press(lab, *"AXE BASE", types=True)
    press(lab, "RETURN", "P", "RIGHT")

    pygame.event.post(pygame.Event(pygame.KEYDOWN, scancode=SCANCODES["RIGHT"], mod=0))
    press(lab, "W", "J", "W")
    pygame.event.post(pygame.Event(pygame.KEYUP, scancode=SCANCODES["RIGHT"], mod=0))
    press(lab, "W")
    damages = [rules.data["weapons"]["axe"]["base_damage"] for rules in session.recording.revisions.values()]
    assert damages == [16, 17, 21]

    lab.app.screens[-1].on_action("undo")
    assert lab.live_content.rules.data["weapons"]["axe"]["base_damage"] == 17

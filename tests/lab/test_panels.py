import pygame
import pytest

from game.cli.options import Content
from game.cli.window import open_window
from game.lab.inspector import panel as inspector_panel
from game.replay.records import InputRecord
from game.view.app import App
from game.view.controls.keymap import Keymap
from game.view.controls.keys import SCANCODES
from game.view.controls.mapping import REPEAT_DELAY, REPEAT_INTERVAL
from game.view.ui.hints import GAP, hint_width, hints_for
from game.view.ui.panel import PADDING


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


def test_typing_pauses_the_fight_and_the_editor_leaves_it_alone(lab):
    session = lab.game.fight.session
    press(lab, "F7", "P", "DOWN", "SLASH")
    assert session.run.tick == 2

    press(lab, *"AXE BASE", types=True)
    press(lab, "RETURN", "M")
    assert session.run.tick == 3, "only Enter, which ended the typing, let it move"
    before = session.checksum()
    press(lab, "RIGHT", "W", "W", "W")
    assert lab.app.screens[-1].panes.preview.player.demo.rules.data["weapons"]["axe"]["base_damage"] == 17
    assert session.checksum() == before

    press(lab, "F2", "P")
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
    press(lab, "F7", "P", "C", "RIGHT")
    panel = lab.app.screens[-1]
    assert not panel.editor.browser.place.changes_only
    assert lab.game.fight.session.recording.records[-1].inputs[0].move[0] > 0
    press(lab, "P", "C")
    assert panel.editor.browser.place.changes_only


def test_a_held_key_is_one_undo_and_one_revision(lab):
    session = lab.game.fight.session
    press(lab, "F7", "SLASH")
    press(lab, *"AXE BASE", types=True)
    press(lab, "RETURN", "P", "RIGHT")

    pygame.event.post(pygame.Event(pygame.KEYDOWN, scancode=SCANCODES["RIGHT"], mod=0))
    press(lab, "W", "J")
    for _ in range(REPEAT_DELAY + 3 * REPEAT_INTERVAL - 2):
        lab.app.tick()
    pygame.event.post(pygame.Event(pygame.KEYUP, scancode=SCANCODES["RIGHT"], mod=0))
    press(lab, "W")
    damages = [rules.data["weapons"]["axe"]["base_damage"] for rules in session.recording.revisions.values()]
    assert damages == [16, 17, 21]

    lab.app.screens[-1].on_action("undo")
    assert lab.live_content.rules.data["weapons"]["axe"]["base_damage"] == 17


def test_the_mouse_works_the_inspector_and_a_click_on_it_is_no_attack(lab, user_of):
    user, panel = user_of(lab.app), lab.inspector.panel
    press(lab, "F3")
    inspection = lab.inspector.inspection
    user.click(panel.list.place_of(2).center)
    assert inspection.cursor(inspection.items()) == 2
    user.click(panel.tabs.places()[3].center)
    assert inspection.page.title == "abilities"
    user.click(inspector_panel.AREA.move(0, 5).midtop)
    user.wait(2)
    records = lab.game.fight.session.recording.records
    assert not any(record.inputs[0].pressed for record in records)
    user.click((100, 100))
    user.wait(1)
    assert records[-1].inputs[0].pressed


def test_the_mouse_picks_and_opens_a_row_of_the_tuning_panel(lab, user_of):
    user = user_of(lab.app)
    press(lab, "F7")
    panel = user.screen
    row, path = panel.list.place_of(3).center, panel.editor.browser.rows[3].path
    user.click(row)
    assert (panel.editor.browser.selected.path, panel.editor.browser.place.path) == (path, ())
    user.click(row)
    assert panel.editor.browser.place.path == path


def test_a_pad_tunes_a_value_undoes_it_and_inspects(lab, user_of):
    user = user_of(lab.app)
    press(lab, "F7", "SLASH")
    press(lab, *"AXE BASE", types=True)
    damages = []
    for button in "PAD_A", "PAD_RIGHT", "PAD_RIGHT", "PAD_X":
        user.press(button)
        damages.append(lab.live_content.rules.data["weapons"]["axe"]["base_damage"])
    assert damages == [16, 17, 18, 17]
    user.press("PAD_B", "PAD_B", "F3", "PAD_RIGHT")
    assert (user.screen, lab.inspector.inspection.page_number) == (lab.game.fight, 1)
    user.press("PAD_R3")
    assert not lab.inspector.is_open


@pytest.mark.parametrize("on_pad", [False, True])
def test_the_inspectors_hints_fit_on_their_line(no_devices, on_pad):
    with App():
        hints = hints_for(inspector_panel.KEYS, inspector_panel.HINTS, on_pad=on_pad)
        assert len(hints) == len(inspector_panel.HINTS)
        assert sum(hint_width(hint) + GAP for hint in hints) - GAP <= inspector_panel.AREA.width - 2 * PADDING

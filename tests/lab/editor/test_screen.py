"""The move editor's screen, by posted keys and clicks."""

import pygame
import pytest

from game.cli.options import Content
from game.cli.window import open_window
from game.lab.editor import row_drawing
from game.lab.editor.last_move import Subject
from game.lab.editor.screen import EditorScreen
from game.lab.editor.state import EditorState
from game.lab.editor.targets import targets_in
from game.sim.commands import Spawn, UseAbility
from game.sim.players.kit import kit_of
from game.testing.moves import move_of
from game.view.app import App
from game.view.ui import tool_style as style

COOLDOWN = "abilities", "slap", "cooldown"
DAMAGE = "abilities", "slap", "containers", "Shared.Event.MeleeHit", "values", "SetByCaller.BaseDamage"


@pytest.fixture
def user(no_devices, tuner, user_of):
    """In the editor, on the ogre's slap, with no fight under it."""
    with App() as app:
        move = move_of(tuner.live_content.rules, "ogre", "slap", "first")
        app.show(EditorScreen(EditorState(app, tuner, move, lambda: "normal"), print))
        user = user_of(app)
        user.wait(0)
        yield user


def go_to(user, path):
    """Returns where the parts of its row are."""
    user.screen.state.selected = path
    user.wait(0)
    rows = user.screen.panes.page.list
    assert rows.selected.path == path
    return row_drawing.parts_of(rows.selected, rows.place_of(rows.index))


def test_a_number_is_dragged_turned_and_typed_and_each_is_one_undo(user, tuner):
    x, y = go_to(user, DAMAGE).value.center
    figures, seen = user.screen.panes.figures, []
    user.wait(2)
    saved = figures.present.damage

    user.post(pygame.MOUSEBUTTONDOWN, button=pygame.BUTTON_LEFT, pos=(x, y))
    for distance in 8, 40:
        user.hover((x + distance, y))
        user.app.tick()
        seen.append(tuner.value(DAMAGE))
    assert figures.is_stale, "nothing is measured while the value moves"
    user.post(pygame.MOUSEBUTTONUP, button=pygame.BUTTON_LEFT, pos=(x + 40, y))
    user.wait(8)
    assert seen == [12, 20]
    assert (figures.present.damage, figures.saved.damage) == (pytest.approx(2 * saved, abs=0.02), saved)

    user.hover((x, y))
    user.scroll(-1)
    user.scroll(-1)
    user.click((x, y))
    user.type("33")
    user.press("RETURN")
    for chord, value in ("W", 33), ("LCTRL+Z", 22), ("LCTRL+Z", 20), ("LCTRL+Z", 10), ("LCTRL+LSHIFT+Z", 20):
        user.press(chord)
        assert tuner.value(DAMAGE) == value


def test_the_page_gathers_the_move_and_edits_lists_defaults_and_refusals(user, tuner, ogre_file):
    state, rows = user.screen.state, user.screen.panes.page.list
    notes = {row.path: row.note for row in rows.items() if row.kind == "heading"}
    assert notes["montages", "slap", "sections", "first"] == notes["swings", "slap"] == "ogre.toml"
    assert notes["effects", "damage"].startswith("shared with")
    assert ("ability_sets", "ogre", "abilities", "0", "input") in [row.path for row in rows.items()]
    assert "actions" not in [row.path[0] for row in rows.items()], "the keys of that input are the hero's"

    owns = "abilities", "slap", "owns"
    user.click(go_to(user, owns).add.center)
    user.type("Shared.Status.Slapping")
    user.press("RETURN")
    assert state.refusal.fix
    assert not tuner.value(owns)
    user.press("LCTRL+E")
    assert tuner.value(owns) == ["Shared.Status.Slapping"]
    user.click(go_to(user, (*owns, "0")).remove.center)
    assert not tuner.value(owns)

    go_to(user, COOLDOWN)
    user.press("LSHIFT+RIGHT", "C")
    assert "3.0 → 4.0" in [each.note for each in state.active.list.options]
    user.press("ESCAPE")
    user.click(user.screen.header.places["save"].center)
    assert "cooldown = 4.0" in ogre_file.read_text()


def test_a_list_is_retyped_as_it_is_shown(user, tuner):
    point = "swings", "slap", "path", "0"
    go_to(user, point)
    user.press("T")
    user.type("mistake")
    user.press("LCTRL+A")
    user.type("-20, 0, 50")
    user.press("RETURN")
    assert tuner.value(point) == [-20, 0, 50]


def test_another_move_plays_though_the_last_was_paused_and_no_toast_covers_the_picker(user):
    player = user.screen.panes.preview.player
    user.app.toasts.show("Reloaded")
    user.press("SPACE", "O")
    assert not player.playing
    assert not user.app.toasts.showing
    user.type("slap second")
    user.press("RETURN")
    assert player.playing


def test_the_picker_finds_a_section_and_a_boons_ability(user):
    state = user.screen.state
    user.press("O")
    listed = {each.value.entry[1] for each in state.active.list.options}
    assert listed == set(state.rules.data["abilities"])
    user.type("slap second big")
    user.press("RETURN")
    assert state.move[:3] == ("slap", "big_ogre", "second")

    boons = (Subject("hero", ("boons", name)) for name in state.rules.data["boons"])
    user.screen.open(next(boons))
    user.wait(1)
    assert state.move.ability != "slap"


def test_it_opens_on_the_last_move_or_a_click_and_leaves_the_fight_paused(no_devices, folder, user_of):
    with open_window(Content(folder, {}), "yard", seed=1, uncapped=True) as lab:
        lab.game.start("yard")
        user, session = user_of(lab.app), lab.game.fight.session

        def opened():
            move = user.screen.state.move
            user.press("F2")
            return move[:3]

        user.press("F2")
        first, hero, _ = opened()
        assert first == next(iter(kit_of(session.run.heroes[0]).values())).name
        user.wait(2)
        assert session.run.tick == 0
        user.press("SPACE")
        user.wait(2)
        assert session.run.tick == 3, "a fight key goes on"
        user.press("F2")
        assert opened()[0] == session.run.heroes[0].system.playback.ability_name

        user.press("P")
        user.wait(40)
        x, y = session.run.heroes[0].position
        ogre = session.command(Spawn("ogre", (x + 40, y), ai=False))
        session.command(UseAbility(ogre, "slap"))
        user.wait(10)
        user.press("F2")
        assert opened() == ("slap", "ogre", "first")

        user.wait(0)
        icon = targets_in(lab.game.fight.world, session.run)[1]
        user.click(icon.area.center)
        assert opened()[:2] == (icon.subject.entry[1], hero)
        user.press("F2")
        assert opened()[0] == icon.subject.entry[1], "nothing has been used since"
        user.press("P")
        user.wait(1)
        user.click(icon.area.center)
        assert user.screen is lab.game.fight, "in a running fight, the click is an attack"

        user.wait(40)
        user.press("F2", "LCTRL+N")
        user.type("Zap")
        user.press("RETURN", "F2")
        user.press(*lab.live_content.rules.actions["zap_key"].keys)
        assert session.run.heroes[0].system.playback.ability_name == "zap", "a new key works at once"

        user.press("F6")
        lab.replays.viewer.seek(10)
        user.press("F2")
        assert user.screen.state.move.character == hero
        user.screen.state.selected = "combat", "default"
        user.press("F7")
        assert user.screen is lab.editors.tables
        user.press("F7")

        lab.app.interactive = True
        lab.editors.tuner.apply({COOLDOWN: 5})
        user.post(pygame.WINDOWCLOSE)
        user.post(pygame.QUIT)
        assert lab.app.screens, "one click on the window's cross sends both"
        user.press("RETURN")
        assert not lab.app.screens
        assert "cooldown = 5" in (folder / "assets/data/ogre.toml").read_text()


def test_a_move_that_becomes_unblockable_says_so_in_its_figures(user, tuner, monkeypatch):
    tuner.apply({("abilities", "slap", "owns"): ["Shared.Status.Unblockable"]})
    user.wait(8)
    written = []
    monkeypatch.setattr(style, "write", lambda canvas, words, *_, **__: written.append(words))
    user.screen.panes.figures.draw(user.app.window.shown)
    assert written[written.index("U") + 1].startswith("was ")


def test_undo_names_a_new_ability_and_redo_opens_it_again(user):
    state = user.screen.state
    user.press("LCTRL+N")
    user.type("Zap")
    user.press("RETURN", "LCTRL+Z")
    assert "abilities.zap" in state.message
    assert state.move.ability != "zap"
    user.press("LCTRL+Y")
    assert state.move.ability == "zap"

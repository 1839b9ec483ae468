"""The script tree, its popups and the New ability dialog, by posted keys and clicks."""

import pygame
import pytest

from game.lab.editor.screen import EditorScreen
from game.lab.editor.script.pane import open_script
from game.lab.editor.state import EditorState
from game.testing import Fight
from game.testing.moves import move_of
from game.view.app import App

SCRIPT = ("scripts", "trial", "do")
WAIT, HIT = {"kind": "wait", "seconds": 1}, {"kind": "hit", "damage": 5, "effects": ["sore"]}


@pytest.fixture
def user(no_devices, tuner, user_of):
    with App() as app:
        move = move_of(tuner.live_content.rules, "ogre", "slap", "first")
        app.show(EditorScreen(EditorState(app, tuner, move, lambda: "normal"), print))
        yield user_of(app)


def enter(user, *texts):
    for text in texts:
        user.type(text)
        user.press("RETURN")


def test_a_lightning_spell_is_made_from_nothing_by_keys(user, tuner, folder):
    state = user.screen.state
    user.press("LCTRL+N")
    enter(user, "Storm Lash")
    user.wait(0)
    enter(user, "chain", "3")
    user.press("A")
    enter(user, "damage", "40 - 10 * ind")  # This Enter completes the word.
    assert state.active.result.value == "40, 30, 20, 10"
    user.press("RETURN", "A")
    enter(user, "cue")
    user.type("lightning")
    heard = []
    user.app.audio.play = lambda name, **_: heard.append(name)
    user.wait(6)
    assert state.active.preview.shown == ("GameplayCue.Element.Lightning", "Beam")
    assert heard
    user.press("RETURN")

    player = user.screen.panes.preview.player
    while len(player.moment.hits) < 4 and player.frame < 60:
        player.step(1)
    assert len({hit.victim for hit in player.moment.hits}) == 4
    user.wait(2)
    assert state.active.tree.glows.keys() == {("0",), ("0", "do", "0"), ("0", "do", "1")}

    user.press("LCTRL+S")
    fight = Fight(content=folder)
    dummies = [fight.spawn("dummy", (60 + 50 * place, 0)) for place in range(5)]
    fight.tap("storm_lash_key")
    fight.run(60)
    assert [dummy["health"] < dummy["max_health"] for dummy in dummies] == [True] * 4 + [False]


def test_the_mouse_nests_a_step_and_changes_its_values(user, tuner):
    state, script = user.screen.state, [HIT, {"kind": "group"}, WAIT]
    tuner.apply({SCRIPT[:2]: {"do": script}})
    open_script(state, SCRIPT)
    user.wait(0)
    tree = state.active.tree

    def place_of(key):
        user.wait(0)
        return next(
            span.center for row in tree.items() for piece, span in tree.spans(row) if piece.key == key
        )

    start, goal = place_of("damage"), tree.anchor(tree.items()[1]).move(0, 3).center
    user.post(pygame.MOUSEBUTTONDOWN, button=pygame.BUTTON_LEFT, pos=start)
    user.hover(goal)
    user.press("W", "ESCAPE")
    user.post(pygame.MOUSEBUTTONUP, button=pygame.BUTTON_LEFT, pos=goal)
    assert tuner.value(SCRIPT) == script
    user.drag(start, goal)
    assert tuner.value(SCRIPT) == [{"kind": "group", "do": [HIT]}, WAIT]
    user.press("LCTRL+Z")
    assert tuner.value(SCRIPT) == script

    user.click(place_of("damage"))
    enter(user, "2 +")
    assert "not applied" in str(state.refusal)
    user.type(" level")
    user.wait(0)
    user.click((1, 1))
    user.click(place_of("effects"))
    enter(user, "sore")
    assert tuner.value(SCRIPT)[0] == {"kind": "hit", "damage": "2 + level"}

    before = tuner.value(SCRIPT)
    for kind, table in ("launch", "projectiles"), ("zone", "zones"):
        user.press("HOME", "A")
        enter(user, kind, "My Own")
        assert "my_own" in tuner.value(SCRIPT)[1].values()
        assert "my_own" in state.rules.data[table]
        user.press("LCTRL+Z")
        assert "my_own" not in state.rules.data[table]
        user.press("LCTRL+Z")
    assert tuner.value(SCRIPT) == before

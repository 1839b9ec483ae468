"""The timeline and the preview, by keys and mouse."""

import pygame
import pytest

from game.lab.editor.preview.demo import Demo
from game.lab.editor.preview.handles import handles_of
from game.lab.editor.screen import EditorScreen
from game.lab.editor.state import EditorState
from game.lab.editor.timeline.chart import chart_of
from game.testing.moves import move_of
from game.view.app import App

SECTION = "montages", "slap", "sections", "first"


@pytest.fixture
def editor(tuner, no_devices, user_of):
    """On the ogre's slap, paused, with the timeline in focus. It has a `user`."""
    with App() as app:
        move = move_of(tuner.live_content.rules, "ogre", "slap", "first")
        screen = EditorScreen(EditorState(app, tuner, move, lambda: "normal"), print)
        app.push(screen)
        screen.user, screen.state.focus = user_of(app), screen.panes.timeline
        screen.user.wait(1)
        screen.user.press("SPACE")
        yield screen


def whole(pixel, across=0):
    return round(pixel[0] + across), round(pixel[1])


def drag_through(user, start, *places):
    user.post(pygame.MOUSEBUTTONDOWN, button=pygame.BUTTON_LEFT, pos=user._in_window(whole(start)))
    for place in places:
        user.hover(place)
        user.wait(1)


def let_go(user, place):
    user.post(pygame.MOUSEBUTTONUP, button=pygame.BUTTON_LEFT, pos=user._in_window(place))
    user.wait(1)


def test_a_drag_shows_in_the_paused_preview_within_two_frames_and_is_one_undo(editor, tuner):
    user, pane, player = editor.user, editor.panes.timeline, editor.panes.preview.player
    user.click((pane.axis.x(6.5), pane.ruler.centery))
    user.wait(1)
    assert (player.frame, len(player.moment.hits)) == (6, 1)
    struck = pygame.image.tobytes(player.picture(), "RGB")

    edge = pane.pixel_of("wind-up")
    drag_through(user, edge, whole(edge, pane.axis.cell))
    user.hover(goal := whole(edge, 5 * pane.axis.cell))
    shown = []
    for _ in range(2):
        user.wait(1)
        shown.append((player.frame, len(player.moment.hits)))
    assert shown == [(6, 0), (6, 0)], "it stays on its frame, which is now in the wind-up"
    assert pygame.image.tobytes(player.picture(), "RGB") != struck
    let_go(user, goal)
    assert tuner.value((*SECTION, "windows", "again", "start")) == 15

    user.press("LCTRL+Z")
    user.wait(1)
    assert not tuner.live_content.edits
    assert (player.frame, len(player.moment.hits)) == (6, 1)

    user.press("PERIOD", "PERIOD", "PERIOD", "COMMA")
    assert player.frame == 8
    user.press("SPACE", "RIGHT")
    assert player.frame >= 8, "an edit does not start it again"


def test_a_window_dragged_past_the_end_stops_there_and_offers_the_fix(editor, tuner):
    user, pane, state = editor.user, editor.panes.timeline, editor.state
    blade = pane.timeline.chart.lane((*SECTION, "windows", "blade"))
    middle = pane.pixel_of(blade, "whole")
    drag_through(user, middle, goal := whole(middle, 16 * pane.axis.cell))
    let_go(user, goal)
    assert state.selected == (*blade.path, "start")
    assert tuner.value((*blade.path, "end")) == 20
    assert "Window blade" in str(state.refusal)
    assert state.refusal.fix.label == "Lengthen the section to 23 frames"
    user.press("LCTRL+E")
    assert [tuner.value(path) for path in ((*blade.path, "start"), (*SECTION, "frames"))] == [20, 23]
    user.wait(1)
    edge = whole(pane.pixel_of("recovery"), 2)
    user.drag(edge, whole(edge, 2 * pane.axis.cell))
    assert pane.timeline.chart.phases["recovery"] == (23, 25), "an empty phase can be dragged out again"

    with state.editing():
        tuner.apply({(*blade.path, "end"): 31})
    assert state.refusal.fix.label == "Lengthen the section to 31 frames"


def test_keys_alone_type_a_phase_and_add_resize_and_delete_a_window(editor, tuner):
    user, added = editor.user, (*SECTION, "windows", "travel")
    user.press("HOME", "DOWN", "RETURN")
    user.type("six")
    user.press("RETURN")
    assert str(editor.state.refusal) == "Type a whole number."
    user.press("ESCAPE", "RETURN")
    user.type("6")
    user.press("RETURN", "A")
    assert tuner.value((*SECTION, "frames")) == 23
    user.type("travel")
    user.press("RETURN", "RIGHT", "LSHIFT+RIGHT", "LALT+RIGHT")
    assert [tuner.value((*added, edge)) for edge in ("start", "end")] == [2, 8]
    user.press("DELETE")
    assert tuner.value(added) is None


def test_a_handle_is_dragged_or_moved_by_keys_and_escape_takes_a_drag_back(editor, tuner):
    user, pane = editor.user, editor.panes.preview
    user.wait(1)
    reach = pane.pixel_of(pane.handles[0])
    drag_through(
        user, reach, goal := whole(pane.viewport.pixel(pane.handles[0].point + pane.handles[0].axis * 20))
    )
    assert pane.handles[0].value == pytest.approx(80, abs=1)
    user.press("ESCAPE")
    let_go(user, goal)
    assert not tuner.live_content.edits
    user.press("LEFT", "DOWN", "LSHIFT+LEFT")
    assert tuner.value(("swings", "slap", "path")) == [[-50, 0, 59], [40, 0, 59]]


def test_a_spell_has_a_dummy_for_each_jump_and_its_handles_reach_formulas_and_variables(tuner):
    chain = {"kind": "chain", "jumps": 3, "radius": "50 * level + 40", "do": [{"kind": "hit", "damage": 1}]}
    do = [
        {"kind": "set", "name": "far", "value": 200},
        {"kind": "set", "name": "pause", "value": 0.5},
        {"kind": "wait", "seconds": "pause"},
        {"kind": "search", "radius": "far", "limit": 1, "do": [chain]},
    ]
    tuner.apply({("abilities", "zap"): {"behaviour": "script", "settings": {"do": do}}})
    rules = tuner.live_content.rules
    demo = Demo(rules, move_of(rules, rules.combat.hero, "zap"), "normal")
    assert len({hit.actor for hit in demo.at(40).hits}) == 4
    assert [(lane.label, lane.end) for lane in chart_of(rules, "zap", None).lanes] == [
        ("wait", 30),
        ("hit", 30),
    ]

    search, jump = handles_of(demo)
    assert search.changes(210) == {("abilities", "zap", "settings", "do", "0", "value"): 210}
    assert jump.value == 50 * demo.stage.granted.level + 40
    assert [value for by in (10, -40) for value in jump.changes(jump.value + by).values()] == [
        "50 * level + 50",
        "50 * level",
    ]


def test_a_move_is_shown_with_no_hero_on_the_floor(editor, tuner):
    rules = tuner.live_content.rules
    tuner.apply({("characters", "big_ogre", "team"): rules.hero(None).team})
    editor.state.open(move_of(rules, "big_ogre", "slap", "second"))
    player = editor.panes.preview.player
    editor.user.wait(1)
    player.seek(6)
    editor.user.wait(1)
    assert not player.demo.stage.run.heroes
    assert len(player.moment.hits) == 1

"""The widget kit, on a screen of the test's own, worked by key, pad and mouse events."""

import random

import pygame
import pytest

from game.view.app import App, Screen
from game.view.controls import MappingContext, bind
from game.view.controls.defaults import MENU, TYPING
from game.view.controls.mapping import REPEAT_DELAY, REPEAT_INTERVAL
from game.view.ui import layout
from game.view.ui.base import Selection
from game.view.ui.hints import draw_hints
from game.view.ui.root import TOOLTIP_DELAY
from game.view.ui.row_list import Row, RowList
from game.view.ui.tabs import Tabs
from game.view.ui.text_field import TextField
from game.view.ui.text_layout import width_of

TABS, LIST, FIELD, HINTS = layout.rows(pygame.Rect(20, 20, 200, 300), 12, 120, 12, 14, gap=8)


class Form(Screen):
    def __init__(self, app):
        self.app, self.rows = app, [Row(f"row {number}") for number in range(50)]
        self.page, self.chosen, self.heard, self.is_typing = 0, [], [], False
        self.tabs = Tabs(["one", "two", "three"], Selection(lambda: self.page, self.turn_to))
        self.list = RowList(lambda: self.rows, on_choose=lambda: self.chosen.append(self.list.index))
        self.field = TextField("old")

    def turn_to(self, page):
        self.page = page

    def contexts(self):
        return [TYPING] if self.is_typing else [MENU, MappingContext(50, bind("attack", "LEFT_CLICK"))]

    def focused(self):
        return [self.field] if self.is_typing else [self.tabs, self.list]

    def on_action(self, action):
        self.heard.append(action)

    def draw(self, canvas, blend):
        for widget, area in (self.tabs, TABS), (self.list, LIST), (self.field, FIELD):
            self.app.ui.draw(canvas, widget, area)
        draw_hints(canvas, self.app.ui, HINTS, self.app.hints(MENU, {"back": "back", "unbound": "nothing"}))


@pytest.fixture
def user(no_devices, user_of):
    with App() as app:
        app.show(Form(app))
        app.draw()
        yield user_of(app)


@pytest.fixture
def form(user):
    return user.screen


def test_a_layout_gives_what_is_left_to_the_parts_that_fill():
    area = pygame.Rect(10, 5, 101, 20)
    parts = layout.columns(area, 20, layout.FILL, layout.FILL, gap=5)
    assert parts == [(10, 5, 20, 20), (35, 5, 35, 20), (75, 5, 36, 20)]
    assert [part.height for part in layout.rows(area, 30, layout.FILL)] == [30, 0]


@pytest.mark.parametrize("keys", ["UP PAGEUP RIGHT RETURN ESCAPE", "PAD_UP PAD_LB PAD_RIGHT PAD_A PAD_B"])
def test_an_action_goes_to_the_first_focused_widget_that_uses_it_or_else_the_screen(user, form, keys):
    user.press(*keys.split())
    assert (form.chosen, form.page, form.heard) == ([39], 1, ["back"])


def test_a_held_key_repeats_until_another_screen_opens(user, form):
    user.down("DOWN")
    user.wait(REPEAT_DELAY + 2 * REPEAT_INTERVAL)
    assert form.list.index == 3
    user.app.push(above := Form(user.app))
    user.wait(REPEAT_DELAY + 2 * REPEAT_INTERVAL)
    assert (form.list.index, above.list.index) == (3, 0)


def test_the_wheel_scrolls_and_a_second_click_chooses(user, form):
    user.hover(LIST.center)
    user.scroll(2)
    assert form.list.visible == range(6, 16)
    user.click(LIST.move(0, 30).midtop)
    assert (form.list.index, form.chosen) == (8, [])
    user.click(LIST.move(0, 30).midtop)
    assert form.chosen == [8]


def test_the_wheel_moves_the_selection_of_a_list_that_fits(user, form):
    del form.rows[3:]
    user.hover(LIST.center)
    user.scroll(5)
    assert form.list.index == 2


def test_the_scroll_bar_is_dragged_even_when_the_mouse_leaves_it(user, form):
    user.drag(LIST.move(2, 2).topright, (600, 350))
    assert (form.list.visible, form.chosen) == (range(40, 50), [])


def test_whatever_is_done_the_selected_row_exists_and_is_in_view(user, form):
    rng, rows = random.Random(1), form.rows

    def pixel():
        return rng.randrange(LIST.x, LIST.right + 6), rng.randrange(LIST.y, LIST.bottom)

    moves = [
        lambda: user.press(rng.choice(["UP", "DOWN", "PAGEUP", "PAGEDOWN", "RETURN"])),
        lambda: user.scroll(rng.randint(-9, 9)),
        lambda: user.drag(pixel(), pixel()),
        lambda: setattr(form, "rows", rows[: rng.choice([0, 1, 9, 10, 11, 50])]),
    ]
    for _ in range(300):
        rng.choice(moves)()
        visible = form.list.visible
        assert len(visible) == min(len(form.rows), 10)
        assert form.list.index in visible or not form.rows


def test_a_click_on_a_widget_is_not_also_a_key(user, form):
    for pixel in form.tabs.places()[2].center, HINTS.move(5, 5).topleft, (500, 200):
        user.click(pixel)
    assert (form.page, form.heard) == (2, ["back", "attack"])


def test_the_mouse_does_not_reach_a_screen_that_is_under_another(user, form):
    user.app.push(Screen())
    for _ in "before the next frame", "after it":
        user.click(form.tabs.places()[2].center)
        user.wait(1)
    assert form.page == 0


def test_a_row_that_is_cut_short_has_a_tooltip_until_a_key_is_pressed(user, form):
    form.rows[0] = Row("a very long label " * 4, "and its value")
    tooltips = []
    for row, ticks in (1, TOOLTIP_DELAY), (0, TOOLTIP_DELAY - 1), (0, TOOLTIP_DELAY):
        user.hover(form.list.place_of(row).center)
        user.wait(ticks)
        tooltips.append(user.app.ui.tooltip.endswith("and its value"))
    assert tooltips == [False, False, True]
    user.press("DOWN")
    assert not user.app.ui.tooltip


def test_text_is_typed_edited_and_pasted_only_while_the_field_is_focused(user, form, monkeypatch):
    monkeypatch.setattr(pygame.scrap, "get_text", lambda: "two\r\nlines")
    user.type("ignored")
    assert form.field.text == "old"
    form.is_typing = True
    user.type("ac")
    user.press("LEFT")
    user.type("bb")
    user.press("BACKSPACE", "HOME", "DELETE", "END", "LCTRL+V")
    assert form.field.text == "bctwo lines"
    user.click((form.field.room.x + width_of("bc"), FIELD.centery))
    user.type(" ")
    assert form.field.text == "bc two lines"


def test_a_long_line_scrolls_to_keep_the_caret_in_view(user, form):
    form.is_typing = True
    user.type("0123456789" * 20)
    for key in "END", "HOME", *["RIGHT"] * 60, "END", *["BACKSPACE"] * 30:
        user.press(key)
        [span] = form.field.spans()
        assert span.start <= form.field.caret <= span.stop
        assert FIELD.width - 20 < width_of(form.field.text[span.start : span.stop]) < FIELD.width

"""Bad data or a failing file is a message, whichever screen meets it."""

import errno

import pygame
import pytest

from game.view.screens.menu_screen import MenuScreen
from game.view.screens.pause import PauseScreen
from game.view.ui.menu import MenuItem
from gas import UnknownNameError

ERRORS = [UnknownNameError("unknown boon 'x'"), OSError(errno.ENOSPC, "No space left on device", "a.axr")]


def raising(error):
    def fail(*_):
        raise error

    return fail


@pytest.mark.parametrize("error", ERRORS, ids=["data", "file"])
def test_a_choice_or_a_page_that_fails_is_explained_and_the_fight_goes_on(player, error):
    choices = [MenuItem("Act", raising(error)), MenuItem("Open", opens=raising(error))]
    player.game.hooks.choices += choices
    player.press("ESCAPE")
    player.choose("Act", "Open")
    [toast] = player.app.toasts.showing
    assert (toast.message, toast.details) == ("That could not be done", [str(error)])
    tick = player.run.tick
    player.choose("Resume")
    assert player.run.tick > tick


@pytest.mark.parametrize("method", ["on_event", "on_action", "on_focus_lost", "tick", "draw"])
def test_no_part_of_a_screen_closes_the_game(player, method):
    player.press("ESCAPE")
    setattr(player.screen, method, raising(ERRORS[0]))
    player.post(pygame.WINDOWFOCUSLOST)
    player.press("DELETE")
    player.wait(1)
    assert isinstance(player.screen, PauseScreen)
    assert player.app.toasts.showing[0].details == ["unknown boon 'x'"]


@pytest.mark.parametrize(("error", "interactive"), [(ERRORS[0], False), (ZeroDivisionError(), True)])
def test_a_bug_or_an_error_that_no_one_would_see_is_raised(person, error, interactive):
    person.app.interactive = interactive
    person.app.push(MenuScreen(person.app, [MenuItem("Act", raising(error))]))
    with pytest.raises(type(error)):
        person.press("RETURN")

"""From the title to the ending and round again."""

import pygame
import pytest

from game.content.paths import LEVELS
from game.sim.commands import Spawn
from game.view.app import App, Screen
from game.view.controls import MappingContext, bind
from game.view.scenery.map_cache import MapCache
from game.view.screens.ending import EndingScreen
from game.view.screens.offer import CARD
from game.view.screens.pause import PauseScreen
from game.view.screens.title import LISTING, TitleScreen
from game.view.ui.menu import ROW_HEIGHT, MenuItem, submenu


def ticks_played(person, ticks):
    before = person.run.tick
    person.wait(ticks)
    return person.run.tick - before


def test_one_press_of_enter_takes_a_newcomer_into_the_campaign(person):
    assert not person.game.has_fought
    person.press("RETURN")
    person.wait(15)
    assert (person.screen, person.run.level.name) == (person.game.fight, "first")


def test_the_mouse_works_the_menus(person):
    person.wait(1)
    person.click((LISTING.centerx, LISTING.y + ROW_HEIGHT * person.labels.index("Arena") + 5))
    person.wait(15)
    assert person.run.level.name == "arena"


def test_a_held_key_repeats(person):
    person.down("DOWN")
    person.wait(26)
    assert person.screen.menu.selected.label == person.labels[2]


def test_the_chosen_difficulty_is_played_and_remembered(launch):
    person = launch()
    person.select("Difficulty")
    person.press("RIGHT")
    person = launch()
    person.choose("Arena")
    assert person.run.difficulty == "hard"


def test_a_difficulty_that_is_gone_becomes_normal(person):
    person.app.change_settings(difficulty="from-a-content-folder")
    person.choose("Arena")
    assert person.run.difficulty == "normal"


def test_single_levels_are_listed_by_title_or_else_by_file_name(person, tmp_path):
    (tmp_path / "torn_map.tmx").write_text("<map")
    person.game.map_cache = MapCache({"throne": LEVELS / "throne.tmx", "torn_map": tmp_path / "torn_map.tmx"})
    person.choose("More modes", "One level")
    assert person.labels[-3:] == ["The Ember Throne", "Torn map", "Back"]


def test_a_level_that_cannot_be_loaded_is_reported_and_the_menu_stays(person):
    person.choose("More modes", "Horde")
    person.wait(1)
    assert isinstance(person.screen, TitleScreen)
    assert "horde.tmx" in person.app.toasts.showing[0].message


@pytest.mark.parametrize("key", ["ESCAPE", "F1", "PAD_START"])
def test_the_fight_stands_still_under_the_pause_menu_and_the_keys(player, key):
    player.press(key)
    assert ticks_played(player, 5) == 0
    player.press(key)
    assert ticks_played(player, 5) == 5


def test_losing_focus_pauses(player):
    player.post(pygame.WINDOWFOCUSLOST)
    assert isinstance(player.screen, PauseScreen)


def test_quitting_from_the_pause_menu_ends_the_loop(player):
    player.press("ESCAPE", "UP", "RETURN")
    assert player.app.screens == []


def test_death_offers_the_checkpoint_within_two_seconds_but_not_to_a_hammered_key(player):
    player.reach_the_checkpoint()
    shrine = player.hero.position
    player.kill(player.hero)
    player.wait(5)
    player.press("RETURN")
    assert isinstance(player.screen, EndingScreen)
    player.wait(110)
    player.press("RETURN")
    assert player.hero.alive
    assert player.hero.position == pytest.approx(shrine, abs=40)
    assert ticks_played(player, 5) == 5


@pytest.mark.parametrize(("keys", "card"), [("RETURN", 0), ("RIGHT RETURN", 1), ("PAD_LEFT PAD_A", 2)])
def test_a_boon_is_chosen_and_the_next_level_begins(player, keys, card):
    player.clear_the_level()
    offer = [each.name for each in player.run.players[0].offer]
    player.press(*keys.split())
    player.wait(2)
    assert (player.run.players[0].boons, player.run.level.name) == ([offer[card]], "second")


def test_a_click_takes_the_card_under_it_and_no_other(player):
    player.clear_the_level()
    offer = [each.name for each in player.run.players[0].offer]
    player.click((5, 5))
    player.wait(2)
    player.post(pygame.MOUSEMOTION, pos=(0, 0))
    player.click((500, CARD.centery))
    player.wait(4)
    assert player.run.players[0].boons == [offer[2]]


def test_a_bot_needs_no_key_between_levels_and_ends_as_it_does_unwatched(launch):
    person = launch(bot="expert")
    person.game.start("campaign")
    unwatched = person.game.new_session("campaign", "normal")
    unwatched.play_out(5000)
    while person.run.tick < unwatched.run.tick:
        person.app.tick()
    assert (person.run.outcome, person.session.checksum()) == ("won", unwatched.checksum())


def test_music_follows_the_situation(player, monkeypatch):
    asked = []
    monkeypatch.setattr(player.app.audio, "music", asked.append)
    player.wait(15)
    player.walk_to(player.run.level.encounters[0].triggers[0])
    player.wait(15)
    player.session.command(Spawn("colossus", (2000, 2000), ai=False))
    player.wait(15)
    player.kill(player.hero)
    player.wait(2)
    assert list(dict.fromkeys(asked)) == ["exploration", "combat", "boss", None]


def test_a_higher_layer_can_add_keys_and_pages_of_any_length(player):
    heard = []

    class Inspector(Screen):
        def contexts(self):
            return [MappingContext(50, bind("inspect", "F12"))]

        def on_action(self, action):
            heard.append(action)

    tools = [MenuItem(f"Tool {number}", lambda number=number: heard.append(number)) for number in range(40)]
    player.game.hooks.overlays.append(Inspector())
    player.game.hooks.choices.append(submenu("Tools", lambda: tools))
    player.press("F12", "ESCAPE")
    player.choose("Tools", "Tool 39")
    player.click((320, 288))  # the last row in view, now that the page has scrolled
    player.press("ESCAPE")
    assert (heard[0], heard[-2:]) == ("inspect", [39, 39])
    assert "Resume" in player.labels


def test_the_window_coming_up_is_not_taken_for_the_player_leaving(no_devices):
    with App():
        assert not pygame.event.peek(pygame.WINDOWFOCUSLOST)

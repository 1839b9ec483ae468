"""The HUD and the menus learn a hero's kit from data."""

import pygame
import pytest
from msgspec.structs import replace

from game.app.flow import GameFlow
from game.content.key_names import KEYS, PAD_BUTTONS
from game.content.level import Level
from game.driver import Session
from game.scene.values import Timer
from game.testing import Fight
from game.testing.loading import load_rules
from game.view.assets.library import character_atlas, portrait
from game.view.controls import keys
from game.view.controls.keymap import RESERVED, Keymap
from game.view.hud import abilities
from game.view.screens.skill_rack import SkillRackScreen
from tests.app.test_kit import KIT, kit

YARD = Level("arena", racks=((20, 0),), mode="training")


@pytest.fixture
def rules(mod_folder):
    return load_rules(mod_folder(KIT), None)


@pytest.fixture
def modded(person, rules):
    usual = person.game.new_session

    def new_session(level, difficulty, hero):
        return Session(rules, YARD if level == "arena" else usual(level, difficulty).run.level, hero=hero)

    person.game.rules, person.game.new_session = lambda: rules, new_session
    person.game.show_title()
    return person


@pytest.fixture
def shouter(modded):
    modded.choose("Hero")
    modded.press("LEFT", "RETURN")
    modded.choose("Arena")
    return modded


def test_the_picked_hero_has_its_button_bar_and_pips(shouter):
    shouter.press("G")
    shouter.wait(5)
    own = shouter.game.fight.world.own
    button = next(each for each in own.panel.buttons if each.action == "shout")
    assert (button.title, button.cost, button.charges, button.max_charges) == ("War Cry", 40, 1, 2)
    assert [each.name for each in own.resources] == ["mana", "rage", "stamina"]
    shouter.press("F1")
    assert (["G"], "War Cry", "Heard a long way off.") in shouter.screen.fight_lines()


def test_a_saved_game_keeps_its_hero(modded):
    modded.game.chosen_hero = "shouter"
    modded.choose("Campaign")
    modded.reach_the_checkpoint()
    modded.game.chosen_hero = None
    modded.game.continue_saved()
    assert modded.run.heroes[0].character.name == "shouter"


@pytest.mark.parametrize("device", ["keyboard", "pad", "mouse"])
def test_the_rack_puts_a_skill_on_a_key(shouter, device):
    shouter.press("F")
    shouter.wait(2)
    rack = shouter.screen
    assert isinstance(rack, SkillRackScreen)
    rack.skills.select([row.card.name for row in rack.skills.items()].index("bellow"))
    if device == "mouse":
        rack.draw(shouter.app.window.canvas, 0)
        shouter.click(rack.keys["slam"].area.center)
    else:
        shouter.press(*{"keyboard": ("RIGHT", "RETURN"), "pad": ("PAD_RIGHT", "PAD_A")}[device])
    assert kit(shouter.run.heroes[0])["slam"] == "bellow"
    shouter.press("ESCAPE")
    shouter.wait(5)
    icons = {each.action: each.icons for each in shouter.game.fight.world.own.panel.buttons}
    assert (icons["slam"], icons["shout"]) == (("bellow",), ("slam",))


def test_a_new_action_can_be_rebound_and_gives_way_to_the_players_keys(rules):
    changes = Keymap(actions=rules.actions).rebound("shout", 0, "H").changes
    assert Keymap("standard", changes, rules.actions).slots["shout"][0] == "H"
    clashing = Keymap("standard", {"roll": ("G", "", "")}, rules.actions)
    assert (clashing.slots["roll"][0], clashing.slots["shout"][0]) == ("G", "")


def test_every_key_that_data_may_name_can_be_bound():
    assert all(keys.exists(key) and key not in RESERVED for key in (*KEYS, *PAD_BUTTONS))


def test_a_screenshot_shows_the_fight_and_leaves_it_alone(tmp_path):
    fight, pictures = Fight(), []
    for name in "before.png", "after.png":
        checksum = fight.checksum()
        fight.screenshot(tmp_path / name)
        assert fight.checksum() == checksum
        pictures.append(pygame.image.tobytes(pygame.image.load(tmp_path / name), "RGB"))
        fight.spawn("guardian", at=(60, 0), ai=False)
        fight.run(30)
    assert pictures[0] != pictures[1]


def test_the_picked_hero_is_kept_with_the_settings(shouter):
    game = shouter.game
    assert shouter.app.settings.hero == "shouter"
    assert GameFlow(shouter.app, game.new_session, game.map_cache, game.rules, lambda _: []).hero == "shouter"


def test_a_hero_with_another_sprite_has_another_portrait(shouter):
    own = shouter.game.fight.world.own
    assert (own.character, own.sprite) == ("shouter", shouter.run.heroes[0].character.sprite)
    faces = [portrait("shouter", sprite, second=False) for sprite in ("hero", "shaman", "brute")]
    assert len({pygame.image.tobytes(face, "RGBA") for face in faces}) == len(faces)
    assert all(face.get_bounding_rect().height > 20 for face in faces)


def test_the_title_names_the_chosen_hero(modded):
    modded.choose("Hero")
    modded.press("LEFT", "RETURN")
    row = next(each for each in modded.screen.menu.items() if each.label == "Hero")
    assert row.reading() == "Shouter"


def test_the_page_of_keys_leaves_out_what_the_hero_lacks(modded):
    modded.choose("Arena")
    modded.press("F1")
    meanings = [line.meaning for line in modded.screen.fight_lines()]
    assert "Roll" in meanings
    assert "Shout" not in meanings


def test_each_shipped_hero_has_its_own_colours_as_either_player(modded):
    pictures = set()
    for name in "hero", "sorcerer":
        modded.game.chosen_hero = name
        modded.game.start("arena")
        modded.wait(2)
        world = modded.game.fight.world
        own = world.own
        assert world.fighter_views.sprite(own.hero).atlas is character_atlas("hero", own.livery)
        for second in False, True:
            figure, _ = character_atlas("hero", own.livery, second=second).frame("idle")
            face = portrait(name, "hero", own.livery, second=second)
            pictures |= {pygame.image.tobytes(each, "RGBA") for each in (figure, face)}
    assert len(pictures) == 8


def test_a_cooldown_hides_an_icons_initials(shouter):
    shouter.wait(2)
    own = shouter.game.fight.world.own

    def drawn(title, cooldown):
        button = replace(own.panel.buttons[0], icons=(), title=title, cooldown=cooldown)
        player, canvas = replace(own, panel=replace(own.panel, buttons=(button,))), pygame.Surface((640, 360))
        canvas.fblits(abilities.pictures(player, 1, lambda _: "G", captioned=False))
        return pygame.image.tobytes(canvas, "RGB")

    assert drawn("War Cry", None) != drawn("Ice Bolt", None)
    assert drawn("War Cry", Timer(0, 300)) == drawn("Ice Bolt", Timer(0, 300))

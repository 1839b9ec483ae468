"""Seeing and shaping a build with keys, a pad and the mouse."""

import pygame
import pytest

from game.app.character import CharacterModel
from game.content.level import Level
from game.driver import Session
from game.net.conditions import LinkProfile
from game.net.loopback import Rehearsal
from game.scene.events import RewardGiven
from game.scene.hud import Card
from game.sim.commands import GiveLoot, GiveReward
from game.sim.rewards.skills import hero_skills, lacking, skills_on_keys
from game.sim.state.inventory import Piece, Reward
from game.view.screens.character.screen import TICKS_BETWEEN_READINGS, CharacterScreen
from game.view.screens.key_picker import KeyPicker
from game.view.screens.offer import ATTACK_GAP, CARD
from game.view.ui import cards
from game.view.ui.ornaments import PANEL_MARGIN

CHARMS = [Reward("gear", "iron_charm", piece=Piece("iron_charm", "common", level)) for level in (1, 2, 3)]


def give(player, *rewards):
    for reward in rewards:
        player.session.command(GiveReward(reward))
    player.wait(1)


def worn(run, player=0):
    return [number for number, each in run.players[player].inventory.gear.items() if each.worn]


def select_carried(player):
    page = player.screen.page
    return [row.piece for row in page.items()].index("3")


@pytest.mark.parametrize(
    ("opens", "down", "other", "accept", "closes"),
    [("G", "DOWN", "SPACE", "RETURN", "G"), ("PAD_UP", "PAD_DOWN", "PAD_Y", "PAD_A", "PAD_B")],
)
def test_a_charm_replaces_the_one_that_is_picked_while_the_game_waits(
    player, opens, down, other, accept, closes
):
    give(player, *CHARMS)
    player.press(opens)
    tick = player.run.tick
    player.press(*[down] * select_carried(player), other)
    promised = player.screen.page.comparison.changes
    player.press(accept)
    player.wait(TICKS_BETWEEN_READINGS)
    assert (worn(player.run), player.run.tick) == (["1", "3"], tick)
    stats = {each.title: each.value for each in player.screen.sheet.stats}
    assert [stats[each.title] for each in promised] == [each.after for each in promised] != []
    player.press(closes)
    assert player.screen is player.game.fight


def test_the_mouse_takes_a_piece_off_from_the_pause_menu_and_turns_the_pages(player):
    give(player, *CHARMS[:1])
    player.press("ESCAPE")
    player.choose("Character")
    screen = player.screen
    row = screen.page.place_of([row.piece for row in screen.page.items()].index("1"))
    if screen.page.index != screen.page.index_at(pygame.Vector2(row.center)):
        player.click(row.center)
    player.click(row.center)
    assert worn(player.run) == []
    for place, page in zip(screen.tabs.places(), screen.pages, strict=True):
        player.click(place.center)
        player.wait(1)
        assert screen.page is page
    player.press("ESCAPE")
    player.wait(1)
    assert player.screen.grid.cards == []


def test_it_opens_over_an_offer_and_leaves_the_cards_as_they_were(player):
    player.session.command(GiveLoot("boon"))
    player.wait(10)
    offer = player.game.fight.cards.offer
    player.press("G")
    assert isinstance(player.screen, CharacterScreen)
    player.press("RIGHT", "RETURN", "ESCAPE")
    player.wait(2)
    assert (player.game.fight.cards.offer, player.run.players[0].highlighted) == (offer, 0)
    assert offer


def test_a_player_who_is_still_attacking_takes_no_card_unseen(player):
    player.press("J")
    player.wait(1)
    player.session.command(GiveLoot("boon"))
    for _ in range(3):
        player.wait(ATTACK_GAP // 2)
        player.press("J")
    player.wait(ATTACK_GAP + 1)
    assert player.run.players[0].boons == []
    player.press("J")
    player.wait(1)
    assert len(player.run.players[0].boons) == 1


def test_a_skill_with_no_free_key_asks_for_one_and_shows_its_level_there(player):
    hero = player.run.heroes[0]
    before = skills_on_keys(hero)
    name = next(
        n for n, e in hero_skills(hero.run.rules).items() if n not in before.values() and not lacking(hero, e)
    )
    give(player, Reward("skill", name))
    assert isinstance(player.screen, KeyPicker)
    assert "{" not in player.screen.skill.card.description
    action = player.screen.keys.actions[1]
    player.press("RIGHT", "RETURN")
    give(player, Reward("skill", name))
    player.wait(4)
    assert skills_on_keys(hero) == before | {action: name}
    assert [(e.action, e.level) for e in player.game.fight.world.own.panel.buttons if e.level] == [
        (action, 2)
    ]
    player.press("F1")
    advice = [line.advice for line in player.screen.fight_lines()]
    assert player.game.fight.build()[0].description in advice


def test_notices_add_gold_up_and_pass(player):
    give(player, Reward("gold", gold=5), CHARMS[0], Reward("gold", gold=7))
    world = player.game.fight.world
    notices = world.notices.showing(world.frame.tick)
    assert [(each.card.kind, each.card.gold) for each in notices] == [("gold", 12), ("gear", 0)]
    assert world.notices.showing(max(each.end for each in notices)) == []


def test_the_arrow_is_hidden_only_while_the_sights_stand_in_for_it(player):
    player.app.change_settings(preset="mouse")
    player.hover((400, 100))
    player.wait(2)
    assert not pygame.mouse.get_visible()
    player.press("ESCAPE")
    player.wait(1)
    assert pygame.mouse.get_visible()


def test_a_guest_sees_rewards_compares_and_changes_gear(shipped):
    session = Session(shipped, Level("floor"))
    game, events = Rehearsal(session, LinkProfile()), []
    for reward in CHARMS:
        session.command(GiveReward(reward, player=1))
    for _ in range(20):
        assert game.guest.frame
        game.step()
        events += game.guest.frame.events
    assert sum(isinstance(each, RewardGiven) for each in events) == len(CHARMS)
    model = CharacterModel(game.guest.run, 1, game.guest.request)
    [row] = (each for each in model.sheet().gear if each.card and not each.worn)
    promised = model.compare(row, "2").changes
    model.change(row, "2")
    for _ in range(20):
        game.step()
    stats = {each.title: each.value for each in model.sheet().stats}
    assert (worn(session.run, 1), worn(session.run)) == (["1", "3"], [])
    assert [stats[each.title] for each in promised] == [each.after for each in promised] != []


@pytest.mark.parametrize("draw", [cards.draw_card, cards.draw_details])
def test_long_text_stays_on_its_card(person, draw):
    words = "Wordy 8 → 12 " * 70
    card = Card("long", words, words, caption=words, colours=("#ff0000", "#00ff00"), rank=40, ranks=90)
    canvas, area = pygame.Surface((400, 400), pygame.SRCALPHA), CARD.move_to(center=(200, 200))
    draw(canvas, card, area)
    assert area.inflate(2 * PANEL_MARGIN, 2 * PANEL_MARGIN).contains(canvas.get_bounding_rect())
    assert canvas.get_bounding_rect().height > area.height * 0.9

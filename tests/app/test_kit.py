"""Buttons, resources, heroes and the skill rack, as data."""

import random

import pytest

from game.content.errors import ContentError
from game.net import LinkProfile, Rehearsal
from game.sim.commands import PutOnKey, Retry
from game.sim.inputs import Input
from game.sim.players.kit import kit_of
from game.testing import Fight, assert_replays
from game.testing.loading import load_rules
from gas import UnknownNameError

KIT = """
tags = ["InputTag.Skill.Shout"]

[actions.shout]
input = "InputTag.Skill.Shout"
title = "Shout"
keys = ["G"]

[resources.stamina]
maximum = 100
regeneration = 20
colour = "#58c858"

[characters.shouter]
extends = "hero"
playable = true
description = "Loud, and soon out of breath."
resources = ["stamina"]
ability_sets = ["hero", "shouter"]

[ability_sets.shouter]
abilities = [{ ability = "bellow", input = "InputTag.Skill.Shout" }]

[abilities.bellow]
title = "War Cry"
description = "Heard a long way off."
tags = ["Ability.HeroSkill"]
cost = { stamina = 40 }
cooldown = 5.0
charges = 2
"""
EARLIER = {"actions.aardvark": {"input": "InputTag.Roll", "order": 0}}


@pytest.fixture
def folder(mod_folder):
    return mod_folder(KIT)


@pytest.fixture
def shouter(folder):
    return Fight(content=folder, hero="shouter")


def kit(hero):
    return {action: granted.ability.name for action, granted in kit_of(hero).items()}


def test_a_new_button_spends_a_new_resource_which_comes_back(shouter):
    assert shouter.hero["stamina"] == shouter.hero["max_stamina"] == 100
    shouter.tap("shout")
    shouter.run(2)
    assert shouter.hero["stamina"] == 60
    shouter.run(60)
    assert shouter.hero["stamina"] == pytest.approx(80)
    shouter.command(Retry())
    assert shouter.hero["stamina"] == 100


def test_presses_keep_their_meaning_while_actions_come_and_go(shouter, folder, tmp_path):
    shouter.tap("shout")
    shouter.run(2)
    saved = shouter.snapshot()
    shouter.session.use_rules(load_rules(folder, EARLIER))
    shouter.hold("shout")
    shouter.run(2)
    shouter.session.use_rules(load_rules(None, None))
    shouter.tap("fireball")
    shouter.run(2)
    used = [each.ability for each in shouter.activations if each.ability in ("bellow", "roll", "fireball")]
    assert used == ["bellow", "bellow", "fireball"]
    assert "stamina" not in shouter.hero.fighter.system
    shouter.save_replay(tmp_path / "kit.axr")
    assert_replays(tmp_path / "kit.axr")
    shouter.restore(saved)
    assert shouter.hero["stamina"] == 60


def test_a_new_button_has_the_same_edges_as_one_that_is_a_bit():
    chance, before = random.Random(1), Input()
    for _ in range(200):
        held, pressed, released = (("roll", "shout") if chance.random() < 0.5 else () for _ in range(3))
        input = Input.of(held=held, pressed=pressed, released=released).with_edges_of(
            [Input.of(pressed=pressed), Input.of(released=released)]
        )
        assert all(edge in ([], ["roll", "shout"]) for edge in input.edges(before))
        before = input


@pytest.mark.parametrize(("aim", "cursor"), [((0, 200), (0, 200)), ((1, 0), None), (None, None)])
def test_the_cursor_reaches_the_hero(fight, aim, cursor):
    fight.aim(aim)
    fight.run(1)
    assert fight.hero.fighter.cursor == cursor


def test_every_hero_follows_the_usual_one_to_another_team():
    fight = Fight(hero="seer", overrides={"characters.hero.team": "blue"})
    assert (fight.hero.fighter.team, fight.hero.fighter.is_enemy) == ("blue", False)


def test_only_a_playable_character_can_be_the_hero():
    with pytest.raises(UnknownNameError, match="playable = true"):
        Fight(hero="guardian")


def test_an_equipped_skill_changes_keys_and_outlasts_a_retry_and_a_reload(folder, tmp_path):
    shouter = Fight(content=folder, hero="shouter", level="training")
    shouter.command(PutOnKey("bellow", "fireball"))
    shouter.command(Retry())
    shouter.session.use_rules(load_rules(folder, {"abilities.slam.cooldown": 1}))
    assert kit(shouter.hero.fighter).items() >= {"fireball": "bellow", "shout": "fireball"}.items()
    shouter.tap("fireball")
    shouter.run(2)
    assert shouter.hero["stamina"] == 60
    shouter.save_replay(tmp_path / "rack.axr")
    assert_replays(tmp_path / "rack.axr")


@pytest.mark.parametrize(
    ("ability", "action", "cause"),
    [("roll", "slam", "hero skill"), ("slam", "light", "skill key"), ("bellow", "slam", "costs stamina")],
)
def test_a_skill_that_cannot_go_on_a_key_is_refused(folder, ability, action, cause):
    with pytest.raises(UnknownNameError, match=cause):
        Fight(content=folder, level="training").session.command(PutOnKey(ability, action))


def test_a_guest_presses_a_new_button_and_uses_the_rack(folder):
    fight = Fight(content=folder, hero="shouter", level="training")
    game = Rehearsal(fight.session, LinkProfile(60), guest_player=0)
    game.guest.request(PutOnKey("slam", "fireball"))
    game.step(Input.of(pressed=["shout"]))
    for _ in range(30):
        game.step()
    for hero in fight.session.run.heroes[0], game.guest.hero:
        assert 60 <= hero.system["stamina"] < 80
        assert kit(hero)["fireball"] == "slam"


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('keys = ["G"]', 'keys = ["SPAEC"]', "SPACE"),
        ('keys = ["G"]', 'keys = ["Q"]', "fireball already has Q"),
        ("[actions.shout]", "[actions.pause]", "another control"),
        ("maximum = 100", "", "needs one"),
        ("[resources.stamina]", "[resources.max_mana]\n[resources.stamina]", "another resource's maximum"),
        (
            "[ability_sets.shouter]",
            '[attribute_sets.own]\nstamina.default = 1\n[ability_sets.shouter]\nattribute_sets = ["own"]',
            "also has",
        ),
        ('"#58c858"', '"green"', "colour"),
    ],
)
def test_a_mistake_in_a_kit_is_placed(mod_folder, old, new, cause):
    with pytest.raises(ContentError, match=rf"(?s)mod\.toml:\d+.*{cause}"):
        Fight(content=mod_folder(KIT.replace(old, new)))

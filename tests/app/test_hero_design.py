"""What a designer meets when making a hero: shared keys, stuns, messages, traces and looks."""

import pytest

from game.checking.report import warnings_for
from game.content.errors import ContentError
from game.lab.inspector.inspection import Inspection
from game.net import LinkProfile, Rehearsal
from game.testing import Fight
from game.testing.loading import load_rules

MAGE = """
[characters.mage]
extends = "hero"
playable = true
ability_sets = ["hero", "mage"]

[ability_sets.mage]
abilities = [{ ability = "skill_meteor", input = "InputTag.Skill.Fireball" }]
"""
REPLACES = "replaces_inputs = true\n"
WARD = {
    "duration": 5.0,
    "modifiers": [{"attribute": "max_rage", "op": "add", "magnitude": 500, "absorbs": "damage_taken"}],
}


def script(*steps, **keys):
    return {"behaviour": "script", "settings": {"do": list(steps)}, **keys}


def page(inspection, title):
    while inspection.page.title != title:
        inspection.turn_page(1)
    return inspection.items()


def started_by(fight, action):
    before = len(fight.activations)
    fight.tap(action)
    fight.run(3)
    return [each.ability for each in list(fight.activations)[before:]]


def test_a_later_set_can_replace_what_is_on_a_key(mod_folder):
    folder = mod_folder(MAGE + REPLACES)
    assert started_by(Fight(content=folder, hero="mage"), "fireball") == ["skill_meteor"]
    assert started_by(Fight(content=folder, hero="mage"), "slam") == ["slam"]
    assert not warnings_for(load_rules(folder, None))


def test_a_key_comes_back_when_the_replacing_set_goes(mod_folder):
    fight = Fight(content=mod_folder(MAGE + REPLACES))
    system = fight.session.run.heroes[0].system
    (fireball,) = system.abilities("fireball")
    held = system.grant_set("mage")
    assert fireball.input is None
    system.revoke(held)
    assert started_by(fight, "fireball") == ["fireball"]


def test_a_replaced_key_follows_rewinds_reloads_the_rack_and_co_op(mod_folder):
    def on_the_key(hero):
        return [
            each.ability.name for each in hero.system.abilities() if each.input == "InputTag.Skill.Fireball"
        ]

    folder = mod_folder(MAGE + REPLACES)
    fight = Fight(content=folder, hero="mage")
    snapshot = fight.snapshot()
    fight.hero.grant("slam", "fireball")
    assert on_the_key(fight.hero.fighter) == ["slam"]
    fight.restore(snapshot)
    assert on_the_key(fight.hero.fighter) == ["skill_meteor"]
    fight.session.use_rules(load_rules(folder, {"ability_sets.mage.replaces_inputs": False}))
    assert on_the_key(fight.hero.fighter) == ["fireball", "skill_meteor"]
    fight.session.use_rules(load_rules(folder, None))
    game = Rehearsal(fight.session, LinkProfile(60), guest_player=0)
    game.step()
    assert on_the_key(game.guest.hero) == ["skill_meteor"]


def test_check_points_out_two_abilities_on_one_skill_key(mod_folder):
    (found,) = warnings_for(load_rules(mod_folder(MAGE), None))
    assert "fireball (set hero) and skill_meteor (set mage)" in found.message
    assert "`replaces_inputs = true` to ability_sets.mage" in found.message


@pytest.mark.parametrize("hero", ["hero", "sorcerer"])
def test_a_stunned_hero_does_nothing_until_it_wears_off(hero):
    fight = Fight(hero=hero, overrides={"abilities.jab": script({"kind": "hit", "damage": 1, "poise": 99})})
    enemy = fight.spawn("guardian", at=(60, 0), ai=False)
    enemy.grant("jab")
    fight.hero.apply("stun")
    fight.run(20)
    enemy.use("jab")
    fight.run(2)
    assert fight.damage(victim=fight.hero) > 0
    place = fight.hero.position
    fight.move(0, 1)
    for action in "light", "heavy", "roll", "block", "fireball", "slam", "rage":
        assert started_by(fight, action) == []
    assert fight.hero.position == place
    fight.run(90)
    assert fight.hero.position != place


@pytest.mark.parametrize(
    ("step", "listed"),
    [
        ({"kind": "teleport"}, "'move'"),
        ({"kind": "hit", "damage": "target.hp"}, "'health'"),
        ({"kind": "cue", "cue": "GameplayCue.Element.Ice"}, "Fire, Frost"),
    ],
)
def test_a_wrong_guess_is_told_the_choices(step, listed):
    with pytest.raises(ContentError, match=listed):
        Fight(overrides={"abilities.guess": script(step)})


def test_the_cast_page_names_things_and_outlasts_a_triggered_ability():
    cast = script(
        {"kind": "launch", "projectile": "fireball"},
        {"kind": "event", "event": "Player.Event.Roll", "to": "caster"},
    )
    helper = script({"kind": "set", "name": "x", "value": 1}, triggers=[{"event": "Player.Event.Roll"}])
    fight = Fight(overrides={"abilities.volley": cast, "abilities.helper": helper})
    inspection = Inspection(fight.session.run)
    fight.hero.grant("volley")
    fight.hero.grant("helper")
    fight.hero.use("volley")
    fight.run()
    launch, event, helped = page(inspection, "cast")
    assert (launch.label.strip(), launch.value) == ("launch fireball", "")
    assert event.value == inspection.name_of(fight.hero.id)
    assert helped.note.startswith("helper")


def test_an_absorbed_hit_shows_its_shield():
    fight = Fight(overrides={"effects.ward": WARD, "abilities.jab": script({"kind": "hit", "damage": 9})})
    inspection, enemy = Inspection(fight.session.run), fight.spawn("guardian", at=(60, 0), ai=False)
    fight.hero.apply("ward")
    enemy.grant("jab")
    enemy.use("jab")
    fight.run()
    inspection.see(list(fight.hits))
    (hit,) = page(inspection, "hits")
    (label, share), outcome = hit.details[-2:]
    assert (label, share.split()[0], outcome) == ("ward", "absorbed", ("comes to", "0"))


def test_check_reports_an_unknown_livery(mod_folder):
    (found,) = warnings_for(
        load_rules(mod_folder('[characters.x]\nextends = "hero"\nlivery = "violent"'), None)
    )
    assert "did you mean 'violet'" in found.message


def test_check_reports_an_unknown_livery_of_a_crowd(mod_folder):
    data = '[characters.x]\nextends = "weakling"\nother_liveries = ["rusty"]'
    (found,) = warnings_for(load_rules(mod_folder(data), None))
    assert "did you mean 'rust'" in found.message

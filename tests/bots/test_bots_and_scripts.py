"""An enemy's scripted attack is announced and dodged, and a hero's scripted skill is used."""

import pytest

HIT = [{"kind": "hit", "damage": 10}]
DATA = """
[characters.mage]
extends = "guardian"
ability_sets = ["enemy", "guardian", "mage"]
mind = "mage_mind"

[ability_sets.mage]
abilities = [{ ability = "spell", input = "InputTag.Use" }]

[abilities.mage_mind]
behaviour = "mind"
starts = "on_grant"
settings = { attacks = [{ input = "InputTag.Use", range = 300 }], rest = [0.5, 0.5], stationary = true }

[projectiles.shell]
lob = 1.0
on_end = [{ kind = "search", radius = 45, do = [{ kind = "hit", damage = 10 }] }]

[projectiles.dart]
speed = 500
range = 400
on_hit = [{ kind = "hit", damage = "1 + 20 * charge" }]

[zones.fire]
radius = 45
arms = 0.5
duration = 1.0
period = 0.2
on_period = [{ kind = "hit", damage = 10 }]

[montages.nova.sections.cast]
frames = 60
notifies.blast = { at = 40, do = [{ kind = "search", radius = 100, do = [{ kind = "hit", damage = 10 }] }] }

[montages.charged.sections.draw]
frames = 60
next = "loose"
windows.charge = { kind = "charge", start = 0, end = 60, release_to = "loose" }

[montages.charged.sections.loose]
frames = 10
notifies.release = { at = 2, do = [{ kind = "launch", projectile = "dart" }] }
"""


def script(*steps):
    return {"behaviour": "script", "cooldown": 5.0, "settings": {"do": list(steps)}}


def montage(name):
    return {"behaviour": "perform", "cooldown": 5.0, "settings": {"montage": name, "aim": "enemy"}}


CIRCLE = {"kind": "search", "radius": 100, "do": HIT}
ATTACKS = {
    "circle": script(CIRCLE),
    "cone": script(CIRCLE | {"angle": 70}),
    "line": script({"kind": "search", "length": 200, "width": 24, "do": HIT}),
    "meteor": script({"kind": "group", "at": "aim", "do": [{"kind": "wait", "seconds": 0.8}, CIRCLE]}),
    "chain": script({"kind": "chain", "jumps": 1, "radius": 50, "do": HIT}),
    "lob": script({"kind": "launch", "projectile": "shell"}),
    "zone": script({"kind": "zone", "zone": "fire", "at": "aim"}),
    "montage": montage("nova"),
}


@pytest.fixture
def with_spell(new_fight, mod_folder):
    return lambda spell, **options: new_fight(
        content=mod_folder(DATA), overrides={"abilities.spell": spell}, **options
    )


def marked(fight):
    frame = fight.session.frame
    return frame.warnings or [each for each in frame.entities.values() if each.hostile]


@pytest.mark.parametrize("name", ATTACKS)
def test_the_ground_is_marked_for_half_a_second_before_it_hurts(with_spell, name):
    fight = with_spell(ATTACKS[name])
    fight.spawn("mage", at=(80, 0))
    marks = []
    while not fight.hits and fight.tick < 200:
        marks += marked(fight)[:1]
        fight.run()
    assert fight.hits
    assert len(marks) >= 30
    assert len(marks[0].outline or ()) == {"cone": 26, "line": 4}.get(name, 0)


@pytest.mark.parametrize("name", ATTACKS)
def test_the_expert_avoids_it(with_spell, name):
    fight = with_spell(ATTACKS[name], bot="expert", seed=1)
    fight.spawn("mage", at=(80, 0)).apply("unharmed")
    fight.run(200)
    assert fight.activations.where(ability="spell")
    assert fight.hero["health"] == fight.hero["max_health"]


def test_the_warning_of_a_wind_up_counts_down_to_its_blow(with_spell):
    fight = with_spell(ATTACKS["line"])
    fight.spawn("mage", at=(80, 0))
    fight.run_until(lambda: marked(fight))
    fight.run(10)
    (warning,) = marked(fight)
    assert 0 < warning.progress < 1
    assert fight.run_until(lambda: fight.hits) == pytest.approx(warning.ticks_left, abs=1)


def test_a_wind_up_shows_keeps_its_direction_and_ends_with_its_caster(with_spell):
    fight = with_spell(ATTACKS["line"])
    mage = fight.spawn("mage", at=(80, 0))
    fight.run_until(lambda: marked(fight))
    assert fight.session.frame.poses[mage.id].phase == "windup"
    fight.hero.place((0, 60))
    fight.run_until(lambda: not marked(fight), within=40)
    assert fight.activations.where(ability="spell")
    assert not fight.hits
    fight.run_until(lambda: marked(fight))
    mage["health"] = 0
    fight.run(2)
    assert not marked(fight)


@pytest.mark.parametrize("name", ATTACKS)
def test_the_expert_hits_with_any_skill(with_spell, name):
    fight = with_spell(ATTACKS[name], bot="expert")
    fight.hero.grant("spell", "rage")
    fight.spawn("guardian", at=(0, 220), ai=False)["max_health"] = 5000
    fight.enemies[0]["health"] = 5000
    fight.run_until(lambda: fight.hits.where(ability="spell"), within=400)


def test_the_expert_holds_a_charge(with_spell):
    fight = with_spell(montage("charged"), bot="expert")
    fight.hero.grant("spell", "fireball")
    fight.spawn("colossus", at=(0, 220), ai=False)
    fight.run_until(lambda: fight.hits.where(ability="spell"), within=300)
    assert fight.damage(ability="spell") > 15


def test_the_expert_heals_only_when_hurt(with_spell):
    heal = script({"kind": "modify", "attribute": "healing", "amount": 30, "to": "caster"})
    fight = with_spell(heal, bot="expert")
    fight.hero.grant("spell", "slam")
    fight.spawn("colossus", at=(0, 120), ai=False)
    fight.run(120)
    assert not fight.activations.where(ability="spell")
    fight.hero["health"] = 10
    fight.run_until(lambda: fight.hero["health"] > 10, within=120)

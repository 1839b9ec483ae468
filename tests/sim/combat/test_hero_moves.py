"""The shipped hero's roll attacks, charged heavies, flask and shield."""

import pytest

from game.sim.physics.geometry import dot
from game.testing import Fight

ROLL, CHARGED = (f"Shared.Event.MeleeHit{child}" for child in (".Roll", ".Heavy.Charged"))
weapons = pytest.mark.parametrize("weapon", ["axe", "spear"])


def armed(weapon="axe"):
    fight = Fight(seed=1)
    fight.hero.apply(f"carry_{weapon}")
    fight.run(2)
    assert fight.hero.fighter.weapon == weapon
    return fight


def first_hit(fight, dummy_at=(60, 0)):
    """The tick and the damage."""
    dummy = fight.spawn("dummy", at=dummy_at, ai=False)
    for _ in range(120):
        fight.run()
        if damage := fight.damage(victim=dummy.id):
            return fight.tick, damage
    raise AssertionError(fight.timeline())


def holding_heavy(weapon, ticks):
    fight = armed(weapon)
    fight.hold("heavy")
    fight.run(ticks)
    fight.release("heavy")
    return fight


@weapons
def test_an_attack_cuts_short_the_end_of_a_roll_but_not_its_dodge(weapon):
    fight = armed(weapon)
    fight.spawn("dummy", at=(170, 0), ai=False)
    fight.tap("roll")
    fight.run(9)
    fight.tap("light")
    fight.run(3)
    assert fight.hero.has_tag("Shared.Status.Invulnerable")
    assert not fight.hero.has_tag("Shared.Status.Attacking")
    fight.run(8)
    assert fight.hero.has_tag("Shared.Status.Attacking")
    fight.run_until(ROLL, within=20)


def test_an_attack_well_after_a_roll_is_an_ordinary_one():
    fight = armed()
    fight.tap("roll")
    fight.run(45)
    fight.tap("light")
    first_hit(fight, (150, 0))
    assert not fight.events.where(tag=ROLL)


@weapons
def test_only_a_full_charge_makes_the_charged_attack(weapon):
    tapped = armed(weapon)
    tapped.tap("heavy")
    tick, damage = first_hit(tapped)
    assert first_hit(holding_heavy(weapon, 8))[0] == tick, "a slow tap is as quick"
    early, full = holding_heavy(weapon, 25), holding_heavy(weapon, 120)
    assert first_hit(early)[1] == pytest.approx(damage)
    assert first_hit(full)[1] > damage
    assert [bool(each.events.where(tag=CHARGED)) for each in (early, full)] == [False, True]
    signs = [[cue for cue in each.cues if cue.tag.endswith(".Full")] for each in (early, full)]
    assert list(map(len, signs)) == [0, 1]


@pytest.mark.parametrize("speed", [1.5, 10])
def test_a_hasted_heavy_still_charges(speed):
    fight = armed()
    fight.hero["attack_speed"] = speed
    fight.hold("heavy")
    fight.run(60)
    assert fight.hero.section == "charge_full"


def test_a_heavy_in_a_combo_charges_too_and_a_roll_gives_it_up():
    fight = armed()
    fight.tap("light")
    fight.run(12)
    fight.hold("heavy")
    fight.run(100)
    assert fight.hero.section == "charge_full"
    fight.tap("roll")
    fight.run(2)
    assert fight.hero.has_tag("Player.Status.Rolling")


@weapons
@pytest.mark.parametrize(("stick", "hits"), [((0, 0), True), ((1, 0), False)])
def test_an_attack_finds_an_enemy_behind_unless_a_direction_is_held(weapon, stick, hits):
    fight = armed(weapon)
    behind = fight.spawn("dummy", at=(-55, 20), ai=False)
    fight.spawn("dummy", at=(100, 0) if weapon == "axe" else (125, 0), ai=False)
    fight.move(*stick)
    fight.tap("light")
    fight.run(20)
    assert bool(fight.damage(victim=behind.id)) == hits


@pytest.mark.parametrize("means", ["stick", "cursor", "lock"])
def test_a_raised_shield_turns_on_the_spot(means):
    fight = armed()
    fight.hold("block")
    fight.run(15)
    if means == "lock":
        fight.spawn("dummy", at=(0, 100), ai=False)
        fight.tap("lock")
    elif means == "cursor":
        fight.aim((0, 100))
    else:
        fight.move(0, 1)
    fight.run(3)
    assert dot(fight.hero.facing, (0, 1)) < 0.9, "it takes time"
    fight.run(30)
    assert fight.hero.facing == pytest.approx((0, 1))
    assert fight.hero.position == (0, 0)
    assert fight.hero.has_tag("Player.Status.Blocking")


def drinking(**options):
    fight = Fight(seed=1, **options)
    fight.hero["health"] = 40
    fight.tap("flask")
    fight.run(20)
    return fight


def test_the_flask_slows_the_hero_and_heals_only_at_the_end():
    fight = drinking()
    hero, slow = fight.hero, fight.hero["move_speed"]
    assert (hero["health"], hero["flask"]) == (40, hero["max_flask"] - 1)
    fight.tap("light")
    fight.hold("block")
    fight.run(60)
    assert hero["health"] > 40
    assert hero["move_speed"] > slow > 0


@pytest.mark.parametrize("cause", ["roll", "blow"])
def test_an_interrupted_drink_is_lost(cause):
    fight = drinking()
    hero, slow = fight.hero, fight.hero["move_speed"]
    if cause == "roll":
        fight.tap("roll")
    else:
        hero.system.send("Shared.Event.HitReact.Front")
    fight.run(70)
    assert (hero["health"], hero["flask"]) == (40, hero["max_flask"] - 1)
    assert hero["move_speed"] > slow


def test_the_flask_is_refused_at_full_health_and_when_empty():
    fight = Fight(seed=1)
    for health, flask in (fight.hero["max_health"], 2), (40, 0):
        fight.hero["health"], fight.hero["flask"] = health, flask
        fight.tap("flask")
        fight.run(70)
        assert (fight.hero["health"], fight.hero["flask"]) == (health, flask)


def test_a_hero_that_lists_resources_of_its_own_still_has_the_flask():
    fight = drinking(overrides={"characters.hero.resources": ["mana"]})
    assert fight.hero.has_tag("Player.Status.Drinking")

"""The Seer, as shipped: a second hero made of data."""

from pathlib import Path

import pytest

from game.content.boons import Boon, Family
from game.content.cue_table import CueTable
from game.content.cues import Cue, Element
from game.content.fighters import Weapon
from game.content.level import Area, Hint, Level, Pickup
from game.sim.commands import Join
from game.sim.players.hints import shown_hint
from game.testing import Fight, LinkedFight

NEAR, FAR = 80, 220
OLD_INIT = Path(__file__).parents[1] / "stored" / "0.1.0" / "init"


def facing_a_dummy(distance, insight=50, **options):
    fight = Fight(hero="seer", **options)
    fight.hero["insight"] = insight
    return fight, fight.spawn("dummy", at=(distance, 0), ai=False)


def press(fight, *actions):
    for action in actions:
        fight.tap(action)
        fight.run(16)
    fight.run(40)


def bolt(distance, insight, **options):
    """The damage of one, and the insight that is left."""
    fight, _ = facing_a_dummy(distance, insight, **options)
    press(fight, "light")
    return fight.damage(), fight.hero["insight"]


def test_near_hits_earn_insight_far_ones_spend_it_and_without_it_they_are_faint():
    (near, earned), (far, left), (faint, _) = bolt(NEAR, 0), bolt(FAR, 50), bolt(FAR, 0)
    assert earned > 0
    assert left < 50
    assert near == far > 3 * faint > 0


def test_her_hits_follow_her_weapons_damage():
    fight, dummy = facing_a_dummy(NEAR)
    press(fight, "light")
    base = fight.rules.get(Weapon, "staff").base_damage
    assert fight.damage() == pytest.approx(base * fight.hero["attack_power"] / dummy["defense_power"])


@pytest.mark.parametrize(("at", "stick"), [((180, 75), (1, 0)), ((-150, -120), (0, 0))])
def test_keys_alone_find_an_enemy_between_two_directions_or_behind_her(at, stick):
    fight = Fight(hero="seer")
    fight.spawn("dummy", at=at, ai=False)
    fight.move(*stick)
    press(fight, "light")
    assert fight.damage() > 0


def test_boons_hear_her_bolts_as_light_and_her_finisher_as_heavy():
    fight, _ = facing_a_dummy(NEAR)
    press(fight, "light", "light", "light", "heavy")
    for kind in "Attack", "Hit":
        heard = [each.tag.split(".")[-1] for each in fight.events.where(tag=f"Player.Event.{kind}")]
        assert set(heard[:-1]) == {"Light"}
        assert heard[-1] == "Heavy"


def test_a_light_boon_turns_her_bolts_to_its_element():
    fight = Fight(hero="seer")
    run = fight.session.run
    boon = next(each for each in fight.rules.all(Boon).values() if each.move == "light")
    fight.tap("light")
    fight.run(8)
    (flying,) = fight.projectiles
    cues = CueTable(fight.rules.all(Cue), fight.rules.all(Element))
    plain = cues.shown(flying.appearance(run).cue, "Projectile")
    run.players[0].boons.append(boon.name)
    tinted = cues.shown(flying.appearance(run).cue, "Projectile")
    element = fight.rules.get(Element, fight.rules.get(Family, boon.families[0]).element)
    assert plain.sprites[0].colours != tinted.sprites[0].colours == element.colours


def test_a_shield_stops_her_hits_and_their_insight_but_her_lance_breaks_it():
    fight = Fight(hero="seer")
    bearer = fight.spawn("shield_bearer", at=(NEAR, 0), ai=False)
    fight.hero["insight"] = 0
    press(fight, "light", "heavy")
    assert bearer["health"] == bearer["max_health"]
    assert fight.hero["insight"] == 0
    fight.hold("heavy")
    fight.run(60)
    fight.release("heavy")
    fight.run(15)
    assert bearer.has_tag("Shared.Status.Staggered")


def test_she_blinks_through_a_shield_and_her_stars_find_its_bearers_back():
    fight = Fight(hero="seer")
    bearer = fight.spawn("shield_bearer", at=(45, 0), ai=False)
    fight.move(1, 0)
    press(fight, "roll", "light")
    assert bearer["health"] < bearer["max_health"]


def test_a_perfect_ward_earns_insight_and_costs_the_warden_posture():
    fight = Fight(hero="seer")
    fight.hero["insight"] = 0
    warden = fight.spawn("warden", at=(60, 0), ai=False)
    warden.use("warden_short_string")
    before = fight.snapshot()
    fight.run_until("Shared.Event.MeleeHit", within=90)
    blow = fight.tick
    fight.restore(before)
    fight.run(blow - fight.tick - 4)
    fight.hold("block")
    fight.run_until("Player.Event.PerfectBlock", within=10)
    assert fight.hero["insight"] > 0
    assert warden["posture"] < warden["max_posture"]


def test_starfall_needs_insight_and_spends_it():
    fight, _ = facing_a_dummy(FAR, insight=0)
    press(fight, "rage")
    assert fight.damage() == 0
    fight.hero["insight"] = 100
    press(fight, "rage")
    assert fight.damage() > 0
    assert fight.hero["insight"] < 100


def test_each_hero_of_a_mixed_pair_gets_their_own_item_from_one_pickup():
    fight = Fight(level=Level("floor", pickups=(Pickup("spear", (20, 0)),)), hero="seer")
    fight.command(Join(hero="hero"))
    press(fight, "use")
    seer, first = fight.session.run.heroes
    assert (seer.weapon, first.weapon) == ("staff", "spear")
    assert seer.system.has_tag("Player.Status.Carrying.Prism")
    assert not first.system.has_tag("Player.Status.Carrying.Prism")


def test_each_hero_is_shown_only_the_hints_for_their_own_abilities():
    everywhere = Area.box(-500, -500, 500, 500)
    hints = tuple(Hint(each, everywhere, ability=each) for each in ("rage", "starfall"))
    fight = Fight(level=Level("floor", hints=hints), hero="seer")
    fight.command(Join(hero="hero"))
    run = fight.session.run
    assert [shown_hint(run, player).text for player in run.players] == ["starfall", "rage"]


def test_a_bot_closes_to_her_best_range_and_no_nearer():
    fight, dummy = facing_a_dummy(FAR, bot="novice")
    fight.run(120)
    gap = fight.hero.distance_to(dummy) - fight.hero.fighter.radius - dummy.fighter.radius
    assert 0.4 < gap / fight.rules.get(Weapon, "staff").best_range <= 1
    assert fight.damage() > 0


def test_as_a_guest_beside_the_first_hero_she_casts_and_blinks_as_the_host_sees_it():
    fight = LinkedFight(latency=150, hero="seer")
    fight.command(Join(hero="hero"))
    fight.hero.place((0, 100))
    fight.spawn("dummy", at=(FAR, 100), ai=False)
    fight.run(30)
    press(fight, "light", "light", "roll")
    seen = fight.guest.run.fighters[fight.hero.id]
    assert [hero.sprite for hero in fight.guest.run.heroes] == ["seer", "hero"]
    assert len(fight.hits) == 2
    assert seen.system["insight"] == fight.hero["insight"] < fight.hero["max_insight"]
    assert seen.position == pytest.approx(fight.hero.position, abs=0.01)
    assert seen.position[0] > NEAR


def test_she_plays_over_a_folder_that_the_first_release_wrote():
    assert bolt(NEAR, 0, content=OLD_INIT)[0] > 0

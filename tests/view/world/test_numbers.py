from itertools import combinations

import pytest
from msgspec.structs import replace

from game.scene.entities import AttackWarning
from game.scene.events import CuePlayed
from game.scene.fighters import Pose
from game.view.effects.numbers import MAX_SMALL


def show(watched, *cues, **changes):
    """One tick with these cues, each a tag, a fighter and an amount. Returns the numbers that are up."""
    events = tuple(CuePlayed(f"GameplayCue.{tag}", who.id, magnitude=amount) for tag, who, amount in cues)
    watched.world.advance(replace(watched.world.frame, events=events, cut=False, **changes))
    watched.world.gather()
    return [each for each in watched.cue_player.numbers.alive if each.place]


def spawn(watched, *places):
    fighters = [watched.fight.spawn("guardian", at=place, ai=False) for place in places]
    watched.run()
    return fighters


@pytest.mark.parametrize(("option", "totals"), [("merged", [33]), ("separate", [3, 10, 20]), ("off", [])])
def test_a_victims_amounts_follow_the_option(watched, app, monkeypatch, option, totals):
    monkeypatch.setattr(app.settings, "damage_numbers", option)
    [victim] = spawn(watched, (70, 0))
    for tag, amount in ("Damage", 10), ("Damage.Lingering", 3), ("Damage", 20):
        shown = show(watched, (tag, victim, amount))
    assert sorted(each.total for each in shown) == totals


def test_hits_that_do_no_damage_show_one_word_and_no_zero(watched):
    [victim] = spawn(watched, (70, 0))
    for tag in "Damage", "Damage.Lingering", "Damage.Critical":
        shown = show(watched, (tag, victim, 0))
    assert [each.style.text for each in shown] == ["ABSORBED"]


def test_a_blow_does_not_add_to_a_long_burn(watched):
    [victim] = spawn(watched, (70, 0))
    for tag, amount in ("Damage.Lingering", 30), ("Damage", 10), ("Damage.Lingering", 3):
        [number] = show(watched, (tag, victim, amount))
    assert number.total == 13


def test_crits_wounds_and_healing_stay_apart_and_look_different(watched):
    [victim], hero = spawn(watched, (90, 0)), watched.fight.hero
    blows = [("Damage", victim, 9), ("Damage.Critical", victim, 18), ("Heal", hero, 5)]
    shown = show(watched, *blows, ("Damage.Hero", hero, 4), ("Damage.Lingering", hero, 2))
    assert sorted(each.total for each in shown) == [5, 6, 9, 18]
    assert len({each.style.ink for each in shown}) == len({each.style.text for each in shown}) == 4


def test_a_burning_crowd_shows_a_few_steady_numbers_that_do_not_touch(watched):
    crowd = spawn(watched, *((x, y) for x in range(-160, 161, 80) for y in (-90, 90)))
    victims = set()
    for tick in range(90):
        shown = show(watched, *(("Damage.Lingering", each, 1) for each in crowd[tick % 5 :: 5]))
        assert not any(one.place.colliderect(other.place) for one, other in combinations(shown, 2))
        victims |= {each.victim for each in shown}
    assert len(victims) == MAX_SMALL
    assert {each.total for each in shown} == {18}


def test_a_number_drifts_away_from_the_hero(watched):
    [victim] = spawn(watched, (-70, 0))
    [number] = show(watched, ("Damage", victim, 10))
    began = number.place.centerx
    for _ in range(20):
        show(watched)
    assert number.place.centerx < began < -70


@pytest.mark.parametrize("outline", [None, ((80, -150), (300, -150), (300, 50), (80, 50))])
def test_a_number_gives_way_to_a_warning(watched, outline):
    [victim] = spawn(watched, (70, 0))
    [number] = show(watched, ("Damage", victim, 10))
    assert number.place.left > 80
    warning = AttackWarning((160, -50), 80, 0.5, 20, unblockable=False, outline=outline)
    assert not show(watched, warnings=(warning,))
    for _ in range(16):
        show(watched)
    assert number.place.right < 90


def test_a_number_gives_way_to_one_who_winds_up(watched):
    victim, attacker = spawn(watched, (70, 0), (-150, 0))
    [number] = show(watched, ("Damage", victim, 10))
    attacker.place((number.place.centerx, -20))
    watched.run()
    body = watched.world.fighter_views.sprite(attacker.id).bounds
    assert number.place.colliderect(body())
    shown = show(watched, poses={attacker.id: Pose("idle", "windup", 0.9)})
    assert not any(each.place.colliderect(body()) for each in shown)

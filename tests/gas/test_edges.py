"""Rules at their edges: failing observers, prices, restacks, huge numbers and handles from another time."""

import json
from math import isfinite

import pytest

from gas import (
    INFINITE,
    Ability,
    AbilityGrant,
    AbilitySet,
    Conditional,
    Effect,
    EffectQuery,
    FromAttribute,
    GasError,
    Library,
    Requirements,
    SetByCaller,
    Stacking,
    World,
)
from tests.gas.helpers import Stats, Vitals, instant, lasting, start, staying, text


@pytest.mark.parametrize("observer", ["cue", "listener", "notice"])
def test_an_observer_that_raises_does_not_disturb_an_ability(world, hero, observer):
    def fail(*_):
        raise KeyError

    def body(self):
        self.apply(instant(cues=["GameplayCue.Hit"]))
        self.apply(instant(attribute="other"))

    if observer == "cue":
        world.cues.on("GameplayCue", fail, kinds="executed")
    elif observer == "listener":
        hero.on_change("value", fail)
    else:
        world.observe(fail, "applied")
    with pytest.raises(KeyError):
        start(hero, body)
    assert (hero["other"], hero.abilities()[0].active) == (110, True)


def test_immunity_does_not_waive_a_cost_or_a_cooldown(hero):
    hero.add_tag("Mage")
    hero.apply(Effect("ward", duration=INFINITE, immune_to=[EffectQuery(source_tags=["Mage"])]))
    spell = hero.grant(Ability("spell", cost={"mana": 10}, cooldown=5))
    assert [bool(spell.activate()) for _ in range(2)] == [True, False]
    assert hero["mana"] == 90


@pytest.mark.parametrize("magnitude", [SetByCaller("Data.Size"), FromAttribute("power")])
@pytest.mark.parametrize("link", ["also", "on_expiry", "on_removal"])
def test_a_follow_up_that_lacks_an_input_stops_the_first_effect(hero, link, magnitude):
    middle = Effect("middle", also=[instant("add", magnitude, name="last")])
    with pytest.raises(GasError, match="'last'"):
        hero.apply(lasting(duration=1, **{link: [middle]}))
    assert hero["value"] == 100


def test_a_conditional_follow_up_needs_its_number_only_if_it_will_come(hero, ogre):
    effect = instant(also=[Conditional(instant("add", SetByCaller("Data.Size")), ["Angry"])])
    assert hero.apply(effect, ogre)
    ogre.add_tag("Angry")
    with pytest.raises(GasError, match="needs a number"):
        hero.apply(effect, ogre)
    assert hero["value"] == 110


def test_a_waiting_spec_whose_source_has_gone_uses_what_it_read_when_made(world, hero, ogre):
    spec = ogre.spec(instant("add", FromAttribute("power")))
    ogre.set_base("power", 20)
    world.despawn(ogre)
    hero.apply(spec)
    assert hero["value"] == 110


def test_a_timer_restarts_with_the_newest_duration(world, hero):
    effect = Effect("e", duration=[10, 2], stacking=Stacking(duration="never", expiry="drop_one"))
    applied = hero.apply(effect)
    hero.apply(effect, level=2)
    assert applied.remaining == 10
    world.advance(seconds=10)
    assert applied.remaining == 2


def test_a_restacked_override_is_the_newest(world, hero):
    first = lasting("override", 1, stacking=Stacking())
    for effect in (first, lasting("override", 2), first):
        hero.apply(effect)
    assert hero["value"] == 1
    world.restore(world.save())
    hero.set_base("value", 50)
    assert hero["value"] == 1
    hero.apply(lasting("override", 3))
    assert hero["value"] == 3


def test_an_ability_that_is_kept_is_not_granted_again_on_resuming(hero):
    gift = AbilityGrant(staying(), on_removal="keep")
    hero.apply(lasting(abilities=[gift], ongoing=Requirements(ignore=["Off"])))
    for _ in range(3):
        hero.add_tag("Off")
        hero.remove_tag("Off")
    assert len(hero.abilities()) == 1


def test_a_tag_listed_twice_is_granted_once(hero):
    hero.apply(lasting(grants=["A.B", "a.b"]))
    assert hero.tag_count("A") == 1


def test_values_stay_finite(world, hero, ogre):
    for _ in range(4):
        hero.apply(lasting("multiply", 2, stacking=Stacking(by="source")), stacks=2000)
    assert isfinite(hero["value"])
    hero.apply(lasting("multiply", 0))
    ogre.apply(lasting("multiply", -10, period=1))
    world.advance(seconds=400)
    assert (hero["value"], abs(ogre["value"])) == (0, 1e150)
    world.restore(json.loads(text(world)))


def test_handles_from_a_discarded_time_name_nothing(world, hero):
    def give(name):
        return hero.apply(lasting(name=name)), hero.grant(staying(name)), hero.grant_set(AbilitySet(name))

    saved = world.save()
    applied, granted, granted_set = give("then")
    world.restore(saved)
    give("now")
    before = text(world)
    hero.revoke(granted)
    hero.revoke(granted_set)
    assert not any([applied.active, applied.remove(), granted.held, granted.activate()])
    assert text(world) == before


def test_a_timer_can_be_taken_away(world, hero):
    applied = hero.apply(lasting(duration=1))
    applied.set_remaining(INFINITE)
    world.advance(seconds=5)
    assert (applied.remaining, repr(applied)) == (None, "<Applied 'lasting' on actor 1>")


@pytest.mark.parametrize("frames", [30, 100, 144])
def test_real_time_is_neither_lost_nor_gained(world, frames):
    assert sum(world.elapse(1 / frames) for _ in range(10 * frames)) == world.tick == 600


def test_starting_values_stay_within_their_bounds(world):
    assert world.spawn(Vitals, health=150, max_health=200)["health"] == 150
    assert world.spawn(Vitals, health=150)["health"] == 100


def test_a_plain_number_in_a_subclass_is_a_new_default(world):
    class Goblin(Vitals):
        health = 50

    goblin = world.spawn(Goblin)
    assert (goblin["health"], "health" in goblin, "mana" in goblin) == (50, True, False)
    goblin.set_base("health", -5)
    assert goblin["health"] == 0


def test_one_tag_is_not_taken_for_its_letters(hero):
    hero.add_tag("State.Stunned")
    assert hero.tags.has_any("State.Stunned")
    assert hero.tags.has_all("State")


def test_worlds_that_share_a_library_keep_their_own_time():
    library = Library([Stats, Ability("spell", cooldown=2)])
    for world in (World(library=library), World(library=library, tick_rate=1)):
        spell = world.spawn(Stats).grant("spell")
        spell.activate()
        assert spell.cooldown_remaining == 2

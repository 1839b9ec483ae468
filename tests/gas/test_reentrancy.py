import gc
import weakref

import pytest

from gas import (
    INFINITE,
    Ability,
    ChainError,
    Custom,
    Effect,
    Execution,
    FromAttribute,
    Modifier,
    Requirements,
    Stacking,
    Trigger,
)
from tests.gas.helpers import Stats, Stays, Vitals, instant, lasting, readings, start, staying


def fail(*_):
    raise ZeroDivisionError


def test_every_listener_hears_every_change_in_order(hero):
    heard = []
    hero.on_change("value", lambda old, new: new == 1 and hero.set_base("value", 2))
    hero.on_change("value", lambda old, new: heard.append((old, new)))
    hero.set_base("value", 1)
    assert heard == [(100, 1), (1, 2)]


def test_an_effect_can_be_removed_while_it_is_starting(hero):
    hero.on_change("value", lambda old, new: hero.remove("lasting"))
    applied = hero.apply(lasting(grants=["Glowing"], cues=["GameplayCue.Glow"]))
    assert (applied.active, hero["value"], list(hero.tags), hero.cues()) == (False, 100, [], [])


def test_a_tick_can_remove_effects_that_are_due_on_the_same_tick(hero):
    for _ in range(3):
        hero.apply(lasting(period=1, tick_on_apply=False))
    hero.on_change("value", lambda old, new: hero.remove("lasting"))
    assert readings(hero, 5) == [110]


def test_a_target_can_be_despawned_in_the_middle_of_an_effect(world, hero):
    hero.on_change("value", lambda old, new: world.despawn(hero))
    hero.apply(Effect("e", [Modifier("value", "add", 1), Modifier("mana", "add", 1)], duration=9, period=1))
    world.advance(seconds=9)
    assert (world.actors, hero["value"], hero["mana"]) == ([], 101, 100)
    assert hero.apply(instant()).refusal.gate == "removed"


def test_an_ability_can_despawn_its_owner(world, hero):
    def body(self):
        self.world.despawn(self.actor)
        self.wait(1, then=self.end)

    assert not start(hero, body, owns=["Busy"]).held
    assert (list(hero.tags), world.save()["actors"]) == ([], [])


def test_a_hook_can_take_away_its_own_set(world):
    class Fleeting(Stats):
        def before_base_change(self, attribute, value):
            self.actor.remove_attributes(Fleeting)

    actor = world.spawn(Fleeting)
    actor.apply(instant())
    assert dict(actor.attributes) == {}


def test_a_shared_behaviour_stays_with_its_actor_across_nested_calls(hero, ogre):
    ended = []

    class Contagious(Stays):
        def on_end(self, cancelled):
            ogre.cancel_abilities()
            ended.append(self.actor)

    for actor in (hero, ogre):
        actor.grant(Ability("contagious", Contagious, instancing="shared")).activate()
    hero.cancel_abilities()
    assert ended == [ogre, hero]


# Exceptions


def test_a_listeners_exception_reaches_the_caller_once_the_change_is_whole(hero):
    heard = []
    faulty = hero.on_change("value", fail)
    hero.on_tag("Glowing", heard.append)
    with pytest.raises(ZeroDivisionError):
        hero.apply(lasting(grants=["Glowing"]))
    assert (hero["value"], heard) == (110, [1])
    faulty.cancel()
    assert (hero.remove("lasting"), hero["value"]) == (1, 100)


def test_an_exception_stops_time_at_the_end_of_its_tick(world, hero, ogre):
    for actor in (hero, ogre):
        actor.apply(lasting(duration=1))
    hero.on_change("value", fail)
    with pytest.raises(ZeroDivisionError):
        world.advance(seconds=5)
    assert (world.time, hero["value"], ogre["value"]) == (1, 100, 100)


def test_an_ability_that_raises_is_cancelled(hero):
    with pytest.raises(ZeroDivisionError):
        start(hero, fail, owns=["Busy"])
    assert (hero.abilities()[0].active, list(hero.tags)) == (False, [])


def test_an_exception_at_the_cooldown_does_not_waive_the_cost(hero):
    hero.on_tag("State.Cooldown", fail)
    with pytest.raises(ZeroDivisionError):
        hero.grant(Ability("spell", cost={"mana": 10}, cooldown=1)).activate()
    assert hero["mana"] == 90


def test_a_magnitude_that_raises_applies_nothing(hero):
    with pytest.raises(ZeroDivisionError):
        hero.apply(lasting("add", Custom(fail), grants=["Glowing"]))
    assert (hero.effects(), list(hero.tags)) == ([], [])


# Endless chains


def test_an_endless_chain_is_stopped_and_named(hero):
    hero.on_change("value", lambda old, new: hero.apply(instant(attribute="mana", name="pong")))
    echo = hero.on_change("mana", lambda old, new: hero.apply(instant(name="ping")))
    with pytest.raises(ChainError, match="ping → change of value → pong → change of mana → ping"):
        hero.apply(instant(name="ping"))
    echo.cancel()
    assert hero.apply(instant())


def test_a_branching_chain_stops_quickly(hero):
    for _ in range(5):
        hero.on_change("value", lambda old, new: hero.apply(instant("add", 1)))
    with pytest.raises(ChainError):
        hero.set_base("value", 0)
    assert hero["value"] <= 4000


def test_abilities_that_trigger_each_other_by_tags_are_stopped(hero):
    for name, other in ("AB", "BA"):
        hero.grant(staying(name, owns=[name], triggers=[Trigger(tag_added=other)], retrigger=True))
    with pytest.raises(ChainError):
        hero.activate("A")
    hero.cancel_abilities()
    assert list(hero.tags) == []


def test_effects_that_switch_each_other_for_ever_are_stopped(hero):
    hero.apply(Effect("a", duration=INFINITE, grants=["A"], ongoing=Requirements(ignore=["B"])))
    with pytest.raises(ChainError, match=r"a → b|b → a"):
        hero.apply(Effect("b", duration=INFINITE, grants=["B"], ongoing=Requirements(["A"])))
    hero.remove("b")
    assert list(hero.tags) == ["A"]


def test_a_calculation_that_applies_its_own_effect_is_stopped(hero):
    effect = instant("add", Custom(lambda calc: calc.target.apply(effect).id), name="ouroboros")
    with pytest.raises(ChainError, match="ouroboros"):
        hero.apply(effect)


def test_bounds_still_hold_after_a_chain_is_stopped(world):
    actor = world.spawn(Vitals)
    actor.on_change("max_health", lambda old, new: actor.set_base("max_health", new - 0.01))
    with pytest.raises(ChainError):
        actor.set_base("max_health", 99)
    assert actor["health"] == actor["max_health"] < 99


def test_looping_cues_still_stop_after_a_chain_is_stopped(world, hero):
    loops = []
    world.cues.lasting("GameplayCue", lambda cue: loops.append(cue) or loops.pop)
    hero.apply(Effect("candle", duration=INFINITE, cues=["GameplayCue.Flame"]))

    def echo(old, new):
        try:
            hero.apply(instant())
        finally:
            hero.remove("candle")

    hero.on_change("value", echo)
    with pytest.raises(ChainError):
        hero.apply(instant())
    assert loops == hero.cues() == []


def test_a_long_chain_that_ends_is_no_error(hero):
    hero.on_change("value", lambda old, new: new < 140 and hero.apply(instant("add", 1)))
    hero.apply(instant("add", 1))
    assert hero["value"] == 140


# A source that leaves


@pytest.mark.parametrize("restored", [False, True])
def test_an_effect_outlives_its_source_and_does_not_keep_it_alive(world, hero, restored):
    source = world.spawn(Stats)
    power = FromAttribute("power")
    blast = instant("add", FromAttribute("mana"), "mana")
    hero.apply(lasting("add", power, duration=2, on_expiry=[blast], stacking=Stacking("source")), source)
    hero.apply(lasting("add", power, "other", duration=2, period=1), source)
    source.grant(staying(instancing="shared")).activate()
    source.set_base("power", 20)
    world.despawn(source)
    source = weakref.ref(source)
    gc.collect()
    assert source() is None
    if restored:
        world.restore(world.save())
    assert readings(hero, 1, 2) == [120, 100]
    assert (hero["other"], hero["mana"]) == (150, 200)


@pytest.mark.parametrize("ending", ["on_expiry", "on_early_removal", "periodic"])
def test_a_follow_up_uses_the_last_value_of_a_source_that_has_gone(world, hero, ending):
    blast, source = instant("add", FromAttribute("power"), "mana"), world.spawn(Stats)
    if ending == "periodic":
        options = {"period": 1, "tick_on_apply": False, "executions": [Execution(conditional=[blast])]}
    else:
        options = {ending: [blast]}
    curse = hero.apply(Effect("curse", duration=1, **options), source)
    world.restore(world.save())
    source.set_base("power", 40)
    world.despawn(source)
    if ending == "on_early_removal":
        curse.remove()
    world.advance(seconds=1)
    assert hero["mana"] == 140

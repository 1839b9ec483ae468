"""Durations, periods and cooldowns on clocks that the game advances."""

import json

import pytest

from gas import (
    Ability,
    Attribute,
    AttributeSet,
    DefinitionError,
    Effect,
    GasError,
    Library,
    Stacking,
    UnknownNameError,
    World,
)
from tests.gas.helpers import Stats, lasting, text

POISON = lasting("add", -5, name="poison", duration=3, period=1, tick_on_apply=False, clock="Turn")


def by_turn(actor, turns):
    values = []
    for _ in range(turns):
        actor.advance_clock("Turn")
        values.append(actor["value"])
    return values


def test_an_effect_counts_only_its_targets_clock_of_that_name(world, hero, ogre):
    applied = ogre.apply(POISON, source=hero)
    world.advance(seconds=60)
    hero.advance_clock("Turn", 5)
    ogre.advance_clock("Round", 5)
    assert (ogre["value"], applied.remaining, applied.duration) == (100, 3, 3)
    assert by_turn(ogre, 4) == [95, 90, 85, 85]
    assert not applied.active


def test_a_clock_moves_no_effect_in_seconds(world, hero):
    applied = hero.apply(lasting(duration=1))
    hero.advance_clock("Turn", 1000)
    assert (applied.remaining, world.tick) == (1, 0)


def test_many_steps_at_once_equal_single_steps_and_skip_what_is_idle(hero):
    hero.apply(POISON)
    hero.advance_clock("turn", 10**12)
    assert hero["value"] == 85


def test_the_world_advances_everyone_and_what_a_step_applies_loses_no_time(world, hero, ogre):
    hero.apply(POISON)
    hero.on_change("value", lambda *_: ogre.apply(lasting(duration=1, clock="Turn")))
    world.advance_clock("Turn")
    assert (hero["value"], ogre["value"]) == (95, 110)


@pytest.mark.parametrize(
    ("stacking", "values"),
    [
        (Stacking(), [120, 100, 100, 100]),
        (Stacking(duration="extend"), [120, 120, 100, 100]),
        (Stacking(duration="extend", max_duration=1), [100, 100, 100, 100]),
        (Stacking(duration="independent"), [110, 100, 100, 100]),
        (Stacking(expiry="drop_one"), [120, 110, 110, 100]),
    ],
)
def test_stacks_keep_time_in_steps(world, hero, stacking, values):
    rage = lasting(duration=2, clock="Turn", stacking=stacking)
    world.advance(500)
    hero.apply(rage)
    hero.advance_clock("Turn")
    hero.apply(rage)
    assert by_turn(hero, 4) == values


def test_the_timer_is_set_in_steps(hero):
    hero.apply(POISON).set_remaining(1)
    assert by_turn(hero, 2) == [95, 95]


def test_a_cooldown_counts_turns_and_says_so(world, hero):
    bash = hero.grant(Ability("bash", cooldown=2, cooldown_clock="Turn"))
    assert bash.activate()
    world.advance(seconds=60)
    hero.advance_clock("Turn")
    (reason,) = bash.check().reasons
    assert (bash.cooldown_remaining, reason.clock, reason.steps, reason.seconds) == (1, "Turn", 1, None)
    assert "for 1 more step of Turn" in reason.text
    hero.advance_clock("Turn")
    assert bash.activate()


def test_a_reaction_may_advance_the_clock_that_woke_it(hero):
    first, second = (hero.apply(POISON.replace(name=name, duration=1)) for name in "ab")
    hero.on_change("value", lambda *_: hero.advance_clock("Turn"))
    hero.advance_clock("Turn")
    assert (hero["value"], first.active, second.active) == (90, False, False)


def test_effects_that_move_a_bound_expire_together(world):
    class Body(AttributeSet):
        top = Attribute(100)
        health = Attribute(100, maximum="top")

    hero = world.spawn(Body)
    for amount in (50, -50):
        hero.apply(lasting("add", amount, "top", duration=1, clock="Turn"))
    hero.advance_clock("Turn")
    assert (hero.effects(), hero["health"]) == ([], 100)


def test_a_save_keeps_the_clocks_and_has_none_that_never_moved(world, hero):
    hero.apply(POISON)
    assert "clocks" not in world.save_actor(hero)
    hero.advance_clock("Turn")
    twin = World(library=Library([Stats]))
    twin.restore(json.loads(text(world)))
    assert by_turn(twin.find(hero.id), 3) == [90, 85, 85]


def test_new_rules_keep_the_steps_served_and_start_afresh_on_another_clock():
    world = World(library=Library([Stats, POISON]))
    hero = world.spawn(Stats)
    applied = hero.apply("poison")
    hero.advance_clock("Turn")
    world.use_library(Library([Stats, POISON.replace(duration=5)]))
    assert applied.remaining == 4
    world.use_library(Library([Stats, POISON.replace(clock=None)]))
    hero.advance_clock("Turn", 9)
    assert (applied.remaining, hero["value"]) == (3, 95)
    world.advance(seconds=3)
    assert (applied.active, hero["value"]) == (False, 80)


def test_mistakes_are_named():
    with pytest.raises(DefinitionError, match="cooldown_clock: needs a `cooldown`"):
        Ability("bash", cooldown_clock="Turn")
    with pytest.raises(DefinitionError, match="an instant effect cannot use clock"):
        Effect("hit", clock="Turn")
    with pytest.raises(DefinitionError, match=r"poison\.clock: unknown tag 'Turn'; did you mean 'Turns'"):
        Library([Stats, POISON], tags=["Turns"])
    world = World(library=Library(tags=["Turn"]))
    with pytest.raises(UnknownNameError, match="did you mean 'Turn'"):
        world.advance_clock("Trun")
    with pytest.raises(GasError, match="only goes forward"):
        world.advance_clock("Turn", -1)

"""A finite chain of reactions runs, however long; one that runs away is stopped and named."""

import threading
from contextvars import ContextVar
from itertools import pairwise

import pytest

from gas import (
    INFINITE,
    Ability,
    AbilityGrant,
    Behaviour,
    Conditional,
    Effect,
    EffectLimitError,
    Library,
    Modifier,
    SetByCaller,
    Stacking,
    World,
)
from tests.ability_system.kit import Stats, instant, lasting, text


def pass_along(actors, reached):
    for actor, following in pairwise(actors):
        actor.on_change("value", lambda old, new, following=following: following.apply(instant()))
    actors[-1].on_change("value", lambda old, new: reached())


def test_a_shock_crosses_hundreds_of_actors_depth_first(world):
    order = []

    class PassOn(Behaviour):
        def activate(self):
            if following := self.world.find(self.actor.id + 1):
                following.apply(shock)
            order.append(self.actor.id)
            self.end()

    shock = Effect(
        "shock", duration=1, abilities=[AbilityGrant(Ability("pass_on", PassOn, starts="on_grant"))]
    )
    actors, threads = [world.spawn(Stats) for _ in range(500)], threading.active_count()
    actors[0].apply(shock)
    assert (order, threading.active_count()) == (list(range(500, 0, -1)), threads)


def test_hundreds_of_effects_can_follow_one_another():
    links = [instant("add", 1, name=f"e{n}", also=[f"e{n + 1}"] if n < 299 else []) for n in range(300)]
    actor = World(library=Library([Stats, *links])).spawn(Stats)
    actor.apply("e0")
    assert actor["value"] == 400


def test_the_far_end_of_a_chain_sees_the_callers_context_and_can_raise(world):
    caller = ContextVar("caller")

    def fail():
        raise KeyError(caller.get())

    actors = [world.spawn(Stats) for _ in range(200)]
    pass_along(actors, fail)
    caller.set("the test")
    with pytest.raises(KeyError, match="the test"):
        actors[0].apply(instant())
    assert {actor["value"] for actor in actors} == {110}


def test_conditional_follow_ups_that_branch_cost_nothing_until_they_are_taken(hero):
    effect = instant("add", SetByCaller("Amount"))
    for number in range(40):
        effect = Effect(f"e{number}", also=[Conditional(effect, [f"{side}{number}"]) for side in "LR"])
    assert hero.apply(effect)


def test_an_effect_past_the_limit_is_an_error_that_changes_nothing():
    world = World(max_effects=3)
    hero, stacking = world.spawn(Stats), lasting(name="stacking", stacking=Stacking())
    for effect in (stacking, lasting(), lasting()):
        hero.apply(effect)
    before = text(world)
    with pytest.raises(EffectLimitError, match=r"'lasting'.* at most 3 effects on actor 1"):
        hero.apply(lasting())
    assert text(world) == before
    assert hero.apply(stacking).stacks == 2
    assert hero.apply(instant())
    assert world.spawn(Stats).apply(lasting())


def test_effects_that_double_each_tick_stop_at_the_limit():
    spore = Effect("spore", [Modifier("value", "add", 1)], duration=1, on_expiry=["spore", "spore"])
    world = World(tick_rate=1, library=Library([Stats, spore]), max_effects=100)
    hero = world.spawn(Stats)
    hero.apply("spore")
    with pytest.raises(EffectLimitError):
        world.advance(10)
    assert (world.tick, len(hero.effects())) == (7, 100)


def test_there_is_no_limit_on_effects_by_default(hero):
    mark = Effect("mark", duration=INFINITE)
    assert all(hero.apply(mark) for _ in range(3000))

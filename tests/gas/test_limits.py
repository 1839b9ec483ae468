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
    ChainError,
    Conditional,
    Effect,
    EffectLimitError,
    GasError,
    Library,
    Modifier,
    SetByCaller,
    Stacking,
    World,
)
from tests.gas.helpers import Stats, instant, lasting, text


def doubling(length=40, named=True, **options):
    """Effects that each apply the next twice, the first of them last."""
    effects = [lasting("add", 1, name="end", **options) if options else instant("add", 1, name="end")]
    for number in reversed(range(length)):
        following = effects[-1].name if named else effects[-1]
        effects.append(effects[0].replace(name=f"e{number}", also=[following] * 2))
    return effects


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


@pytest.mark.parametrize(
    ("named", "options"), [(True, {}), (False, {"duration": 1})], ids=["instant", "lasting"]
)
def test_a_chain_that_doubles_is_stopped_and_named(named, options):
    effects = doubling(named=named, **options)
    actor = World(library=Library([Stats, *(effects if named else [])])).spawn(Stats)
    with pytest.raises(ChainError, match="steps was stopped: e0 → e1 → e2 → "):
        actor.apply(effects[-1])
    assert actor["value"] < 120_000
    before = actor["value"]
    actor.apply(effects[10])
    assert actor["value"] == before + 2**11 - 1


def test_chains_that_run_away_in_one_tick_share_most_of_their_allowance():
    world = World(library=Library([Stats, *doubling(), Effect("fuse", duration=1, on_expiry=["e0"])]))
    *runaways, calm = actors = [world.spawn(Stats) for _ in range(20)]
    for actor in runaways:
        actor.apply("fuse")
    calm.apply(lasting(duration=1, on_expiry=[instant("add", 5)]))
    with pytest.raises(ChainError):
        world.advance(seconds=1)
    assert sum(actor["value"] for actor in actors) < 120_000
    assert calm["value"] == 105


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


def test_effects_nested_in_one_another_are_verified_once():
    verified = []

    class Counted(Effect, frozen=True):
        def check_against(self, library):
            verified.append(self.name)
            return ()

    effect = instant("add", 1)
    for number in range(100):
        effect = Counted(f"e{number}", effect.modifiers, also=[effect])
    actor = World().spawn(Stats)
    actor.apply(effect)
    assert (actor["value"], len(verified)) == (201, 100)


@pytest.mark.parametrize("digits", [3000, 5000])
def test_a_huge_integer_is_described_and_not_printed(hero, digits):
    with pytest.raises(GasError, match="not a number with thousands of digits"):
        hero.set_base("value", 10**digits)

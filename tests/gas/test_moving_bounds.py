"""A maximum that moves, however it does so, neither gives nor costs what it should not."""

import random
from itertools import pairwise

import pytest

from gas import (
    INFINITE,
    AbilitySet,
    Attribute,
    AttributeSet,
    ChainError,
    Effect,
    EffectQuery,
    FromAttribute,
    Library,
    Modifier,
    Requirements,
    Stacking,
    World,
)
from tests.gas.helpers import Vitals, lasting


def pool(keep, minimum=0):
    class Pool(AttributeSet):
        top = Attribute(100)
        level = Attribute(100, minimum=minimum, maximum="top", keep=keep)

    return Pool


def bonus(magnitude, name="bonus", **options):
    return lasting("add", magnitude, "max_health", name, **options)


@pytest.mark.parametrize("keep", ["gap", "ratio"])
@pytest.mark.parametrize(("minimum", "level"), [(0, 0), (0, 5), (0, 100), (1, 1), (1, 10)])
def test_a_maximum_that_wanders_and_comes_back_changes_nothing(world, keep, minimum, level):
    actor, dice = world.spawn(pool(keep, minimum), level=level), random.Random(level)
    for _ in range(20):
        for top in dice.choices([-10, 0, 3, 50, 95, 200], k=3):
            actor.set_base("top", top)
            world.restore(world.save())
        actor.set_base("top", 100)
        assert actor["level"] == pytest.approx(level)


def test_healing_under_a_lowered_maximum_counts_once(world):
    actor = world.spawn(pool("gap"), level=10)
    curse = actor.apply(lasting("add", -50, "top"))
    actor.set_base("level", 5)
    curse.remove()
    assert actor["level"] == 15


@pytest.mark.parametrize("keep", ["gap", "ratio"])
def test_an_empty_pool_of_no_size_fills_when_it_first_grows(world, keep):
    actor = world.spawn(pool(keep), top=0)
    actor.apply(lasting("add", 80, "top"))
    assert actor["level"] == 80


def test_bonuses_that_one_tag_swaps_cost_no_health(world):
    actor = world.spawn(Vitals)
    actor.apply(bonus(50, ongoing=Requirements(ignore=["Night"])))
    actor.apply(bonus(50, ongoing=["Night"]))
    actor.set_base("health", 150)
    heard = []
    actor.on_change("max_health", lambda old, new: heard.append(new))
    actor.add_tag("Night")
    actor.remove_tag("Night")
    assert (actor["health"], heard) == (150, [])


def test_a_bonus_that_gives_way_to_the_one_it_inhibited_costs_no_health(world):
    actor = world.spawn(Vitals)
    actor.apply(bonus(50, ongoing=Requirements(ignore=["Night"])))
    actor.set_base("health", 150)
    actor.apply(bonus(50, grants=["Night"])).remove()
    assert actor["health"] == 150


@pytest.mark.parametrize("second", ["power", "other"])
def test_live_modifiers_that_cancel_out_cost_no_health(world, ogre, second):
    actor = world.spawn(Vitals)
    ogre.apply(lasting("override", FromAttribute("power"), "other"), ogre)
    actor.apply(bonus(FromAttribute(second)), ogre)
    actor.apply(bonus(FromAttribute("power", coefficient=-1)), ogre)
    for power in (60, 0):
        ogre.set_base("power", power)
        assert (actor["max_health"], actor["health"]) == (100, 100)


def test_a_reload_that_swaps_two_bonuses_costs_no_health():
    world = World(library=Library([Vitals, bonus(50, "a"), bonus(10, "b")]))
    actor = world.spawn(Vitals)
    actor.apply("a")
    actor.apply("b")
    actor.set_base("health", 160)
    world.use_library(Library([Vitals, bonus(10, "a"), bonus(50, "b")]))
    assert (actor["max_health"], actor["health"]) == (160, 160)


@pytest.mark.parametrize(("read", "written"), [("level", "top"), ("top", "top")])
def test_a_long_chain_of_live_captures_reaches_its_end(world, read, written):
    kind = pool("gap")
    actors = [world.spawn(kind) for _ in range(200)]
    for source, target in pairwise(actors):
        target.apply(lasting("override", FromAttribute(read), written), source)
    actors[0].set_base("top", 7)
    assert actors[-1]["level"] == 7


def test_a_capture_that_feeds_itself_through_a_bound_is_stopped(world):
    actor = world.spawn(pool("gap"))
    with pytest.raises(ChainError):
        actor.apply(lasting("add", FromAttribute("level", read="base"), "top"), actor)
    assert actor["level"] <= actor["top"]


class Hardy(Vitals):
    vitality = Attribute(0)
    max_mana = Attribute(0)
    mana = Attribute(0, maximum="max_mana")


def at_full_health(actor):
    """Returns a list that gets every later value of health."""
    actor.set_base("health", actor["max_health"])
    heard = []
    actor.on_change("health", lambda old, new: heard.append(new))
    return heard


def follows(attribute):
    return bonus(FromAttribute(attribute, of="target", coefficient=5), "sturdy")


@pytest.mark.parametrize("order", [1, -1])
@pytest.mark.parametrize("captured", ["vitality", "max_mana"])
def test_the_modifiers_of_one_effect_come_and_go_together(world, captured, order):
    actor = world.spawn(Hardy)
    actor.apply(follows(captured))
    heard = at_full_health(actor)
    pact = Effect(
        "pact", [Modifier("max_health", "add", -25), Modifier(captured, "add", 5)][::order], INFINITE
    )
    actor.apply(pact).remove()
    assert (actor["max_health"], heard) == (100, [])


BLESSINGS = {
    "direct": [bonus(50, duration=1)],
    "captured": [follows("vitality"), lasting("add", 10, "vitality", duration=1)],
    "switched": [bonus(50, ongoing=["Blessed"]), Effect("blessing", duration=1, grants=["Blessed"])],
    "one stack": [bonus(50, duration=1, stacking=Stacking(expiry="drop_one"))] * 2,
}


@pytest.mark.parametrize("blessing", BLESSINGS)
def test_opposite_changes_of_a_maximum_that_expire_together_cost_no_health(world, blessing):
    actor = world.spawn(Hardy)
    for effect in BLESSINGS[blessing]:
        actor.apply(effect)
    actor.apply(lasting("add", 1, "mana", "regeneration", period=1))
    curse = actor.apply(bonus(-50, "curse", duration=1))
    heard = at_full_health(actor)
    world.advance(seconds=1)
    assert (curse.active, actor["health"], heard) == (False, actor["max_health"], [])


@pytest.mark.parametrize("how", ["query", "removes", "revoke"])
def test_opposite_changes_of_a_maximum_that_are_removed_together_cost_no_health(world, how):
    actor = world.spawn(Vitals)
    held = actor.grant_set(AbilitySet("pact", effects=[bonus(n, str(n), tags=["Pact"]) for n in (50, -50)]))
    heard = at_full_health(actor)
    if how == "query":
        assert actor.remove(EffectQuery(tags=["Pact"])) == 2
    elif how == "removes":
        actor.apply(Effect("cleanse", removes=["Pact"]))
    else:
        actor.revoke(held)
    assert (actor.effects(), heard) == ([], [])


def test_a_curse_that_replaces_itself_costs_no_more_health(world):
    actor, curse = world.spawn(Vitals), bonus(-40, tags=["Curse"], removes=["Curse"])
    actor.apply(curse)
    actor.apply(curse)
    assert (actor["max_health"], actor["health"]) == (60, 60)

import random
from itertools import permutations

import pytest

from gas import (
    INFINITE,
    Attribute,
    AttributeSet,
    DefinitionError,
    Effect,
    FromAttribute,
    Modifier,
    Requirements,
    Stacking,
    UnknownNameError,
    World,
)
from tests.gas.helpers import Stats, Vitals, instant, lasting, readings

TIMES, OVER = "multiply_additive", "divide_additive"


def test_a_first_look():
    class Stats(AttributeSet):
        max_health = Attribute(100, minimum=1)
        health = Attribute(100, minimum=0, maximum="max_health")
        power = Attribute(10)
        speed = Attribute(500)

    world = World(seed=1)
    hero, ogre = world.spawn(Stats), world.spawn(Stats)
    haste = Effect(
        "haste",
        duration=INFINITE,
        grants=["State.Buff.Haste"],
        modifiers=[Modifier("speed", "multiply", 1.5, channel=0)],
    )
    half_power = FromAttribute("power", of="source", snapshot=True, coefficient=-0.5, pre=0, post=0)
    burn = Effect(
        "burn",
        duration=3.0,
        period=1.0,
        stacking=Stacking(by="target", limit=3),
        modifiers=[Modifier("health", "add", half_power)],
    )

    applied = hero.apply(haste)
    assert (hero["speed"], hero.base("speed")) == (750, 500)
    assert hero.has_tag("State.Buff")
    assert hero.tag_count("State.Buff.Haste") == 1
    hero.remove(applied)

    ogre.apply(burn, source=hero)
    world.advance(seconds=3)
    assert ogre["health"] == 80


def test_a_lasting_effect_leaves_the_base_alone(hero):
    hero.set_base("value", 600)
    hero.apply(lasting("add", 50, duration=1))
    assert (hero["value"], hero.base("value")) == (650, 600)
    assert readings(hero, 1) == [600]


def test_an_infinite_effect_lasts_until_it_is_removed(hero):
    hero.set_base("value", 200)
    applied = hero.apply(lasting("add", 30))
    assert readings(hero, 1e6) == [230]
    hero.remove(applied)
    assert hero["value"] == 200


def test_modifiers_act_on_a_new_base(hero):
    hero.apply(lasting("multiply", 2))
    hero.set_base("value", 7)
    assert hero["value"] == 14


def test_nothing_is_undone_by_subtraction(hero):
    hero.set_base("value", 0.1)
    hero.remove(hero.apply(lasting("add", 1e15)))
    assert hero["value"] == 0.1


@pytest.mark.parametrize(
    ("op", "magnitude", "base"),
    [
        *[("add", -5, 95), ("add_final", 5, 105), ("override", 3, 3)],
        *[(TIMES, 2, 200), ("multiply", 2, 200), (OVER, 4, 25), ("divide", 4, 25)],
        *[(OVER, 0, 100), ("divide", 1e-12, 100)],
    ],
)
def test_an_instant_effect_rewrites_the_base(hero, op, magnitude, base):
    hero.apply(instant(op, magnitude))
    assert hero["value"] == hero.base("value") == base


def test_executed_modifiers_run_one_after_another(hero):
    hero.set_base("value", 1)
    twice = Effect("twice", [Modifier("value", TIMES, 5)] * 2)
    assert [hero.apply(twice) and hero["value"] for _ in range(2)] == [25, 625]


@pytest.mark.parametrize(
    ("base", "modifiers", "values"),
    [
        (500, [(TIMES, 1.1)] * 2, [550, 600]),
        (100, [(TIMES, 1.5)] * 2, [150, 200]),
        (100, [(TIMES, 0.5)] * 3, [50, 0, -50]),
        (100, [(OVER, 2)] * 2, [50, 100 / 3]),
        (100, [(OVER, 0.5)] * 2, [200, 100]),
        (100, [("multiply", 0.5)] * 2, [50, 25]),
        (100, [("divide", 2), ("divide", 2), ("divide", 0)], [50, 25, 25]),
        (1, [("add", 4), (TIMES, 5), (TIMES, 0.34)], [5, 25, 21.7]),
        (1, [("add", 10), ("override", 12), ("add_final", 1)], [11, 12, 12]),
        (1, [("override", n) for n in (10, 11, 12, 13)], [10, 11, 12, 13]),
        (1, [("add", 4), (TIMES, 5), (TIMES, 0.34, 1)], [5, 25, 8.5]),
        (1, [("multiply", 2, 3), ("override", 7, 1), ("add", 50, 0)], [2, 14, 14]),
    ],
)
def test_lasting_modifiers_combine_and_come_apart_again(hero, base, modifiers, values):
    hero.set_base("value", base)
    applied = []
    for modifier, value in zip(modifiers, values, strict=True):
        applied.append(hero.apply(Effect("e", [Modifier("value", *modifier)], duration=INFINITE)))
        assert hero["value"] == pytest.approx(value)
    assert hero.base("value") == base
    for value in reversed([base, *values[:-1]]):
        hero.remove(applied.pop())
        assert hero["value"] == pytest.approx(value)


def test_the_whole_formula(hero):
    def after(op):
        hero.apply(lasting(op, 2))
        return hero["value"]

    hero.set_base("value", 200)
    assert [after(op) for op in ("add", TIMES, OVER, "multiply", "add_final")] == [202, 404, 202, 404, 406]
    assert (after("override"), hero.base("value")) == (2, 200)
    hero.remove(hero.effects()[-1])
    assert hero["value"] == 406
    assert [after(op) for op in ("add", TIMES, "multiply", "add_final")][-1] == 1228
    hero.remove("lasting")
    assert hero["value"] == 200


def test_only_the_strongest_slow_counts(world):
    class Legs(AttributeSet):
        value = Attribute(100, worst_penalty_only=True)

    actor, seen = world.spawn(Legs), []
    actor.on_change("value", lambda old, new: seen.append(new))
    weak, strong = actor.apply(lasting("add", -10)), actor.apply(lasting("add", -25))
    actor.remove(actor.apply(lasting("add", 5)))
    actor.remove(strong)
    actor.remove(weak)
    assert seen == [90, 75, 80, 75, 90, 100]


def test_a_lasting_modifier_tests_captured_source_tags_and_present_target_tags(hero, ogre):
    holy = Modifier("value", "add", 1, source=Requirements(["Holy"]), target=Requirements(["Undead"]))
    effect = Effect("smite", [holy], duration=INFINITE)
    ogre.apply(effect, hero)
    hero.add_tag("Holy")
    ogre.apply(effect, hero)
    hero.remove_tag("Holy")
    assert ogre["value"] == 100
    ogre.add_tag("Undead")
    assert ogre["value"] == 101
    ogre.remove_tag("Undead")
    assert ogre["value"] == 100


def test_an_executed_modifier_tests_the_target_each_time(hero):
    hero.apply(Effect("e", [Modifier("value", "add", 1, target=Requirements(["Wet"]))], duration=9, period=1))
    assert readings(hero, 2) == [100]
    hero.add_tag("Wet")
    assert readings(hero, 4) == [102]


# Bounds


def test_base_and_current_stay_within_declared_bounds(world):
    actor = world.spawn(Vitals)
    actor.set_base("health", 90)
    assert [actor.apply(instant("add", n, "health")) and actor.base("health") for n in (50, -20)] == [100, 80]
    actor.apply(lasting("add", 500, "health"))
    assert actor["health"] == 100


def test_a_minimum_stops_an_instant_effect(world):
    actor = world.spawn(type("Small", (AttributeSet,), {"value": Attribute(1, minimum=0, maximum=99)}))
    actor.apply(instant("add", -10))
    assert actor["value"] == actor.base("value") == 0


def test_a_capture_reads_the_clamped_value(world, hero):
    runner = world.spawn(type("Legs", (AttributeSet,), {"speed": Attribute(600, minimum=150, maximum=1000)}))
    runner.apply(lasting(TIMES, 2, "speed"))
    hero.apply(instant("override", FromAttribute("speed")), runner)
    assert runner["speed"] == hero["value"] == 1000


@pytest.mark.parametrize(("keep", "health"), [("value", 50), ("ratio", 40), ("gap", 30)])
def test_a_falling_maximum_takes_the_value_with_it(world, keep, health):
    class Pool(AttributeSet):
        health = Attribute(80, maximum="top", keep=keep)
        top = Attribute(100)

    actor, seen = world.spawn(Pool), []
    actor.on_change("top", lambda old, new: seen.append(actor["health"]))
    world.observe(lambda notice: seen.append(actor["health"]), "changed")
    actor.apply(lasting("add", -50, "top"))
    assert actor["health"] == actor.base("health") == health
    assert set(seen) == {health}


# Sets


def test_sets_come_and_go_while_effects_stay(hero):
    hero.apply(lasting("add", 20, "max_health"))
    hero.add_attributes(Vitals)
    assert hero["max_health"] == 120
    assert hero.attribute_set(Vitals).actor is hero
    hero.remove_attributes(Vitals)
    with pytest.raises(UnknownNameError, match="unknown attribute 'health'"):
        hero["health"]


def test_two_sets_cannot_declare_one_name(hero):
    with pytest.raises(DefinitionError, match="mana: is declared by Stats too"):
        hero.add_attributes(type("Magic", (AttributeSet,), {"mana": Attribute(), "focus": Attribute()}))
    assert list(hero.attributes) == list(Stats.attributes)


@pytest.mark.parametrize("duration", [None, INFINITE])
def test_a_modifier_for_an_attribute_that_the_target_lacks_is_skipped(world, hero, duration):
    trace = world.trace("skipped")
    hero.apply(Effect("e", [Modifier("health", "add", 1), Modifier("value", "add", 1)], duration=duration))
    assert hero["value"] == 101
    assert [notice.subject for notice in trace] == ["health"]


def test_a_meta_attribute_is_consumed_and_never_saved(world):
    actor = world.spawn(Vitals)
    actor.apply(instant("add", 5, "damage"))
    assert (actor["health"], actor["damage"]) == (95, 0)
    assert "damage" not in world.save_actor(actor)["attributes"]


def test_damage_dealt_while_damage_is_being_consumed_counts_once(world):
    actor = world.spawn(Vitals)
    actor.on_change("health", lambda old, new: old == 100 and actor.apply(instant("add", 3, "damage")))
    actor.apply(instant("add", 5, "damage"))
    assert (actor["health"], actor["damage"]) == (92, 0)


# Explanations


def test_a_value_explains_itself(world, hero):
    actor = world.spawn(Vitals)
    actor.apply(lasting("add", 30, "health", name="vigour"), hero)
    actor.apply(lasting("multiply", 2, "health", name="rage", ongoing=Requirements(["Angry"])))
    assert str(actor.explain("health")).splitlines() == [
        "health = 100",
        "  base 100",
        f"  add 30 from vigour by actor {hero.id}",
        "  multiply 2 from rage (inhibited; not counted)",
        "  clamped to 100 (from 130, by the maximum)",
    ]


def test_an_executed_magnitude_explains_itself(world, hero, ogre):
    trace = world.trace("executed")
    ogre.apply(instant("add", FromAttribute("power", snapshot=True, coefficient=-2, post=1)), hero)
    (notice,) = trace
    assert notice.detail.value == -19
    assert [str(step) for step in notice.detail.steps] == ["source's power 10", "times -2", "plus 1"]


def slowed(base):
    return type("Legs", (AttributeSet,), {"value": Attribute(base, worst_penalty_only=True)})


@pytest.mark.parametrize(
    ("base", "modifiers", "value"),
    [
        (100, [("add", 400), ("add", -60), ("multiply", 0.5)], 250),
        (100, [("add", -60), ("multiply", 0.5)], 40),
        (0, [("add", 200), ("multiply", 0.5), ("multiply", 0.8), ("divide", 1.5)], 100),
        (100, [("add", 400), ("override", 300), ("multiply", 0.5)], 250),
    ],
)
def test_the_worst_penalty_is_the_one_that_lowers_the_raised_value_most(world, base, modifiers, value):
    for order in permutations(modifiers):
        actor = world.spawn(slowed(base))
        for op, magnitude in order:
            actor.apply(lasting(op, magnitude))
        assert actor["value"] == value


@pytest.mark.parametrize("seed", range(20))
def test_no_lasting_bonus_keeps_a_value_off_its_minimum(world, seed):
    dice = random.Random(seed)
    minimum = dice.choice([0, 1, 0.3])
    actor = world.spawn(type("Life", (AttributeSet,), {"value": Attribute(100, minimum=minimum)}))
    for _ in range(3):
        actor.apply(lasting(dice.choice(["add", "add_final", "multiply", "divide"]), dice.uniform(0.1, 30)))
    actor.apply(instant("add", -1e6))
    assert actor["value"] == minimum
    actor.remove("lasting")
    assert actor["value"] == actor.base("value") >= minimum


def test_small_hits_use_up_a_lasting_bonus_and_healing_counts_at_once(world):
    actor = world.spawn(Vitals, health=10)
    actor.apply(lasting("add", 20, "health"))

    def hit(amount):
        actor.set_base("health", actor.base("health") - amount)
        actor.set_base("max_health", actor["max_health"] + 1)
        world.restore(world.save())
        return actor["health"]

    assert [hit(amount) for amount in (12, 12, 12, -5)] == [18, 6, 0, 5]

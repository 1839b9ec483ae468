import pytest

from gas import (
    INFINITE,
    Capture,
    Curve,
    Custom,
    DefinitionError,
    Effect,
    Execution,
    FromAttribute,
    GasError,
    Modifier,
    Scaled,
    SetByCaller,
    UnknownNameError,
)
from tests.gas.helpers import instant, lasting, readings, start

DOUBLING = Curve("doubling", [(0, 0), (100, 200)])


@pytest.fixture(autouse=True)
def _small_numbers(hero, ogre):
    hero.set_base("power", 2)
    ogre.set_base("value", 1)


def test_a_curve_scales_by_level(ogre):
    effect = instant("add", Scaled(10, Curve("levels", [(1, 1), (2, 2)])))
    assert [ogre.apply(effect, level=level) and ogre["value"] for level in (1, 2)] == [11, 31]


@pytest.mark.parametrize(
    ("magnitude", "level", "amount"),
    [
        (Scaled(7), 5, 7),
        ([10, 20], 1.5, 15),
        ([10, 20], 9, 20),
        (FromAttribute("power", coefficient=2, pre=1, post=2), 1, 8),
        (FromAttribute("power", coefficient=[1, 2], pre=[0, 1], post=[0, 2]), 2, 8),
        (FromAttribute("power", pre=1, curve=DOUBLING), 1, 5),
        (Custom(lambda calc: calc["x"], {"x": Capture("power")}, pre=1, curve=DOUBLING), 1, 6),
        (FromAttribute("power", of="target"), 1, 10),
        (SetByCaller("Data.Missing", default=4), 1, 4),
    ],
)
def test_each_kind_of_magnitude(hero, ogre, magnitude, level, amount):
    ogre.apply(instant("add", magnitude), hero, level)
    assert ogre["value"] == 1 + amount


@pytest.mark.parametrize("snapshot", [True, False])
@pytest.mark.parametrize(
    ("how", "amount"),
    [
        ({}, 15),
        ({"read": "base"}, 2),
        ({"read": "bonus"}, 13),
        ({"up_to_channel": 0}, 5),
        ({"source_filter": ["Gear"]}, 5),
        ({"target_filter": ["Angry"]}, 6),
    ],
)
def test_a_capture_can_read_part_of_an_attribute(hero, ogre, how, amount, snapshot):
    hero.apply(lasting("add", 3, "power", tags=["Gear.Ring"]))
    hero.add_tag("Angry")
    hero.apply(Effect("rage", [Modifier("power", "multiply", 3, channel=1)], duration=INFINITE))
    ogre.apply(instant("override", FromAttribute("power", snapshot=snapshot, **how)), hero)
    assert ogre["value"] == amount


def test_a_live_capture_follows_its_source(hero, ogre):
    ogre.apply(lasting("add", FromAttribute("power", coefficient=2, pre=1, post=2)), hero)
    assert [hero.set_base("power", power) or ogre["value"] for power in (2, 4, 6)] == [9, 13, 17]


@pytest.mark.parametrize(("snapshot", "left"), [(True, 90), (False, 80)])
def test_the_source_is_snapshot_when_the_spec_is_made(hero, ogre, snapshot, left):
    hero.set_base("power", 10)
    spec = hero.spec(instant("add", FromAttribute("power", snapshot=snapshot, coefficient=-1), "other"))
    hero.set_base("power", 20)
    ogre.apply(spec)
    assert ogre["other"] == left


@pytest.mark.parametrize(("snapshot", "total"), [(True, 11), (False, 106)])
def test_the_target_is_snapshot_when_the_effect_is_applied(hero, ogre, snapshot, total):
    spec = hero.spec(lasting("add", FromAttribute("power", of="target", snapshot=snapshot), period=1))
    ogre.set_base("power", 5)
    ogre.apply(spec)
    ogre.set_base("power", 100)
    assert readings(ogre, 1) == [total]


def test_an_attribute_can_be_derived_from_others(hero):
    for attribute, value in {"value": 10, "other": 5, "power": 3}.items():
        hero.set_base(attribute, value)
    plus_b = Modifier("value", "add", FromAttribute("other", of="target"))
    times_2c = Modifier("value", "multiply_additive", FromAttribute("power", of="target", coefficient=2))
    hero.apply(Effect("derived", [plus_b, times_2c], duration=INFINITE))
    assert hero["value"] == 90
    hero.set_base("power", 4)
    assert hero["value"] == 120


def test_a_cycle_of_live_captures_is_named_and_not_applied(hero):
    hero.apply(lasting("add", FromAttribute("other", of="target"), "value"))
    with pytest.raises(DefinitionError, match="other → value → other"):
        hero.apply(lasting("add", FromAttribute("value", of="target"), "other"))
    assert (len(hero.effects()), hero["other"]) == (1, 100)


def test_a_later_channel_may_read_an_earlier_one_of_its_own_attribute(hero):
    earlier = FromAttribute("value", of="target", up_to_channel=0)
    hero.apply(Effect("e", [Modifier("value", "add", earlier, channel=1)], duration=INFINITE))
    hero.apply(lasting("add", 10))
    assert hero["value"] == 220


@pytest.mark.parametrize(("mana", "tags", "amount"), [(50, [], -20), (60, [], -40), (60, ["Weak"], -80)])
def test_a_custom_calculation_reads_captures_and_tags(hero, mana, tags, amount):
    def poison(calc):
        return (
            -20 * (2 if calc["mana"] / calc["most"] > 0.5 else 1) * (2 if "Weak" in calc.target_tags else 1)
        )

    hero.set_base("mana", mana)
    for tag in tags:
        hero.add_tag(tag)
    hero.apply(
        instant(
            "add", Custom(poison, {"mana": Capture("mana", "target"), "most": Capture("other", "target")})
        )
    )
    assert hero["value"] == 100 + amount


def test_a_capture_must_be_declared(hero):
    with pytest.raises(UnknownNameError, match="did you mean 'power'"):
        hero.apply(instant("add", Custom(lambda calc: calc["powr"], {"power": Capture("power")})), hero)


@pytest.mark.parametrize("duration", [None, 1])
def test_a_missing_set_by_caller_number_is_an_error_that_changes_nothing(hero, duration):
    modifiers = [Modifier("value", "add", 1), Modifier("value", "add", SetByCaller("Data.Heat"))]
    with pytest.raises(GasError, match=r"'scald' needs a number for Data\.Heat"):
        hero.apply(Effect("scald", modifiers, duration=duration))
    assert (hero["value"], hero.effects()) == (100, [])


def test_source_tags_are_the_owners_the_abilitys_and_the_grants_at_the_time(hero, ogre):
    hero.add_tag("Owner")
    granted = start(hero, lambda self: None, tags=["Ability"])
    second = hero.grant(granted.ability, tags=["Grant"])
    second.activate()
    spec = second.behaviour.spec(lasting())
    hero.add_tag("Later")
    assert list(ogre.apply(spec).spec.source_tags) == ["Ability", "Grant", "Owner"]


def test_all_magnitudes_are_computed_before_the_first_is_written(hero):
    hero.set_base("value", 1)
    read = {name: FromAttribute(name, of="target") for name in ("value", "other")}
    hero.apply(
        Effect(
            "swap",
            [Modifier("value", "override", read["other"]), Modifier("other", "override", read["value"])],
        )
    )
    assert (hero["value"], hero["other"]) == (100, 1)


def test_an_execution_outputs_several_modifiers(hero, ogre):
    def drain(calc):
        calc.output("mana", "add", -calc["power"] * calc["rate"])
        calc.output("value", "add", calc.value("Data.Gift"))

    effect = Effect("drain", executions=[Execution(drain, {"power": Capture("power")}, {"rate": 3})])
    ogre.apply(effect, hero, values={"data.gift": 4})
    assert (ogre["mana"], ogre["value"]) == (94, 5)


def test_a_spec_with_other_values_leaves_the_original_as_it_was(ogre):
    spec = ogre.spec(instant(magnitude=SetByCaller("Data.Gift")), values={"Data.Gift": 4})
    ogre.apply(spec.with_values({"Data.Gift": 30}))
    ogre.apply(spec)
    assert ogre["value"] == 35


def test_the_caller_can_set_the_duration(ogre):
    ogre.apply(lasting(duration=SetByCaller("Data.Time")), values={"Data.Time": 0.5})
    assert readings(ogre, 0.49, 0.5) == [11, 1]


@pytest.mark.parametrize("snapshot", [True, False])
def test_a_duration_is_worked_out_once(hero, ogre, snapshot):
    hero.set_base("power", 5)
    ogre.apply(lasting(duration=FromAttribute("power", snapshot=snapshot, coefficient=2)), hero)
    assert readings(ogre, 9.9) == [11]
    hero.set_base("power", 10)
    assert readings(ogre, 10) == [1]


def test_an_effect_lasts_at_least_one_tick(ogre):
    ogre.apply(lasting(duration=0))
    assert readings(ogre, 0, 1 / 60) == [11, 1]


def test_the_time_left_can_be_read_and_changed(world, ogre):
    applied = ogre.apply(lasting(duration=10))
    world.advance(seconds=4)
    assert (applied.duration, applied.remaining) == (10, 6)
    applied.set_remaining(1)
    assert readings(ogre, 4.9, 5) == [11, 1]
    endless = ogre.apply(lasting())
    assert endless.remaining is None
    endless.set_remaining(0)
    assert not endless.active


def test_a_new_level_recomputes_the_modifiers(ogre):
    ogre.apply(lasting("add", [10, 20, 30])).set_level(3)
    assert ogre["value"] == 31

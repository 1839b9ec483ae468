import pytest

from gas import INFINITE, Attribute, AttributeSet, DefinitionError, Effect, Library, Modifier, Stacking, World
from tests.gas.helpers import Stats, lasting, readings


def buff(op, magnitude, group="haste", duration=INFINITE, name="buff", **options):
    return Effect(name, [Modifier("value", op, magnitude, strongest_of=group)], duration, **options)


def test_the_weaker_takes_over_when_the_stronger_ends(hero):
    hero.apply(buff("add", 10, duration=3))
    hero.apply(buff("add", 30, duration=1))
    hero.apply(buff("add", 20, duration=2))
    assert readings(hero, 0, 1, 2, 3) == [130, 120, 110, 100]


def test_groups_add_to_one_another_and_to_modifiers_in_none(hero):
    for effect in (buff("add", 10), buff("add", 20), buff("add", 3, "boots"), lasting("add", 1)):
        hero.apply(effect)
    assert hero["value"] == 124


@pytest.mark.parametrize(("base", "value"), [(40, 70), (100, 150)])
def test_different_operations_compete_by_how_far_they_move_the_value(hero, base, value):
    hero.apply(buff("add", 30))
    hero.apply(buff("multiply", 1.5))
    hero.set_base("value", base)
    assert hero["value"] == value


def test_the_strongest_penalty_is_the_one_that_lowers_most(hero):
    for factor in (0.8, 0.5, 0.9):
        hero.apply(buff("multiply", factor, "slow"))
    assert hero["value"] == 50


def test_factors_compete_on_a_base_of_zero(hero):
    hero.set_base("value", 0)
    for effect in (buff("multiply", 2), buff("multiply", 3), buff("add", 10, "boots")):
        hero.apply(effect)
    assert hero["value"] == 30


def test_stacks_count_towards_strength_and_an_inhibited_effect_does_not_compete(hero):
    hero.apply(buff("add", 25))
    hero.apply(buff("add", 10, stacking=Stacking(), ongoing=["Awake"]), stacks=3)
    assert hero["value"] == 125
    hero.add_tag("Awake")
    assert hero["value"] == 130


def test_it_holds_for_an_attribute_that_comes_later_and_beside_worst_penalty_only(world):
    class Late(AttributeSet):
        value = Attribute(100, worst_penalty_only=True)

    actor = world.spawn()
    for effect in (buff("add", 10), buff("add", 20), lasting("add", -1), lasting("add", -2)):
        actor.apply(effect)
    actor.add_attributes(Late)
    assert actor["value"] == 118


def test_the_explanation_says_which_does_not_count(hero):
    hero.apply(buff("add", 10, name="tonic"))
    hero.apply(buff("add", 20, name="spell"))
    assert list(map(str, hero.explain("value").steps[1:])) == [
        "add 10 from tonic (group haste, a stronger one counts; not counted)",
        "add 20 from spell (group haste)",
    ]


def test_running_effects_follow_a_change_of_group():
    apart, together = (Library([Stats, buff("add", 10, group)]) for group in (None, "haste"))
    world = World(library=apart)
    hero = world.spawn(Stats)
    hero.apply("buff")
    hero.apply("buff")
    world.use_library(together)
    assert hero["value"] == 110
    world.use_library(apart)
    assert hero["value"] == 120


@pytest.mark.parametrize("options", [{"duration": None}, {"period": 1}])
def test_a_modifier_that_executes_cannot_be_in_a_group(options):
    with pytest.raises(DefinitionError, match=r"modifiers.0.strongest_of.*only lasting modifiers"):
        buff("add", 1, **options)

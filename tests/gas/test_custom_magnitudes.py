"""A custom magnitude may roll dice, so it is worked out again only when something that it reads changes."""

import pytest

from gas import INFINITE, Custom, Effect, FromAttribute, Library, Modifier, World
from tests.gas.helpers import Stats, Vitals, text


def roll(calculation):
    return 1 + 100 * calculation.target.random("roll")


ROLLED = Modifier("value", "add", Custom(roll))
LUCK = Effect("luck", [ROLLED], duration=Custom(roll))


@pytest.fixture
def lucky():
    actor = World(library=Library([Stats, LUCK])).spawn(Stats)
    actor.apply("luck")
    return actor


def test_unrelated_rules_change_nothing(lucky):
    before = text(lucky.world)
    lucky.world.use_library(Library([Stats, LUCK, Effect("unrelated")]))
    assert text(lucky.world) == before


def test_a_new_modifier_leaves_the_rolled_one(lucky):
    rolled = lucky["value"]
    lucky.world.use_library(Library([Stats, LUCK.replace(modifiers=[Modifier("mana", "add", 1), ROLLED])]))
    assert (lucky["value"], lucky["mana"]) == (rolled, 101)


def test_an_edited_custom_magnitude_is_worked_out_again(lucky):
    edited = Modifier("value", "add", Custom(roll, coefficient=0, post=7))
    lucky.world.use_library(Library([Stats, LUCK.replace(modifiers=[edited])]))
    assert lucky["value"] == 107


def test_other_attributes_coming_and_going_change_nothing(lucky):
    rolled = lucky["value"]
    lucky.add_attributes(Vitals)
    lucky.remove_attributes(Vitals)
    assert lucky["value"] == rolled


def test_another_modifiers_capture_does_not_roll_it_again(hero):
    hero.apply(Effect("both", [ROLLED, Modifier("mana", "add", FromAttribute("power"))], INFINITE), hero)
    rolled = hero["value"]
    hero.set_base("power", 50)
    assert (hero["value"], hero["mana"]) == (rolled, 150)

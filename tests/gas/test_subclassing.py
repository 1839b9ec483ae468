"""The classes that users extend leave the names of fields to them."""

import warnings
from inspect import isdatadescriptor

import pytest

from gas import Ability, AttributeSet, Behaviour, ExtraCost, Task
from tests.gas.helpers import Vitals

READ_ONLY = {
    Behaviour: "ability active actor event input level playback settings source_object world",
    Task: "actor alive id",
    AttributeSet: "actor",
}


@pytest.mark.parametrize("kind", READ_ONLY)
def test_only_the_documented_names_are_read_only(kind):
    """Another property would break every user's class that has a field of its name."""
    names = [name for name in dir(kind) if name[0] != "_" and isdatadescriptor(getattr(kind, name))]
    assert names == READ_ONLY[kind].split()


def test_a_behaviour_describes_its_activation_and_keeps_its_own_fields(hero):
    class Throw(Behaviour):
        def activate(self):
            self.activation_id, self.paid_for_hit = "mine", "mine too"

    granted = hero.grant(Ability("throw", Throw, extra_costs=[ExtraCost({"mana": 10}, on_hit=True)]))
    assert granted.activate()
    throw = granted.behaviour
    before = throw.describe_activation()
    granted.report_hit(before.id)
    granted.report_hit(before.id)
    assert (before.paid_for_hit, throw.describe_activation().paid_for_hit, hero["mana"]) == (False, True, 90)
    assert (throw.activation_id, throw.paid_for_hit) == ("mine", "mine too")


def test_a_misspelt_default_gets_a_warning_and_a_constant_does_not():
    with pytest.warns(UserWarning, match="Frail.helth .* did you mean 'health'"):
        type("Frail", (Vitals,), {"helth": 3})
    with warnings.catch_warnings(action="error"):
        sturdy = type("Sturdy", (Vitals,), {"health": 3, "HEALTH": 1, "armour_factor": 2})
    assert sturdy.attributes["health"].default == 3

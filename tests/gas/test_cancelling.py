"""Cancelling all abilities but some."""

import pytest

from gas import Ability, Effect, Library, Relationship, Stacking, UnknownNameError, World
from tests.gas.helpers import Stats, staying

TAGS = {"aura": ["Passive"], "swing": ["Act.Swing"], "roll": ["Act.Roll"], "idle": []}


def busy(hero):
    for name, tags in TAGS.items():
        assert hero.grant(staying(name, tags=tags)).activate()
    return hero


def running(hero):
    return [granted.name for granted in hero.abilities() if granted.active and granted.name in TAGS]


def by_call(cancels, cancels_except):
    hero = busy(World().spawn(Stats))
    hero.cancel_abilities(*cancels, except_for=cancels_except)
    return hero


def by_ability(**rule):
    hero = busy(World().spawn(Stats))
    shout = hero.grant(staying("shout", **rule))
    assert shout.activate()
    assert shout.active
    return hero


def by_relationship(**rule):
    hero = busy(World(library=Library([Relationship("loud", "Loud", **rule)])).spawn(Stats))
    assert hero.grant(Ability("shout", tags=["Loud"])).activate()
    return hero


def by_instant_effect(**rule):
    hero = busy(World().spawn(Stats))
    hero.apply(Effect("stagger", **rule))
    return hero


def by_lasting_effect(**rule):
    return by_instant_effect(duration=1, **rule)


def by_restack(**rule):
    hero, stun = World().spawn(Stats), Effect("stun", duration=1, stacking=Stacking(), **rule)
    hero.apply(stun)
    busy(hero).apply(stun)
    return hero


@pytest.mark.parametrize(
    "way", [by_call, by_ability, by_relationship, by_instant_effect, by_lasting_effect, by_restack]
)
@pytest.mark.parametrize(
    ("cancels", "excepted", "left"),
    [
        ([], ["Passive"], ["aura"]),
        ([], ["Act"], ["swing", "roll"]),
        (["Act"], ["Act.Roll"], ["aura", "roll", "idle"]),
    ],
)
def test_excepted_tags_are_spared(way, cancels, excepted, left):
    assert running(way(cancels=cancels, cancels_except=excepted)) == left


def test_one_rules_exceptions_do_not_weaken_another_rule():
    hero = busy(World(library=Library([Relationship("loud", "Loud", cancels=["Act.Roll"])])).spawn(Stats))
    assert hero.grant(Ability("shout", tags=["Loud"], cancels_except=["Act"])).activate()
    assert running(hero) == ["swing"]


def test_a_handle_spares_one_ability(hero):
    busy(hero).cancel_abilities(except_for=[*hero.abilities("idle"), "Passive"])
    assert running(hero) == ["aura", "idle"]


def test_a_misspelt_exception_cancels_nothing():
    hero = busy(World(library=Library(tags=["Passive", "Act.Swing", "Act.Roll"])).spawn(Stats))
    with pytest.raises(UnknownNameError, match="Passive"):
        hero.cancel_abilities(except_for=["Pasive"])
    assert running(hero) == list(TAGS)

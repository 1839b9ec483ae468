"""Abilities that effects and ability sets give: one copy, which follows its giver."""

import pytest

from gas import INFINITE, AbilityGrant, AbilitySet, Effect, Library, Requirements, Stacking, World
from tests.gas.helpers import Stats, staying

AURA = staying("aura", starts="on_grant", owns=["Aura"])


def giving(on_removal="cancel", **options):
    return Effect(
        "giver", duration=INFINITE, abilities=[AbilityGrant(AURA, on_removal=on_removal)], **options
    )


def copies(actor):
    return len(actor.abilities("aura")), actor.tag_count("Aura")


@pytest.mark.parametrize("on_removal", ["cancel", "finish", "keep"])
def test_resuming_an_effect_does_not_double_its_passive(world, hero, on_removal):
    applied = hero.apply(giving(on_removal, ongoing=Requirements(ignore=["Silenced"])))
    hero.add_tag("Silenced")
    world.restore(world.save())
    hero.remove_tag("Silenced")
    assert copies(hero) == (1, 1)
    hero.cancel_abilities()
    assert copies(hero) == (1, 0)
    applied.remove()
    assert len(hero.abilities()) == (on_removal == "keep")


@pytest.mark.parametrize(("on_removal", "removed"), [("keep", False), ("keep", True), ("finish", True)])
def test_an_ability_that_outlives_its_effect_is_given_once(hero, on_removal, removed):
    for level in (1, 2, 3):
        applied = hero.apply(giving(on_removal), level=level)
        if removed:
            applied.remove()
    assert (copies(hero), hero.abilities()[0].level) == ((1, 1), 3)


def test_a_set_gives_a_kept_ability_once(hero):
    for _ in range(3):
        hero.revoke(hero.grant_set(AbilitySet("lesson", [AbilityGrant(AURA, on_removal="keep")])))
    assert copies(hero) == (1, 1)


def test_a_kept_ability_does_not_go_with_a_loan_of_the_same_one(hero):
    loan = hero.apply(giving())
    hero.apply(giving("keep")).remove()
    loan.remove()
    assert copies(hero) == (1, 1)


def test_an_ability_follows_the_level_of_its_effect_unless_it_has_its_own(hero):
    grants = [AbilityGrant(staying("follows")), AbilityGrant(staying("fixed"), level=7)]
    ring = Effect("ring", duration=INFINITE, abilities=grants, stacking=Stacking())
    hero.apply(ring).set_level(3)
    assert [each.level for each in hero.abilities()] == [3, 7]
    hero.apply(ring, level=5)
    assert [each.level for each in hero.abilities()] == [5, 7]


def rules(*grants):
    givers = Effect("staff", duration=INFINITE, abilities=grants), AbilitySet("staff", grants)
    return Library([Stats, *givers, staying("beam"), staying("spark")])


@pytest.mark.parametrize("give", ["apply", "grant_set"])
@pytest.mark.parametrize("on_removal", ["cancel", "keep"])
@pytest.mark.parametrize("edit", [{}, {"level": 4}, {"input": "InputTag.Beam"}], ids=str)
def test_new_rules_leave_an_ability_running_while_its_giver_still_lists_it(give, on_removal, edit):
    beam = AbilityGrant("beam", on_removal=on_removal)
    world = World(library=rules(beam))
    hero = world.spawn(Stats)
    getattr(hero, give)("staff")
    assert hero.activate("beam")
    world.use_library(rules(AbilityGrant("spark"), beam.replace(**edit)))
    (granted,) = hero.abilities("beam")
    assert (granted.active, granted.level, granted.input) == (True, edit.get("level", 1), edit.get("input"))
    assert len(hero.abilities("spark")) == 1
    world.use_library(rules())
    assert [each.name for each in hero.abilities()] == ["beam"] * (on_removal == "keep")

import pytest

from gas import (
    Ability,
    Behaviour,
    Curve,
    Effect,
    ExtraCost,
    Modifier,
    Scaled,
    SetByCaller,
)
from tests.gas.helpers import kinds, lasting, start, until


def test_a_cooldown_refuses_until_it_runs_out(world, hero):
    spell = hero.grant(Ability("spell", cooldown=3))
    spell.activate()
    assert [until(world, time) or bool(spell.activate()) for time in (0, 2, 3)] == [False, False, True]


def test_a_cooldown_outlives_the_grant(world, hero):
    spell = hero.grant(Ability("spell", cooldown=3))
    spell.activate()
    world.advance(seconds=1)
    ability = spell.ability
    hero.revoke(spell)
    again = hero.grant(ability)
    assert (kinds(again.activate()), again.cooldown_remaining) == (["cooldown"], 2)


def test_abilities_share_a_cooldown_by_its_tag_whatever_gave_it(hero):
    quick = hero.grant(Ability("quick", cooldown=[1, 2], cooldown_tags=["Cooldown.Potion"]), level=2)
    slow = hero.grant(Ability("slow", cooldown=9, cooldown_tags=["Cooldown.Potion"]))
    quick.activate()
    assert (kinds(slow.check()), slow.cooldown_remaining) == (["cooldown"], 2)
    hero.apply(Effect("sickness", duration=5, grants=["Cooldown.Potion.All"]))
    assert quick.cooldown_remaining == 5


def test_the_behaviour_can_set_the_cooldown(hero):
    class Charged(Behaviour):
        def caller_values(self):
            return {"Data.Rest": 4}

    granted = hero.grant(Ability("charged", Charged, cooldown=SetByCaller("Data.Rest")))
    granted.activate()
    assert granted.cooldown_remaining == 4


@pytest.mark.parametrize(("mana", "left"), [(90, 40), (50, 0)])
def test_a_cost_is_paid_until_it_cannot_be(hero, mana, left):
    hero.set_base("mana", mana)
    spell = hero.grant(Ability("spell", cost={"mana": 50}))
    assert spell.cost == {"mana": 50}
    assert spell.activate()
    assert (kinds(spell.activate()), hero["mana"]) == (["cost"], left)


def test_a_costs_modifiers_count_together(hero):
    hero.set_base("mana", 50)
    spell = hero.grant(Ability("spell", cost=Effect("cost", [Modifier("mana", "add", -30)] * 2)))
    assert (kinds(spell.activate()), hero["mana"]) == (["cost"], 50)


@pytest.mark.parametrize(("base", "bonus"), [(40, 100), (100, -60)])
def test_a_cost_reads_the_lower_of_base_and_current(hero, base, bonus):
    hero.set_base("mana", base)
    hero.apply(lasting("add", bonus, "mana"))
    assert hero.grant(Ability("spell", cost={"mana": 50})).activate().reasons[0].missing == 10


def test_a_failed_commit_applies_nothing_and_ends_nothing(hero):
    granted = start(hero, lambda self: None, cost={"mana": 50}, cooldown=3)
    assert hero["mana"] == 100, "activation only checks"
    hero.set_base("mana", 40)
    assert not granted.behaviour.commit()
    assert (hero["mana"], granted.cooldown_remaining, granted.active) == (40, 0, True)


def test_a_commit_ignores_tags_and_applies_the_cooldown_first(world, hero):
    granted = start(hero, lambda self: None, cost={"mana": 50}, cooldown=3, blocked_by=["Stunned"])
    hero.add_tag("Stunned")
    trace = world.trace("applied")
    assert granted.behaviour.commit()
    assert [notice.subject for notice in trace] == ["body.cooldown", "body.cost"]


@pytest.mark.parametrize(
    ("only", "mana", "seconds"), [({"cooldown": False}, 50, 0), ({"cost": False}, 100, 3)]
)
def test_cost_and_cooldown_commit_separately(hero, only, mana, seconds):
    granted = start(hero, lambda self: self.commit(**only), cost={"mana": 50}, cooldown=3)
    assert (hero["mana"], granted.cooldown_remaining) == (mana, seconds)


def test_extra_costs_are_checked_together_and_may_wait_for_a_hit(hero):
    quiver = ["arrow"]
    arrow = ExtraCost(
        test=lambda behaviour: None if quiver else "no arrows", pay=lambda behaviour: quiver.pop()
    )
    extras = [arrow, ExtraCost({"mana": 40}, on_hit=True)]
    granted = start(hero, lambda self: self.commit(), cost={"mana": 10}, extra_costs=extras)
    assert (hero["mana"], quiver) == (90, [])
    granted.behaviour.report_hit()
    granted.behaviour.report_hit()
    assert hero["mana"] == 50
    granted.cancel()
    hero.set_base("mana", 45)
    assert str(granted.activate()) == "body: it needs 5 more mana; no arrows"


@pytest.mark.parametrize(
    ("cost", "left"), [([10, 30], 70), (Scaled(20), 80), (Curve("dear", [(1, 0), (3, 80)]), 60)]
)
def test_a_cost_scales_with_the_level(hero, cost, left):
    hero.grant(Ability("spell", cost={"mana": cost}), level=2).activate()
    assert hero["mana"] == left


def test_a_cost_in_an_attribute_that_the_actor_lacks_is_unaffordable(hero):
    assert "the actor lacks" in str(hero.grant(Ability("spell", cost={"health": 1})).activate())


@pytest.mark.parametrize(
    "names", [("slash_1", "slash1"), ("fire_ball", "fireball"), ("Zap", "zap"), ("+", "-")]
)
def test_abilities_whose_names_give_one_cooldown_tag_have_their_own_cooldowns(world, hero, names):
    first, second = (hero.grant(Ability(name, cooldown=5)) for name in names)
    assert first.activate()
    world.advance(seconds=1)
    assert second.cooldown_remaining == 0
    assert second.activate()
    assert (first.cooldown_remaining, second.cooldown_remaining) == (4, 5)


@pytest.mark.parametrize("name", ["meteor", "frostnova"])
def test_a_default_cooldown_tag_can_be_shared_on_purpose(world, hero, name):
    nova = hero.grant(Ability("frost_nova", cooldown=5))
    other = hero.grant(Ability(name, cooldown=2, cooldown_tags=["State.Cooldown.FrostNova"]))
    assert other.activate()
    assert nova.cooldown_remaining == 2
    world.advance(seconds=2)
    assert nova.activate()
    assert other.cooldown_remaining == 5

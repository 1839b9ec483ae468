"""Shields and temporary health, and set-by-caller numbers that change while an effect lasts."""

import json

import pytest

from gas import (
    INFINITE,
    Ability,
    Attribute,
    DefinitionError,
    Effect,
    Execution,
    FromAttribute,
    GasError,
    Library,
    Modifier,
    Requirements,
    SetByCaller,
    Stacking,
    World,
)
from tests.gas.helpers import Vitals, instant, lasting, text

AMOUNT = SetByCaller("Data.Amount")


class Body(Vitals):
    block = Attribute(0)
    power = Attribute(10)

    def before_execute(self, change):
        if self.actor.has_tag("Invulnerable"):
            change.veto()


@pytest.fixture
def hero(world):
    return world.spawn(Body)


def shield(magnitude=10, absorbs="health", against=None, name="shield", duration=INFINITE, **options):
    modifier = Modifier("block", "add", magnitude, absorbs=absorbs, against=against)
    return Effect(name, [modifier], duration=duration, **options)


def hit(actor, amount, **options):
    actor.apply(instant("add", -amount, "health", **options))
    return actor["block"], actor["health"]


def test_a_shield_is_used_up_first_and_its_effect_ends_with_it(world, hero):
    burst = instant("add", 1, "power")
    applied = hero.apply(shield(grants=["Shielded"], on_early_removal=[burst]))
    with world.trace("absorbed") as trace:
        assert hit(hero, 4) == (6, 100)
        assert "add 6 from shield (absorbs health)" in str(hero.explain("block"))
        assert hit(hero, 9) == (0, 97)
    assert [(notice.subject, notice.detail) for notice in trace] == [("shield", 4), ("shield", 6)]
    assert (applied.active, hero.has_tag("Shielded"), hero["power"]) == (False, False, 11)


def test_shields_go_oldest_first_and_expiry_takes_only_what_is_left_of_one(world, hero):
    hero.apply(shield(duration=1))
    hero.apply(shield(duration=2))
    assert hit(hero, 7) == (13, 100)
    world.advance(seconds=1)
    assert (hero["block"], hero["health"]) == (10, 100)


def test_temporary_health_shows_as_health_and_costs_none_when_it_goes(world):
    hero = world.spawn(Body, health=50)
    applied = hero.apply(Effect("aid", [Modifier("health", "add", 20, absorbs="health")], INFINITE))
    assert hit(hero, 15) == (0, 55)
    applied.remove()
    assert hero["health"] == 50


def test_a_shield_takes_what_an_execution_adds_to_a_meta_attribute(hero):
    hero.apply(shield(absorbs="damage"))
    hero.apply(Effect("wound", executions=[Execution(lambda calc: calc.output("damage", "add", 12))]))
    assert (hero["block"], hero["health"]) == (0, 98)


def test_healing_costs_overrides_and_vetoed_hits_leave_a_shield_alone(hero):
    hero.apply(shield())
    hero.grant(Ability("blood_magic", cost={"health": 20})).activate()
    assert hit(hero, -5) == (10, 85)
    hero.apply(instant("override", 50, "health"))
    hero.add_tag("Invulnerable")
    assert hit(hero, 5) == (10, 50)


def test_a_shield_may_stop_only_some_kinds_of_damage_and_none_while_inhibited(hero):
    hero.apply(shield(against=["Damage.Fire"], ongoing=Requirements(ignore=["Wet"])))
    assert hit(hero, 1) == (10, 99)
    assert hit(hero, 1, tags=["Damage.Fire"]) == (9, 99)
    hero.apply(hero.spec(instant("add", -1, "health")).with_tags("Damage.Fire.Lava"))
    hero.add_tag("Wet")
    assert hit(hero, 1, tags=["Damage.Fire"]) == (0, 98)
    hero.remove_tag("Wet")
    assert hero["block"] == 8


def test_a_shield_follows_nothing_so_it_may_read_its_own_attribute(hero):
    hero.apply(shield(FromAttribute("power")), source=hero)
    doubled = hero.apply(shield(FromAttribute("block", of="target")))
    hit(hero, 4)
    hero.set_base("power", 50)
    doubled.set_level(2)
    assert hero["block"] == 16


def test_stacks_add_to_what_is_left_and_past_the_limit_only_refill(hero):
    stacking = shield(AMOUNT, stacking=Stacking(limit=2))
    seen = []
    for amount, damage in (8, 3), (2, 0), (4, 0), (4, 7), (4, 0):
        applied = hero.apply(stacking, values={"Data.Amount": amount})
        seen.append(hit(hero, damage)[0])
    assert seen == [5, 7, 8, 1, 5]
    applied.remove(stacks=1)
    assert hero["block"] == 2.5


def test_what_is_left_outlasts_a_save_and_new_rules():
    first = World(library=Library([Body, shield()]))
    first.spawn(Body).apply("shield")
    hit(first.find(1), 4)
    world = World(library=first.library)
    world.restore(json.loads(text(first)))
    assert hit(world.find(1), 1) == (5, 100)
    modifiers = [Modifier("power", "add", 1), *shield(99).modifiers]
    world.use_library(Library([Body, shield().replace(modifiers=modifiers)]))
    assert hit(world.find(1), 6) == (0, 99)


def test_a_listener_may_remove_a_shield_while_it_absorbs(hero):
    applied = hero.apply(shield())
    hero.on_change("block", lambda *_: applied.remove())
    assert hit(hero, 4) == (0, 100)


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (lambda: shield(duration=None), "needs a duration"),
        (lambda: shield(period=1), "no period"),
        (lambda: shield(-5), "positive magnitude"),
        (lambda: shield(absorbs=None, against=["Fire"]), "only to a shield"),
        (lambda: Modifier("block", "multiply", 2, absorbs="health"), "must `add`"),
        (lambda: Library([Body, shield(absorbs="helth")]), "absorbs: unknown attribute 'helth'"),
    ],
)
def test_a_shield_that_cannot_work_is_refused(make, message):
    with pytest.raises(DefinitionError, match=message):
        make()


def test_new_values_reach_modifiers_and_later_ticks_but_not_the_timer(world, hero):
    buff = hero.apply(lasting("add", AMOUNT, "power", duration=AMOUNT), values={"Data.Amount": 5})
    drain = hero.apply(lasting("add", AMOUNT, "health", period=1), values={"Data.Amount": -1})
    buff.set_values({"data.amount": 20})
    drain.set_values({"Data.Amount": -10})
    world.advance(seconds=1)
    assert (hero["power"], buff.remaining, hero["health"]) == (30, 4, 89)
    with pytest.raises(GasError, match="must be a finite number"):
        buff.set_values({"Data.Amount": float("nan")})
    assert buff.spec.value("Data.Amount") == 20


def test_new_values_reach_an_effects_children(hero):
    parent = Effect("parent", duration=INFINITE, children=[lasting("add", AMOUNT, "power")])
    hero.apply(parent, values={"Data.Amount": 1}).set_values({"Data.Amount": 5})
    assert hero["power"] == 15


def test_only_its_own_number_refills_a_shield(hero):
    applied = hero.apply(shield(AMOUNT), values={"Data.Amount": 10})
    hit(hero, 4)
    applied.set_values({"Data.Other": 1})
    assert hero["block"] == 6
    applied.set_values({"Data.Amount": 30})
    assert hero["block"] == 30

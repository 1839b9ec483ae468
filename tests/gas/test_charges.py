"""Charges, shortening and resetting a cooldown, and changing a granted ability's level."""

import json

import pytest

from gas import (
    Ability,
    AbilityGrant,
    AbilitySet,
    Behaviour,
    DefinitionError,
    Effect,
    GasError,
    Library,
    Stacking,
    World,
    load,
)
from tests.gas.helpers import Stats, kinds, start, text, until

DASH = Ability("dash", cooldown=2, charges=3)
ONE_AT_A_TIME = Stacking(limit=2, duration="never", expiry="drop_one")


def spent(actor, ability=DASH):
    granted = actor.grant(ability)
    for _ in range(granted.ability.charges):
        assert granted.activate()
    return granted


def state(granted):
    return granted.charges, granted.cooldown_remaining, granted.recharge_remaining


def test_charges_come_back_one_cooldown_at_a_time(world, hero):
    dash = hero.grant(DASH)
    assert state(dash) == (3, 0, 0)
    assert dash.activate()
    until(world, 0.5)
    assert state(dash) == (2, 0, 1.5)
    assert all([dash.activate(), dash.activate()])
    assert str(dash.activate()) == "dash: it has no charges left for 1.5 s more (State.Cooldown.Dash)"
    for time, expected in [(1.5, (0, 0.5, 0.5)), (2, (1, 0, 2)), (5, (2, 0, 1)), (6, (3, 0, 0))]:
        until(world, time)
        assert (state(dash), hero.has_tag("State.Cooldown")) == (expected, time < 6)


def test_a_commit_that_fails_spends_no_charge(hero):
    granted = start(hero, lambda self: None, cooldown=1, charges=2, cost={"mana": 60})
    assert [kinds(granted.behaviour.commit()) for _ in range(2)] == [[], ["cost"]]
    assert granted.charges == 1


def test_anything_else_with_the_cooldown_tag_holds_it_back(hero):
    dash = hero.grant(DASH)
    assert dash.activate()
    hero.apply(Effect("lockout", duration=5, grants=["State.Cooldown.Dash"]))
    assert (state(dash), kinds(dash.check())) == ((2, 5, 2), ["cooldown"])
    dash.reset_cooldown()
    hero.add_tag("State.Cooldown.Dash")
    assert kinds(dash.check()) == ["cooldown"]


def test_abilities_with_one_cooldown_effect_share_its_charges_on_any_clock(hero):
    rest = Effect("rest", duration=2, clock="Turn", grants=["Resting"], stacking=ONE_AT_A_TIME)
    left, right = (hero.grant(Ability(name, cooldown=rest, charges=2)) for name in ("left", "right"))
    assert all([left.activate(), right.activate()])
    hero.world.advance(seconds=60)
    assert str(left.check()) == "left: it has no charges left for 2 more steps of Turn (Resting)"
    hero.advance_clock("Turn")
    right.shorten_cooldown(2)
    assert state(left) == (1, 0, 1)


@pytest.mark.parametrize(
    ("seconds", "expected"),
    [(0, (0, 2, 2)), (0.5, (0, 1.5, 1.5)), (2, (1, 0, 2)), (4.5, (2, 0, 1.5)), (1e9, (3, 0, 0))],
)
@pytest.mark.parametrize("by_effect", [False, True])
def test_shortening_is_like_waiting(hero, seconds, expected, by_effect):
    dash = spent(hero)
    if by_effect:
        hero.apply(Effect("rush", shortens={"State.Cooldown": [0, seconds]}), level=2)
    else:
        dash.shorten_cooldown(seconds)
    assert state(dash) == expected


def test_an_effect_does_not_shorten_itself(hero):
    rush = Effect("rush", duration=3, tags=["Buff"], shortens={"Buff": 1})
    assert [each.remaining for each in (hero.apply(rush), hero.apply(rush))] == [2, 3]


def test_a_reset_frees_only_that_ability(hero):
    dash, first, second = (
        spent(hero, each) for each in (DASH, Ability("slash_1", cooldown=1), Ability("slash1", cooldown=1))
    )
    first.reset_cooldown()
    assert [each.charges for each in (dash, first, second)] == [0, 1, 0]
    dash.reset_cooldown()
    assert (state(dash), state(second)) == ((3, 0, 0), (0, 1, 1))


def test_a_replica_ignores_these_changes(hero):
    dash = spent(hero)
    hero.authority = False
    dash.shorten_cooldown(1)
    dash.reset_cooldown()
    dash.set_level(2)
    assert (state(dash), dash.level) == ((0, 2, 2), 1)


def test_bad_numbers_are_refused(hero):
    dash = spent(hero)
    with pytest.raises(GasError, match="must be 0 or more"):
        dash.shorten_cooldown(-1)
    with pytest.raises(GasError, match="level must be a finite number"):
        dash.set_level(float("nan"))


@pytest.mark.parametrize(
    ("lines", "line", "cause"),
    [
        ("[abilities.a]\ncharges = 2", 3, "need a `cooldown`"),
        ("[abilities.a]\ncooldown = 1\ncharges = 0", 4, "at least 1"),
        (
            "[abilities.a]\ncooldown = 'e'\ncharges = 2\n[effects.e]\nduration = 1\ngrants = ['T']",
            4,
            "limit = 2",
        ),
        ("[effects.e]\nshortens = { T = -1 }", 3, "without a minus"),
    ],
)
def test_a_mistake_has_its_line_and_cause(tmp_path, lines, line, cause):
    (tmp_path / "rules.toml").write_text(f"tags = ['T']\n{lines}\n", encoding="utf-8")
    with pytest.raises(DefinitionError, match=cause) as raised:
        load(tmp_path)
    assert [problem.line for problem in raised.value.problems] == [line]


@pytest.mark.parametrize(("before", "after", "left"), [(3, 2, 0), (3, 1, 0), (1, 3, 2), (2, 3, 1)])
def test_spent_charges_follow_a_change_of_rules(before, after, left):
    world = World(library=Library([DASH.replace(charges=before)]))
    dash = spent(world.spawn(Stats), "dash")
    world.use_library(Library([DASH.replace(charges=after)]))
    assert dash.charges == left
    world.advance(seconds=2 * (after - left))
    assert dash.charges == after


def test_charges_and_level_are_saved(world, hero):
    dash = spent(hero)
    dash.set_level(4)
    until(world, 2.5)
    twin = World(library=Library(code=[Stats]))
    twin.restore(json.loads(text(world)))
    (restored,) = twin.find(hero.id).abilities()
    assert (state(restored), restored.level) == ((1, 0, 1.5), 4)


def test_a_new_level_counts_from_then_on(hero):
    class Twice(Behaviour):
        def activate(self):
            self.commit()
            self.wait(1, then=self.pay_again)

        def pay_again(self):
            self.commit(cooldown=False)

    granted = hero.grant(Ability("twice", Twice, cost={"mana": [10, 30]}, cooldown=[5, 1]))
    assert granted.activate()
    granted.set_level(2)
    hero.world.advance(seconds=1)
    assert (hero["mana"], granted.cost, granted.cooldown_remaining) == (60, {"mana": 30}, 4)


@pytest.mark.parametrize(("edit", "level"), [({"input": "Key"}, 5), ({"level": 2}, 2)])
def test_a_level_stays_through_a_change_of_rules_that_sets_no_other(edit, level):
    def rules(**fields):
        return Library([DASH, AbilitySet("kit", [AbilityGrant("dash", **fields)])])

    hero = World(library=rules()).spawn(Stats)
    hero.grant_set("kit")
    hero.abilities()[0].set_level(5)
    hero.world.use_library(rules(**edit))
    assert hero.abilities()[0].level == level

import json

import pytest

from gas import (
    Ability,
    AbilityGrant,
    AbilitySet,
    Attribute,
    AttributeSet,
    Behaviour,
    Curve,
    Effect,
    FromAttribute,
    GasError,
    Library,
    Montage,
    Scaled,
    Section,
    SetByCaller,
    Stacking,
    World,
)
from tests.gas.helpers import Stats, instant, lasting, readings, staying, text


def under(*entries):
    return World(library=Library([Stats, *entries])).spawn(Stats)


def reload(actor, *entries):
    """Changes the rules, and proves that the world can be saved and restored under them."""
    library = Library([Stats, *entries])
    actor.world.use_library(library)
    fresh = World(library=library)
    fresh.restore(json.loads(text(actor.world)))
    assert text(fresh) == text(actor.world)


def test_an_effect_keeps_what_it_captured_and_follows_its_definition():
    def buff(coefficient, tag):
        return lasting(
            "add", FromAttribute("power", snapshot=True, coefficient=coefficient), grants=["Kept", tag]
        )

    hero, heard = under(buff(1, "Old")), []
    hero.apply("lasting", hero)
    hero.set_base("power", 99)
    hero.on_change("value", lambda old, new: heard.append(new))
    hero.on_tag("Kept", heard.append)
    reload(hero, buff(3, "New"))
    assert (heard, list(hero.tags)) == ([130], ["Kept", "New"])


def test_an_equal_library_changes_nothing_and_tells_no_one():
    entries = lasting(grants=["A"], cues=["GameplayCue.A"], abilities=[AbilityGrant("stays")]), staying()
    hero = under(*entries)
    hero.apply("lasting").set_remaining(5)
    hero.activate("stays")
    before, trace = text(hero.world), hero.world.trace()
    reload(hero, *entries)
    assert (text(hero.world), len(trace)) == (before, 0)


@pytest.mark.parametrize(("seconds", "left"), [(20, 16), (1, 1 / 60), ("infinite", None)])
def test_time_already_served_stays_served(seconds, left):
    hero = under(lasting(duration=10))
    applied = hero.apply("lasting")
    hero.world.advance(seconds=4)
    reload(hero, lasting(duration=seconds))
    assert applied.remaining == left


def test_a_changed_curve_reaches_magnitudes_and_durations():
    effect = lasting("add", "size", duration=Scaled(2, "size"))
    hero = under(effect, Curve("size", [(1, 1)]))
    applied = hero.apply("lasting")
    reload(hero, effect, Curve("size", [(1, 5)]))
    assert (hero["value"], applied.remaining) == (105, 10)


def test_a_lower_limit_takes_stacks_off():
    hero = under(lasting(stacking=Stacking(limit=5)))
    hero.apply("lasting", stacks=5)
    reload(hero, lasting(stacking=Stacking(limit=2)))
    assert hero["value"] == 120


def test_a_lasting_effect_can_become_periodic():
    hero = under(lasting())
    hero.apply("lasting")
    reload(hero, lasting(period=1))
    assert readings(hero, 0, 2) == [100, 120]


@pytest.mark.parametrize("successors", [[], [instant(name="lasting")]])
def test_an_effect_that_the_new_rules_lack_goes_without_its_follow_ups(successors):
    hero = under(lasting(on_removal=["scar"]), lasting(name="scar"))
    hero.apply("lasting")
    hero.apply(lasting("add", 1, name="built at run time"))
    reload(hero, *successors, instant(name="added"))
    hero.apply("added")
    assert hero["value"] == 111


def test_an_effect_that_now_needs_a_number_it_never_had_goes_and_says_why():
    hero = under(lasting())
    hero.apply("lasting")
    with pytest.raises(GasError, match=r"needs a number for Data\.Size"):
        reload(hero, lasting("add", SetByCaller("Data.Size")))
    assert (hero.effects(), hero["value"]) == ([], 100)


class Swing(Behaviour):
    def activate(self):
        self.play("swing", then=self.pay)

    def pay(self, outcome):
        self.commit()
        self.end()


def test_a_running_ability_finishes_as_it_began_and_the_next_follows_the_new_rules():
    def rules(frames, mana):
        return Ability("swing", Swing, cost={"mana": mana}), Montage("swing", {"all": Section(frames)})

    hero = under(*rules(60, 1))
    swing = hero.grant("swing")
    swing.activate()
    reload(hero, *rules(120, 10))
    assert readings(hero, 1, attribute="mana") == [99]
    swing.activate()
    assert readings(hero, 2.9, 3, attribute="mana") == [99, 89]


def test_an_ability_that_the_new_rules_lack_is_cancelled_and_taken_back():
    hero = under(staying(owns=["Busy"]))
    hero.grant("stays").activate()
    reload(hero)
    assert (hero.abilities(), list(hero.tags)) == ([], [])


def test_a_held_set_gains_and_loses_what_its_definition_does():
    def rules(*names):
        parts = [part for name in "abc" for part in (staying(name), Effect(name, duration="infinite"))]
        return *parts, AbilitySet("kit", [AbilityGrant(name) for name in names], names)

    hero = under(*rules("a", "b"))
    hero.grant_set("kit")
    hero.activate("b")
    reload(hero, *rules("b", "c"))
    assert [(each.ability.name, each.active) for each in hero.abilities()] == [("b", True), ("c", False)]
    assert [each.effect.name for each in hero.effects()] == ["b", "c"]
    reload(hero, *rules()[:-1])
    assert (hero.abilities(), hero.effects()) == ([], [])


def test_attribute_sets_keep_their_values_and_follow_new_bounds():
    def body(**more):
        pool = {"top": Attribute(100), "health": Attribute(100, maximum="top", keep="ratio")}
        return type("Body", (AttributeSet,), pool | more)

    vigour = lasting("add", 50, "top")
    hero, heard = under(body(gone=Attribute(), rage=Attribute(9)), vigour), []
    hero.add_attributes("Body")
    hero.apply(vigour)
    hero.set_base("health", 120)
    for name in ("health", "rage"):
        hero.on_change(name, lambda old, new: heard.append((old, new)))
    reload(hero, body(rage=Attribute(maximum=5), new=Attribute(7)), vigour)
    assert (hero["health"], hero["top"], hero["new"], "gone" in hero.attributes) == (120, 150, 7, False)
    assert heard == [(9, 5)]
    reload(hero)
    assert list(hero.attributes) == list(Stats.attributes)

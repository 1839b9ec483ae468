"""A newcomer's slips: each says what to write instead, and changes nothing."""

from math import inf

import pytest

from gas import (
    INFINITE,
    Ability,
    Behaviour,
    Effect,
    EffectQuery,
    GasError,
    Library,
    World,
    load,
)
from tests.gas.helpers import Stats, Stays, Vitals, instant, lasting, start, text


def listed():
    return World(library=Library([Effect("poison", duration=1)], tags=["Melee", "Spell", "Rooted"])).spawn()


SLIPS = {
    "not None": lambda hero: hero.remove(None),
    "expected one Effect": lambda hero: hero.remove([lasting()]),
    "not Spec": lambda hero: hero.remove(hero.spec(lasting())),
    "apply takes one": lambda hero: hero.apply([instant()]),
    "the source .* must be an actor": lambda hero: hero.apply(instant(), source=hero.id),
    "despawned must be an actor": lambda hero: hero.world.despawn(hero.id),
    "values must map": lambda hero: hero.apply(instant(), values=5),
    "must be a Context": lambda hero: hero.apply(instant(), context={"causer": 1}),
    "does not stack": lambda hero: hero.apply(lasting(), stacks=3),
    "level must be a finite number": lambda hero: hero.apply(instant(), level="2"),
    "seconds must be a finite number": lambda hero: hero.world.advance(seconds=INFINITE),
    "max_effects must be 1 or more": lambda hero: World(max_effects=0),
    "only goes forward": lambda hero: hero.world.elapse(-1),
    "0 or more": lambda hero: hero.remove_tag("A", -5),
    "None is not a tag": lambda hero: hero.has_tag(None),
    "a function to call back": lambda hero: hero.on_change("value", None),
    "did you mean 'power'": lambda hero: hero.world.spawn(Stats, powr=1),
    "rests at 0": lambda hero: hero.world.spawn(Vitals, damage=1),
    "write FromAttribute": lambda hero: hero.apply(instant("add", "power")),
    "no modifier can last": lambda _: Library([Vitals, lasting(attribute="damage")]),
    "did you mean 'Stunned'": lambda _: World(library=Library(tags=["Stunned"])).spawn().has_tag("Stuned"),
    "expected a Library": lambda _: World(library="rules.toml"),
    r"load\(\*paths\)": lambda _: load(["rules.toml"]),
    "INFINITE in Python": lambda _: Effect("e", duration=inf),
    r"Requirements\(require=": lambda _: Effect("e", requires=5),
    "refuse every effect": lambda _: lasting(immune_to=[EffectQuery(tags=[])]),
    "need a `cooldown`": lambda _: Ability("a", cooldown_tags=["Cooling"]),
    "ability free": lambda _: Ability("a", cost=instant(chance=0.5)),
    "pass the class Stays": lambda _: Ability("a", Stays()),
    r"code=\[": lambda _: Library([Ability("a", "Stays")]),
    r"no brackets after it": lambda _: Stays().name_of(None),
    "did you mean 'poison'": lambda _: listed().stack_count("posion"),
    "did you mean 'Melee'": lambda _: listed().activate_by_tags("Mele"),
    "did you mean 'Spell'": lambda _: listed().cancel_abilities("Spel"),
    "did you mean 'Rooted'": lambda _: listed().who_grants("Roted"),
    "a target must be an actor": lambda hero: hero.activate("a", target=hero.id),
    r"pass the class itself, Stays": lambda _: Library(code=[Stays()]),
    r"pass the class itself, Stats": lambda _: Library([Stats()]),
    "code holds classes and functions, not 'x'": lambda _: Library(code={"x": "x"}),
    r"write code=\[...\]": lambda _: Library(code=Stats),
    r"write tags=\[...\]": lambda _: Library(tags="Stunned"),
    r"write entries=\[...\]": lambda _: Library(instant()),
    "code is a list": lambda _: load(code=Stats),
    "kinds is a list": lambda _: load(kinds=Effect),
    "seconds without quotes": lambda _: Library([Ability("a", cooldown="2")]),
    "name the attribute": lambda _: Library([Ability("a", cost="2")]),
    "would never run": lambda _: type("Lazy", (Behaviour,), {"activate": lambda self: (yield)}),
}


@pytest.mark.parametrize("message", SLIPS)
def test_a_slip_is_explained(world, hero, message):
    hero.apply(lasting())
    before = text(world)
    with pytest.raises(GasError, match=message):
        SLIPS[message](hero)
    assert text(world) == before


def test_an_attribute_cannot_be_assigned_as_a_field(hero):
    with pytest.raises(AttributeError):
        hero.value = 5


def test_an_effect_with_no_target_does_not_hit_the_caster(hero):
    with pytest.raises(GasError, match="has no target"):
        start(hero, lambda self: self.apply(instant(), None))
    assert hero["value"] == 100


def test_a_method_that_is_called_instead_of_passed_is_refused(hero):
    with pytest.raises(GasError, match="no brackets"):
        start(hero, lambda self: self.wait(1, then=self.end()))


def test_an_ability_built_in_python_needs_no_declared_cooldown_tag():
    library = Library([Stats], tags=["Other"])
    world, later = World(library=library), World(library=library)
    hero = world.spawn(Stats)
    strike = hero.grant(Ability("strike", blocked_by=["State.Cooldown.Blink"]))
    blink = hero.grant(Ability("blink", cooldown=2))
    assert not hero.has_tag("State.Cooldown.Blink")
    assert blink.activate()
    assert not strike.activate()
    later.restore(world.save())
    assert not later.find(hero.id).activate("blink")
    later.advance(seconds=2)
    assert not later.find(hero.id).has_tag("State.Cooldown")
    with pytest.raises(GasError, match="unknown tag"):
        hero.has_tag("State.Cooldown.Blnk")

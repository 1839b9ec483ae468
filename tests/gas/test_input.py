import pytest

from gas import (
    INPUT_BLOCKED,
    Ability,
    AbilityGrant,
    AbilitySet,
    Behaviour,
    Library,
    Relationship,
    Trigger,
    World,
)
from tests.gas.helpers import Vitals, lasting, staying

FIRE = "InputTag.Fire"


def shot(**options):
    return Ability("shot", cost={"mana": 1}, **options)


def test_an_ability_set_is_taken_back_whole(world, hero):
    axe = AbilitySet("axe", [AbilityGrant(staying(), FIRE, level=2)], [lasting()], [Vitals])
    held = hero.grant_set(axe)
    hero.press(FIRE)
    world.advance(1)
    (granted,) = hero.abilities()
    assert (granted.active, granted.level, hero["value"], hero["health"]) == (True, 2, 110, 100)
    hero.revoke(held)
    assert (hero.abilities(), hero["value"], "health" in hero.attributes) == ([], 100, False)


@pytest.mark.parametrize("pressed", ["InputTag", "InputTag.Fire.Alt", "InputTag.Other"])
def test_input_matches_exactly_and_ignores_triggers(world, hero, pressed):
    hero.grant(shot(triggers=[Trigger(event=pressed)]), input=FIRE)
    hero.press(pressed)
    world.advance(1)
    assert hero["mana"] == 100


@pytest.mark.parametrize(("starts", "shots"), [("on_press", 1), ("while_held", 5), ("on_grant", 1)])
def test_activation_policies(world, hero, starts, shots):
    hero.grant(shot(starts=starts), input=FIRE)
    hero.press(FIRE)
    world.advance(5)
    hero.release(FIRE)
    world.advance(5)
    assert hero["mana"] == 100 - shots


def test_a_tap_within_one_frame_starts_the_ability_and_then_notifies_it(hero):
    class Charge(Behaviour):
        heard = []  # noqa: RUF012

        def activate(self):
            self.wait_for_press(self.pressed, once=False)
            self.wait_for_release(self.released, once=False)

        def pressed(self):
            self.heard.append("press")

        def released(self):
            self.heard.append("release")

    granted = hero.grant(Ability("charge", Charge), input=FIRE)
    for _ in range(2):
        hero.press(FIRE)
        hero.release(FIRE)
        hero.process_input()
    assert (granted.behaviour.heard, granted.active) == (["release", "press", "release"], True)


def test_held_input_is_tried_before_pressed_input(world, hero):
    hero.grant(Ability("tap"), input="InputTag.Tap")
    hero.grant(shot(starts="while_held"), input=FIRE)
    trace = world.trace("activated")
    hero.press("InputTag.Tap")
    hero.press(FIRE)
    world.advance(1)
    assert [notice.subject for notice in trace] == ["shot", "tap"]


@pytest.mark.parametrize(("starts", "frames"), [("on_press", 9), ("while_held", 1)])
def test_blocked_input_is_discarded_held_included(world, hero, starts, frames):
    hero.grant(shot(starts=starts), input=FIRE)
    hero.press(FIRE)
    world.advance(frames)
    hero.add_tag(INPUT_BLOCKED)
    world.advance(1)
    hero.remove_tag(INPUT_BLOCKED)
    world.advance(5)
    assert (hero["mana"], hero.is_held(FIRE)) == (99, False)


@pytest.mark.parametrize(
    ("tag", "states"),
    [
        (FIRE, [True, True, True]),
        ("InputTag.MustBeHeld.Block", [True, False, True]),
        ("InputTag.Toggleable.Lock", [True, True, False]),
    ],
)
def test_some_inputs_cancel_on_release_or_on_a_second_press(world, hero, tag, states):
    granted = hero.grant(staying(), input=tag)
    assert [
        act(tag) or world.advance(1) or granted.active for act in (hero.press, hero.release, hero.press)
    ] == states


@pytest.mark.parametrize(("buffer", "pause", "shots"), [(5, 0, 1), (4, 0, 0), (2, 3, 1)])
def test_a_buffered_press_waits_on_the_actors_own_clock(world, hero, buffer, pause, shots):
    hero.grant(shot(blocked_by=["Busy"]), input=FIRE)
    hero.apply(lasting(duration=5 / 60, grants=["Busy"]))
    hero.press(FIRE, buffer)
    hero.pause(pause)
    world.advance(20)
    assert hero["mana"] == 100 - shots


def test_a_waiting_press_can_be_taken_once(world, hero):
    hero.press(FIRE, buffer=5)
    world.advance(2)
    assert [hero.take_press(FIRE) for _ in range(2)] == [True, False]


class Hold(Behaviour):
    def activate(self):
        self.wait_for_release(self.end)


@pytest.mark.parametrize("ability", [Ability("hold", Hold), staying()], ids=["waits", "must be held"])
@pytest.mark.parametrize("during", [True, False], ids=["during", "after"])
def test_a_release_ends_a_hold_whatever_input_was_blocked(world, hero, ability, during):
    key = FIRE if ability.name == "hold" else "InputTag.MustBeHeld.Guard"
    granted = hero.grant(ability, input=key)
    hero.press(key)
    world.advance(2)
    hero.add_tag(INPUT_BLOCKED)
    world.advance(2)
    hero.set_tag_count(INPUT_BLOCKED, int(during))
    world.restore(world.save())
    world.advance(2)
    assert granted.active
    hero.release(key)
    world.advance(1)
    assert not granted.active


@pytest.mark.parametrize("tapped", [True, False])
def test_a_buffered_tap_brings_its_release_with_it(world, hero, tapped):
    granted = hero.grant(Ability("hold", Hold, blocked_by=["Busy"]), input=FIRE)
    hero.apply(lasting(duration=0.05, grants=["Busy"]))
    hero.press(FIRE, buffer=10)
    if tapped:
        hero.release(FIRE)
    trace = world.trace("activated")
    world.advance(20)
    assert (len(trace), granted.active) == (1, not tapped)


def test_other_abilities_hear_a_buffered_taps_release_once(world, hero):
    class Listens(Behaviour):
        releases = 0

        def activate(self):
            self.wait_for_release(self.count, input=FIRE, once=False)

        def count(self):
            self.releases += 1

    listener = hero.grant(Ability("listens", Listens, starts="on_grant"))
    hero.grant(Ability("hold", Hold, blocked_by=["Busy"]), input=FIRE)
    hero.apply(lasting(duration=0.05, grants=["Busy"]))
    hero.press(FIRE, buffer=10)
    hero.release(FIRE)
    world.advance(20)
    assert listener.behaviour.releases == 1


@pytest.mark.parametrize("key", [FIRE, "InputTag.Toggleable.Lock"])
@pytest.mark.parametrize(("own", "shared"), [(True, None), (False, None), (None, False), (True, False)])
def test_an_ability_or_its_relationship_says_whether_it_toggles(key, own, shared):
    world = World(library=Library([Relationship("skills", "Skill", toggle=shared)]))
    hero = world.spawn(Vitals)
    granted = hero.grant(staying().replace(tags=["Skill"], toggle=own), input=key)
    for _ in range(2):
        hero.press(key)
        hero.release(key)
        world.advance(1)
    assert (granted.toggles, granted.active) == (bool(own), not own)

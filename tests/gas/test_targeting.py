"""Abilities that wait for a target, in a world on its own."""

import json
from math import inf, nan

import pytest

from gas import (
    Ability,
    Behaviour,
    Container,
    DefinitionError,
    GasError,
    Library,
    TargetData,
    Targeting,
    UnknownNameError,
    World,
    load,
)
from tests.gas.helpers import Stats, instant, kinds, start, text

HURT = instant(magnitude=-10, cues=["GameplayCue.Hurt"])
FIELD = [(0, 10), (-5, 5)]


def bolt(name="bolt", target="event_target", **rules):
    containers = {"Hit": Container([HURT], target)}
    return Ability(name, cost={"mana": 30}, containers=containers, targeting=Targeting(**rules))


def aiming(actor, ability):
    granted = actor.grant(ability)
    assert granted.activate()
    return granted


class Pick(Behaviour):
    picked = None

    def activate(self):
        self.wait_for_target(self.pick, on_cancel=self.give_up)

    def pick(self, target):
        self.picked = target

    def give_up(self):
        self.picked = "nothing"


def test_an_ability_pays_and_acts_only_once_it_has_a_target(world, hero, ogre, cues):
    troll, granted = world.spawn(Stats), aiming(hero, bolt(max_actors=2, cue="GameplayCue.Aim"))
    world.advance(seconds=9)
    assert hero.check_target(ogre, troll)
    assert (hero.targeting, hero["mana"], ogre["value"]) == (granted, 100, 100)
    assert hero.confirm_target(ogre, troll)
    assert (hero.targeting, granted.active, hero["mana"]) == (None, False, 70)
    assert [actor["value"] for actor in world.actors] == [100, 90, 90]
    assert [cue.kind for cue in cues] == ["on_active", "while_active", "removed", "executed", "executed"]
    assert str(hero.confirm_target(ogre)) == "targeting: it is not waiting for a target"


def test_a_location_reaches_the_containers_function_and_the_cues(hero, ogre, cues):
    def nearby(behaviour, event):
        return [ogre] if event.data.location == (3, 4) else []

    aiming(hero, bolt(target=nearby, area=FIELD))
    assert hero.confirm_target(location=iter([3, 4]))
    assert (ogre["value"], [cue.location for cue in cues]) == (90, [(3, 4)])


@pytest.mark.parametrize("by_timeout", [False, True])
@pytest.mark.parametrize("cancellable", [False, True])
def test_cancelling_the_wait_ends_the_ability_for_nothing(world, hero, by_timeout, cancellable):
    ability = bolt(max_actors=1, timeout=1, cue="GameplayCue.Aim").replace(cancellable=cancellable)
    ended = []
    aiming(hero, ability).on_end(ended.append)
    world.advance(59)
    assert not ended
    world.advance(1) if by_timeout else hero.cancel_targeting()
    assert (ended, hero["mana"], hero.cues(), hero.targeting) == ([True], 100, [], None)


def test_a_behaviour_can_go_on_after_a_cancel(hero):
    granted = aiming(hero, Ability("pick", Pick, targeting=Targeting(1)))
    hero.cancel_targeting()
    assert (granted.behaviour.picked, granted.active, hero.targeting) == ("nothing", True, None)


@pytest.mark.parametrize(
    ("rules", "actors", "location", "reason"),
    [
        ({"max_actors": 1}, [], (), "it needs an actor as its target"),
        ({"max_actors": 1}, [2, 3], (), "its limit on actors is 1, and it was given 2"),
        ({"max_actors": 2}, [2, 2], (), "an actor is among its targets twice"),
        ({"max_actors": 1}, [1], (), "it cannot target its owner"),
        ({"max_actors": 1}, [3], (), "actor 3 is not in the world"),
        ({"max_actors": 1, "blocked_by": ["Big"]}, [2], (), "actor 2 has Big"),
        ({"max_actors": 1, "requires": ["Small"]}, [2], (), "actor 2 lacks Small"),
        ({"max_actors": 1}, [2], (1, 1), "it takes no location"),
        ({"area": FIELD}, [2], (1, 1), "its limit on actors is 0, and it was given 1"),
        ({"area": FIELD}, [], (), "it needs a location with 2 coordinates"),
        ({"area": FIELD}, [], (1, 1, 1), "it needs a location with 2 coordinates"),
        ({"area": FIELD}, [], (1, 6), "(1.0, 6.0) is outside its area"),
        ({"area": FIELD}, [], (nan, 0), "(nan, 0.0) is outside its area"),
        ({"area": FIELD}, [], (0, -inf), "(0.0, -inf) is outside its area"),
    ],
)
def test_what_the_rules_do_not_allow_never_reaches_the_games_code(
    world, hero, ogre, rules, actors, location, reason
):
    everyone, tested = [None, hero, ogre, world.spawn(Stats)], []
    world.despawn(everyone[3])
    ogre.add_tag("Big")
    granted = aiming(hero, bolt(**rules, test=lambda behaviour, target: tested.append(target)))
    with world.trace("refused") as trace:
        attempt = hero.confirm_target(*(everyone[each] for each in actors), location=location)
    assert (str(attempt).removeprefix("bolt: "), kinds(attempt)) == (reason, ["target"])
    assert [notice.detail for notice in trace] == [granted.last_refusal] == [attempt]
    assert (tested, hero.targeting, hero["mana"]) == ([], granted, 100)


def test_the_games_test_has_the_last_word(hero, ogre):
    def only_me(behaviour, target):
        return None if target.actors == (behaviour.actor,) else "it is out of reach"

    granted = aiming(hero, bolt(max_actors=1, allow_self=True, test=only_me))
    assert str(hero.confirm_target(ogre)) == "bolt: it is out of reach"
    assert hero.confirm_target(hero)
    assert (hero["value"], ogre["value"], granted.last_refusal) == (90, 100, None)


def test_a_test_that_raises_or_ends_the_ability_accepts_nothing(hero, ogre):
    aiming(hero, bolt(max_actors=1, test=lambda behaviour, target: 1 / 0))
    with pytest.raises(ZeroDivisionError):
        hero.confirm_target(ogre)
    aiming(hero, bolt(max_actors=1, test=lambda behaviour, target: behaviour.end()))
    assert not hero.confirm_target(ogre)
    assert (hero.targeting, hero["mana"], ogre["value"]) == (None, 100, 100)


def test_the_newest_wait_is_meant_unless_another_is_named(hero, ogre):
    first, second, third = (aiming(hero, bolt(name, max_actors=1)) for name in "abc")
    assert hero.targeting == third
    assert hero.confirm_target(ogre, ability="a")
    hero.cancel_targeting()
    assert (first.active, hero.targeting, third.active) == (False, second, False)


def test_misuse_says_what_to_do(hero, ogre):
    with pytest.raises(GasError, match="needs `targeting`"):
        start(hero, lambda self: self.wait_for_target(self.end))
    with pytest.raises(GasError, match="a target must be an actor"):
        hero.confirm_target(ogre.id)
    with pytest.raises(GasError, match="a location is numbers"):
        hero.confirm_target(location=3)


def test_a_wait_and_its_result_are_saved():
    library = Library([Stats, Ability("pick", Pick, targeting=Targeting(1, FIELD))])

    def twin_of(world):
        twin = World(library=library)
        twin.restore(json.loads(text(world)))
        return twin

    world = World(library=library)
    aiming(world.spawn(Stats), "pick")
    world.spawn(Stats)
    hero, ogre = twin_of(world).actors
    assert not hero.confirm_target(ogre)
    assert hero.confirm_target(ogre, location=(1, 2))
    hero, ogre = twin_of(hero.world).actors
    assert hero.abilities()[0].behaviour.picked == TargetData((ogre,), (1, 2))


def test_a_wait_keeps_its_rules_through_a_change_and_the_next_has_the_new_ones():
    world = World(library=Library([bolt(max_actors=1)], code=[Stats]))
    hero, *others = (world.spawn(Stats) for _ in range(3))
    granted = aiming(hero, "bolt")
    world.use_library(Library([bolt(max_actors=2)], code=[Stats]))
    assert not hero.confirm_target(*others)
    hero.cancel_targeting()
    assert granted.activate()
    assert hero.confirm_target(*others)


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ("", "would accept no target"),
        ("max_actors = 65", "at most 64"),
        ("area = [[5, 1]]", "lowest value first"),
        ("area = [[0, 1], [0, 1], [0, 1], [0, 1]]", "at most 3"),
        ("area = [[0, 1]], allow_self = true", "needs max_actors"),
        ("max_actors = 1, test = 'near'", "near"),
    ],
)
def test_a_mistake_has_its_line_and_cause(tmp_path, fields, cause):
    (tmp_path / "rules.toml").write_text(f"[abilities.a]\ntargeting = {{ {fields} }}\n", encoding="utf-8")
    with pytest.raises(DefinitionError, match=cause) as raised:
        load(tmp_path)
    assert [problem.line for problem in raised.value.problems] == [2]


def test_extends_merges_the_rules(tmp_path):
    lines = ["[abilities.a]", "targeting = { max_actors = 1, timeout = 2 }"]
    lines += ["[abilities.b]", "extends = 'a'", "targeting.max_actors = 3"]
    (tmp_path / "rules.toml").write_text("\n".join(lines), encoding="utf-8")
    assert load(tmp_path).get(Ability, "b").targeting == Targeting(3, timeout=2)


class PaysFirst(Pick):
    def activate(self):
        self.commit()
        self.wait(1, then=self.aim)

    def aim(self):
        self.wait_for_target(self.pick)


@pytest.mark.parametrize("behaviour", [None, Pick])
def test_a_target_is_refused_while_the_ability_could_not_commit(world, hero, ogre, behaviour):
    granted = aiming(hero, bolt(max_actors=1).replace(behaviour=behaviour, cooldown=1))
    world.restore(json.loads(text(world)))
    hero.set_base("mana", 0)
    hero.add_tag("State.Cooldown.Bolt")
    assert kinds(hero.check_target(ogre)) == kinds(hero.confirm_target(ogre)) == ["cooldown", "cost"]
    assert hero.targeting == granted
    hero.set_base("mana", 30)
    hero.remove_tag("State.Cooldown.Bolt")
    assert hero.confirm_target(ogre)


def test_a_target_given_on_activation_is_confirmed_or_refused_at_once(hero, ogre):
    granted = hero.grant(bolt(max_actors=1))
    assert str(granted.activate(target=hero)) == "bolt: it cannot target its owner"
    assert (granted.active, hero["mana"]) == (False, 100)
    assert granted.activate(target=ogre)
    assert (granted.active, hero["mana"], ogre["value"]) == (False, 70, 90)


def test_an_ability_that_pays_first_and_waits_later_gets_the_target_that_it_was_given(world, hero, ogre):
    granted = hero.grant(Ability("a", PaysFirst, cost={"mana": 100}, cooldown=9, targeting=Targeting(1)))
    assert granted.activate(target=ogre)
    world.restore(json.loads(text(world)))
    world.advance(seconds=1)
    assert (granted.behaviour.picked, hero.targeting) == (TargetData((ogre,)), None)


def test_cancelling_the_wait_of_an_unknown_ability_is_an_error(hero):
    hero.grant(bolt(max_actors=1))
    hero.cancel_targeting("bolt")
    with pytest.raises(UnknownNameError, match="did you mean 'bolt'"):
        hero.cancel_targeting("blot")

import json
import random
from dataclasses import dataclass
from enum import Enum
from typing import NamedTuple

import pytest

from gas import Ability, Behaviour, FromAttribute, GasError, Library, SaveError, TagSet, World
from tests.gas import random_ops
from tests.gas.helpers import Stats, instant, lasting, start, text


class Mood(Enum):
    CALM = 1


class Spot(NamedTuple):
    x: float
    y: float


@dataclass
class Plan:
    spots: list


class Patient(Behaviour):
    def activate(self):
        self.wait(1, then=self.strike)

    def strike(self):
        self.apply(instant())
        self.end()


PATIENT = Ability("patient", Patient)


def through_json(data):
    return json.loads(json.dumps(data, allow_nan=False))


def test_a_running_ability_continues_in_a_fresh_world(world, hero):
    hero.grant(PATIENT).activate()
    world.advance(seconds=0.5)
    fresh = World(library=Library([Stats], code=[Patient]))
    fresh.restore(through_json(world.save()))
    fresh.advance(seconds=0.5)
    assert fresh.find(hero.id)["value"] == 110


def test_a_library_knows_the_code_in_its_definitions():
    world, fresh = (World(library=Library([Stats, PATIENT])) for _ in range(2))
    world.spawn(Stats).grant("patient").activate()
    fresh.restore(through_json(world.save()))
    assert text(fresh) == text(world)


def test_code_that_the_world_was_not_given_is_named(world, hero):
    hero.grant(PATIENT)
    with pytest.raises(SaveError, match=r"'Patient'; give it to this world with Library\(code="):
        World(library=Library([Stats])).restore(world.save())


def test_handles_and_observers_survive_a_restore_which_runs_no_hooks(world, hero):
    applied, granted, changes = hero.apply(lasting()), hero.grant(PATIENT), []
    saved = world.save()
    applied.remove()
    hero.revoke(granted)
    newcomer = world.spawn(Stats)
    hero.on_change("value", lambda old, new: changes.append(new))
    trace = world.trace()
    world.restore(saved)
    assert ([notice.kind for notice in trace], changes, newcomer.removed) == (["restored"], [], True)
    assert (applied.remove(), granted.held, changes) == (True, True, [100])


def test_a_save_is_plain_data_that_shares_nothing_with_the_world():
    world = random_ops.populated(1)
    for _ in range(60):
        random_ops.step(world)
    saved = world.save()
    copy = through_json(saved)
    for _ in range(2):
        for _ in range(20):
            random_ops.step(world)
        world.restore(saved)
    assert saved == copy == world.save()


@pytest.mark.parametrize(
    "value",
    [
        1,
        1.0,
        True,
        float("inf"),
        (1, [2.0]),
        {(1, 2): {"$": 3}},
        {3, 1},
        Mood.CALM,
        Plan([Spot(1, 2.0)]),
        TagSet(["a.b"]),
        lasting(),
    ],
    ids=repr,
)
def test_a_behaviours_fields_come_back_as_they_were(world, hero, value):
    granted = start(hero, lambda self: setattr(self, "kept", value))
    world.restore(through_json(world.save()))
    assert repr(granted.behaviour.kept) == repr(value)


@pytest.mark.parametrize("unsaveable", [lambda self: object(), lambda self: self, lambda self: self.end])
def test_a_field_that_cannot_be_saved_is_named(world, hero, unsaveable):
    start(hero, lambda self: setattr(self, "kept", unsaveable(self)))
    with pytest.raises(SaveError, match=r"cannot save Body\.kept"):
        world.save()


def test_an_actor_that_has_left_can_still_be_read_and_be_a_source(world, hero, ogre):
    before = world.save()
    ogre.set_base("power", 7)
    ogre.add_tag("Dead")
    hero.owner = ogre
    world.despawn(ogre)
    after = text(world)
    world.restore(before)
    world.restore(json.loads(after))
    assert (text(world), hero.owner, ogre.removed, ogre.has_tag("Dead")) == (after, ogre, True, True)
    hero.apply(instant("add", FromAttribute("power")), source=ogre)
    assert hero["value"] == 107


def test_one_actor_is_restored_alone(world, hero, ogre):
    hero.apply(lasting("add", FromAttribute("power")), source=ogre)
    record = through_json(world.save_actor(ogre))
    world.despawn(ogre)
    hero.set_base("mana", 1)
    assert world.restore_actor(record) is ogre
    ogre.set_base("power", 50)
    assert (world.actors, hero["mana"], hero["value"]) == ([hero, ogre], 1, 150)


def test_a_games_own_state_can_hold_actors_handles_and_specs(world, hero):
    state = {"hero": hero, "buff": hero.apply(lasting()), "arrow": hero.spec(instant(), values={"A": 1})}
    assert world.decode(through_json(world.encode(state))) == state


@pytest.mark.parametrize(
    "action", [World.save, lambda world: world.advance(1), lambda world: world.restore({})]
)
def test_a_world_in_mid_change_cannot_be_saved_restored_or_advanced(world, hero, action):
    hero.on_change("value", lambda old, new: action(world))
    with pytest.raises(GasError, match="from inside a hook"):
        hero.set_base("value", 1)


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (lambda saved: saved.clear(), "missing required field"),
        (lambda saved: saved.update(format=99), "format 99"),
        (lambda saved: saved.update(tick_rate=30), "tick_rate=30"),
        (lambda saved: saved["actors"].append(saved["actors"][0]), "ids repeat"),
        (lambda saved: saved["actors"][0].update(last_id=0), "pass its last id"),
        (lambda saved: saved["actors"][0]["attributes"].pop("mana"), "disagree about mana"),
        (
            lambda saved: saved["actors"][0]["effects"][0]["spec"]["fields"].update(level="x"),
            "level of a Spec",
        ),
        (lambda saved: saved["actors"][0]["running"][0]["tasks"][0]["task"]["fields"].clear(), "ticks"),
        (
            lambda saved: saved["actors"][0].update(owner={"$": "record", "type": "print", "fields": {}}),
            "restore",
        ),
    ],
)
def test_a_damaged_save_says_what_is_wrong(damage, message):
    world = World(library=Library(code=[print]))
    hero = world.spawn(Stats)
    hero.apply(lasting())
    hero.grant(PATIENT).activate()
    saved = world.save()
    damage(saved)
    with pytest.raises(SaveError, match=message):
        world.restore(saved)


def places_in(data):
    for key in data if isinstance(data, dict) else range(len(data)) if isinstance(data, list) else ():
        yield data, key
        yield from places_in(data[key])


@pytest.mark.parametrize("seed", range(3))
def test_any_damage_is_either_harmless_to_the_restore_or_refused_with_nothing_changed(seed):
    dice, world, refused = random.Random(seed), random_ops.populated(seed), 0
    for _ in range(60):
        random_ops.step(world)
    good = text(world)
    for _ in range(100):
        damaged = json.loads(good)
        holder, key = dice.choice(list(places_in(damaged)))
        holder[key] = dice.choice([None, -1, 0, 0.5, 10**6, "", "a b", [], [[]], {}, {"$": "set"}])
        if dice.random() < 0.2:
            del holder[key]
        try:
            world.restore(damaged)
        except SaveError:
            refused += 1
        else:
            world.restore(json.loads(good))
        assert text(world) == good
    assert refused > 50

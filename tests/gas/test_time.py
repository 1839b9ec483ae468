import pytest

from gas import (
    Effect,
    Requirements,
    World,
)
from tests.gas.helpers import lasting, readings, until

AWAKE = Requirements(ignore=["Asleep"])


def nap(actor, start, end):
    until(actor.world, start)
    actor.add_tag("Asleep")
    until(actor.world, end)
    actor.remove_tag("Asleep")


@pytest.mark.parametrize(("at_once", "values"), [(True, [95, 45, 45]), (False, [100, 50, 50])])
def test_the_last_tick_falls_on_the_moment_of_expiry(hero, at_once, values):
    hero.apply(lasting("add", -5, duration=10, period=1, tick_on_apply=at_once))
    assert hero["value"] == values[0]
    assert readings(hero, 10.1, 11.1) == values[1:]


@pytest.mark.parametrize("duration", [3, 3.9])
def test_ticks_are_permanent_and_never_partial(hero, duration):
    hero.set_base("value", 1)
    hero.apply(lasting(duration=duration, period=1))
    assert readings(hero, 0, 1, 6) == [11, 21, 41]


def test_removing_an_infinite_periodic_effect_stops_it(hero):
    hero.set_base("value", 1)
    applied = hero.apply(lasting(period=1))
    assert readings(hero, 3) == [41]
    applied.remove()
    assert readings(hero, 9) == [41]


def test_an_effect_may_start_inhibited(hero):
    hero.set_base("value", 1)
    assert hero.apply(lasting(period=1, ongoing=Requirements(["Never"])))
    assert (readings(hero, 100), len(hero.effects())) == ([1], 1)


@pytest.mark.parametrize(
    ("policy", "wakes", "read_at", "value"),
    [("keep", 6, 9, 71), ("restart", 6.5, 9, 61), ("tick", 6.5, 7.5, 61)],
)
def test_the_rhythm_after_being_inhibited(hero, policy, wakes, read_at, value):
    hero.set_base("value", 1)
    hero.apply(lasting(period=1, ongoing=AWAKE, on_resume=policy))
    nap(hero, 3, wakes)
    assert readings(hero, read_at) == [value]


@pytest.mark.parametrize(("period", "ticks"), [(0.025, 401), (0.01, 1001), (0.7, 15)])
def test_a_period_that_is_no_whole_number_of_ticks_does_not_drift(hero, period, ticks):
    hero.apply(lasting("add", 1, duration=10, period=period))
    assert readings(hero, 20) == [100 + ticks]


@pytest.mark.parametrize(
    ("rate", "seconds", "ticks"), [(60, 0.025, 2), (60, 0.024, 1), (1, 2.5, 3), (10, 0.15, 2)]
)
def test_seconds_round_to_the_nearest_tick_with_halves_up(rate, seconds, ticks):
    world = World(tick_rate=rate)
    world.advance(seconds=seconds)
    assert world.tick == ticks


@pytest.mark.parametrize("steps", [7, 40, 144, 1000])
def test_small_steps_of_time_add_up_also_across_a_restore(steps):
    world = World()
    for _ in range(steps):
        world.advance(seconds=1 / steps)
        saved, world = world.save(), World()
        world.restore(saved)
    assert world.tick == 60


def test_timers_fall_due_in_order_among_many_that_were_cancelled(world, hero):
    kept = []
    for ticks in range(1, 400):
        applied = hero.apply(Effect("mark", duration=ticks / world.tick_rate))
        if ticks % 50:
            applied.remove()
        else:
            kept.append(ticks)
    assert len(world.schedule.ticks) < 100
    with world.trace("removed") as trace:
        world.advance(ticks=400)
    assert [notice.tick for notice in trace] == kept

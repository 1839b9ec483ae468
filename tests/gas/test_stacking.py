import pytest

from gas import Effect, Execution, Stacking
from tests.gas.helpers import instant, lasting, readings, staying, until

BLAST = instant("add", -50, "other")


def stacks_of(amount=5, tick=None, **stacking):
    return lasting("add", amount, duration=10, period=tick, stacking=Stacking(**stacking))


def apply_at(actor, effect, *times):
    for time in times:
        until(actor.world, time)
        applied = actor.apply(effect)
    return applied


@pytest.fixture
def one(hero):
    hero.set_base("value", 1)
    return hero


def test_without_stacking_each_application_has_its_own_timer(hero):
    apply_at(hero, lasting(duration=10), 0, 4)
    assert readings(hero, 9, 10, 14) == [120, 110, 100]


@pytest.mark.parametrize(("limit", "bonus"), [(2, 10), (0, 15), (-1, 15)])
def test_the_limit_caps_the_count(hero, limit, bonus):
    apply_at(hero, stacks_of(limit=limit), 0, 0, 0)
    assert hero["value"] == 100 + bonus


def test_by_target_merges_all_sources(one, ogre):
    effect = stacks_of(10, limit=5)
    first, second = one.apply(effect, one), one.apply(effect, ogre)
    assert one.effects() == [first] == [second]
    assert (first.stacks, one["value"], first.spec.context.instigator) == (2, 21, ogre.id)


def test_by_source_keeps_a_stack_for_each_and_one_for_no_source(hero, ogre):
    for source in (hero, ogre, hero, None, None):
        hero.apply(stacks_of(by="source"), source)
    assert [applied.stacks for applied in hero.effects()] == [2, 1, 2]


def test_by_source_keeps_its_limit_without_a_source(hero):
    assert [hero.apply(stacks_of(by="source", limit=2)).stacks for _ in range(4)] == [1, 2, 2, 2]


def test_the_newest_level_applies_to_every_stack(one):
    effect = stacks_of([5, 10, 15])
    assert [one.apply(effect, level=level) and one["value"] for level in (1, 2, 3, 2)] == [6, 21, 46, 41]


@pytest.mark.parametrize(
    ("op", "magnitude", "scale", "value"),
    [
        ("multiply_additive", 1.1, True, 130),
        ("divide_additive", 2, True, 25),
        ("multiply", 1.1, True, 133.1),
        ("divide", 2, True, 12.5),
        ("add_final", 2, True, 106),
        ("override", 7, True, 7),
        ("add", 2, False, 102),
    ],
)
def test_magnitudes_scale_with_the_count(hero, op, magnitude, scale, value):
    hero.apply(lasting(op, magnitude, stacking=Stacking(scale=scale), grants=["Stacked"]), stacks=3)
    assert hero["value"] == pytest.approx(value)
    assert hero.tag_count("Stacked") == 1


@pytest.mark.parametrize(("scale", "value"), [(True, 106), (False, 102)])
def test_a_calculations_outputs_scale_unless_it_opts_out(hero, scale, value):
    def calculate(calc):
        calc.scale_with_stacks = scale
        calc.output("value", "add", 2)

    hero.apply(
        Effect("e", duration=1, period=1, stacking=Stacking(), executions=[Execution(calculate)]), stacks=3
    )
    assert hero["value"] == value


@pytest.mark.parametrize(
    ("stacking", "again_at", "bonuses"),
    [
        ({}, 4, {13.9: 10, 14: 0}),
        ({"duration": "never", "expiry": "drop_one"}, 5, {5: 10, 10.1: 5, 19.9: 5, 20.1: 0}),
        ({"duration": "never"}, 5, {9.9: 10, 10.1: 0}),
        ({"duration": "extend"}, 4, {19.9: 10, 20: 0}),
        ({"duration": "extend", "max_duration": 12}, 4, {15.9: 10, 16: 0}),
        ({"duration": "independent"}, 4, {9: 10, 10: 5, 14: 0}),
        ({"expiry": "restart"}, 4, {1000: 10}),
    ],
)
def test_timers_on_restack_and_expiry(hero, stacking, again_at, bonuses):
    apply_at(hero, stacks_of(limit=2, **stacking), 0, again_at)
    assert readings(hero, *bonuses) == [100 + bonus for bonus in bonuses.values()]


def test_stacks_come_off_one_at_a_time_and_leave_the_timer(world, one):
    applied = one.apply(stacks_of(10), stacks=3)
    world.advance(seconds=4)
    assert one["value"] == 31
    assert (applied.remove(1), one["value"], applied.remaining) == (True, 21, 6)
    assert [applied.remove(1) and one["value"] for _ in range(2)] == [11, 1]
    assert not applied.active


def test_a_periodic_stack_ticks_before_it_drops(one):
    one.apply(stacks_of(1, tick=1, expiry="drop_one"), stacks=3)
    assert readings(one, 0, 13.54, 40) == [4, 40, 64]


def test_a_denied_overflow_refreshes_nothing(one):
    effect = stacks_of(1, tick=1, limit=3, deny_overflow=True)
    one.apply(effect, stacks=3)
    assert not apply_at(one, effect, 3.54)
    assert readings(one, 3.54, 40) == [13, 34]


def test_an_allowed_overflow_refreshes(hero):
    applied = apply_at(hero, stacks_of(limit=1), 0, 4)
    assert (applied.stacks, applied.remaining) == (1, 10)


def test_a_restack_can_reset_the_period(one):
    apply_at(one, stacks_of(1, tick=1, period="reset", expiry="drop_one"), 0, 9)
    assert readings(one, 9, 40) == [13, 43]


def test_a_restack_keeps_the_rhythm_by_default(one):
    apply_at(one, stacks_of(1, tick=1), 0, 0.5)
    assert readings(one, 0.9, 1) == [2, 4]


@pytest.mark.parametrize(
    ("stacking", "counts", "healths"),
    [
        ({"overflow": [BLAST]}, [1, 2, 3, 3, 3], [200, 200, 200, 150, 100]),
        ({"overflow": [BLAST], "deny_overflow": True}, [1, 2, 3, 3, 3], [200, 200, 200, 150, 100]),
        (
            {"overflow": [BLAST], "deny_overflow": True, "clear_on_overflow": True},
            [1, 2, 3, 0, 1],
            [200, 200, 200, 150, 150],
        ),
        ({"overflow": [BLAST], "clear_on_overflow": True}, [1, 2, 3, 0], [200, 200, 200, 150]),
        ({"at_limit": [BLAST], "consume": True}, [1, 2, 0], [200, 200, 150]),
        ({"at_limit": [BLAST]}, [1, 2, 3, 3], [200, 200, 150, 150]),
    ],
)
def test_reaching_and_passing_the_limit(hero, stacking, counts, healths):
    hero.set_base("other", 200)
    for count, health in zip(counts, healths, strict=True):
        hero.apply(stacks_of(limit=3, **stacking))
        assert (sum(applied.stacks for applied in hero.effects()), hero["other"]) == (count, health)


@pytest.mark.parametrize(("option", "count"), [("deny_overflow", 3), ("clear_on_overflow", 0)])
def test_overshooting_from_below_overflows_and_still_fills(hero, option, count):
    effect = stacks_of(limit=3, overflow=[BLAST], **{option: True})
    applied = hero.apply(effect)
    hero.apply(effect, stacks=5)
    assert (applied.stacks, hero["other"]) == (count, 50)


def test_a_restack_cancels_as_the_first_application_did(hero):
    daze = Effect("daze", duration=5, stacking=Stacking(limit=3), cancels=["Action"])
    cast = hero.grant(staying(tags=["Action.Cast"]))
    hero.apply(daze)
    assert cast.activate()
    assert (hero.apply(daze).stacks, cast.active) == (2, False)

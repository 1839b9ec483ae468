"""Stacks that meet another level or source, and numbers of stacks that scale."""

import pytest

from gas import Curve, DefinitionError, Effect, Library, Modifier, Scaled, Stacking, World, load
from tests.gas.helpers import Stats, instant, lasting, readings, start, until

BY_LEVEL = [1, 10, 100]


def stacking(magnitude=BY_LEVEL, duration=10, tick=None, **options):
    return lasting("add", magnitude, duration=duration, period=tick, stacking=Stacking(**options))


def test_one_application_adds_several_stacks_up_to_the_limit(hero):
    effect = stacking(1, per_application=[2, 3], limit=10)
    assert hero.apply(effect).stacks == 2
    assert hero.apply(effect, level=2, stacks=2).stacks == 8
    assert hero.apply(effect, level=2).stacks == 10


def test_a_behaviour_applies_several_stacks(hero):
    start(hero, lambda self: self.apply(stacking(1), stacks=3))
    assert hero["value"] == 103


def test_each_stack_of_one_application_gets_an_independent_timer(hero):
    effect = stacking(1).replace(stacking=Stacking(per_application=2, duration="independent"))
    hero.apply(effect)
    until(hero.world, 5)
    hero.apply(effect)
    assert readings(hero, 9, 10, 15) == [104, 102, 100]


@pytest.mark.parametrize(("option", "level"), [("higher_level", 3), ("lower_level", 1)])
@pytest.mark.parametrize(
    ("rule", "stacks", "replaced"),
    [("replace", 3, True), ("reset", 1, True), ("keep", 3, False), ("refuse", 2, False)],
)
def test_the_rule_for_another_level(hero, option, level, rule, stacks, replaced):
    effect = stacking(duration=[10, 20, 30], **{option: rule})
    hero.apply(effect, level=2)
    stack = hero.apply(effect, level=2)
    until(hero.world, 1)
    assert bool(hero.apply(effect, level=level)) == (rule != "refuse")
    counted = level if replaced else 2
    assert (stack.stacks, stack.spec.level) == (stacks, counted)
    assert hero["value"] == 100 + stacks * BY_LEVEL[counted - 1]
    assert stack.remaining == (19 if rule == "refuse" else 10 * counted)


@pytest.mark.parametrize(
    ("rule", "stacks", "replaced"),
    [("replace", 3, True), ("reset", 1, True), ("keep", 3, False), ("refuse", 2, False)],
)
def test_the_rule_for_another_source(hero, ogre, rule, stacks, replaced):
    effect = stacking(other_source=rule)
    hero.apply(effect, hero)
    stack = hero.apply(effect, hero)
    hero.apply(effect, ogre)
    assert (stack.stacks, stack.spec.context.instigator) == (stacks, (ogre if replaced else hero).id)


def test_a_shield_grows_by_each_stack_and_starts_again_on_a_reset(hero):
    rules = Stacking(per_application=2, higher_level="reset")
    shield = Effect("shield", [Modifier("other", "add", [10, 15], absorbs="value")], 9, stacking=rules)
    amounts = []
    for level in (1, 1, 2):
        hero.apply(shield, level=level)
        amounts.append(hero["other"] - 100)
    assert amounts == [20, 40, 30]


def test_a_refusal_says_why_outranks_other_rules_and_is_no_overflow(hero, ogre):
    effect = stacking(
        limit=1, higher_level="reset", other_source="refuse", overflow=[instant(attribute="other")]
    )
    hero.apply(effect, hero)
    assert str(hero.apply(effect, ogre, level=2).refusal) == (
        "stacking: its stack (level 1, from actor 1) takes no such application (level 2, from actor 2)"
    )
    assert hero["other"] == 100


def test_each_level_can_have_its_own_stack_and_a_stack_moves_with_its_level(hero):
    effect = stacking(by_level=True)
    first, second, _ = (hero.apply(effect, level=level) for level in (1, 2, 1))
    assert (first.stacks, second.stacks) == (2, 1)
    first.set_level(3)
    assert hero.apply(effect, level=3) == first
    assert hero.apply(effect, level=1).stacks == 1


def test_the_limit_follows_the_level_that_counts(hero):
    effect = stacking(1, limit=Scaled(2, Curve("rank", [(1, 1), (3, 3)])), lower_level="keep")
    assert hero.apply(effect, stacks=9).stacks == 2
    assert hero.apply(effect, level=2.7, stacks=1).stacks == 3
    stack = hero.apply(effect, level=1, stacks=9)
    assert stack.stacks == 5
    stack.set_level(1)
    assert (stack.stacks, hero["value"]) == (2, 102)


def test_a_lower_limit_cuts_independent_timers_too(world, hero):
    effect = stacking(1).replace(stacking=Stacking(limit=[2, 5], duration="independent"))
    hero.apply(effect, level=2, stacks=5)
    until(world, 5)
    hero.apply(effect)
    world.restore(world.save())
    assert readings(hero, 5, 10, 15) == [102, 101, 100]


@pytest.mark.parametrize("by_restack", [False, True])
def test_a_new_period_counts_from_the_tick_that_was_due(world, hero, by_restack):
    effect = stacking(1, tick=[2, 0.5], scale=False)
    applied = hero.apply(effect)
    until(world, 3)
    if by_restack:
        hero.apply(effect, level=2)
    else:
        applied.set_level(2)
    world.restore(world.save())
    assert readings(hero, 3.9, 4, 4.4, 4.5, 5) == [102, 103, 103, 104, 105]


def test_limit_and_period_follow_a_changed_curve():
    def rules(y):
        return Library([Stats, Curve("c", [(1, y)]), stacking(1, tick="c", limit="c")])

    world = World(library=rules(4))
    hero = world.spawn(Stats)
    applied = hero.apply("lasting", stacks=4)
    world.use_library(rules(2))
    assert (applied.stacks, readings(hero, 1.9, 2)) == (2, [104, 106])


def test_notices_and_cues_say_how_the_count_moved(world, hero, cues):
    effect = stacking(limit=3, expiry="drop_one").replace(cues=["GameplayCue.Stack"])
    trace = world.trace("restacked")
    for stacks in (1, 2, 1):
        applied = hero.apply(effect, stacks=stacks)
    applied.remove(1)
    until(world, 20)
    assert [notice.detail for notice in trace] == [(1, 3), (3, 2), (2, 1)]
    restacked = [(cue.stacks, cue.stack_change) for cue in cues if cue.kind == "restacked"]
    assert restacked == [(3, 2), (3, 0), (2, -1), (1, -1)]


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("stacking = { limit = [0, 2] }", "limit.*at least 1 at every level"),
        ("stacking = { per_application = 0 }", "per_application.*at least 1"),
        ('period = "falls"', "period.*at least 0.001 at every level, but goes down to 0"),
        ('stacking = { by_level = true, lower_level = "keep" }', "lower_level.*never meet"),
        ('stacking = { by = "source", other_source = "keep" }', "other_source.*never meet"),
        ('stacking = { higher_level = "kep" }', "higher_level.*keep"),
    ],
)
def test_a_mistake_is_reported_with_its_place(tmp_path, line, message):
    file = tmp_path / "rules.toml"
    file.write_text(f"[effects.e]\nduration = 1\n{line}\n[curves.falls]\npoints = [[1, 1], [5, 0]]\n")
    with pytest.raises(DefinitionError, match=message) as raised:
        load(file)
    assert [each.line for each in raised.value.problems] == [3]


def test_extends_merges_the_rules(tmp_path):
    file = tmp_path / "rules.toml"
    file.write_text(
        "[effects.a]\nduration = 1\nstacking = { limit = [2, 3] }\n"
        '[effects.b]\nextends = "a"\nstacking = { lower_level = "keep" }\n'
    )
    assert load(file).get(Effect, "b").stacking == Stacking(limit=[2, 3], lower_level="keep")

import pytest

from gas import (
    INFINITE,
    AbilityGrant,
    Conditional,
    Context,
    Effect,
    EffectQuery,
    Execution,
    GasError,
    Library,
    Modifier,
    Requirements,
    SetByCaller,
    Stacking,
    TagQuery,
    UnknownNameError,
    World,
)
from tests.gas.helpers import Stats, instant, kinds, lasting, readings, staying

AWAKE = Requirements(ignore=["Asleep"])


def test_the_result_names_the_first_gate_that_refused(hero):
    answers = {"test": False}
    effect = lasting(
        tags=["Fire"],
        requires=Requirements(["Dry"]),
        test=lambda target, spec: answers["test"],
        stacking=Stacking(limit=1, deny_overflow=True),
    )
    ward = hero.apply(Effect("ward", duration=INFINITE, immune_to=[EffectQuery(tags=["Fire"])]))
    never = effect.replace(chance=0)
    hero.authority = False
    assert hero.apply(never).refusal.gate == "authority"
    hero.authority = True
    assert hero.apply(never).refusal.gate == "immunity"
    hero.remove(ward)
    assert str(hero.apply(never).refusal) == "requirements: the target lacks Dry"
    hero.add_tag("Dry")
    assert hero.apply(never).refusal.gate == "chance"
    assert hero.apply(effect).refusal.gate == "test"
    answers["test"] = True
    assert hero.apply(effect)
    assert hero.apply(effect).refusal.gate == "overflow"


def test_chance_is_seeded_and_other_rolls_do_not_disturb_it():
    def outcomes(seed, other_rolls):
        actor = World(seed).spawn(Stats)
        for _ in range(other_rolls):
            actor.random("something else")
        return [bool(actor.apply(instant(chance=0.25))) for _ in range(400)]

    assert outcomes(1, 0) == outcomes(1, 3) != outcomes(2, 0)
    assert 70 < sum(outcomes(1, 0)) < 130


def test_what_follows_the_gates_runs_in_order(world, hero, ogre):
    ogre.apply(lasting(name="old", attribute="other", tags=["Old"]))
    trace = world.trace("changed", "removed", "applied", "dealt")
    ogre.apply(instant(name="new", removes=["Old"], also=[Effect("extra")]), hero)
    assert [(notice.kind, notice.subject) for notice in trace] == [
        *[("changed", "value"), ("changed", "other"), ("removed", "old")],
        *[("applied", "extra"), ("dealt", "extra"), ("applied", "new"), ("dealt", "new")],
    ]
    assert [notice.actor for notice in trace][-2:] == [ogre.id, hero.id]


def test_one_spec_hits_many_targets(hero, ogre):
    spec = hero.spec(lasting("add", [1, 2]))
    first, _ = hero.apply(spec), ogre.apply(spec)
    first.set_level(2)
    assert (hero["value"], ogre["value"], spec.level) == (102, 101, 1)


def test_an_execution_runs_modifiers_calculations_cue_then_conditional_effects(world, hero):
    def calculate(calc):
        calc.output("other", "add", 1)
        calc.apply_conditional = True

    trace = world.trace("changed", "cue")
    execution = Execution(calculate, conditional=[instant(attribute="mana")])
    hero.apply(instant(executions=[execution], cues=["GameplayCue.Hit"]))
    assert [notice.subject for notice in trace] == ["value", "other", "GameplayCue.Hit", "mana"]


@pytest.mark.parametrize(("calculation", "value"), [(None, 110), (lambda calc: None, 100)])
def test_a_calculation_must_ask_for_its_conditional_effects(hero, calculation, value):
    hero.apply(Effect("e", executions=[Execution(calculation, conditional=[instant()])]))
    assert hero["value"] == value


def test_a_conditional_effect_needs_tags_on_the_source(hero, ogre):
    effect = Effect("hit", also=[Conditional(instant(), ["Blessed", "Armed"])])
    for tag, value in [("Blessed", 100), ("Armed", 110)]:
        hero.add_tag(tag)
        ogre.apply(effect, hero)
        assert ogre["value"] == value


@pytest.mark.parametrize("link", ["also", "on_expiry", "overflow"])
def test_a_follow_up_inherits_level_context_source_tags_and_values(world, hero, ogre, link):
    heir = [lasting("add", SetByCaller("Data.Size"), name="heir")]
    options = {"stacking": Stacking(limit=1, overflow=heir)} if link == "overflow" else {link: heir}
    hero.add_tag("Then")
    first = Effect("first", duration=1, **{"stacking": Stacking(), **options})
    spec = hero.spec(first, 3, {"Data.Size": 5}, Context(causer="arrow"), 2)
    hero.remove_tag("Then")
    ogre.apply(spec)
    world.advance(seconds=1)
    (got,) = [applied.spec for applied in ogre.effects("heir")]
    assert (got.level, got.context, list(got.source_tags), ogre["value"]) == (3, spec.context, ["Then"], 105)


@pytest.mark.parametrize(("early", "first"), [(False, "expired"), (True, "cut short")])
def test_removal_applies_one_list_and_then_the_other(world, hero, early, first):
    lists = {"on_expiry": "expired", "on_early_removal": "cut short", "on_removal": "always"}
    applied = hero.apply(lasting(duration=1, **{key: [Effect(name)] for key, name in lists.items()}))
    trace = world.trace("applied")
    if early:
        applied.remove()
    world.advance(seconds=1)
    assert [notice.subject for notice in trace] == [first, "always"]


def test_asset_tags_describe_and_granted_tags_are_given(hero):
    hero.apply(lasting(tags=["Magic"], grants=["Glowing"]))
    assert list(hero.tags) == ["Glowing"]


def test_an_inhibited_effect_does_nothing_while_its_time_runs(hero):
    applied = hero.apply(lasting("add", 20, duration=10, grants=["Strong"], ongoing=AWAKE))
    assert readings(hero, 1, 2) == [120, 120]
    hero.add_tag("Asleep")
    assert readings(hero, 3, 6) == [100, 100]
    assert applied.inhibited
    assert not hero.has_tag("Strong")
    hero.remove_tag("Asleep")
    assert hero.has_tag("Strong")
    assert readings(hero, 7, 10) == [120, 100]


def test_removal_requirements_remove_before_anything_is_inhibited(hero):
    effect = lasting(removed_when=Requirements(["Asleep"]), ongoing=AWAKE)
    applied = hero.apply(effect)
    hero.add_tag("Asleep")
    assert not applied.active
    assert not hero.apply(effect)
    assert hero.effects() == []
    assert hero.apply(lasting(removed_when=Requirements())).active


def test_immunity_refuses_newcomers_while_it_is_on(world, hero):
    trace, fire = world.trace("immune"), instant("add", -10, tags=["Fire"])
    earlier = hero.apply(lasting(attribute="other", tags=["Fire"]))
    hero.apply(Effect("ward", duration=INFINITE, immune_to=[EffectQuery(tags=["Fire"])], ongoing=AWAKE))
    hero.apply(fire)
    assert (hero["value"], len(trace), earlier.active) == (100, 1, True)
    hero.add_tag("Asleep")
    hero.apply(fire)
    assert hero["value"] == 90


POISON = lasting(name="poison", tags=["Nature"], grants=["Debuff.Poison"], stacking=Stacking())


@pytest.mark.parametrize(
    ("part", "hit", "miss"),
    [
        ("tags", ["Debuff"], ["Fire"]),
        ("tags", TagQuery(all_of=["Debuff", "Nature"]), TagQuery(none_of=["Nature"])),
        ("asset_tags", ["Nature"], ["Debuff"]),
        ("source_tags", ["Snake"], ["Spider"]),
        ("attribute", "value", "mana"),
        ("source_object", "fang", "claw"),
        ("effect", POISON, lasting()),
        ("test", lambda spec: spec.level == 1, lambda spec: spec.level == 2),
    ],
)
def test_every_filled_part_of_a_query_must_match(hero, ogre, part, hit, miss):
    ogre.add_tag("Snake")
    applied = hero.apply(POISON, ogre, context=Context(source_object="fang"))
    query = EffectQuery(attribute="value", tags=TagQuery())
    assert hero.effects(query.replace(**{part: hit})) == [applied]
    assert hero.effects(query.replace(**{part: miss})) == []


@pytest.mark.parametrize("tag", ["Debuff", "Nature"])
def test_a_cleanse_takes_all_stacks_and_earlier_instances_of_itself(hero, tag):
    cleanse = Effect("cleanse", duration=5, tags=[tag], removes=[tag])
    first, poison = hero.apply(cleanse), hero.apply(POISON, stacks=3)
    second = hero.apply(cleanse)
    assert (poison.stacks, first.active, second.active) == (0, False, True)


def test_removes_spares_the_stack_that_the_effect_joined(hero):
    stance = lasting(tags=["Stance"], removes=["Stance"], stacking=Stacking(limit=3))
    assert [hero.apply(stance).stacks for _ in range(2)] == [1, 2]


def test_a_stance_that_is_applied_again_while_it_starts_is_left_on_once(hero):
    stance = lasting(tags=["Stance"], removes=["Stance"])
    once = hero.on_change("value", lambda old, new: once.cancel() or hero.apply(stance))
    hero.apply(stance)
    assert (len(hero.effects()), hero["value"]) == (1, 110)


@pytest.mark.parametrize(
    ("policy", "running", "held_afterwards"),
    [("cancel", False, False), ("finish", True, False), ("keep", True, True)],
)
@pytest.mark.parametrize("inhibit", [True, False])
def test_a_granted_ability_goes_by_its_policy(hero, policy, running, held_afterwards, inhibit):
    applied = hero.apply(lasting(abilities=[AbilityGrant(staying(), on_removal=policy)], ongoing=AWAKE))
    (granted,) = hero.abilities()
    granted.activate()
    hero.add_tag("Asleep") if inhibit else applied.remove()
    assert granted.active == running
    granted.cancel()
    assert granted.held == held_afterwards
    hero.remove_tag("Asleep")
    assert bool(hero.activate("stays")) == (inhibit or held_afterwards)


def test_a_stun_cancels_and_blocks_abilities(world, hero):
    swing = hero.grant(staying(tags=["Ability.Attack"]))
    swing.activate()
    hero.apply(Effect("stun", duration=1, cancels=["Ability"], blocks=["Ability"], ongoing=AWAKE))
    assert (swing.active, kinds(swing.check())) == (False, ["blocked_ability"])
    hero.add_tag("Asleep")
    assert swing.check()


def test_two_definitions_may_share_a_name(hero):
    small, large = (lasting("add", amount, stacking=Stacking()) for amount in (1, 10))
    hero.apply(small)
    hero.apply(large)
    assert (hero["value"], hero.remove(small), hero["value"]) == (111, 1, 110)


def test_a_misspelt_name_is_an_error_where_a_library_lists_the_effects():
    hero = World(library=Library([POISON])).spawn(Stats)
    assert hero.remove("poison") == 0
    for use in (hero.apply, hero.remove, hero.effects):
        with pytest.raises(UnknownNameError, match="did you mean 'poison'"):
            use("poisen")


@pytest.mark.parametrize(
    ("misuse", "advice"),
    [
        (lambda hero: hero.apply(POISON, stacks=0), "1 or more"),
        (lambda hero: hero.remove(POISON, stacks=-1), "1 or more"),
        (lambda hero: hero.apply(POISON, level=float("nan")), "finite"),
        (lambda hero: hero.set_base("value", float("inf")), "finite"),
        (lambda hero: hero.apply(Modifier("value", "add", 1)), "expected an Effect"),
        (lambda hero: hero.apply(hero.spec(POISON), level=2), "apply it by itself"),
        (lambda hero: hero.apply(instant()).set_level(2), "was instant"),
        (lambda hero: hero.pause(0.5), "whole number"),
        (lambda hero: hero.add_tag("A", 0.5), "whole number"),
        (lambda hero: hero.world.advance(ticks=-1), "only goes forward"),
        (lambda hero: hero.world.advance(ticks=1, seconds=1), "either"),
    ],
)
def test_misuse_says_what_to_change(hero, misuse, advice):
    with pytest.raises(GasError, match=advice):
        misuse(hero)


def test_a_trace_records_what_happened_and_when(world, hero):
    with world.trace() as trace:
        hero.apply(lasting(duration=1))
        hero.send("Event.Ping")
        hero.activate("nothing")
        world.advance(seconds=1)
    hero.apply(instant())
    assert [(notice.tick, notice.kind) for notice in trace] == [
        *[(0, "changed"), (0, "applied"), (0, "event"), (0, "refused")],
        *[(60, "changed"), (60, "removed")],
    ]
    assert "changed value (100 → 110)" in str(trace)

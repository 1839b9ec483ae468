"""Effects for the source, child effects, and the events that effects send."""

import pytest

from gas import (
    INFINITE,
    Ability,
    Conditional,
    Container,
    DefinitionError,
    Effect,
    EffectEvent,
    EffectQuery,
    GasError,
    Library,
    SetByCaller,
    Stacking,
    Trigger,
    World,
)
from tests.gas.helpers import Stats, instant, lasting, readings, until

CHILD = lasting("add", [10, 20], name="child")
FOR_SOURCE = Conditional(instant("add", 5), to="source")


def parent_of(*children, duration=INFINITE, **options):
    return Effect("parent", duration=duration, children=children, **options)


def sending(*occasions, to="target", **options):
    events = [EffectEvent(f"Event.{on}", on, to) for on in occasions]
    return Effect("sender", events=events, **options)


def heard_by(actor):
    heard = []
    actor.on_event("Event", heard.append)
    return heard


@pytest.mark.parametrize(
    "options",
    [
        {"also": [FOR_SOURCE]},
        {"on_expiry": [FOR_SOURCE]},
        {"on_removal": [FOR_SOURCE]},
        {"stacking": Stacking(limit=1, at_limit=[FOR_SOURCE])},
    ],
)
def test_a_follow_up_can_go_to_the_source(world, hero, ogre, options):
    ogre.apply(Effect("drain", duration=1, **options), hero)
    until(world, 1)
    assert (hero["value"], ogre["value"]) == (105, 100)


def test_the_source_gets_its_follow_up_when_the_target_is_despawned(world, hero, ogre):
    ogre.apply(Effect("bounty", duration=9, on_early_removal=[FOR_SOURCE]), hero)
    world.despawn(ogre)
    assert hero["value"] == 105


def test_without_a_source_it_is_left_out_and_needs_no_numbers(hero, ogre):
    drain = instant(also=[Conditional(instant("add", SetByCaller("Data.Heal"), name="heal"), to="source")])
    with pytest.raises(GasError, match=r"Data\.Heal"):
        ogre.apply(drain, hero)
    assert ogre.apply(drain)
    assert (hero["value"], ogre["value"]) == (100, 110)


def test_children_and_theirs_go_with_the_parent_and_other_instances_stay(world, hero, ogre):
    ogre.apply(CHILD)
    ogre.apply(
        parent_of(
            CHILD.replace(name="middle", children=[CHILD]), Conditional(CHILD, to="source"), duration=1
        ),
        hero,
    )
    assert (hero["value"], ogre["value"]) == (110, 130)
    world.restore(world.save())
    until(world, 1)
    assert (hero["value"], ogre["value"]) == (100, 110)


def test_a_child_on_the_source_goes_when_the_target_is_despawned(world, hero, ogre):
    ogre.apply(parent_of(Conditional(CHILD, to="source")), hero)
    world.despawn(ogre)
    assert hero.effects() == []


def test_children_are_there_only_while_the_parent_is_on(hero):
    hero.apply(parent_of(CHILD, ongoing=["Awake"]))
    values = [hero["value"]]
    for count in (1, 0, 1):
        hero.set_tag_count("Awake", count)
        values.append(hero["value"])
    assert values == [100, 110, 100, 110]


def test_children_follow_the_level_and_a_restack_does_not_double_them(hero):
    parent = parent_of(CHILD, stacking=Stacking())
    hero.apply(parent)
    applied = hero.apply(parent, level=2)
    assert hero["value"] == 120
    applied.set_level(1)
    assert hero["value"] == 110


def test_a_child_may_end_first(hero):
    applied = hero.apply(parent_of(CHILD.replace(duration=1)))
    assert readings(hero, 0.5, 1) == [110, 100]
    assert applied.remove()


def test_a_child_that_removes_its_parent_while_starting_goes_too(hero):
    hero.apply(parent_of(CHILD.replace(removes=["Parent"]), CHILD, tags=["Parent"]))
    assert (hero.effects(), hero["value"]) == ([], 100)


def test_a_child_is_owned_though_a_listener_raised_as_it_started(hero):
    broken = hero.on_change("value", lambda old, new: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        hero.apply(parent_of(CHILD))
    broken.cancel()
    hero.remove("parent")
    assert hero.effects() == []


def test_a_new_library_changes_only_the_children_that_differ():
    def rules(*children):
        return Library([Stats, parent_of(*children), *(CHILD.replace(name=name) for name in "abc")])

    world = World(library=rules("a", "b"))
    hero = world.spawn(Stats)
    parent = hero.apply("parent")
    kept = hero.effects("b")
    world.use_library(rules("b", "c"))
    assert hero.effects() == [parent, *kept, *hero.effects("c")]
    assert hero["value"] == 120
    world.use_library(rules())
    assert hero.effects() == [parent]
    world.use_library(rules("a"))
    assert hero["value"] == 110
    parent.remove()
    assert hero.effects() == []


@pytest.mark.parametrize(
    ("child", "message"),
    [
        (instant(name="child"), "instant"),
        (CHILD.replace(stacking=Stacking()), "one parent"),
        (CHILD.replace(children=["parent"]), "for ever"),
    ],
)
def test_a_child_that_cannot_be_owned_is_an_error(child, message):
    with pytest.raises(DefinitionError, match=f"children.*{message}"):
        Library([Stats, parent_of("child"), child])


@pytest.mark.parametrize("to", ["target", "source"])
def test_events_come_on_each_occasion_with_the_stack_count(world, hero, ogre, to):
    occasions = "apply", "period", "stack_change", "expiry", "early_removal", "removal"
    effect = sending(*occasions, to=to, duration=1, period=1, tick_on_apply=False, stacking=Stacking())
    heard = {"source": heard_by(hero), "target": heard_by(ogre)}
    ogre.apply(effect, hero)
    ogre.apply(effect, hero, stacks=2).remove(1)
    until(world, 1)
    ogre.apply(effect, hero).remove()
    assert [(event.tag.removeprefix("Event."), event.magnitude) for event in heard.pop(to)] == [
        *(("apply", 1), ("stack_change", 3), ("apply", 3), ("stack_change", 2)),
        *(("period", 2), ("expiry", 2), ("removal", 2)),
        *(("apply", 1), ("early_removal", 1), ("removal", 1)),
    ]
    assert list(heard.values()) == [[]]


@pytest.mark.parametrize(("tag", "value"), [("Damage.Fire", 90), ("Damage.Ice", 100)])
def test_an_event_starts_an_ability_that_tests_the_tags_of_effect_and_spec(hero, ogre, tag, value):
    flinch = Container([instant("add", -10)], target="owner")
    triggers, wanted = [Trigger(event="Event.apply")], ["Melee", "Damage.Fire"]
    ogre.grant(Ability("flinch", triggers=triggers, source_requires=wanted, containers={"Event": flinch}))
    ogre.apply(hero.spec(sending("apply", tags=["Melee"])).with_tags(tag))
    assert ogre["value"] == value


def test_an_immunity_sends_an_event_about_what_it_refused(hero, ogre):
    ogre.apply(sending("immunity", to="source", duration=9, immune_to=[EffectQuery(tags=["Fire"])]))
    heard, spec = heard_by(hero), hero.spec(sending("apply", to="source", tags=["Fire"]), level=3)
    ogre.apply(spec)
    (event,) = heard
    assert (event.tag, event.instigator, event.target, event.data) == ("Event.immunity", hero, ogre, spec)
    assert list(event.source_tags) == ["Fire"]


@pytest.mark.parametrize(
    ("on", "needed"),
    [("period", "period"), ("stack_change", "stacking"), ("immunity", "immune_to"), ("removal", "duration")],
)
def test_an_event_that_could_never_come_is_an_error(on, needed):
    with pytest.raises(DefinitionError, match=f"events.0.on.*without {needed}"):
        sending(on)

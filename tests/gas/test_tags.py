import pytest

from gas import DefinitionError, Effect, Library, Requirements, TagQuery, TagSet, UnknownNameError, World
from tests.gas.helpers import lasting, staying


@pytest.mark.parametrize(
    ("member", "asked", "loosely", "exactly"),
    [
        ("enemy.undead", "enemy", True, False),
        ("enemy", "enemy.undead", False, False),
        ("Enemy.Undead", "ENEMY.undead", True, True),
        ("enemy.undead", "enemy.un", False, False),
    ],
)
def test_a_tag_matches_itself_and_its_ancestors(hero, member, asked, loosely, exactly):
    hero.add_tag(member)
    for has in (TagSet([member]).has, hero.has_tag):
        assert (has(asked), has(asked, exact=True)) == (loosely, exactly)


def test_any_of_nothing_is_false_and_all_of_nothing_is_true():
    assert not TagSet(["A"]).has_any([])
    assert TagSet(["A"]).has_all([])


def test_counts_add_up_in_ancestors(hero):
    hero.set_tag_count("A.One", 1)
    hero.set_tag_count("A.Two", 2)
    assert hero.tag_count("A") == 3
    hero.remove_tag("A.One")
    assert [hero.tag_count(tag) for tag in ("A.One", "A.Two", "A")] == [0, 2, 2]
    assert hero.tag_count("A", exact=True) == 0


def test_removing_a_tag_that_is_not_held_does_nothing(hero):
    hero.add_tag("A.B")
    hero.remove_tag("A")
    assert hero.tag_count("A") == 1
    hero.remove_tag("A.B", 5)
    hero.add_tag("A.B")
    assert hero.tag_count("A") == 1


def test_listeners_hear_every_change_or_only_presence(hero):
    counts, presence = [], []
    hero.on_tag("A", counts.append, every_change=True)
    subscription = hero.on_tag("A", presence.append)
    for change in (hero.add_tag, hero.add_tag, hero.remove_tag, hero.remove_tag):
        change("A.B")
    assert (counts, presence) == ([1, 2, 1, 0], [1, 0])
    subscription.cancel()
    hero.add_tag("A")
    assert presence == [1, 0]


def test_loose_tags_are_apart_from_granted_ones(hero):
    hero.apply(lasting(name="haste", grants=["State.Quick"]))
    hero.grant(staying("dash", owns=["State.Quick"])).activate()
    hero.add_tag("State.Quick")
    assert hero.who_grants("State") == ["haste", "dash", "loose"]
    hero.remove_tag("State.Quick", 3)
    assert hero.tag_count("State.Quick") == 2


@pytest.mark.parametrize(
    ("query", "matches"),
    [
        (TagQuery(any_of=["A", "Z"]), True),
        (TagQuery(any_of=["A"], exact=True), False),
        (TagQuery(all_of=["A", "C"]), True),
        (TagQuery(all_of=["A", "Z"]), False),
        (TagQuery(none_of=["Z"]), True),
        (TagQuery(none_of=[TagQuery(all_of=["A.B"])]), False),
        (TagQuery(all_of=[TagQuery(any_of=["Z", "C"]), TagQuery(none_of=["Y"])]), True),
        (TagQuery(), False),
    ],
)
def test_queries_are_trees(query, matches):
    assert query.matches(TagSet(["A.B", "C"])) == matches


@pytest.mark.parametrize(
    ("block", "passes"),
    [
        (Requirements(), True),
        (Requirements(query=TagQuery()), True),
        (Requirements(["A", "C"], ["Z"], TagQuery(any_of=["C"])), True),
        (Requirements(require=["A", "Z"]), False),
        (Requirements(ignore=["Z", "A"]), False),
        (Requirements(query=TagQuery(any_of=["Z"])), False),
    ],
)
def test_requirement_blocks(block, passes):
    assert block.met_by(TagSet(["A.B", "C"])) == passes


def test_an_exact_requirement_notices_a_tag_whose_child_was_already_held(hero):
    hero.add_tag("A.B")
    hero.apply(lasting(ongoing=Requirements(query=TagQuery(all_of=["A"], exact=True))))
    hero.add_tag("A")
    assert hero["value"] == 110


@pytest.mark.parametrize("tag", ["", "A..B", "A B", ".A", "A."])
def test_an_ill_formed_tag_is_refused(hero, tag):
    with pytest.raises(DefinitionError, match="is not a tag"):
        hero.add_tag(tag)


def test_a_registry_lists_children():
    registry = Library(tags=["State.Hot.Very", "State.Cold", "Other"]).tags
    assert registry.children("state") == ["State.Cold", "State.Hot"]


@pytest.mark.parametrize(
    "use",
    [
        lambda actor, tag: actor.add_tag(tag),
        lambda actor, tag: actor.send(tag),
        lambda actor, tag: actor.press(tag),
        lambda actor, tag: actor.execute_cue(tag),
        lambda actor, tag: actor.on_tag(tag, print),
        lambda actor, tag: actor.on_event(tag, print),
        lambda actor, tag: actor.world.cues.on(tag, print),
        lambda actor, tag: actor.grant(staying(), input=tag),
        lambda actor, tag: actor.apply(Effect("e", tags=[tag])),
    ],
)
def test_with_a_registry_a_misspelt_tag_is_an_error(use):
    actor = World(library=Library(tags=["GameplayCue.Burning"])).spawn()
    with pytest.raises((UnknownNameError, DefinitionError), match=r"did you mean 'GameplayCue\.Burning'"):
        use(actor, "GameplayCue.Burnin")


def test_observers_are_told_when_a_tag_comes_and_goes_but_not_of_its_count(hero):
    trace = hero.world.trace("tagged")
    for change in (hero.add_tag, hero.add_tag, hero.remove_tag, hero.remove_tag):
        change("State.Wet")
    assert [(notice.subject, notice.detail) for notice in trace] == [
        ("State.Wet", True),
        ("State.Wet", False),
    ]

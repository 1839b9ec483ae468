import pytest

from gas import (
    Ability,
    Behaviour,
    Definition,
    Event,
    GasError,
    Library,
    Relationship,
    Task,
    Trigger,
    World,
)
from tests.gas.helpers import kinds, lasting, start, staying


def story(trace):
    return [" ".join(filter(None, (notice.kind, notice.subject, notice.detail))) for notice in trace]


class Volume(Definition, frozen=True):
    decibels: float = 50


class Shout(Behaviour):
    settings: "Volume"

    def activate(self):
        self.heard = self.settings.decibels, self.level, self.input, self.source_object


def test_a_behaviour_knows_its_settings_and_its_grant(hero):
    granted = hero.grant(Ability("shout", Shout, {"decibels": 90}), 3, "Input.Shout", "horn")
    granted.activate()
    assert granted.behaviour.heard == (90, 3, "Input.Shout", "horn")
    assert granted.active, "returning from the body does not end it"


def test_a_mistake_in_settings_is_found_when_the_library_is_made():
    with pytest.raises(GasError, match=r"shout\.settings\.decibel: .* did you mean 'decibels'"):
        Library([Ability("shout", Shout, {"decibel": 90})])


def test_only_the_authority_grants(hero):
    hero.authority = False
    with pytest.raises(GasError, match="is a replica"):
        hero.grant(staying())


# Checks


def test_a_refusal_lists_every_reason_in_order(world, hero):
    class Fussy(Behaviour):
        def activate(self):
            self.commit()

        def responds_to(self, event):
            return False

        def why_not(self, event):
            return event and "it is Tuesday"

    options = {"tags": ["Spell"], "blocks": ["Spell"], "blocked_by": ["Stunned"], "requires": ["Armed"]}
    hero.add_tag("Armed")
    granted = hero.grant(Ability("fussy", Fussy, cost={"mana": 60}, cooldown=3, group="blocking", **options))
    granted.activate()
    hero.remove_tag("Armed")
    hero.add_tag("Stunned")
    hero.set_avatar(None)
    hero.authority, hero.activation_inhibited = False, True
    hero.revoke(granted, finish=True)
    trace = world.trace("refused")
    attempt = granted.activate(Event("Event.Go"))
    assert kinds(attempt) == [
        *["not_granted", "no_avatar", "network", "event", "inhibited", "cooldown", "cost"],
        *["blocked_ability", "blocked_tag", "missing_tag", "group", "custom", "already_active"],
    ]
    assert [notice.detail for notice in trace] == [attempt] == [granted.last_refusal]


def test_reasons_carry_their_particulars(world, hero):
    spell = hero.grant(Ability("spell", cost={"mana": 60}, cooldown=3, blocked_by=["State.Stunned"]))
    spell.activate()
    world.advance(seconds=1)
    hero.add_tag("State.Stunned.Badly")
    cooldown, cost, tag = spell.activate().reasons
    assert (cooldown.seconds, cost.attribute, cost.missing, tag.tag) == (2, "mana", 20, "State.Stunned")


def test_all_offending_tags_are_reported(hero, ogre):
    lists = {f"{who}blocked_by": ["Bad", "Absent"] for who in ("", "source_", "target_")}
    lists |= {f"{who}requires": ["Bad", "Good"] for who in ("", "source_", "target_")}
    granted = hero.grant(staying(**lists))
    hero.add_tag("Bad.Very")
    ogre.add_tag("Bad")
    assert [str(reason) for reason in granted.activate(target=ogre).reasons] == [
        *["the owner has Bad", "the source has Bad", "the target has Bad"],
        *["the owner lacks Good", "the source lacks Good", "the target lacks Good"],
    ]


@pytest.mark.parametrize("who", ["source", "target"])
def test_without_an_event_the_source_and_target_have_no_tags(hero, who):
    hero.add_tag("Marked")
    needy = hero.grant(staying("needy", **{f"{who}_requires": ["Marked"]}))
    assert [str(reason) for reason in needy.activate().reasons] == [f"the {who} lacks Marked"]
    assert needy.activate(target=hero)
    assert hero.grant(staying("wary", **{f"{who}_blocked_by": ["Marked"]})).activate()


def test_an_ability_that_was_never_granted_is_refused_with_a_suggestion(hero, ogre):
    hero.grant(staying("fireball"))
    assert "did you mean 'fireball'" in str(hero.activate("firebal"))
    with pytest.raises(GasError, match="pass target="):
        hero.activate("fireball", ogre)


def test_blocks_and_cancels_match_abilities_and_not_the_owners_tags(hero):
    hero.add_tag("State.Stunned")
    assert hero.grant(staying(blocks=["State.Stunned"])).activate()


def test_gaining_a_blocking_tag_stops_nothing_that_is_running(hero):
    granted = start(hero, lambda self: None, blocked_by=["Stunned"])
    hero.add_tag("Stunned")
    assert granted.active


def test_blocking_is_counted_and_stops_nothing_that_is_running(hero):
    victim, *blockers = (hero.grant(a) for a in [staying(tags=["A.B"]), *[staying(blocks=["A"])] * 2])
    for granted in (victim, *blockers):
        granted.activate()
    assert victim.active
    victim.cancel()
    assert [blocker.cancel() or bool(victim.check()) for blocker in blockers] == [False, True]


def test_cancelling_happens_once_and_spares_the_canceller(hero):
    victim, bully = hero.grant(staying(tags=["A.B"])), hero.grant(staying(tags=["A"], cancels=["A"]))
    victim.activate()
    bully.activate()
    assert (victim.active, bully.active) == (False, True)
    assert victim.activate()
    assert victim.active


def test_an_uncancellable_ability_ignores_a_cancel(hero):
    granted = start(hero, lambda self: self.set_cancellable(False))
    hero.cancel_abilities()
    assert granted.active
    granted.behaviour.end()
    assert not granted.active


def test_relationships_add_to_the_lists_of_abilities_with_their_tag():
    row = Relationship(
        "row", "Attack", blocks=["Walk"], cancels=["Walk"], requires=["Armed"], blocked_by=["Dead"]
    )
    hero = World(library=Library([row])).spawn()
    swing, walk = hero.grant(staying(tags=["Attack.Light"])), hero.grant(staying(tags=["Walk"]))
    hero.add_tag("Dead")
    assert walk.activate()
    assert kinds(swing.activate()) == ["blocked_tag", "missing_tag"]
    hero.remove_tag("Dead")
    hero.add_tag("Armed")
    swing.activate()
    assert (walk.active, kinds(walk.check())) == (False, ["blocked_ability"])


# Starting and ending


def test_the_order_of_starting(world, hero):
    log, victim = [], hero.grant(staying(tags=["Victim"]))
    victim.activate()
    victim.on_end(lambda cancelled: log.append(("cancel", kinds(victim.check())[0])))
    hero.on_tag("Busy", lambda count: log.append(("tag", hero.abilities("body")[0].active)))
    world.observe(lambda notice: log.append(("activated", kinds(victim.check())[0])), "activated")
    start(hero, lambda self: log.append("body"), owns=["Busy"], blocks=["Victim"], cancels=["Victim"])
    assert log == [("tag", True), ("activated", "already_active"), ("cancel", "blocked_ability"), "body"]


def test_the_order_of_ending(world, hero):
    log, other = [], hero.grant(staying(tags=["Other"]))

    def note(what):
        log.append((what, granted.active, bool(other.check())))

    class Named(Task):
        def on_stop(self):
            note(f"task {self.number}")

    class Logged(Behaviour):
        def activate(self):
            self.add_cue("GameplayCue.Hum")
            for number in (1, 2):
                task = Named()
                task.number = number
                self.run(task)

        def on_end(self, cancelled):
            note("hook")

    granted = hero.grant(Ability("logged", Logged, owns=["Busy"], blocks=["Other"]))
    granted.activate()
    granted.on_end(lambda cancelled: note("listener"))
    hero.on_tag("Busy", lambda count: note("tag"))
    world.observe(lambda notice: note(notice.kind), "cue", "ended")
    for _ in range(2):
        granted.behaviour.end()
    assert log == [
        *[
            ("hook", True, False),
            ("listener", True, False),
            ("task 2", False, False),
            ("task 1", False, False),
        ],
        *[("tag", False, False), ("cue", False, False), ("ended", False, True)],
    ]


@pytest.mark.parametrize(("instancing", "objects"), [("per_actor", 2), ("per_execution", 4), ("shared", 1)])
def test_instancing(hero, ogre, instancing, objects):
    seen = []

    class Noted(Behaviour):
        def activate(self):
            seen.append(self)
            self.end()

    for actor in (hero, ogre):
        granted = actor.grant(Ability("noted", Noted, instancing=instancing))
        granted.activate()
        granted.activate()
    assert (len(seen), len(set(seen))) == (4, objects)


@pytest.mark.parametrize(("instancing", "count"), [("per_actor", 1), ("per_execution", 2)])
def test_only_executions_overlap(hero, instancing, count):
    start(hero, lambda self: None, instancing=instancing, owns=["Busy"]).activate()
    assert hero.tag_count("Busy") == count


def test_a_shared_ability_is_ended_through_its_own_actors_handle(hero, ogre):
    mine, theirs = (actor.grant(staying(instancing="shared")) for actor in (hero, ogre))
    assert mine.activate()
    assert theirs.activate()
    mine.behaviour.end()
    assert (mine.active, theirs.active) == (False, True)


def test_a_shared_behaviour_cannot_keep_fields(hero):
    with pytest.raises(GasError, match=r"cannot keep \['count'\]"):
        start(hero, lambda self: setattr(self, "count", 1), instancing="shared")


def test_a_retrigger_ends_and_restarts_if_the_other_checks_pass(world, hero):
    trace = world.trace("activated", "ended")
    granted = start(hero, lambda self: None, retrigger=True, blocked_by=["Stunned"])
    granted.activate()
    hero.add_tag("Stunned")
    assert not granted.activate()
    assert story(trace) == ["activated body", "ended body", "activated body"]


def test_activating_by_tags(hero):
    for name, tags in {"a": ["Melee.Light", "Fire"], "b": ["Melee", "Fire"], "c": ["Melee"]}.items():
        hero.grant(Ability(name, tags=tags))
    assert [attempt.ability for attempt in hero.activate_by_tags("Melee", "Fire")] == ["a", "b"]
    picks = [attempt.ability for _ in range(20) for attempt in hero.activate_by_tags("Fire", pick_one=True)]
    assert (len(picks), set(picks)) == (20, {"a", "b"})


def test_an_event_tries_triggers_from_the_child_up_and_then_listeners(world, hero):
    log = []
    for tag in ("Event.Hit", "Event.Hit.Fire"):
        hero.grant(Ability(tag, triggers=[Trigger(event=tag)]))
    world.observe(lambda notice: log.append(notice.subject), "activated")
    hero.on_event("Event", lambda event: log.append("under"))
    hero.on_event("Event.Hit.Fire", lambda event: log.append(event.magnitude), exact=True)
    assert (hero.send(Event("Event.Hit.Fire"), magnitude=3), hero.send("Event.Hit")) == (2, 1)
    assert log == ["Event.Hit.Fire", "Event.Hit", 3, "under", "Event.Hit", "under"]


@pytest.mark.parametrize(("trigger", "outlives"), [("tag_added", True), ("tag_present", False)])
def test_tag_triggers(hero, trigger, outlives):
    granted = hero.grant(staying(triggers=[Trigger(**{trigger: "Wet"})]))
    hero.add_tag("Wet.Through")
    assert granted.active
    hero.remove_tag("Wet.Through")
    assert granted.active == outlives


@pytest.mark.parametrize("trigger", ["tag_added", "tag_present"])
def test_a_tag_triggers_as_it_comes_and_not_as_its_count_changes(world, hero, trigger):
    starts = []
    world.observe(starts.append, "activated")
    hero.grant(Ability("shiver", triggers=[Trigger(**{trigger: "Wet"})]))
    hero.add_tag("Wet")
    hero.add_tag("Wet")
    hero.add_tag("Wet.Through")
    hero.remove_tag("Wet", 2)
    assert len(starts) == 1
    hero.remove_tag("Wet.Through")
    hero.add_tag("Wet")
    assert len(starts) == 2


def test_a_new_avatar_keeps_everything_and_restarts_passive_abilities(hero):
    passive = hero.grant(Ability("passive", cost={"mana": 1}, starts="on_grant"))
    hero.apply(lasting())
    hero.set_avatar("second body")
    assert (hero["mana"], hero["value"], passive.held, hero.avatar) == (98, 110, True, "second body")


# Groups


def test_exclusive_abilities_replace_or_refuse_one_another(hero):
    groups = ("replaceable", "replaceable", "blocking", "blocking", "independent")
    first, second, blocking, rival, free = (hero.grant(staying(group=group)) for group in groups)
    for granted in (first, second):
        granted.activate()
    assert (first.active, second.active) == (False, True)
    blocking.activate()
    assert not second.active
    assert kinds(second.activate()) == kinds(rival.activate()) == ["group"]
    assert free.activate()
    assert not free.behaviour.change_group("replaceable")
    assert blocking.behaviour.change_group("replaceable")
    with pytest.raises(GasError, match="must stay cancellable"):
        blocking.behaviour.set_cancellable(False)
    assert free.behaviour.change_group("blocking")
    assert not blocking.active

import pytest

from gas import Ability, Behaviour, GasError, Montage, Notify, Section, Task, Window
from tests.gas.helpers import lasting

SWING = Montage(
    "swing",
    {
        "strike": Section(
            10,
            {"whoosh": Notify(2, "Event.Whoosh", "GameplayCue.Whoosh"), "thud": Notify(8)},
            {"blade": Window(3, 6, ["State.Cutting"], "GameplayCue.Trail")},
            next="recover",
        ),
        "recover": Section(4, {"sigh": Notify(4)}),
        "parry": Section(4, windows={"guard": Window(0, 4, ["State.Guarding"])}),
    },
)


class Recorder(Behaviour):
    """The tests start its tasks from outside, and read what it was told."""

    log = []  # noqa: RUF012

    def activate(self):
        pass

    def note(self, *args):
        self.log.append((self.world.tick, *args))

    def swing(self, section=None, **options):
        roles = dict.fromkeys(["then", "on_notify", "on_open", "on_close"], self.note)
        return self.play(SWING, section, **roles | options)

    def parry(self, *_):
        self.playback.jump("parry")

    def insist(self, outcome):
        if outcome == "interrupted":
            self.swing(then=self.insist)

    def story(self):
        return [entry[1:] if len(entry) > 2 else entry[1] for entry in self.log]


def recording(actor):
    granted = actor.grant(Ability("recorder", Recorder))
    granted.activate()
    return granted.behaviour


@pytest.fixture
def recorder(hero):
    return recording(hero)


def test_delays_and_repeats(world, recorder):
    recorder.wait(0.05, then=recorder.note)
    repeat = recorder.every_tick(recorder.note, ticks=2)
    world.advance(5)
    recorder.stop(repeat)
    world.advance(5)
    assert recorder.log == [(2,), (3,), (4,)]


@pytest.mark.parametrize(("clock", "tick"), [("own", 9), ("world", 5)])
def test_a_pause_stops_the_own_clock_but_not_effects(world, hero, recorder, clock, tick):
    applied = hero.apply(lasting(duration=5 / 60))
    recorder.wait(ticks=5, then=recorder.note, clock=clock)
    hero.pause(4)
    hero.pause(2)
    world.advance(5)
    assert not applied.active
    world.advance(5)
    assert recorder.log == [(tick,)]


@pytest.mark.parametrize(
    ("options", "count"), [({}, 1), ({"once": False}, 2), ({"once": False, "exact": True}, 1)]
)
def test_waiting_for_an_event(hero, recorder, options, count):
    recorder.wait_for_event("Event.Hit", recorder.note, **options)
    for tag in ("Event", "Event.Hit.Fire", "Event.Hit"):
        hero.send(tag)
    assert len(recorder.log) == count


def test_waiting_for_a_tag_to_come_or_go(world, hero, recorder):
    recorder.wait_for_tag("Wet", recorder.note)
    world.advance(1)
    hero.apply(lasting(duration=1, grants=["Wet"]))
    recorder.wait_for_tag("Wet", recorder.note)
    recorder.wait_for_tag("Wet", recorder.note, present=False)
    world.advance(99)
    assert recorder.log == [(1,), (1,), (61,)]


def test_waiting_for_another_actors_attribute(ogre, recorder):
    recorder.wait_for_change("value", recorder.note, actor=ogre)
    ogre.set_base("value", 3)
    assert recorder.log == [(0, 100, 3)]


def test_a_task_of_the_games_own_hears_tags_and_changes(recorder):
    class Lookout(Task):
        def start(self):
            self.listen_for_tag("State.Guarding")
            self.listen_for_change("value")

        def on_heard(self, *news):
            self.call("note", *news)

    recorder.run(Lookout())
    recorder.actor.set_base("value", 3)
    recorder.actor.apply(lasting(attribute="other", grants=["State.Guarding"]))
    assert recorder.log == [(0, 100, 3), (0, 1)]


def test_a_game_adds_its_own_task(world, recorder):
    class Countdown(Task):
        left = 3

        def start(self):
            self.wake_in(10)

        def on_wake(self):
            self.left -= 1
            self.call("note", self.left)
            self.wake_in(10) if self.left else self.stop()

    recorder.run(Countdown())
    world.advance(100)
    assert recorder.log == [(10, 2), (20, 1), (30, 0)]


def test_all_tasks_end_with_the_ability(world, hero, recorder):
    recorder.every_tick(recorder.note)
    recorder.wait_for_event("Event", recorder.note)
    recorder.wait_for_change("value", recorder.note)
    recorder.end()
    hero.send("Event")
    hero.set_base("value", 1)
    world.advance(5)
    assert recorder.log == []


def test_a_task_cannot_call_a_closure(recorder):
    with pytest.raises(GasError, match="saved by name"):
        recorder.wait(1, then=lambda: None)


# Montages

WHOLE_SWING = ["whoosh", "blade", ("blade", False), "thud", "sigh", "completed"]


def test_a_montage_plays_its_sections_on_time(world, hero, recorder, cues):
    recorder.swing(events=["Event", "Event.Whoosh"], on_event=recorder.note)
    world.advance(4)
    assert (hero.has_tag("State.Cutting"), hero.playback.position) == (True, 4)
    world.advance(20)
    assert recorder.log.pop(0)[1].tag == "Event.Whoosh"
    assert recorder.story() == WHOLE_SWING
    assert [entry[0] for entry in recorder.log] == [2, 3, 6, 8, 14, 14]
    assert [cue.kind for cue in cues] == ["executed", "on_active", "while_active", "removed"]
    assert (hero.playback, list(hero.tags)) == (None, [])


@pytest.mark.parametrize(("rate", "ticks"), [(0.1, 140), (0.7, 20), (3, 5), (1000, 1)])
def test_at_any_rate_every_notify_fires_once_in_order(world, recorder, rate, ticks):
    recorder.swing(rate=rate)
    world.advance(200)
    assert (recorder.story(), recorder.log[-1][0]) == (WHOLE_SWING, ticks)


def test_an_open_window_ticks(world, recorder):
    recorder.play(SWING, on_tick=recorder.note)
    world.advance(20)
    assert recorder.log == [(3, "blade"), (4, "blade"), (5, "blade")]


@pytest.mark.parametrize(
    ("act", "rest"),
    [
        (Recorder.cancel, ["cancelled"]),
        (Recorder.parry, ["guard", ("guard", False), "completed"]),
        (lambda self: self.play(SWING, "recover"), ["interrupted"]),
    ],
)
def test_an_open_window_always_closes_and_no_later_notify_fires(world, hero, recorder, act, rest):
    recorder.swing()
    world.advance(4)
    act(recorder)
    world.advance(20)
    assert recorder.story() == ["whoosh", "blade", ("blade", True), *rest]
    assert (list(hero.tags), hero.cues()) == ([], [])


def test_links_and_rate_can_change_in_mid_play(world, recorder):
    recorder.swing()
    world.advance(6)
    recorder.playback.link("strike", None)
    recorder.playback.set_rate(0.5)
    world.advance(20)
    assert recorder.log[-2:] == [(10, "thud"), (14, "completed")]


def test_a_change_of_rate_does_not_delay_a_notify_that_is_due(world, hero, recorder):
    recorder.swing()
    hero.apply(lasting(duration=2 / 60))
    hero.on_change("value", lambda old, new: recorder.playback.set_rate(0.5))
    world.advance(2)
    assert recorder.log == [(2, "whoosh")]


def test_a_jump_from_inside_a_jump_wins(world, hero, recorder):
    recorder.swing(on_close=recorder.parry)
    world.advance(4)
    recorder.playback.jump("recover")
    assert (hero.playback.section_name, list(hero.tags)) == ("parry", ["State.Guarding"])


def test_a_cue_handler_may_jump_out_of_the_window_that_started_it(world, hero, recorder):
    world.cues.on("GameplayCue.Trail", recorder.parry, kinds=["on_active"])
    recorder.swing()
    world.advance(20)
    assert (recorder.story()[-1], list(hero.tags), hero.cues()) == ("completed", [], [])


def test_a_montage_that_restarts_when_interrupted_interrupts_the_newcomer(hero, recorder):
    recorder.swing(then=recorder.insist)
    newcomer = recording(hero)
    newcomer.swing()
    assert (newcomer.story(), hero.playback) == (["interrupted"], recorder.playback)

import pytest

from gas import Ability, Behaviour, Context, Effect, Execution, GasError, Requirements, Stacking
from tests.gas.helpers import Stats, Vitals, instant, lasting, start

GLOW = ["GameplayCue.Magic.Glow"]


def heard(cues):
    return [cue.kind for cue in cues]


def test_a_lasting_cue_starts_and_ends_once(world, hero, cues):
    applied = hero.apply(lasting(cues=GLOW))
    world.advance(seconds=1)
    assert heard(hero.cues()) == ["while_active"]
    applied.remove()
    assert (heard(cues), hero.cues()) == (["on_active", "while_active", "removed"], [])


def test_each_restack_sends_the_new_count(hero, cues):
    for _ in range(5):
        applied = hero.apply(lasting(cues=GLOW, stacking=Stacking(limit=5)))
    applied.remove()
    assert heard(cues) == ["on_active", "while_active", *["restacked"] * 4, "removed"]
    assert [cue.stacks for cue in cues[2:6]] == [2, 3, 4, 5]


def test_instant_effects_and_periodic_ticks_send_executed(world, hero, cues):
    for _ in range(5):
        hero.apply(instant(cues=GLOW))
    assert heard(cues) == ["executed"] * 5
    hero.apply(lasting(cues=GLOW, duration=2, period=1))
    world.advance(seconds=2)
    assert heard(cues[5:]) == ["on_active", "while_active", *["executed"] * 3, "removed"]


def test_inhibiting_withdraws_the_cue(hero, cues):
    applied = hero.apply(lasting(cues=GLOW, ongoing=Requirements(ignore=["Off"])))
    for change in (hero.add_tag, hero.remove_tag, hero.add_tag):
        change("Off")
    applied.remove()
    assert heard(cues) == ["on_active", "while_active", "removed"] * 2


def quietly(calc):
    calc.output("value", "add", 1)
    calc.send_cue = False


@pytest.mark.parametrize(
    ("effect", "count"),
    [
        (Effect("bare"), 1),
        (instant(attribute="mana"), 0),
        (instant(attribute="mana", cue_needs_change=False), 1),
        (Effect("idle", executions=[Execution(lambda calc: None)]), 0),
        (Effect("quiet", executions=[Execution(quietly)]), 0),
    ],
)
def test_executed_needs_a_modifier_to_have_gone_through(world, cues, effect, count):
    class Sealed(Stats):
        def before_execute(self, change):
            if change.attribute == "mana":
                change.veto()

    world.spawn(Sealed).apply(effect.replace(cues=GLOW))
    assert len(cues) == count


def test_an_overriding_handler_keeps_what_it_handles_from_its_parents(world, hero, cues):
    own = []
    subscription = world.cues.on("GameplayCue.Magic", own.append, kinds=["on_active"], override=True)
    hero.apply(lasting(cues=GLOW))
    assert (heard(own), heard(cues)) == (["on_active"], ["while_active"])
    subscription.cancel()
    hero.apply(lasting(cues=GLOW))
    assert heard(cues[1:]) == ["on_active", "while_active"]


def test_a_cue_carries_its_circumstances(hero, ogre, cues):
    hero.add_tag("Mage")
    ogre.add_tag("Beast")
    context = Context(location=(1, 2), normal=(0, 1))
    ogre.apply(instant("add", -7, cues=GLOW, cue_attribute="value"), hero, level=2, context=context)
    (cue,) = cues
    assert (cue.instigator, cue.target, cue.location, cue.normal) == (hero.id, ogre.id, (1, 2), (0, 1))
    assert (cue.level, cue.magnitude, list(cue.source_tags), list(cue.target_tags)) == (
        2,
        -7,
        ["Mage"],
        ["Beast"],
    )


def test_an_abilitys_cue_ends_with_it(hero, cues):
    def body(self):
        self.execute_cue(GLOW[0])
        self.add_cue(GLOW[0])

    start(hero, body).cancel()
    assert heard(cues) == ["executed", "on_active", "while_active", "removed"]


def test_a_looping_handler_catches_up_and_is_rebuilt_after_a_restore(world, hero):
    applied, loops = hero.apply(lasting(cues=GLOW)), []
    world.cues.lasting("GameplayCue.Magic", lambda cue: loops.append(cue) or loops.pop)
    saved = world.save()
    assert len(loops) == 1
    applied.remove()
    assert loops == []
    world.restore(saved)
    assert len(loops) == 1


def test_no_handler_hears_an_end_before_the_start(world, hero, cues):
    world.cues.on(GLOW[0], lambda cue: hero.remove("lasting"), kinds=["while_active"])
    hero.apply(lasting(cues=GLOW))
    assert heard(cues) == ["on_active", "while_active", "removed"]


def test_a_cue_sits_under_gameplay_cue(hero):
    with pytest.raises(GasError, match=r"write 'GameplayCue\.Glow'"):
        hero.execute_cue("Glow")


@pytest.mark.parametrize(
    ("op", "magnitude", "shown"), [("add", 50, 10), ("add", -500, -90), ("multiply", 0.5, -45)]
)
def test_a_cue_carries_the_change_that_really_happened(world, cues, op, magnitude, shown):
    actor = world.spawn(Vitals, health=90)
    actor.apply(instant(op, magnitude, "health", cues=["GameplayCue.Health"], cue_attribute="health"))
    assert [cue.magnitude for cue in cues] == [shown]


def test_a_loop_that_starts_and_ends_while_another_ends_is_stopped(world, hero):
    class Hum(Behaviour):
        def activate(self):
            self.add_cue("GameplayCue.Hum")

    hum, playing = hero.grant(Ability("hum", Hum)), []

    def loop(cue):
        playing.append(cue.tag)
        return lambda: playing.remove(cue.tag)

    world.cues.lasting("GameplayCue", loop)
    world.cues.on("GameplayCue.Glow", lambda cue: hum.activate(), kinds="removed")
    world.cues.on("GameplayCue.Hum", lambda cue: hum.cancel(), kinds="on_active")
    hero.apply(Effect("glow", duration=1, cues=["GameplayCue.Glow"])).remove()
    assert (playing, hero.cues()) == ([], [])

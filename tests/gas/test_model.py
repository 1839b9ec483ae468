"""Random play against a plain, slow model that looks at every effect on every tick."""

import json
import random
from dataclasses import dataclass, field
from math import prod

import pytest

from gas import INFINITE, Effect, Library, Modifier, Requirements, Stacking, World
from tests.gas.helpers import Stats, text

SEEDS = range(40)
OPERATIONS = ["add", "multiply_additive", "divide_additive", "multiply", "divide", "add_final", "override"]
SWITCHES = ["Off.One", "Off.Two"]
GRANTS = ["Mark.A", "Mark.B"]


def random_effect(dice, name):
    period = dice.choice([None, None, 1, 3])
    stacking = Stacking(
        limit=dice.choice([0, 1, 3]),
        duration=(timer := dice.choice(["refresh", "never", "extend", "independent"])),
        expiry=dice.choice(["clear"] if timer == "independent" else ["clear", "drop_one", "restart"]),
        period=dice.choice(["keep", "reset"]),
    )
    op = "add" if period else dice.choice(OPERATIONS)
    return Effect(
        name,
        [Modifier("value", op, dice.choice([0.5, 1.25, 2]), channel=dice.choice([0, 1]))],
        duration=dice.choice([INFINITE, 2, 5, 6]),
        period=period,
        tick_on_apply=dice.random() < 0.5,
        on_resume=dice.choice(["keep", "restart", "tick"]),
        stacking=dice.choice([None, stacking, stacking.replace(deny_overflow=stacking.limit > 0)]),
        grants=[dice.choice(GRANTS)],
        ongoing=Requirements(ignore=[dice.choice(SWITCHES)]),
    )


@dataclass(eq=False)
class Instance:
    effect: Effect
    timers: list = field(default_factory=list)
    """Ticks left, for each stack."""
    since_period: int = 0


class Model:
    def __init__(self):
        self.base, self.switches, self.instances = 100, set(), []

    def on(self, instance):
        return instance.effect.ongoing.ignore[0] not in self.switches

    def execute(self, instance):
        if instance.effect.period and self.on(instance):
            self.base += instance.effect.modifiers[0].magnitude * len(instance.timers)

    def apply(self, effect):
        span, stacking = float("inf") if effect.duration == INFINITE else effect.duration, effect.stacking
        instance = next((each for each in self.instances if stacking and each.effect == effect), None)
        if instance is None:
            self.instances.append(instance := Instance(effect, [span]))
        elif stacking.deny_overflow and len(instance.timers) == stacking.limit:
            return
        else:
            left = instance.timers[0]
            timers = [*instance.timers, span][-stacking.limit :]
            shared = {"refresh": span, "never": left, "extend": left + span}.get(stacking.duration)
            instance.timers = [shared or timer for timer in timers]
            if stacking.period == "keep":
                return
        instance.since_period = 0
        if effect.tick_on_apply:
            self.execute(instance)

    def remove(self, index, stacks):
        del self.instances[index].timers[:stacks]
        self.instances = [instance for instance in self.instances if instance.timers]

    def switch(self, tag):
        self.switches ^= {tag}
        for instance in self.instances:
            if (
                instance.effect.ongoing.ignore[0] == tag
                and self.on(instance)
                and instance.effect.on_resume != "keep"
            ):
                instance.since_period = 0
                if instance.effect.on_resume == "tick":
                    self.execute(instance)

    def tick(self):
        for instance in self.instances:
            effect = instance.effect
            instance.since_period += 1
            if effect.period and instance.since_period % effect.period == 0:
                self.execute(instance)
            count = len(instance.timers)
            instance.timers = [timer - 1 for timer in instance.timers if timer > 1]
            if not instance.timers and effect.stacking:
                left = {"clear": 0, "drop_one": count - 1, "restart": count}[effect.stacking.expiry]
                instance.timers = [effect.duration] * left
        self.instances = [instance for instance in self.instances if instance.timers]

    def current(self):
        value = self.base
        for channel in (0, 1):
            by_op = {op: [] for op in OPERATIONS}
            for instance in filter(self.on, self.instances):
                (modifier,) = instance.effect.modifiers
                if modifier.channel == channel and not instance.effect.period:
                    by_op[modifier.op] += [modifier.magnitude] * len(instance.timers)
            times, over = (1 + sum(m - 1 for m in by_op[op]) for op in OPERATIONS[1:3])
            value = (value + sum(by_op["add"])) * times / (over or 1)
            value = value * prod(by_op["multiply"]) / prod(by_op["divide"]) + sum(by_op["add_final"])
            value = [value, *by_op["override"]][-1]
        return value

    def tag_count(self, tag):
        return sum(tag in instance.effect.grants for instance in filter(self.on, self.instances))


def play(seed, advance):
    """Does the same random things to a world and to the model, and yields both after each."""
    dice = random.Random(seed)
    effects = [random_effect(dice, f"effect {number}") for number in range(5)]
    world, model = World(tick_rate=1, library=Library([Stats, *effects])), Model()
    actor = world.spawn(Stats)
    for _ in range(80):
        match dice.choice(["apply", "apply", "apply", "remove", "switch", "advance", "advance"]):
            case "apply":
                actor.apply(effect := dice.choice(effects))
                model.apply(effect)
            case "remove" if model.instances:
                index, stacks = dice.randrange(len(model.instances)), dice.choice([None, 1, 2])
                actor.remove(actor.effects()[index], stacks)
                model.remove(index, stacks)
            case "switch":
                model.switch(tag := dice.choice(SWITCHES))
                actor.set_tag_count(tag, int(tag in model.switches))
            case "advance":
                advance(world, ticks := dice.choice([1, 1, 2, 7]))
                for _ in range(ticks):
                    model.tick()
        yield actor, model


@pytest.mark.parametrize("seed", SEEDS)
def test_random_play_agrees_with_the_model(seed):
    for actor, model in play(seed, World.advance):
        assert actor.base("value") == model.base
        assert actor["value"] == pytest.approx(model.current())
        assert [actor.tag_count(tag) for tag in GRANTS] == [model.tag_count(tag) for tag in GRANTS]
        assert [(each.effect, each.stacks, each.remaining or float("inf")) for each in actor.effects()] == [
            (each.effect, len(each.timers), max(each.timers)) for each in model.instances
        ]


@pytest.mark.parametrize("seed", SEEDS)
def test_removing_every_lasting_effect_returns_tags_and_values_exactly(seed):
    *_, (actor, model) = play(seed, World.advance)
    for applied in random.Random(seed).sample(actor.effects(), len(actor.effects())):
        applied.remove()
    assert (actor["value"], set(actor.tags)) == (model.base, model.switches)


def tick_by_tick(world, ticks):
    for _ in range(ticks):
        world.advance(1)


def through_a_save(world, ticks):
    world.restore(json.loads(json.dumps(world.save(), sort_keys=True)))
    world.advance(ticks)


@pytest.mark.parametrize("advance", [tick_by_tick, through_a_save])
@pytest.mark.parametrize("seed", SEEDS[:15])
def test_single_ticks_and_restores_change_nothing(seed, advance):
    for (one, _), (other, _) in zip(play(seed, World.advance), play(seed, advance), strict=True):
        assert text(one.world) == text(other.world)

"""An attribute's value depends on its modifiers, to the bit, and not on how they came and went."""

import random
from typing import get_args

import pytest

from gas import INFINITE, Effect, Modifier, SetByCaller, World
from gas.attributes.definitions import Operation
from tests.gas.helpers import Stats

AMOUNT = "Data.Amount"
EFFECTS = [
    Effect(
        f"{op}_{channel}", [Modifier("value", op, SetByCaller(AMOUNT), channel=channel)], duration=INFINITE
    )
    for op in get_args(Operation)
    for channel in (0, 2)
]


@pytest.mark.parametrize("seed", range(8))
def test_it_equals_that_of_a_new_actor_with_the_same_effects(seed):
    dice, world = random.Random(seed), World()
    effects = dice.sample(EFFECTS, 4)
    actor, held = world.spawn(Stats), []
    for _ in range(60):
        action, values = (
            dice.choice(["apply"] * 3 + ["newest", "any", "edit"]),
            {AMOUNT: dice.uniform(0.1, 3)},
        )
        if action == "apply" or not held:
            held.append(actor.apply(dice.choice(effects), values=values))
        elif action == "edit":
            dice.choice(held).set_values(values)
        else:
            held.pop(-1 if action == "newest" else dice.randrange(len(held))).remove()
        twin = world.spawn(Stats)
        for applied in held:
            twin.apply(applied.spec)
        assert actor["value"] == twin["value"]

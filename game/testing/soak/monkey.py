"""What a soak presses. Random keys never leave the first room, so skill and cheating are mixed in."""

import random
from collections.abc import Iterator

from msgspec.structs import replace

from game.bots import make_bot
from game.sim.commands import AnyCommand, ApplyEffect, ChooseBoon, Place, RemoveEffect, Retry, SetAttribute
from game.sim.inputs import Input
from game.sim.level.objective import objective_of
from game.sim.run import Run
from game.testing.soak.checked_run import Step
from game.testing.soak.invariants import LINGERING_TICKS
from game.testing.soak.random_builds import random_build, random_request

_SKILLED_SHARE = 0.4
_RESTING_SHARE = 0.08
_TURN_TICKS = 30, 400
_REST_TICKS = LINGERING_TICKS + 120
_AIMING_SHARE = 0.2
_RETRYING_SHARE = 0.9
_CHEATS_A_TICK = 0.004
_REQUESTS_A_TICK = 0.015
_GIVING_UP_SHARE = 0.01
_REFILLING_SHARE = 0.5


def monkey(run: Run, seed: int, random_builds: bool = False) -> Iterator[Step]:
    """Steps for a run, each to be played before the next is asked for, until a rest after its end."""
    chance = random.Random(seed)
    skilled, wild = make_bot("expert", seed), make_bot("random", seed)
    if random_builds:
        yield Step(commands=tuple(random_build(run, chance)))
    while run.outcome is None:
        bot = skilled if chance.random() < _SKILLED_SHARE else wild
        aims = bot is wild and chance.random() < _AIMING_SHARE
        aim = Input.of(aim=(chance.uniform(-1, 1), chance.uniform(-1, 1))).aim if aims else None
        for _ in range(chance.randint(*_TURN_TICKS)):
            input = bot.play(run)
            commands = [*bot.requests, *_cheats(run, chance)]
            if random_builds and chance.random() < _REQUESTS_A_TICK:
                commands += filter(None, [random_request(run, chance)])
            yield Step(replace(input, aim=aim) if aim else input, tuple(commands))
        if chance.random() < _RESTING_SHARE:
            yield from rest(run)
        if run.outcome == "lost" and chance.random() < _RETRYING_SHARE:
            yield Step(commands=(Retry(),))
    yield from rest(run)


def rest(run: Run) -> Iterator[Step]:
    """Hands off, to let leftovers show. Unharmed, since a hit would cancel a stuck ability."""
    hero = run.players[0].hero
    yield Step(commands=(ApplyEffect(hero, "unharmed", level=1.0),))
    yield from [Step()] * _REST_TICKS
    yield Step(commands=(RemoveEffect(hero, "unharmed"),))


def _cheats(run: Run, chance: random.Random) -> tuple[AnyCommand, ...]:
    if chance.random() >= _CHEATS_A_TICK or not (hero := run.heroes[0]).alive:
        return ()
    if offer := run.players[0].offer:
        return (ChooseBoon(chance.choice(offer).name),)
    if chance.random() < _GIVING_UP_SHARE:
        return (Retry(),)
    if chance.random() < _REFILLING_SHARE:
        refill = chance.choice(
            ["health", "health", *(e.name for e in run.rules.resources if f"max_{e.name}" in hero.system)]
        )
        return (SetAttribute(hero.id, refill, float(hero.system[f"max_{refill}"])),)
    if enemies := list(filter(hero.is_hostile_to, run.fighters.values())):
        # A death at any instant is a good test of cleaning up, too.
        doomed = chance.sample(enemies, 1 + len(enemies) // 10)
        return tuple(SetAttribute(enemy.id, "health", 0.0) for enemy in doomed)
    goal = objective_of(run)
    return (Place(hero.id, goal.at),) if goal and run.terrain.clearance(goal.at) >= hero.radius else ()
